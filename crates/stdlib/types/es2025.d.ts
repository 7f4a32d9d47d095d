// What ECMAScript 2025 added.

interface IteratorObject<T, TReturn, TNext> {
  /** These give an iterator, which does its work as it is read. */
  map<U>(
    change: (value: T, index: number) => U,
  ): IteratorObject<U, undefined, unknown>;
  filter<S extends T>(
    test: (value: T, index: number) => value is S,
  ): IteratorObject<S, undefined, unknown>;
  filter(
    test: (value: T, index: number) => unknown,
  ): IteratorObject<T, undefined, unknown>;
  take(count: number): IteratorObject<T, undefined, unknown>;
  drop(count: number): IteratorObject<T, undefined, unknown>;
  flatMap<U>(
    change: (
      value: T,
      index: number,
    ) => Iterator<U, unknown, undefined> | Iterable<U, unknown, undefined>,
  ): IteratorObject<U, undefined, unknown>;
  reduce(step: (total: T, value: T, index: number) => T): T;
  reduce(step: (total: T, value: T, index: number) => T, initial: T): T;
  reduce<U>(step: (total: U, value: T, index: number) => U, initial: U): U;
  toArray(): T[];
  forEach(action: (value: T, index: number) => void): void;
  some(test: (value: T, index: number) => unknown): boolean;
  every(test: (value: T, index: number) => unknown): boolean;
  find<S extends T>(
    test: (value: T, index: number) => value is S,
  ): S | undefined;
  find(test: (value: T, index: number) => unknown): T | undefined;
  readonly [Symbol.toStringTag]: string;
}

/** The base class of iterators that have the helper methods. */
declare var Iterator: (abstract new <
  T,
  TReturn = undefined,
  TNext = unknown,
>() => IteratorObject<T, TReturn, TNext>) & {
  readonly prototype: IteratorObject<any, any, any>;
  from<T>(
    source: Iterator<T, unknown, undefined> | Iterable<T, unknown, undefined>,
  ): IteratorObject<T, undefined, unknown>;
};

/** What the set operations need of their argument. */
interface ReadonlySetLike<T> {
  readonly size: number;
  has(value: T): boolean;
  keys(): Iterator<T>;
}

interface ReadonlySet<T> {
  union<U>(other: ReadonlySetLike<U>): Set<T | U>;
  intersection<U>(other: ReadonlySetLike<U>): Set<T & U>;
  difference<U>(other: ReadonlySetLike<U>): Set<T>;
  symmetricDifference<U>(other: ReadonlySetLike<U>): Set<T | U>;
  isSubsetOf(other: ReadonlySetLike<unknown>): boolean;
  isSupersetOf(other: ReadonlySetLike<unknown>): boolean;
  isDisjointFrom(other: ReadonlySetLike<unknown>): boolean;
}

interface PromiseConstructor {
  /** Calls a function now, and gives a promise of its result or of what it throws. */
  try<T, A extends unknown[]>(
    action: (...args: A) => T | PromiseLike<T>,
    ...args: A
  ): Promise<Awaited<T>>;
}

interface RegExpConstructor {
  /** A pattern that matches exactly this text. */
  escape(text: string): string;
}

interface Math {
  f16round(x: number): number;
}

interface DataView<TArrayBuffer extends ArrayBufferLike> {
  getFloat16(offset: number, littleEndian?: boolean): number;
  setFloat16(offset: number, value: number, littleEndian?: boolean): void;
}

interface Float16Array<TArrayBuffer extends ArrayBufferLike = ArrayBufferLike>
  extends
    ArrayBufferView<TArrayBuffer>,
    TypedArrayMethods<
      number,
      Float16Array<ArrayBuffer>,
      Float16Array<TArrayBuffer>
    > {
  readonly [Symbol.toStringTag]: "Float16Array";
}
interface Float16ArrayConstructor extends TypedArrayStatics<
  number,
  Float16Array<ArrayBuffer>
> {
  new <B extends ArrayBufferLike = ArrayBuffer>(
    buffer: B,
    byteOffset?: number,
    length?: number,
  ): Float16Array<B>;
  new (
    values: ArrayLike<number> | Iterable<number> | ArrayBuffer,
  ): Float16Array<ArrayBuffer>;
  readonly prototype: Float16Array;
}
declare var Float16Array: Float16ArrayConstructor;
