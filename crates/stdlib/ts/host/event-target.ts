// The web's events and abort signals.

const EXCEPTION_CODES: any = {
  __proto__: null,
  InvalidCharacterError: 5,
  AbortError: 20,
  TimeoutError: 23,
  DataCloneError: 25,
};

class DOMException extends Error {
  constructor(message: unknown = "", name: any = "Error") {
    super(message);
    const given = name instanceof Obj ? (getNamed(name, "name") ?? "Error") : `${name}`;
    defineWith(this, "name", ((this as ErrorData).name = given), HIDDEN);
  }

  get code() {
    return EXCEPTION_CODES[this.name] ?? 0;
  }
}

class Event {
  type: string;
  bubbles: boolean;
  cancelable: boolean;
  defaultPrevented = false;
  timeStamp = millisecondsSinceStart();
  declare target: unknown;
  declare cancelBubble: boolean;

  constructor(type: unknown, options?: any) {
    this.type = `${type}`;
    this.bubbles = !!options?.bubbles;
    this.cancelable = !!options?.cancelable;
  }

  preventDefault() {
    this.defaultPrevented = this.cancelable;
  }

  stopPropagation() {}

  stopImmediatePropagation() {
    this.cancelBubble = true;
  }
}

class CustomEvent extends Event {
  detail: unknown;

  constructor(type: unknown, options?: any) {
    super(type, options);
    this.detail = options?.detail ?? null;
  }
}

class EventTarget {
  #listeners: { type: string; listener: any; once: boolean }[] = [];

  addEventListener(type: string, listener: unknown, options?: any) {
    if (listener == null || options?.signal?.aborted) return;
    if (this.#listeners.some((known) => known.type === type && known.listener === listener)) return;
    this.#listeners = [...this.#listeners, { type, listener, once: !!options?.once }];
    options?.signal?.addEventListener("abort", () => this.removeEventListener(type, listener));
  }

  removeEventListener(type: string, listener: unknown) {
    this.#listeners = this.#listeners.filter((known) => known.type !== type || known.listener !== listener);
  }

  dispatchEvent(event: any) {
    defineWith(event, "target", this, HIDDEN);
    defineWith(event, "currentTarget", this, HIDDEN);
    for (const entry of this.#listeners) {
      if (entry.type !== event.type || event.cancelBubble || !this.#listeners.includes(entry)) continue;
      if (entry.once) this.removeEventListener(entry.type, entry.listener);
      try {
        if (isCallable(entry.listener)) call1(entry.listener, this, event);
        else entry.listener.handleEvent(event);
      } catch (error) {
        nextTick(() => throwValue(error));
      }
    }
    return !event.defaultPrevented;
  }
}

const abortSignal: Sym = { description: "abort" };

class AbortSignal extends EventTarget {
  #aborted = false;
  #reason: unknown;
  declare onabort: any;

  static abort(reason?: unknown) {
    const signal = new AbortSignal();
    signal[abortSignal](reason);
    return signal;
  }

  static timeout(delay: number) {
    const signal = new AbortSignal();
    setTimeout(
      () => signal[abortSignal](new DOMException("The operation was aborted due to timeout", "TimeoutError")),
      delay,
    ).unref();
    return signal;
  }

  static any(sources: AbortSignal[]) {
    const signal = new AbortSignal();
    for (const source of sources) {
      if (source.aborted) signal[abortSignal](source.reason);
      else source.addEventListener("abort", () => signal[abortSignal](source.reason));
    }
    return signal;
  }

  get aborted() {
    return this.#aborted;
  }

  get reason() {
    return this.#reason;
  }

  [customInspection]() {
    return `AbortSignal { aborted: ${this.#aborted} }`;
  }

  throwIfAborted() {
    if (this.#aborted) throw this.#reason;
  }

  [abortSignal](reason: unknown = new DOMException("This operation was aborted", "AbortError")) {
    if (this.#aborted) return;
    this.#aborted = true;
    this.#reason = reason;
    const event = new Event("abort");
    this.onabort?.(event);
    this.dispatchEvent(event);
  }
}

class AbortController {
  signal = new AbortSignal();

  abort(reason?: unknown) {
    this.signal[abortSignal](reason);
  }
}

/** What Node's functions reject with when their signal aborts. */
class AbortError extends Error {
  code = "ABORT_ERR";
  name = "AbortError";

  constructor(signal?: AbortSignal) {
    super("The operation was aborted", signal && { cause: signal.reason });
  }
}

/** Calls `fail` if the signal aborts, or has. Gives a function that stops waiting. */
function watchSignal(signal: AbortSignal | undefined, fail: (error: unknown) => void): () => void {
  const listener = () => fail(new AbortError(signal));
  if (signal?.aborted) listener();
  else signal?.addEventListener("abort", listener, { once: true });
  return () => signal?.removeEventListener("abort", listener);
}
