// What ECMAScript 2020 added.

interface BigInt {
  toString(radix?: number): string;
  toLocaleString(
    locales?: Intl.LocalesArgument,
    options?: Intl.NumberFormatOptions,
  ): string;
  valueOf(): bigint;
  readonly [Symbol.toStringTag]: "BigInt";
}

interface BigIntConstructor {
  (value: bigint | boolean | number | string): bigint;
  readonly prototype: BigInt;
  /** The low `bits` of a value, as a signed integer. */
  asIntN(bits: number, value: bigint): bigint;
  /** The low `bits` of a value, as an unsigned integer. */
  asUintN(bits: number, value: bigint): bigint;
}
declare var BigInt: BigIntConstructor;

interface DataView<TArrayBuffer extends ArrayBufferLike> {
  getBigInt64(offset: number, littleEndian?: boolean): bigint;
  getBigUint64(offset: number, littleEndian?: boolean): bigint;
  setBigInt64(offset: number, value: bigint, littleEndian?: boolean): void;
  setBigUint64(offset: number, value: bigint, littleEndian?: boolean): void;
}

interface PromiseFulfilledResult<T> {
  status: "fulfilled";
  value: T;
}

interface PromiseRejectedResult {
  status: "rejected";
  reason: any;
}

type PromiseSettledResult<T> =
  PromiseFulfilledResult<T> | PromiseRejectedResult;

interface PromiseConstructor {
  /** Waits for all the values, and tells how each one ended. */
  allSettled<T extends readonly unknown[] | []>(
    values: T,
  ): Promise<{ -readonly [P in keyof T]: PromiseSettledResult<Awaited<T[P]>> }>;
  allSettled<T>(
    values: Iterable<T | PromiseLike<T>>,
  ): Promise<PromiseSettledResult<Awaited<T>>[]>;
}

interface SymbolConstructor {
  readonly matchAll: unique symbol;
}

interface RegExpStringIterator<T> extends IteratorObject<
  T,
  BuiltinIteratorReturn,
  unknown
> {
  [Symbol.iterator](): RegExpStringIterator<T>;
}

interface RegExp {
  [Symbol.matchAll](text: string): RegExpStringIterator<RegExpExecArray>;
}

interface String {
  /** Every match of a pattern that has the `g` flag, each with its groups. */
  matchAll(pattern: RegExp): RegExpStringIterator<RegExpExecArray>;
}

interface BigInt64Array<TArrayBuffer extends ArrayBufferLike = ArrayBufferLike>
  extends
    ArrayBufferView<TArrayBuffer>,
    TypedArrayMethods<
      bigint,
      BigInt64Array<ArrayBuffer>,
      BigInt64Array<TArrayBuffer>
    > {
  readonly [Symbol.toStringTag]: "BigInt64Array";
}
interface BigInt64ArrayConstructor extends TypedArrayStatics<
  bigint,
  BigInt64Array<ArrayBuffer>
> {
  new <B extends ArrayBufferLike = ArrayBuffer>(
    buffer: B,
    byteOffset?: number,
    length?: number,
  ): BigInt64Array<B>;
  new (
    values: ArrayLike<bigint> | Iterable<bigint> | ArrayBuffer,
  ): BigInt64Array<ArrayBuffer>;
  readonly prototype: BigInt64Array;
}
declare var BigInt64Array: BigInt64ArrayConstructor;

interface BigUint64Array<TArrayBuffer extends ArrayBufferLike = ArrayBufferLike>
  extends
    ArrayBufferView<TArrayBuffer>,
    TypedArrayMethods<
      bigint,
      BigUint64Array<ArrayBuffer>,
      BigUint64Array<TArrayBuffer>
    > {
  readonly [Symbol.toStringTag]: "BigUint64Array";
}
interface BigUint64ArrayConstructor extends TypedArrayStatics<
  bigint,
  BigUint64Array<ArrayBuffer>
> {
  new <B extends ArrayBufferLike = ArrayBuffer>(
    buffer: B,
    byteOffset?: number,
    length?: number,
  ): BigUint64Array<B>;
  new (
    values: ArrayLike<bigint> | Iterable<bigint> | ArrayBuffer,
  ): BigUint64Array<ArrayBuffer>;
  readonly prototype: BigUint64Array;
}
declare var BigUint64Array: BigUint64ArrayConstructor;
