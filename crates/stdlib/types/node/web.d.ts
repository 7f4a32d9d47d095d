// The globals that Node shares with browsers.

interface Console {
  /** Prints a line to standard output. A first string may hold `%s`, `%d`, `%o` and other placeholders. */
  log(...values: any[]): void;
  info(...values: any[]): void;
  debug(...values: any[]): void;
  /** Prints a line to standard error. */
  error(...values: any[]): void;
  warn(...values: any[]): void;
  trace(...values: any[]): void;
  assert(condition?: unknown, ...values: any[]): void;
  dir(value?: any, options?: object): void;
  table(rows?: any, columns?: readonly string[]): void;
  group(...values: any[]): void;
  groupEnd(): void;
  count(label?: string): void;
  time(label?: string): void;
  timeEnd(label?: string): void;
}
declare var console: Console;

/** Runs `task` once the current code and earlier microtasks have finished. */
declare function queueMicrotask(task: () => void): void;
/** A deep copy, which keeps cycles and built-in collections. */
declare function structuredClone<T = any>(value: T, options?: { transfer?: any[] }): T;
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

interface Performance {
  /** Milliseconds since the program started, with a fraction. */
  now(): number;
  readonly timeOrigin: number;
}
declare var performance: Performance;

declare class TextEncoder {
  readonly encoding: string;
  /** The text as UTF-8. */
  encode(text?: string): Uint8Array<ArrayBuffer>;
  encodeInto(text: string, destination: Uint8Array): { read: number; written: number };
}

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  readonly encoding: string;
  /** With `stream`, an unfinished character at the end waits for the next call. */
  decode(bytes?: ArrayBufferView | ArrayBufferLike | null, options?: { stream?: boolean }): string;
}

declare class URL {
  constructor(url: string | URL, base?: string | URL);
  static canParse(url: string | URL, base?: string | URL): boolean;
  static parse(url: string | URL, base?: string | URL): URL | null;
  href: string;
  readonly origin: string;
  protocol: string;
  username: string;
  password: string;
  host: string;
  hostname: string;
  port: string;
  pathname: string;
  search: string;
  readonly searchParams: URLSearchParams;
  hash: string;
  toString(): string;
}

declare class URLSearchParams {
  constructor(query?: string | Record<string, string | readonly string[]> | Iterable<readonly string[]>);
  readonly size: number;
  get(name: string): string | null;
  getAll(name: string): string[];
  has(name: string, value?: string): boolean;
  set(name: string, value: string): void;
  append(name: string, value: string): void;
  delete(name: string, value?: string): void;
  sort(): void;
  forEach(action: (value: string, name: string, params: URLSearchParams) => void, receiver?: any): void;
  keys(): MapIterator<string>;
  values(): MapIterator<string>;
  entries(): MapIterator<[string, string]>;
  [Symbol.iterator](): MapIterator<[string, string]>;
  toString(): string;
}

declare class Event {
  constructor(type: string, options?: { bubbles?: boolean; cancelable?: boolean });
  readonly type: string;
  readonly target: EventTarget | null;
  preventDefault(): void;
}

interface EventListener {
  (event: Event): void;
}

declare class EventTarget {
  addEventListener(
    type: string,
    listener: EventListener,
    options?: boolean | { once?: boolean; signal?: AbortSignal },
  ): void;
  removeEventListener(type: string, listener: EventListener, options?: boolean | object): void;
  dispatchEvent(event: Event): boolean;
}

/** Tells work in progress that it should stop. */
declare class AbortSignal extends EventTarget {
  static abort(reason?: any): AbortSignal;
  static timeout(milliseconds: number): AbortSignal;
  static any(signals: readonly AbortSignal[]): AbortSignal;
  readonly aborted: boolean;
  readonly reason: any;
  onabort: EventListener | null;
  throwIfAborted(): void;
}

declare class AbortController {
  readonly signal: AbortSignal;
  abort(reason?: any): void;
}
