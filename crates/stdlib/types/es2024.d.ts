// What ECMAScript 2024 added.

interface ObjectConstructor {
  /** The values in lists, under the key that `keyOf` gives each. */
  groupBy<K extends PropertyKey, T>(
    values: Iterable<T>,
    keyOf: (value: T, index: number) => K,
  ): Partial<Record<K, T[]>>;
}

interface MapConstructor {
  groupBy<K, T>(
    values: Iterable<T>,
    keyOf: (value: T, index: number) => K,
  ): Map<K, T[]>;
}

interface PromiseWithResolvers<T> {
  promise: Promise<T>;
  resolve: (value: T | PromiseLike<T>) => void;
  reject: (reason?: any) => void;
}

interface PromiseConstructor {
  /** A new promise, with the functions that settle it. */
  withResolvers<T>(): PromiseWithResolvers<T>;
}

interface String {
  /** Whether the string has no lone surrogates. */
  isWellFormed(): boolean;
  toWellFormed(): string;
}

interface RegExp {
  readonly unicodeSets: boolean;
}

interface ArrayBuffer {
  readonly maxByteLength: number;
  readonly resizable: boolean;
  readonly detached: boolean;
  resize(byteLength?: number): void;
  /** Moves the bytes to a new buffer, and detaches this one. */
  transfer(byteLength?: number): ArrayBuffer;
  transferToFixedLength(byteLength?: number): ArrayBuffer;
}

interface ArrayBufferConstructor {
  new (byteLength: number, options?: { maxByteLength?: number }): ArrayBuffer;
}

interface SharedArrayBuffer {
  readonly maxByteLength: number;
  readonly growable: boolean;
  grow(byteLength?: number): void;
}

interface SharedArrayBufferConstructor {
  new (
    byteLength: number,
    options?: { maxByteLength?: number },
  ): SharedArrayBuffer;
}
