// What has been finished since ECMAScript 2025.

interface SymbolConstructor {
  readonly dispose: unique symbol;
  readonly asyncDispose: unique symbol;
  readonly metadata: unique symbol;
}

/** What `using` accepts. */
interface Disposable {
  [Symbol.dispose](): void;
}

/** What `await using` accepts, besides a `Disposable`. */
interface AsyncDisposable {
  [Symbol.asyncDispose](): PromiseLike<void>;
}

interface IteratorObject<T, TReturn, TNext> extends Disposable {}
interface AsyncIteratorObject<T, TReturn, TNext> extends AsyncDisposable {}

/** Disposal threw `error` while `suppressed` was being thrown. */
interface SuppressedError extends Error {
  error: any;
  suppressed: any;
}

interface SuppressedErrorConstructor {
  new (error: any, suppressed: any, message?: string): SuppressedError;
  (error: any, suppressed: any, message?: string): SuppressedError;
  readonly prototype: SuppressedError;
}
declare var SuppressedError: SuppressedErrorConstructor;

/** Disposes of what it is given, last first. */
declare class DisposableStack {
  readonly disposed: boolean;
  use<T extends Disposable | null | undefined>(value: T): T;
  adopt<T>(value: T, onDispose: (value: T) => void): T;
  defer(onDispose: () => void): void;
  /** Hands everything over to a new stack. */
  move(): DisposableStack;
  dispose(): void;
  [Symbol.dispose](): void;
}

declare class AsyncDisposableStack {
  readonly disposed: boolean;
  use<T extends AsyncDisposable | Disposable | null | undefined>(value: T): T;
  adopt<T>(value: T, onDispose: (value: T) => PromiseLike<void> | void): T;
  defer(onDispose: () => PromiseLike<void> | void): void;
  move(): AsyncDisposableStack;
  disposeAsync(): Promise<void>;
  [Symbol.asyncDispose](): Promise<void>;
}

interface Function {
  [Symbol.metadata]: DecoratorMetadata | null;
}

interface ArrayConstructor {
  /** Like `from`, but it awaits each value in turn. */
  fromAsync<T>(
    values:
      | AsyncIterable<T>
      | Iterable<T | PromiseLike<T>>
      | ArrayLike<T | PromiseLike<T>>,
  ): Promise<T[]>;
  fromAsync<T, U>(
    values: AsyncIterable<T> | Iterable<T> | ArrayLike<T>,
    change: (value: Awaited<T>, index: number) => U,
    receiver?: any,
  ): Promise<Awaited<U>[]>;
}

interface ErrorConstructor {
  isError(value: unknown): value is Error;
}

interface Map<K, V> {
  /** The value for `key`, which is set first if there is none. */
  getOrInsert(key: K, value: V): V;
  getOrInsertComputed(key: K, compute: (key: K) => V): V;
}

interface WeakMap<K extends WeakKey, V> {
  getOrInsert(key: K, value: V): V;
  getOrInsertComputed(key: K, compute: (key: K) => V): V;
}

interface Uint8Array<TArrayBuffer extends ArrayBufferLike> {
  toBase64(options?: {
    alphabet?: "base64" | "base64url";
    omitPadding?: boolean;
  }): string;
  toHex(): string;
  setFromBase64(
    text: string,
    options?: object,
  ): { read: number; written: number };
  setFromHex(text: string): { read: number; written: number };
}

interface Uint8ArrayConstructor {
  fromBase64(text: string, options?: object): Uint8Array<ArrayBuffer>;
  fromHex(text: string): Uint8Array<ArrayBuffer>;
}
