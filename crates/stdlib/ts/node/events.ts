// node:events

type Listener = ((...values: any[]) => unknown) & { listener?: Listener };

const errorMonitor: Sym = { description: "events.errorMonitor" };

/** The lists are replaced and never changed, so that `emit` needs no copy. */
function listenersOf(emitter: any): Record<PropertyKey, Listener[] | undefined> {
  return (emitter._events ??= Object.create(null));
}

function addListener(emitter: any, name: PropertyKey, listener: Listener, isFirst: boolean): any {
  if (!isCallable(listener)) throw invalidArgument("listener", "of type function", listener);
  const events = listenersOf(emitter);
  if (events.newListener !== undefined) emitter.emit("newListener", name, listener.listener ?? listener);
  events[name] = isFirst ? [listener, ...(events[name] ?? [])] : [...(events[name] ?? []), listener];
  return emitter;
}

function onceWrapper(emitter: any, name: PropertyKey, listener: Listener): Listener {
  let hasRun = false;
  const wrapper = (...values: unknown[]) => {
    if (hasRun) return undefined;
    hasRun = true;
    emitter.removeListener(name, wrapper);
    return applyList(listener, emitter, undefined, values as Arr);
  };
  wrapper.listener = requireCallback(listener);
  return wrapper;
}

/** Listens to an emitter or an event target, and gives a function that stops. */
function subscribe(source: any, name: PropertyKey, listener: Listener): () => void {
  const isEmitter = isCallable(source.on);
  if (isEmitter) source.on(name, listener);
  else source.addEventListener(name, listener);
  return () => (isEmitter ? source.removeListener(name, listener) : source.removeEventListener(name, listener));
}

export function once(source: any, name: PropertyKey, options?: any): Promise<any[]> {
  return new Promise((resolve, reject) => {
    const stops: (() => void)[] = [];
    const settling =
      (settle: Listener) =>
      (...values: unknown[]) => {
        for (const stop of stops) stop();
        settle(settle === resolve ? values : values[0]);
      };
    stops.push(subscribe(source, name, settling(resolve)));
    if (name !== "error") stops.push(subscribe(source, "error", settling(reject)));
    stops.push(watchSignal(options?.signal, settling(reject)));
  });
}

export function on(source: any, name: PropertyKey, options?: any): AsyncIterableIterator<any[]> {
  const events: unknown[] = [];
  const readers: { resolve: Listener; reject: Listener }[] = [];
  const stops: (() => void)[] = [];
  let failures: unknown[] = [];
  let isClosed = false;
  const close = () => {
    isClosed = true;
    for (const stop of stops) stop();
    for (const reader of readers.splice(0)) reader.resolve(iteratorResult(undefined, true));
    return Promise.resolve(iteratorResult(undefined, true));
  };
  const fail = (error: unknown) => {
    if (readers.length > 0) readers.shift()!.reject(error);
    else failures = [error];
    close();
  };
  const deliver = (...values: unknown[]) =>
    readers.length > 0 ? readers.shift()!.resolve(iteratorResult(values, false)) : events.push(values);
  stops.push(
    subscribe(source, name, deliver),
    ...(options?.close ?? []).map((closing: string) => subscribe(source, closing, close)),
  );
  if (name !== "error") stops.push(subscribe(source, "error", fail));
  stops.push(watchSignal(options?.signal, fail));
  return {
    __proto__: AsyncIterator.prototype,
    return: close,
    next() {
      if (events.length > 0) return Promise.resolve(iteratorResult(events.shift(), false));
      if (failures.length > 0) return Promise.reject(failures.pop());
      return isClosed ? close() : new Promise((resolve, reject) => readers.push({ resolve, reject }));
    },
  };
}

/** @global @callable @enumerable */
export class EventEmitter {
  _events: unknown = Object.create(null);
  declare _maxListeners: number | undefined;

  static EventEmitter = EventEmitter;
  static once = once;
  static on = on;
  static defaultMaxListeners = 10;
  static errorMonitor = errorMonitor;

  static getEventListeners(emitter: EventEmitter, name: PropertyKey) {
    return emitter.listeners(name);
  }

  static listenerCount(emitter: EventEmitter, name: PropertyKey) {
    return emitter.listenerCount(name);
  }

  static getMaxListeners(emitter: any) {
    return emitter._maxListeners ?? EventEmitter.defaultMaxListeners;
  }

  static setMaxListeners(count: number, ...emitters: any[]) {
    if (emitters.length === 0) EventEmitter.defaultMaxListeners = count;
    for (const emitter of emitters) emitter._maxListeners = count;
  }

  static addAbortListener(signal: AbortSignal, listener: Listener) {
    return { [Symbol.dispose]: watchSignal(signal, () => listener(new Event("abort"))) };
  }

  on(name: PropertyKey, listener: Listener) {
    return addListener(this, name, listener, false);
  }
  addListener(name: PropertyKey, listener: Listener) {
    return this.on(name, listener);
  }
  prependListener(name: PropertyKey, listener: Listener) {
    return addListener(this, name, listener, true);
  }
  once(name: PropertyKey, listener: Listener) {
    return this.on(name, onceWrapper(this, name, listener));
  }
  prependOnceListener(name: PropertyKey, listener: Listener) {
    return this.prependListener(name, onceWrapper(this, name, listener));
  }
  off(name: PropertyKey, listener: Listener) {
    return this.removeListener(name, listener);
  }

  removeListener(name: PropertyKey, listener: Listener) {
    const events = listenersOf(this);
    const index = events[name]?.findLastIndex((known) => known === listener || known.listener === listener) ?? -1;
    if (index < 0) return this;
    if (events[name]!.length === 1) delete events[name];
    else events[name] = events[name]!.toSpliced(index, 1);
    if (events.removeListener !== undefined) this.emit("removeListener", name, listener.listener ?? listener);
    return this;
  }

  removeAllListeners(name?: PropertyKey) {
    for (const each of name === undefined ? this.eventNames() : [name]) {
      for (const listener of this.rawListeners(each).reverse()) this.removeListener(each, listener);
    }
    return this;
  }

  emit(name: PropertyKey, ...values: unknown[]) {
    if (name === "error") this.emit(errorMonitor, values[0]);
    const listeners = listenersOf(this)[name];
    if (listeners === undefined && name === "error") {
      throwValue(
        values[0] instanceof ErrorData
          ? values[0]
          : codedError(Error, "ERR_UNHANDLED_ERROR", `Unhandled error. (${inspectValue(values[0], undefined)})`),
      );
    }
    for (const listener of (listeners ?? newList()) as Arr) applyList(listener, this, undefined, values as Arr);
    return listeners !== undefined;
  }

  rawListeners(name: PropertyKey) {
    return [...(listenersOf(this)[name] ?? [])];
  }
  listeners(name: PropertyKey) {
    return this.rawListeners(name).map((listener) => listener.listener ?? listener);
  }
  listenerCount(name: PropertyKey, listener?: Listener) {
    if (listener !== undefined) return this.listeners(name).filter((known) => known === listener).length;
    return listenersOf(this)[name]?.length ?? 0;
  }
  eventNames() {
    return Reflect.ownKeys(listenersOf(this));
  }
  getMaxListeners() {
    return this._maxListeners ?? EventEmitter.defaultMaxListeners;
  }

  setMaxListeners(count: number) {
    this._maxListeners = count;
    return this;
  }
}

export default EventEmitter;
