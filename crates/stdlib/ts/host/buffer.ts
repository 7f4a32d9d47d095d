// Buffer.

function bufferOfBytes(bytes: Bytes): any {
  return arrayOfBytes(shapeOf(Buffer), bytes);
}

/** A string's bytes, or the array itself. */
function asBytes(value: any, encoding: unknown): any {
  return isText(value) ? bufferOfBytes(encodeText(flatten(value), encoding)) : value;
}

function compareBytes(first: unknown, second: unknown): number {
  const left = viewOf(first);
  const right = viewOf(second);
  for (let index: i32 = 0; index < minInt(left.length, right.length); index++) {
    const difference = left.bytes[left.offset + index] - right.bytes[right.offset + index];
    if (difference !== 0) return difference < 0 ? -1 : 1;
  }
  return left.length === right.length ? 0 : left.length < right.length ? -1 : 1;
}

function searchBytes(buffer: unknown, value: unknown, from: unknown, encoding: unknown, step: i32): i32 {
  const bytes = viewOf(buffer);
  const wanted = viewOf(isNumber(value) ? Uint8Array.of(value) : asBytes(value, isText(from) ? from : encoding));
  const last = bytes.length - wanted.length;
  const start = relativeIndex(isText(from) ? undefined : from, bytes.length, step > 0 ? 0 : last);
  for (let at = step > 0 ? start : minInt(start, last); at >= 0 && at <= last; at += step) {
    let same: i32 = 0;
    while (same < wanted.length && bytes.bytes[bytes.offset + at + same] === wanted.bytes[wanted.offset + same]) same++;
    if (same === wanted.length) return at;
  }
  return -1;
}

function outOfRange(name: string, least: unknown, most: unknown, received: unknown): unknown {
  return codedError(
    RangeError,
    "ERR_OUT_OF_RANGE",
    `The value of "${name}" is out of range. It must be >= ${least} and <= ${most}. Received ${received}`,
  );
}

function checkedOffset(buffer: unknown, given: any, size: i32): i32 {
  const offset = given ?? 0;
  const most = viewOf(buffer).length - size;
  if (most < 0)
    throw codedError(RangeError, "ERR_BUFFER_OUT_OF_BOUNDS", "Attempt to access memory outside buffer bounds");
  if (!(offset >= 0 && offset <= most) || offset % 1 !== 0) throw outOfRange("offset", 0, most, offset);
  return toInt32(offset);
}

function readNumber(buffer: unknown, kind: TypedArrayData, offset: unknown, isLittleEndian: bool): any {
  return readFromView(viewOf(buffer), kind, checkedOffset(buffer, offset, 1 << kind.shift), isLittleEndian);
}

function writeNumber(buffer: unknown, kind: TypedArrayData, value: any, given: unknown, isLittleEndian: bool): number {
  const bits = 8 << kind.shift;
  const isUnsigned = kind === uint8Kind || kind === uint16Kind || kind === uint32Kind;
  const least = isUnsigned ? 0 : -(2 ** ((bits - 1) as any));
  const most = 2 ** (bits as any) - 1 + least;
  if (bits <= 32 && kind !== float32Kind && (value < least || value > most))
    throw outOfRange("value", least, most, value);
  const offset = checkedOffset(buffer, given, 1 << kind.shift);
  writeToView(viewOf(buffer), kind, offset, value, isLittleEndian);
  return offset + (1 << kind.shift);
}

/** An integer of one to six bytes. */
function readInteger(buffer: any, given: unknown, size: number, isLittleEndian: boolean, isSigned: boolean): number {
  const offset = checkedOffset(buffer, given, toInt32(size));
  let value = 0;
  for (let at = 0; at < size; at++) value = value * 256 + buffer[offset + (isLittleEndian ? size - 1 - at : at)];
  return isSigned && value >= 256 ** size / 2 ? value - 256 ** size : value;
}

function writeInteger(
  buffer: any,
  value: number,
  given: unknown,
  size: number,
  isLittleEndian: boolean,
  isSigned: boolean,
): number {
  const least = isSigned ? -(256 ** size) / 2 : 0;
  if (value < least || value >= least + 256 ** size) throw outOfRange("value", least, least + 256 ** size - 1, value);
  const offset = checkedOffset(buffer, given, toInt32(size));
  for (let at = 0; at < size; at++)
    buffer[offset + (isLittleEndian ? at : size - 1 - at)] = Math.floor(Math.trunc(value) / 256 ** at);
  return offset + size;
}

function swapBytes(buffer: any, size: number): unknown {
  if (buffer.length % size !== 0)
    throw codedError(RangeError, "ERR_INVALID_BUFFER_SIZE", `Buffer size must be a multiple of ${size * 8}-bits`);
  for (let at = 0; at < buffer.length; at += size) buffer.subarray(at, at + size).reverse();
  return buffer;
}

/** @enumerable */
class Buffer extends Uint8Array {
  static allocUnsafeSlow(size: number) {
    return Buffer.alloc(size);
  }

  static alloc(size: number, value?: unknown, encoding?: unknown) {
    const buffer = bufferOfBytes(new Bytes(toIndex(size, 'The value of "size" is out of range')));
    return value === undefined ? buffer : buffer.fill(value, encoding);
  }

  static allocUnsafe(size: number) {
    return Buffer.alloc(size);
  }

  static from(source: any, offsetOrEncoding?: unknown, length?: unknown) {
    if (isText(source)) return asBytes(source, offsetOrEncoding);
    if (!(source instanceof Obj))
      throw invalidArgument("first", "of type string or an instance of Buffer, ArrayBuffer, or Array", source);
    if (source instanceof BufferData) return new Buffer(source, offsetOrEncoding, length);
    return new Buffer(getNamed(source, "type") === "Buffer" ? getNamed(source, "data") : source);
  }

  static concat(parts: Uint8Array[], length?: number) {
    const joined = Buffer.alloc(length ?? parts.reduce((total, part) => total + part.length, 0));
    let at = 0;
    for (const part of parts) at += copyBetween(part, joined, at, 0, undefined);
    return joined;
  }

  static byteLength(value: any, encoding?: unknown) {
    return asBytes(value, encoding).byteLength;
  }

  static isBuffer(value: unknown) {
    return ordinaryHasInstance(Buffer, value);
  }

  static isEncoding(name: unknown) {
    return isText(name) && ENCODINGS[changeCase(flatten(name), false)] !== undefined;
  }

  static compare(left: unknown, right: unknown) {
    return compareBytes(left, right);
  }

  compare(other: unknown) {
    return compareBytes(this, other);
  }
  equals(other: unknown) {
    return compareBytes(this, other) === 0;
  }
  slice(start?: number, end?: number) {
    return this.subarray(start, end);
  }
  indexOf(value: unknown, from?: unknown, encoding?: unknown) {
    return searchBytes(this, value, from, encoding, 1);
  }
  lastIndexOf(value: unknown, from?: unknown, encoding?: unknown) {
    return searchBytes(this, value, from, encoding, -1);
  }
  includes(value: unknown, from?: unknown, encoding?: unknown) {
    return searchBytes(this, value, from, encoding, 1) >= 0;
  }
  copy(target: unknown, at?: unknown, start?: unknown, end?: unknown) {
    return copyBetween(this, target, at, start, end);
  }

  fill(value: unknown, start?: any, end?: any, encoding?: unknown) {
    const [first, last] = isText(start) ? [0, undefined] : [start ?? 0, isText(end) ? undefined : end];
    const pattern = asBytes(value, isText(start) ? start : isText(end) ? end : encoding);
    if (!(pattern instanceof Obj) || pattern.length === 0)
      return super.fill(pattern instanceof Obj ? 0 : value, first, last);
    for (let index = first; index < (last ?? this.length); index++)
      this[index] = pattern[(index - first) % pattern.length];
    return this;
  }

  write(text: string, offset?: any, length?: any, encoding?: unknown) {
    const bytes = asBytes(text, isText(offset) ? offset : isText(length) ? length : encoding);
    return copyBetween(bytes, this, isText(offset) ? 0 : offset, 0, isText(length) ? undefined : length);
  }

  toString(encoding?: unknown, start?: unknown, end?: unknown) {
    const view = viewOf(this);
    const first = clampedIndex(start, view.length, 0);
    return decodeText(
      view.bytes,
      view.offset + first,
      view.offset + maxInt(first, clampedIndex(end, view.length, view.length)),
      encoding,
    );
  }

  toJSON() {
    return { type: "Buffer", data: [...this] };
  }

  [customInspection]() {
    return `<Buffer ${hexBytes(viewOf(this).bytes, viewOf(this).offset, viewOf(this).length, 50)}>`;
  }

  swap16() {
    return swapBytes(this, 2);
  }

  swap32() {
    return swapBytes(this, 4);
  }

  swap64() {
    return swapBytes(this, 8);
  }

  readIntLE(offset: number, size: number) {
    return readInteger(this, offset, size, true, true);
  }

  writeIntLE(value: number, offset: number, size: number) {
    return writeInteger(this, value, offset, size, true, true);
  }

  readIntBE(offset: number, size: number) {
    return readInteger(this, offset, size, false, true);
  }

  writeIntBE(value: number, offset: number, size: number) {
    return writeInteger(this, value, offset, size, false, true);
  }

  /** @alias readUintLE */
  readUIntLE(offset: number, size: number) {
    return readInteger(this, offset, size, true, false);
  }

  /** @alias writeUintLE */
  writeUIntLE(value: number, offset: number, size: number) {
    return writeInteger(this, value, offset, size, true, false);
  }

  /** @alias readUintBE */
  readUIntBE(offset: number, size: number) {
    return readInteger(this, offset, size, false, false);
  }

  /** @alias writeUintBE */
  writeUIntBE(value: number, offset: number, size: number) {
    return writeInteger(this, value, offset, size, false, false);
  }

  readInt8(offset?: number) {
    return readNumber(this, int8Kind, offset, true);
  }

  writeInt8(value: unknown, offset?: number) {
    return writeNumber(this, int8Kind, value, offset, true);
  }

  /** @alias readUint8 */
  readUInt8(offset?: number) {
    return readNumber(this, uint8Kind, offset, true);
  }

  /** @alias writeUint8 */
  writeUInt8(value: unknown, offset?: number) {
    return writeNumber(this, uint8Kind, value, offset, true);
  }

  readInt16LE(offset?: number) {
    return readNumber(this, int16Kind, offset, true);
  }

  writeInt16LE(value: unknown, offset?: number) {
    return writeNumber(this, int16Kind, value, offset, true);
  }

  readInt16BE(offset?: number) {
    return readNumber(this, int16Kind, offset, false);
  }

  writeInt16BE(value: unknown, offset?: number) {
    return writeNumber(this, int16Kind, value, offset, false);
  }

  /** @alias readUint16LE */
  readUInt16LE(offset?: number) {
    return readNumber(this, uint16Kind, offset, true);
  }

  /** @alias writeUint16LE */
  writeUInt16LE(value: unknown, offset?: number) {
    return writeNumber(this, uint16Kind, value, offset, true);
  }

  /** @alias readUint16BE */
  readUInt16BE(offset?: number) {
    return readNumber(this, uint16Kind, offset, false);
  }

  /** @alias writeUint16BE */
  writeUInt16BE(value: unknown, offset?: number) {
    return writeNumber(this, uint16Kind, value, offset, false);
  }

  readInt32LE(offset?: number) {
    return readNumber(this, int32Kind, offset, true);
  }

  writeInt32LE(value: unknown, offset?: number) {
    return writeNumber(this, int32Kind, value, offset, true);
  }

  readInt32BE(offset?: number) {
    return readNumber(this, int32Kind, offset, false);
  }

  writeInt32BE(value: unknown, offset?: number) {
    return writeNumber(this, int32Kind, value, offset, false);
  }

  /** @alias readUint32LE */
  readUInt32LE(offset?: number) {
    return readNumber(this, uint32Kind, offset, true);
  }

  /** @alias writeUint32LE */
  writeUInt32LE(value: unknown, offset?: number) {
    return writeNumber(this, uint32Kind, value, offset, true);
  }

  /** @alias readUint32BE */
  readUInt32BE(offset?: number) {
    return readNumber(this, uint32Kind, offset, false);
  }

  /** @alias writeUint32BE */
  writeUInt32BE(value: unknown, offset?: number) {
    return writeNumber(this, uint32Kind, value, offset, false);
  }

  readFloatLE(offset?: number) {
    return readNumber(this, float32Kind, offset, true);
  }

  writeFloatLE(value: unknown, offset?: number) {
    return writeNumber(this, float32Kind, value, offset, true);
  }

  readFloatBE(offset?: number) {
    return readNumber(this, float32Kind, offset, false);
  }

  writeFloatBE(value: unknown, offset?: number) {
    return writeNumber(this, float32Kind, value, offset, false);
  }

  readDoubleLE(offset?: number) {
    return readNumber(this, float64Kind, offset, true);
  }

  writeDoubleLE(value: unknown, offset?: number) {
    return writeNumber(this, float64Kind, value, offset, true);
  }

  readDoubleBE(offset?: number) {
    return readNumber(this, float64Kind, offset, false);
  }

  writeDoubleBE(value: unknown, offset?: number) {
    return writeNumber(this, float64Kind, value, offset, false);
  }

  readBigInt64LE(offset?: number) {
    return readNumber(this, bigInt64Kind, offset, true);
  }

  writeBigInt64LE(value: unknown, offset?: number) {
    return writeNumber(this, bigInt64Kind, value, offset, true);
  }

  readBigInt64BE(offset?: number) {
    return readNumber(this, bigInt64Kind, offset, false);
  }

  writeBigInt64BE(value: unknown, offset?: number) {
    return writeNumber(this, bigInt64Kind, value, offset, false);
  }

  /** @alias readBigUint64LE */
  readBigUInt64LE(offset?: number) {
    return readNumber(this, bigUint64Kind, offset, true);
  }

  /** @alias writeBigUint64LE */
  writeBigUInt64LE(value: unknown, offset?: number) {
    return writeNumber(this, bigUint64Kind, value, offset, true);
  }

  /** @alias readBigUint64BE */
  readBigUInt64BE(offset?: number) {
    return readNumber(this, bigUint64Kind, offset, false);
  }

  /** @alias writeBigUint64BE */
  writeBigUInt64BE(value: unknown, offset?: number) {
    return writeNumber(this, bigUint64Kind, value, offset, false);
  }
}

/** Copies as much as fits, and gives how much that was. */
function copyBetween(from: unknown, to: unknown, givenAt: unknown, givenStart: unknown, end: unknown): number {
  const source = viewOf(from);
  const target = viewOf(to);
  const at = clampedIndex(givenAt, target.length, 0);
  const start = clampedIndex(givenStart, source.length, 0);
  const count = maxInt(minInt(clampedIndex(end, source.length, source.length) - start, target.length - at), 0);
  copyBytes(source.bytes, source.offset + start, target.bytes, target.offset + at, count);
  return count;
}
