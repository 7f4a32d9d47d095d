// The kinds of typed array, and how each reads and writes an element.

/** @op load i8 */
declare function loadI8(address: i64): i32;
/** @op load u8 */
declare function loadU8(address: i64): i32;
/** @op load i16 */
declare function loadI16(address: i64): i32;
/** @op load i32 */
declare function loadI32(address: i64): i32;
/** @op load i64 */
declare function loadI64(address: i64): i64;
/** @op load f32 */
declare function loadF32(address: i64): f32;
/** @op load f64 */
declare function loadF64(address: i64): f64;
/** @op store u8 */
declare function storeU8(address: i64, value: i32): void;
/** @op store u16 */
declare function storeU16(address: i64, value: i32): void;
/** @op store i32 */
declare function storeI32(address: i64, value: i32): void;
/** @op store i64 */
declare function storeI64(address: i64, value: i64): void;
/** @op store f32 */
declare function storeF32(address: i64, value: f32): void;
/** @op store f64 */
declare function storeF64(address: i64, value: f64): void;

/** Memory may hold a NaN whose bits would be taken for a tag. @inline */
function canonical(number: f64): unknown {
  return number === number ? double(number) : NaN;
}

function halfToDouble(bits: i32): f64 {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  if (exponent === 31 && fraction !== 0) return NaN;
  const size = exponent === 0 ? fraction / 2 ** 24 : (fraction + 1024) * power(2, exponent - 25);
  return withSignOf(exponent === 31 ? Infinity : size, bits >> 15 === 0 ? 1 : -1);
}

function doubleToHalf(number: f64): i32 {
  if (number !== number) return 0x7e00;
  const size = absolute(roundToHalf(number));
  const sign = bitsOfDouble(number) < 0 ? 0x8000 : 0;
  if (size < 2 ** -14) return sign | ((size * 2 ** 24) as i32);
  return sign | (size === Infinity ? 0x7c00 : ((bitsOfDouble(size) >>> 42) as i32) - ((1023 - 15) << 10));
}

/** @struct dynamic.Int8Array */
class Int8Data extends TypedArrayData {
  override load(address: i64): any {
    return loadI8(address);
  }

  override store(address: i64, value: unknown): void {
    storeU8(address, toInt32(value));
  }

  override builtIn(): any {
    return Int8Array;
  }
}

/** @native */
class Int8Array extends TypedArray {
  constructor(source: unknown, offset: unknown, length: unknown) {
    const array = new Int8Data(instanceShape(new.target, shapeOf(Int8Array)), 0);
    return initializeTypedArray(array, source, offset, length);
  }

  static readonly BYTES_PER_ELEMENT = 1;
  /** @shared */
  readonly BYTES_PER_ELEMENT = 1;
}

/** @struct dynamic.Uint8Array */
class Uint8Data extends TypedArrayData {
  override load(address: i64): any {
    return loadU8(address);
  }

  override store(address: i64, value: unknown): void {
    storeU8(address, toInt32(value));
  }

  override builtIn(): any {
    return Uint8Array;
  }
}

/** @native */
class Uint8Array extends TypedArray {
  constructor(source: unknown, offset: unknown, length: unknown) {
    const array = new Uint8Data(instanceShape(new.target, shapeOf(Uint8Array)), 0);
    return initializeTypedArray(array, source, offset, length);
  }

  static fromHex(text: string) {
    if (!/^(?:[\da-f]{2})*$/i.test(text)) throwSyntaxError("Input string must contain hex characters in even length");
    return arrayOfBytes(shapeOf(Uint8Array), encodeText(toStr(text), "hex"));
  }

  static fromBase64(text: string, options?: any) {
    const form = options?.alphabet === "base64url" ? /^[\w\s-]*[=\s]*$/ : /^[A-Za-z\d+/\s]*[=\s]*$/;
    if (!form.test(text)) throwSyntaxError("Found a character that cannot be part of a valid base64 string.");
    return arrayOfBytes(shapeOf(Uint8Array), encodeText(toStr(text), "base64"));
  }

  toHex() {
    return Buffer.from(this).toString("hex");
  }

  toBase64(options?: any) {
    const text = Buffer.from(this).toString(options?.alphabet ?? "base64");
    return options?.omitPadding ? text.replaceAll("=", "") : text.padEnd(Math.ceil(text.length / 4) * 4, "=");
  }

  static readonly BYTES_PER_ELEMENT = 1;
  /** @shared */
  readonly BYTES_PER_ELEMENT = 1;
}

/** @struct dynamic.Uint8ClampedArray */
class Uint8ClampedData extends TypedArrayData {
  override load(address: i64): any {
    return loadU8(address);
  }

  override store(address: i64, value: unknown): void {
    storeU8(address, minInt(maxInt(nearest(value as f64) as i32, 0), 255));
  }

  override builtIn(): any {
    return Uint8ClampedArray;
  }
}

/** @native */
class Uint8ClampedArray extends TypedArray {
  constructor(source: unknown, offset: unknown, length: unknown) {
    const array = new Uint8ClampedData(instanceShape(new.target, shapeOf(Uint8ClampedArray)), 0);
    return initializeTypedArray(array, source, offset, length);
  }

  static readonly BYTES_PER_ELEMENT = 1;
  /** @shared */
  readonly BYTES_PER_ELEMENT = 1;
}

/** @struct dynamic.Int16Array */
class Int16Data extends TypedArrayData {
  override load(address: i64): any {
    return loadI16(address);
  }

  override store(address: i64, value: unknown): void {
    storeU16(address, toInt32(value));
  }

  override builtIn(): any {
    return Int16Array;
  }
}

/** @native */
class Int16Array extends TypedArray {
  constructor(source: unknown, offset: unknown, length: unknown) {
    const array = new Int16Data(instanceShape(new.target, shapeOf(Int16Array)), 1);
    return initializeTypedArray(array, source, offset, length);
  }

  static readonly BYTES_PER_ELEMENT = 2;
  /** @shared */
  readonly BYTES_PER_ELEMENT = 2;
}

/** @struct dynamic.Uint16Array */
class Uint16Data extends TypedArrayData {
  override load(address: i64): any {
    return loadU16(address);
  }

  override store(address: i64, value: unknown): void {
    storeU16(address, toInt32(value));
  }

  override builtIn(): any {
    return Uint16Array;
  }
}

/** @native */
class Uint16Array extends TypedArray {
  constructor(source: unknown, offset: unknown, length: unknown) {
    const array = new Uint16Data(instanceShape(new.target, shapeOf(Uint16Array)), 1);
    return initializeTypedArray(array, source, offset, length);
  }

  static readonly BYTES_PER_ELEMENT = 2;
  /** @shared */
  readonly BYTES_PER_ELEMENT = 2;
}

/** @struct dynamic.Int32Array */
class Int32Data extends TypedArrayData {
  override load(address: i64): any {
    return loadI32(address);
  }

  override store(address: i64, value: unknown): void {
    storeI32(address, toInt32(value));
  }

  override builtIn(): any {
    return Int32Array;
  }
}

/** @native */
class Int32Array extends TypedArray {
  constructor(source: unknown, offset: unknown, length: unknown) {
    const array = new Int32Data(instanceShape(new.target, shapeOf(Int32Array)), 2);
    return initializeTypedArray(array, source, offset, length);
  }

  static readonly BYTES_PER_ELEMENT = 4;
  /** @shared */
  readonly BYTES_PER_ELEMENT = 4;
}

/** @struct dynamic.Uint32Array */
class Uint32Data extends TypedArrayData {
  override load(address: i64): any {
    return unsigned(loadI32(address));
  }

  override store(address: i64, value: unknown): void {
    storeI32(address, toInt32(value));
  }

  override builtIn(): any {
    return Uint32Array;
  }
}

/** @native */
class Uint32Array extends TypedArray {
  constructor(source: unknown, offset: unknown, length: unknown) {
    const array = new Uint32Data(instanceShape(new.target, shapeOf(Uint32Array)), 2);
    return initializeTypedArray(array, source, offset, length);
  }

  static readonly BYTES_PER_ELEMENT = 4;
  /** @shared */
  readonly BYTES_PER_ELEMENT = 4;
}

/** @struct */
class Float16Data extends TypedArrayData {
  override load(address: i64): any {
    return halfToDouble(loadU16(address));
  }

  override store(address: i64, value: unknown): void {
    storeU16(address, doubleToHalf(value as f64));
  }

  override builtIn(): any {
    return Float16Array;
  }
}

/** @native */
class Float16Array extends TypedArray {
  constructor(source: unknown, offset: unknown, length: unknown) {
    const array = new Float16Data(instanceShape(new.target, shapeOf(Float16Array)), 1);
    return initializeTypedArray(array, source, offset, length);
  }

  static readonly BYTES_PER_ELEMENT = 2;
  /** @shared */
  readonly BYTES_PER_ELEMENT = 2;
}

/** @struct dynamic.Float32Array */
class Float32Data extends TypedArrayData {
  override load(address: i64): any {
    return canonical(loadF32(address));
  }

  override store(address: i64, value: unknown): void {
    storeF32(address, value as f64 as f32);
  }

  override builtIn(): any {
    return Float32Array;
  }
}

/** @native */
class Float32Array extends TypedArray {
  constructor(source: unknown, offset: unknown, length: unknown) {
    const array = new Float32Data(instanceShape(new.target, shapeOf(Float32Array)), 2);
    return initializeTypedArray(array, source, offset, length);
  }

  static readonly BYTES_PER_ELEMENT = 4;
  /** @shared */
  readonly BYTES_PER_ELEMENT = 4;
}

/** @struct dynamic.Float64Array */
class Float64Data extends TypedArrayData {
  override load(address: i64): any {
    return canonical(loadF64(address));
  }

  override store(address: i64, value: unknown): void {
    storeF64(address, value as f64);
  }

  override builtIn(): any {
    return Float64Array;
  }
}

/** @native */
class Float64Array extends TypedArray {
  constructor(source: unknown, offset: unknown, length: unknown) {
    const array = new Float64Data(instanceShape(new.target, shapeOf(Float64Array)), 3);
    return initializeTypedArray(array, source, offset, length);
  }

  static readonly BYTES_PER_ELEMENT = 8;
  /** @shared */
  readonly BYTES_PER_ELEMENT = 8;
}

/** @struct */
class BigInt64Data extends BigTypedArrayData {
  override load(address: i64): any {
    return bigOfLong(loadI64(address), false);
  }

  override store(address: i64, value: unknown): void {
    storeI64(address, lowLong(value as Big));
  }

  override builtIn(): any {
    return BigInt64Array;
  }
}

/** @native */
class BigInt64Array extends TypedArray {
  constructor(source: unknown, offset: unknown, length: unknown) {
    const array = new BigInt64Data(instanceShape(new.target, shapeOf(BigInt64Array)), 3);
    return initializeTypedArray(array, source, offset, length);
  }

  static readonly BYTES_PER_ELEMENT = 8;
  /** @shared */
  readonly BYTES_PER_ELEMENT = 8;
}

/** @struct */
class BigUint64Data extends BigTypedArrayData {
  override load(address: i64): any {
    return bigOfLong(loadI64(address), true);
  }

  override store(address: i64, value: unknown): void {
    storeI64(address, lowLong(value as Big));
  }

  override builtIn(): any {
    return BigUint64Array;
  }
}

/** @native */
class BigUint64Array extends TypedArray {
  constructor(source: unknown, offset: unknown, length: unknown) {
    const array = new BigUint64Data(instanceShape(new.target, shapeOf(BigUint64Array)), 3);
    return initializeTypedArray(array, source, offset, length);
  }

  static readonly BYTES_PER_ELEMENT = 8;
  /** @shared */
  readonly BYTES_PER_ELEMENT = 8;
}
