// Buffers, typed arrays and DataView.

interface ArrayBuffer {
  readonly byteLength: number;
  /** A copy of the bytes from `start` up to `end`. */
  slice(start?: number, end?: number): ArrayBuffer;
  readonly [Symbol.toStringTag]: "ArrayBuffer";
}

interface ArrayBufferConstructor {
  new (byteLength?: number): ArrayBuffer;
  readonly prototype: ArrayBuffer;
  isView(value: any): value is ArrayBufferView;
}
declare var ArrayBuffer: ArrayBufferConstructor;

/** The kinds of buffer, by name. */
interface ArrayBufferTypes {
  ArrayBuffer: ArrayBuffer;
}
type ArrayBufferLike = ArrayBufferTypes[keyof ArrayBufferTypes];

interface ArrayBufferView<
  TArrayBuffer extends ArrayBufferLike = ArrayBufferLike,
> {
  readonly buffer: TArrayBuffer;
  readonly byteLength: number;
  readonly byteOffset: number;
}

/** Reads and writes numbers at any byte offset. They are big-endian unless `littleEndian` is set. */
interface DataView<
  TArrayBuffer extends ArrayBufferLike = ArrayBufferLike,
> extends ArrayBufferView<TArrayBuffer> {
  getInt8(offset: number): number;
  getUint8(offset: number): number;
  setInt8(offset: number, value: number): void;
  setUint8(offset: number, value: number): void;
  getInt16(offset: number, littleEndian?: boolean): number;
  setInt16(offset: number, value: number, littleEndian?: boolean): void;
  getUint16(offset: number, littleEndian?: boolean): number;
  setUint16(offset: number, value: number, littleEndian?: boolean): void;
  getInt32(offset: number, littleEndian?: boolean): number;
  setInt32(offset: number, value: number, littleEndian?: boolean): void;
  getUint32(offset: number, littleEndian?: boolean): number;
  setUint32(offset: number, value: number, littleEndian?: boolean): void;
  getFloat32(offset: number, littleEndian?: boolean): number;
  setFloat32(offset: number, value: number, littleEndian?: boolean): void;
  getFloat64(offset: number, littleEndian?: boolean): number;
  setFloat64(offset: number, value: number, littleEndian?: boolean): void;
  readonly [Symbol.toStringTag]: string;
}

interface DataViewConstructor {
  new <B extends ArrayBufferLike>(
    buffer: B,
    byteOffset?: number,
    byteLength?: number,
  ): DataView<B>;
  readonly prototype: DataView;
}
declare var DataView: DataViewConstructor;

/** What all typed arrays share. `Copy` has a buffer of its own, and `View` shares this one's. */
interface TypedArrayMethods<Element, Copy, View> {
  readonly BYTES_PER_ELEMENT: number;
  readonly length: number;
  [index: number]: Element;
  /** Copies `values` into this array, starting at `offset`. */
  set(values: ArrayLike<Element>, offset?: number): void;
  /** A view of the same memory. */
  subarray(start?: number, end?: number): View;
  /** A copy in new memory. */
  slice(start?: number, end?: number): Copy;
  fill(value: Element, start?: number, end?: number): this;
  copyWithin(target: number, start: number, end?: number): this;
  reverse(): this;
  /** Sorts in place, by numeric value unless there is a `compare`. */
  sort(compare?: (a: Element, b: Element) => number): this;
  indexOf(value: Element, from?: number): number;
  lastIndexOf(value: Element, from?: number): number;
  join(separator?: string): string;
  every(
    test: (value: Element, index: number, array: this) => unknown,
    receiver?: any,
  ): boolean;
  some(
    test: (value: Element, index: number, array: this) => unknown,
    receiver?: any,
  ): boolean;
  find(
    test: (value: Element, index: number, array: this) => unknown,
    receiver?: any,
  ): Element | undefined;
  findIndex(
    test: (value: Element, index: number, array: this) => unknown,
    receiver?: any,
  ): number;
  filter(
    test: (value: Element, index: number, array: this) => unknown,
    receiver?: any,
  ): Copy;
  forEach(
    action: (value: Element, index: number, array: this) => void,
    receiver?: any,
  ): void;
  map(
    change: (value: Element, index: number, array: this) => Element,
    receiver?: any,
  ): Copy;
  reduce(
    step: (
      total: Element,
      value: Element,
      index: number,
      array: this,
    ) => Element,
    initial?: Element,
  ): Element;
  reduce<U>(
    step: (total: U, value: Element, index: number, array: this) => U,
    initial: U,
  ): U;
  reduceRight(
    step: (
      total: Element,
      value: Element,
      index: number,
      array: this,
    ) => Element,
    initial?: Element,
  ): Element;
  reduceRight<U>(
    step: (total: U, value: Element, index: number, array: this) => U,
    initial: U,
  ): U;
  keys(): ArrayIterator<number>;
  values(): ArrayIterator<Element>;
  entries(): ArrayIterator<[number, Element]>;
  [Symbol.iterator](): ArrayIterator<Element>;
  toString(): string;
  toLocaleString(
    locales?: Intl.LocalesArgument,
    options?: Intl.NumberFormatOptions,
  ): string;
  valueOf(): this;
}

/** What the constructors of all typed arrays share. */
interface TypedArrayStatics<Element, Instance> {
  new (length?: number): Instance;
  readonly BYTES_PER_ELEMENT: number;
  of(...values: Element[]): Instance;
  from(values: ArrayLike<Element> | Iterable<Element>): Instance;
  from<T>(
    values: ArrayLike<T> | Iterable<T>,
    change?: (value: T, index: number) => Element,
    receiver?: any,
  ): Instance;
}

interface Int8Array<TArrayBuffer extends ArrayBufferLike = ArrayBufferLike>
  extends
    ArrayBufferView<TArrayBuffer>,
    TypedArrayMethods<number, Int8Array<ArrayBuffer>, Int8Array<TArrayBuffer>> {
  readonly [Symbol.toStringTag]: "Int8Array";
}
interface Int8ArrayConstructor extends TypedArrayStatics<
  number,
  Int8Array<ArrayBuffer>
> {
  new <B extends ArrayBufferLike = ArrayBuffer>(
    buffer: B,
    byteOffset?: number,
    length?: number,
  ): Int8Array<B>;
  new (
    values: ArrayLike<number> | Iterable<number> | ArrayBuffer,
  ): Int8Array<ArrayBuffer>;
  readonly prototype: Int8Array;
}
declare var Int8Array: Int8ArrayConstructor;

interface Uint8Array<TArrayBuffer extends ArrayBufferLike = ArrayBufferLike>
  extends
    ArrayBufferView<TArrayBuffer>,
    TypedArrayMethods<
      number,
      Uint8Array<ArrayBuffer>,
      Uint8Array<TArrayBuffer>
    > {
  readonly [Symbol.toStringTag]: "Uint8Array";
}
interface Uint8ArrayConstructor extends TypedArrayStatics<
  number,
  Uint8Array<ArrayBuffer>
> {
  new <B extends ArrayBufferLike = ArrayBuffer>(
    buffer: B,
    byteOffset?: number,
    length?: number,
  ): Uint8Array<B>;
  new (
    values: ArrayLike<number> | Iterable<number> | ArrayBuffer,
  ): Uint8Array<ArrayBuffer>;
  readonly prototype: Uint8Array;
}
declare var Uint8Array: Uint8ArrayConstructor;

interface Uint8ClampedArray<
  TArrayBuffer extends ArrayBufferLike = ArrayBufferLike,
>
  extends
    ArrayBufferView<TArrayBuffer>,
    TypedArrayMethods<
      number,
      Uint8ClampedArray<ArrayBuffer>,
      Uint8ClampedArray<TArrayBuffer>
    > {
  readonly [Symbol.toStringTag]: "Uint8ClampedArray";
}
interface Uint8ClampedArrayConstructor extends TypedArrayStatics<
  number,
  Uint8ClampedArray<ArrayBuffer>
> {
  new <B extends ArrayBufferLike = ArrayBuffer>(
    buffer: B,
    byteOffset?: number,
    length?: number,
  ): Uint8ClampedArray<B>;
  new (
    values: ArrayLike<number> | Iterable<number> | ArrayBuffer,
  ): Uint8ClampedArray<ArrayBuffer>;
  readonly prototype: Uint8ClampedArray;
}
declare var Uint8ClampedArray: Uint8ClampedArrayConstructor;

interface Int16Array<TArrayBuffer extends ArrayBufferLike = ArrayBufferLike>
  extends
    ArrayBufferView<TArrayBuffer>,
    TypedArrayMethods<
      number,
      Int16Array<ArrayBuffer>,
      Int16Array<TArrayBuffer>
    > {
  readonly [Symbol.toStringTag]: "Int16Array";
}
interface Int16ArrayConstructor extends TypedArrayStatics<
  number,
  Int16Array<ArrayBuffer>
> {
  new <B extends ArrayBufferLike = ArrayBuffer>(
    buffer: B,
    byteOffset?: number,
    length?: number,
  ): Int16Array<B>;
  new (
    values: ArrayLike<number> | Iterable<number> | ArrayBuffer,
  ): Int16Array<ArrayBuffer>;
  readonly prototype: Int16Array;
}
declare var Int16Array: Int16ArrayConstructor;

interface Uint16Array<TArrayBuffer extends ArrayBufferLike = ArrayBufferLike>
  extends
    ArrayBufferView<TArrayBuffer>,
    TypedArrayMethods<
      number,
      Uint16Array<ArrayBuffer>,
      Uint16Array<TArrayBuffer>
    > {
  readonly [Symbol.toStringTag]: "Uint16Array";
}
interface Uint16ArrayConstructor extends TypedArrayStatics<
  number,
  Uint16Array<ArrayBuffer>
> {
  new <B extends ArrayBufferLike = ArrayBuffer>(
    buffer: B,
    byteOffset?: number,
    length?: number,
  ): Uint16Array<B>;
  new (
    values: ArrayLike<number> | Iterable<number> | ArrayBuffer,
  ): Uint16Array<ArrayBuffer>;
  readonly prototype: Uint16Array;
}
declare var Uint16Array: Uint16ArrayConstructor;

interface Int32Array<TArrayBuffer extends ArrayBufferLike = ArrayBufferLike>
  extends
    ArrayBufferView<TArrayBuffer>,
    TypedArrayMethods<
      number,
      Int32Array<ArrayBuffer>,
      Int32Array<TArrayBuffer>
    > {
  readonly [Symbol.toStringTag]: "Int32Array";
}
interface Int32ArrayConstructor extends TypedArrayStatics<
  number,
  Int32Array<ArrayBuffer>
> {
  new <B extends ArrayBufferLike = ArrayBuffer>(
    buffer: B,
    byteOffset?: number,
    length?: number,
  ): Int32Array<B>;
  new (
    values: ArrayLike<number> | Iterable<number> | ArrayBuffer,
  ): Int32Array<ArrayBuffer>;
  readonly prototype: Int32Array;
}
declare var Int32Array: Int32ArrayConstructor;

interface Uint32Array<TArrayBuffer extends ArrayBufferLike = ArrayBufferLike>
  extends
    ArrayBufferView<TArrayBuffer>,
    TypedArrayMethods<
      number,
      Uint32Array<ArrayBuffer>,
      Uint32Array<TArrayBuffer>
    > {
  readonly [Symbol.toStringTag]: "Uint32Array";
}
interface Uint32ArrayConstructor extends TypedArrayStatics<
  number,
  Uint32Array<ArrayBuffer>
> {
  new <B extends ArrayBufferLike = ArrayBuffer>(
    buffer: B,
    byteOffset?: number,
    length?: number,
  ): Uint32Array<B>;
  new (
    values: ArrayLike<number> | Iterable<number> | ArrayBuffer,
  ): Uint32Array<ArrayBuffer>;
  readonly prototype: Uint32Array;
}
declare var Uint32Array: Uint32ArrayConstructor;

interface Float32Array<TArrayBuffer extends ArrayBufferLike = ArrayBufferLike>
  extends
    ArrayBufferView<TArrayBuffer>,
    TypedArrayMethods<
      number,
      Float32Array<ArrayBuffer>,
      Float32Array<TArrayBuffer>
    > {
  readonly [Symbol.toStringTag]: "Float32Array";
}
interface Float32ArrayConstructor extends TypedArrayStatics<
  number,
  Float32Array<ArrayBuffer>
> {
  new <B extends ArrayBufferLike = ArrayBuffer>(
    buffer: B,
    byteOffset?: number,
    length?: number,
  ): Float32Array<B>;
  new (
    values: ArrayLike<number> | Iterable<number> | ArrayBuffer,
  ): Float32Array<ArrayBuffer>;
  readonly prototype: Float32Array;
}
declare var Float32Array: Float32ArrayConstructor;

interface Float64Array<TArrayBuffer extends ArrayBufferLike = ArrayBufferLike>
  extends
    ArrayBufferView<TArrayBuffer>,
    TypedArrayMethods<
      number,
      Float64Array<ArrayBuffer>,
      Float64Array<TArrayBuffer>
    > {
  readonly [Symbol.toStringTag]: "Float64Array";
}
interface Float64ArrayConstructor extends TypedArrayStatics<
  number,
  Float64Array<ArrayBuffer>
> {
  new <B extends ArrayBufferLike = ArrayBuffer>(
    buffer: B,
    byteOffset?: number,
    length?: number,
  ): Float64Array<B>;
  new (
    values: ArrayLike<number> | Iterable<number> | ArrayBuffer,
  ): Float64Array<ArrayBuffer>;
  readonly prototype: Float64Array;
}
declare var Float64Array: Float64ArrayConstructor;
