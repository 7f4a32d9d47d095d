// ArrayBuffer and DataView.

const noBytes: Bytes = [];

/** A resizable buffer has room for its greatest size from the start. @struct */
class BufferData extends Obj {
  isDetached: bool;
  /** The typed arrays that must follow when it is resized or detached. */
  views: WeakTable = new WeakTable();

  constructor(
    shape: Shape,
    public bytes: Bytes,
    public size: i32,
    readonly isResizable: bool,
  ) {
    super(shape);
  }

  checkedSize(): i32 {
    if (this.isDetached) throwTypeError("Cannot perform this operation on a detached ArrayBuffer");
    return this.size;
  }

  attach(view: TypedArrayData, givenOffset: unknown, givenLength: unknown): void {
    const offset = toIndex(givenOffset, "Start offset is outside the bounds of the buffer");
    const mask = (1 << view.shift) - 1;
    if ((offset & mask) !== 0) throwRangeError(`start offset should be a multiple of ${mask + 1}`);
    const length = givenLength === undefined ? TRACKS_BUFFER : toIndex(givenLength, "Invalid typed array length");
    const available = this.checkedSize() - offset;
    const takesRest = length === TRACKS_BUFFER && !this.isResizable;
    if (takesRest && (this.size & mask) !== 0) throwRangeError(`byte length should be a multiple of ${mask + 1}`);
    if (available < 0) throwRangeError(`Start offset ${offset} is outside the bounds of the buffer`);
    if (length > available >> view.shift) throwRangeError(`Invalid typed array length: ${length}`);
    view.offset = offset;
    view.wantedLength = takesRest ? available >> view.shift : length;
    this.adopt(view);
  }

  adopt(view: TypedArrayData): void {
    view.arrayBuffer = this;
    view.refresh();
    this.views.add(this.views.count, view);
  }

  refreshViews(): void {
    for (let bucket: i32 = 0; this.views.buckets !== null && bucket < this.views.buckets.length; bucket++) {
      for (let entry = this.views.first(bucket); entry !== null; entry = entry.next)
        (entry.target as TypedArrayData | null)?.refresh();
    }
  }

  transferred(givenSize: unknown, staysResizable: bool): BufferData {
    const size = givenSize === undefined ? this.size : toIndex(givenSize, "Invalid array buffer length");
    const kept = minInt(size, this.checkedSize());
    const isResizable = staysResizable && this.isResizable;
    if (isResizable && size > this.bytes.length) throwRangeError("Invalid array buffer length");
    const moved = new BufferData(
      shapeOf(ArrayBuffer),
      new Bytes(isResizable ? this.bytes.length : size),
      size,
      isResizable,
    );
    copyBytes(this.bytes, 0, moved.bytes, 0, kept);
    this.isDetached = true;
    this.bytes = noBytes;
    this.size = 0;
    this.refreshViews();
    return moved;
  }
}

/** @noinline */
function bufferOf(array: TypedArrayData): BufferData {
  if (array.arrayBuffer === null)
    new BufferData(shapeOf(ArrayBuffer), array.bytes, array.length << array.shift, false).adopt(array);
  return array.arrayBuffer!;
}

function thisBuffer(receiver: unknown): BufferData {
  if (!(receiver instanceof BufferData)) throwIncompatible("ArrayBuffer", receiver);
  return receiver;
}

/** @native */
class ArrayBuffer {
  constructor(givenSize: unknown, options?: any) {
    const size = toIndex(givenSize, "Array buffer allocation failed");
    const limit = options instanceof Obj ? getNamed(options, "maxByteLength") : undefined;
    const room = limit === undefined ? size : toIndex(limit, "Invalid array buffer max length");
    if (size > room) throwRangeError("Invalid array buffer length");
    return new BufferData(instanceShape(new.target, shapeOf(ArrayBuffer)), new Bytes(room), size, limit !== undefined);
  }

  static isView(value: unknown) {
    return value instanceof TypedArrayData || value instanceof DataViewData;
  }

  static get [Symbol.species]() {
    return this;
  }

  get byteLength() {
    return thisBuffer(this).size;
  }

  get maxByteLength() {
    const buffer = thisBuffer(this);
    return buffer.isResizable ? buffer.bytes.length : buffer.size;
  }

  get resizable() {
    return thisBuffer(this).isResizable;
  }

  get detached() {
    return thisBuffer(this).isDetached;
  }

  resize(givenSize: unknown) {
    const buffer = thisBuffer(this);
    if (!buffer.isResizable) throwIncompatible("a resizable ArrayBuffer", this);
    const size = toIndex(givenSize, "Invalid length");
    for (let index = size, end = buffer.checkedSize(); index < end; index++) buffer.bytes[index] = 0;
    if (size > buffer.bytes.length) throwRangeError("Invalid length");
    buffer.size = size;
    buffer.refreshViews();
  }

  slice(start: unknown, end: unknown) {
    const buffer = thisBuffer(this);
    const size = buffer.checkedSize();
    const first = relativeIndex(start, size, 0);
    const count = maxInt(relativeIndex(end, size, size) - first, 0);
    const result = thisBuffer(new (speciesConstructor(this, ArrayBuffer))(count));
    if (result === buffer || result.checkedSize() < count)
      throwTypeError("The species constructor gave an unsuitable buffer");
    if (buffer.checkedSize() > first)
      copyBytes(buffer.bytes, first, result.bytes, 0, minInt(count, buffer.size - first));
    return result;
  }

  transfer(size?: unknown) {
    return thisBuffer(this).transferred(size, true);
  }

  transferToFixedLength(size?: unknown) {
    return thisBuffer(this).transferred(size, false);
  }

  /** @shared */
  [Symbol.toStringTag] = "ArrayBuffer";
}

/** @struct */
class DataViewData extends Obj {
  constructor(
    shape: Shape,
    readonly window: TypedArrayData,
  ) {
    super(shape);
  }
}

/** @inline */
function windowOf(receiver: unknown): TypedArrayData {
  if (!(receiver instanceof DataViewData)) throwIncompatible("DataView", receiver);
  return receiver.window;
}

/** Holds one element while its bytes are put in order. */
const scratchBytes: Bytes = [0, 0, 0, 0, 0, 0, 0, 0];

/** @inline */
function addressInView(window: TypedArrayData, offset: i32, kind: TypedArrayData): i64 {
  if (offset > window.checkedLength() - (1 << kind.shift))
    throwRangeError("Offset is outside the bounds of the DataView");
  return window.data + offset;
}

/** @op bswap */
declare function reverseBytes(bits: i64): i64;

/** Copies an element in one piece, since a load waits long for the stores of single bytes. @inline */
function copyInOrder(from: i64, to: i64, shift: i32, isLittleEndian: bool): void {
  if (shift === 0) return storeU8(to, loadU8(from));
  const stored: i64 = shift === 3 ? loadI64(from) : ((shift === 2 ? loadI32(from) : loadI16(from)) as i64);
  const bits = isLittleEndian ? stored : reverseBytes(stored) >> (64 - (8 << shift));
  if (shift === 3) storeI64(to, bits);
  else if (shift === 2) storeI32(to, bits as i32);
  else storeU16(to, bits as i32);
}

/** `kind` is an empty array that only lends its way of reading. @inline */
function readFromView(window: TypedArrayData, kind: TypedArrayData, offset: unknown, isLittleEndian: unknown): any {
  const address = addressInView(window, toIndex(offset, "Offset is outside the bounds of the DataView"), kind);
  copyInOrder(address, addressOfByte(scratchBytes, 0), kind.shift, !!isLittleEndian);
  return kind.load(addressOfByte(scratchBytes, 0));
}

/** @inline */
function writeToView(
  window: TypedArrayData,
  kind: TypedArrayData,
  givenOffset: unknown,
  given: unknown,
  isLittleEndian: unknown,
): void {
  const offset = toIndex(givenOffset, "Offset is outside the bounds of the DataView");
  const value = kind.convert(given);
  const address = addressInView(window, offset, kind);
  kind.store(addressOfByte(scratchBytes, 0), value);
  copyInOrder(addressOfByte(scratchBytes, 0), address, kind.shift, !!isLittleEndian);
}

const int8Kind: Int8Data = { shape: exoticShape, shift: 0 };
const uint8Kind: Uint8Data = { shape: exoticShape, shift: 0 };
const int16Kind: Int16Data = { shape: exoticShape, shift: 1 };
const uint16Kind: Uint16Data = { shape: exoticShape, shift: 1 };
const int32Kind: Int32Data = { shape: exoticShape, shift: 2 };
const uint32Kind: Uint32Data = { shape: exoticShape, shift: 2 };
const float16Kind: Float16Data = { shape: exoticShape, shift: 1 };
const float32Kind: Float32Data = { shape: exoticShape, shift: 2 };
const float64Kind: Float64Data = { shape: exoticShape, shift: 3 };
const bigInt64Kind: BigInt64Data = { shape: exoticShape, shift: 3 };
const bigUint64Kind: BigUint64Data = { shape: exoticShape, shift: 3 };

/** @native */
class DataView {
  constructor(buffer: unknown, offset?: unknown, length?: unknown) {
    if (!(buffer instanceof BufferData))
      throwTypeError("First argument to DataView constructor must be an ArrayBuffer");
    const window = new Uint8Data(shapeOf(Uint8Array), 0);
    buffer.attach(window, offset, length);
    return new DataViewData(instanceShape(new.target, shapeOf(DataView)), window);
  }

  get buffer() {
    return windowOf(this).arrayBuffer;
  }

  get byteLength() {
    return windowOf(this).checkedLength();
  }

  get byteOffset() {
    windowOf(this).checkedLength();
    return windowOf(this).offset;
  }

  getInt8(offset: unknown, isLittleEndian?: unknown) {
    return readFromView(windowOf(this), int8Kind, offset, isLittleEndian);
  }

  setInt8(offset: unknown, value: unknown, isLittleEndian?: unknown) {
    writeToView(windowOf(this), int8Kind, offset, value, isLittleEndian);
  }

  getUint8(offset: unknown, isLittleEndian?: unknown) {
    return readFromView(windowOf(this), uint8Kind, offset, isLittleEndian);
  }

  setUint8(offset: unknown, value: unknown, isLittleEndian?: unknown) {
    writeToView(windowOf(this), uint8Kind, offset, value, isLittleEndian);
  }

  getInt16(offset: unknown, isLittleEndian?: unknown) {
    return readFromView(windowOf(this), int16Kind, offset, isLittleEndian);
  }

  setInt16(offset: unknown, value: unknown, isLittleEndian?: unknown) {
    writeToView(windowOf(this), int16Kind, offset, value, isLittleEndian);
  }

  getUint16(offset: unknown, isLittleEndian?: unknown) {
    return readFromView(windowOf(this), uint16Kind, offset, isLittleEndian);
  }

  setUint16(offset: unknown, value: unknown, isLittleEndian?: unknown) {
    writeToView(windowOf(this), uint16Kind, offset, value, isLittleEndian);
  }

  getInt32(offset: unknown, isLittleEndian?: unknown) {
    return readFromView(windowOf(this), int32Kind, offset, isLittleEndian);
  }

  setInt32(offset: unknown, value: unknown, isLittleEndian?: unknown) {
    writeToView(windowOf(this), int32Kind, offset, value, isLittleEndian);
  }

  getUint32(offset: unknown, isLittleEndian?: unknown) {
    return readFromView(windowOf(this), uint32Kind, offset, isLittleEndian);
  }

  setUint32(offset: unknown, value: unknown, isLittleEndian?: unknown) {
    writeToView(windowOf(this), uint32Kind, offset, value, isLittleEndian);
  }

  getFloat16(offset: unknown, isLittleEndian?: unknown) {
    return readFromView(windowOf(this), float16Kind, offset, isLittleEndian);
  }

  setFloat16(offset: unknown, value: unknown, isLittleEndian?: unknown) {
    writeToView(windowOf(this), float16Kind, offset, value, isLittleEndian);
  }

  getFloat32(offset: unknown, isLittleEndian?: unknown) {
    return readFromView(windowOf(this), float32Kind, offset, isLittleEndian);
  }

  setFloat32(offset: unknown, value: unknown, isLittleEndian?: unknown) {
    writeToView(windowOf(this), float32Kind, offset, value, isLittleEndian);
  }

  getFloat64(offset: unknown, isLittleEndian?: unknown) {
    return readFromView(windowOf(this), float64Kind, offset, isLittleEndian);
  }

  setFloat64(offset: unknown, value: unknown, isLittleEndian?: unknown) {
    writeToView(windowOf(this), float64Kind, offset, value, isLittleEndian);
  }

  getBigInt64(offset: unknown, isLittleEndian?: unknown) {
    return readFromView(windowOf(this), bigInt64Kind, offset, isLittleEndian);
  }

  setBigInt64(offset: unknown, value: unknown, isLittleEndian?: unknown) {
    writeToView(windowOf(this), bigInt64Kind, offset, value, isLittleEndian);
  }

  getBigUint64(offset: unknown, isLittleEndian?: unknown) {
    return readFromView(windowOf(this), bigUint64Kind, offset, isLittleEndian);
  }

  setBigUint64(offset: unknown, value: unknown, isLittleEndian?: unknown) {
    writeToView(windowOf(this), bigUint64Kind, offset, value, isLittleEndian);
  }

  /** @shared */
  [Symbol.toStringTag] = "DataView";
}
