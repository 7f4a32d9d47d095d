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
  timeLog(label?: string, ...values: any[]): void;
  countReset(label?: string): void;
  groupCollapsed(...values: any[]): void;
  clear(): void;
  timeEnd(label?: string): void;
}
declare var console: Console;

/** Runs `task` once the current code and earlier microtasks have finished. */
declare function queueMicrotask(task: () => void): void;
/** A deep copy, which keeps cycles and built-in collections. */
declare function structuredClone<T = any>(
  value: T,
  options?: { transfer?: any[] },
): T;
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

interface Performance {
  /** Milliseconds since the program started, with a fraction. */
  now(): number;
  readonly timeOrigin: number;
  mark(
    name: string,
    options?: { startTime?: number; detail?: any },
  ): PerformanceEntry;
  /** Records the time between two marks. */
  measure(
    name: string,
    start?: string | object,
    end?: string,
  ): PerformanceEntry;
  getEntries(): PerformanceEntry[];
  getEntriesByName(name: string, type?: string): PerformanceEntry[];
  getEntriesByType(type: string): PerformanceEntry[];
}

interface PerformanceEntry {
  readonly name: string;
  readonly entryType: string;
  readonly startTime: number;
  readonly duration: number;
}
declare var performance: Performance;

declare class TextEncoder {
  readonly encoding: string;
  /** The text as UTF-8. */
  encode(text?: string): Uint8Array<ArrayBuffer>;
  encodeInto(
    text: string,
    destination: Uint8Array,
  ): { read: number; written: number };
}

declare class TextDecoder {
  constructor(
    encoding?: string,
    options?: { fatal?: boolean; ignoreBOM?: boolean },
  );
  readonly encoding: string;
  /** With `stream`, an unfinished character at the end waits for the next call. */
  decode(
    bytes?: ArrayBufferView | ArrayBufferLike | null,
    options?: { stream?: boolean },
  ): string;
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
  constructor(
    query?:
      | string
      | Record<string, string | readonly string[]>
      | Iterable<readonly string[]>,
  );
  readonly size: number;
  get(name: string): string | null;
  getAll(name: string): string[];
  has(name: string, value?: string): boolean;
  set(name: string, value: string): void;
  append(name: string, value: string): void;
  delete(name: string, value?: string): void;
  sort(): void;
  forEach(
    action: (value: string, name: string, params: URLSearchParams) => void,
    receiver?: any,
  ): void;
  keys(): MapIterator<string>;
  values(): MapIterator<string>;
  entries(): MapIterator<[string, string]>;
  [Symbol.iterator](): MapIterator<[string, string]>;
  toString(): string;
}

declare class Event {
  constructor(
    type: string,
    options?: { bubbles?: boolean; cancelable?: boolean },
  );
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
    listener: EventListener | { handleEvent(event: Event): void },
    options?: boolean | { once?: boolean; signal?: AbortSignal },
  ): void;
  removeEventListener(
    type: string,
    listener: EventListener | object, options?: boolean | object,
  ): void;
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

declare class DOMException extends Error {
  constructor(
    message?: string,
    name?: string | { name?: string; cause?: unknown },
  );
  readonly code: number;
}

interface Crypto {
  getRandomValues<T extends ArrayBufferView>(target: T): T;
  randomUUID(): `${string}-${string}-${string}-${string}-${string}`;
}
declare var crypto: Crypto;

type HeadersInit =
  | Headers
  | Record<string, string | readonly string[]>
  | readonly (readonly string[])[];

/** Names are compared without regard to case. */
declare class Headers {
  constructor(initial?: HeadersInit);
  get(name: string): string | null;
  getSetCookie(): string[];
  has(name: string): boolean;
  set(name: string, value: string): void;
  append(name: string, value: string): void;
  delete(name: string): void;
  forEach(
    action: (value: string, name: string, headers: Headers) => void,
    receiver?: any,
  ): void;
  keys(): MapIterator<string>;
  values(): MapIterator<string>;
  entries(): MapIterator<[string, string]>;
  [Symbol.iterator](): MapIterator<[string, string]>;
}

interface RequestInit {
  method?: string;
  headers?: HeadersInit;
  body?: string | object | null;
  redirect?: "follow" | "error" | "manual";
  signal?: AbortSignal | null;
}

interface ResponseInit {
  status?: number;
  statusText?: string;
  headers?: HeadersInit;
}

/** A body can be read only once. */
interface HttpMessage {
  readonly url: string;
  readonly headers: Headers;
  readonly bodyUsed: boolean;
  text(): Promise<string>;
  json(): Promise<any>;
  bytes(): Promise<Uint8Array<ArrayBuffer>>;
  arrayBuffer(): Promise<ArrayBuffer>;
  clone(): this;
}

interface Request extends HttpMessage {}
declare class Request {
  constructor(target: string | URL | Request, options?: RequestInit);
  readonly method: string;
  readonly signal: AbortSignal;
}

interface Response extends HttpMessage {}
declare class Response {
  constructor(body?: string | object | null, options?: ResponseInit);
  static json(value: unknown, options?: ResponseInit): Response;
  /** Whether the status is from 200 to 299. */
  readonly ok: boolean;
  readonly status: number;
  readonly statusText: string;
  readonly redirected: boolean;
}

/** Sends an HTTP request. It rejects only if no response comes. */
declare function fetch(
  target: string | URL | Request,
  options?: RequestInit,
): Promise<Response>;
