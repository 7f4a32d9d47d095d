// What all typed arrays share.

/** A view's length when it follows that of its buffer. */
const TRACKS_BUFFER = -1;

/** @struct dynamic.TypedArray */
abstract class TypedArrayData extends Obj {
  /** Zero while it is out of its buffer's bounds. */
  length: i32;
  data: i64;
  bytes: Bytes;
  /** Made only when it is asked for. */
  arrayBuffer: BufferData | null;
  offset: i32;
  wantedLength: i32;

  constructor(
    shape: Shape,
    readonly shift: i32,
  ) {
    super(shape);
  }

  abstract load(address: i64): any;
  /** The value comes from `convert`. */
  abstract store(address: i64, value: unknown): void;
  /** The built-in class of its kind. */
  abstract builtIn(): any;

  /** @virtual */
  convert(value: unknown): any {
    return toDouble(value);
  }

  /** @inline */
  addressAt(index: i32): i64 {
    return this.data + ((index as i64) << this.shift);
  }

  /** @inline */
  allocate(length: i32): void {
    if (length > MAX_INT >> this.shift) throwRangeError(`Invalid typed array length: ${length}`);
    this.bytes = new Bytes(length << this.shift);
    this.data = addressOfByte(this.bytes, 0);
    this.length = this.wantedLength = length;
  }

  isOutOfBounds(): bool {
    const buffer = this.arrayBuffer;
    return (
      buffer !== null &&
      (buffer.isDetached || this.offset + ((maxInt(this.wantedLength, 0) as i64) << this.shift) > buffer.size)
    );
  }

  /** Follows a change to its buffer. */
  refresh(): void {
    const buffer = this.arrayBuffer!;
    this.bytes = buffer.bytes;
    this.data = addressOfByte(buffer.bytes, 0) + this.offset;
    if (this.isOutOfBounds()) this.length = 0;
    else
      this.length = this.wantedLength === TRACKS_BUFFER ? (buffer.size - this.offset) >> this.shift : this.wantedLength;
  }

  /** @inline */
  checkedLength(): i32 {
    if (this.length === 0 && this.isOutOfBounds())
      throwTypeError("Cannot perform this operation on a detached or out-of-bounds ArrayBuffer");
    return this.length;
  }

  /** Whether it is of a built-in class, whose iterator is therefore known. */
  isUnchanged(): bool {
    return this.shape === (this.builtIn() as Constructor).instance_shape && !this.isOutOfBounds();
  }

  /** Whether a key is a number, which is never looked for on the prototype. */
  isNumericKey(key: Key): bool {
    if (isInt(key)) return true;
    return (
      isText(key) &&
      looksNumeric(key as Str) &&
      (key === "-0" || sameStr(numberToStr(strToDouble(key as Str)), key as Str))
    );
  }

  isElementKey(key: Key): bool {
    return isInt(key) && key < this.length;
  }

  override ownProperty(key: Key): Property | null {
    return this.isElementKey(key)
      ? new Property(this.load(this.addressAt(key as i32)), DEFAULT)
      : super.ownProperty(key);
  }

  override has(key: Key): bool {
    return this.isNumericKey(key) ? this.isElementKey(key) : super.has(key);
  }

  override get(key: Key, receiver: unknown): any {
    if (this.isElementKey(key)) return this.load(this.addressAt(key as i32));
    return this.isNumericKey(key) ? undefined : super.get(key, receiver);
  }

  override set(key: Key, value: unknown, receiver: unknown): bool {
    if (!this.isNumericKey(key) || (!sameBits(receiver, this) && this.isElementKey(key)))
      return super.set(key, value, receiver);
    if (!sameBits(receiver, this)) return true;
    const converted = this.convert(value);
    if (this.isElementKey(key)) this.store(this.addressAt(key as i32), converted);
    return true;
  }

  override defineOwn(key: Key, descriptor: Descriptor): bool {
    if (!this.isNumericKey(key)) return super.defineOwn(key, descriptor);
    if (!this.isElementKey(key) || descriptor.isAccessor() || (descriptor.given & ~descriptor.attributes) !== 0)
      return false;
    return descriptor.value === hole || this.set(key, descriptor.value, this);
  }

  override deleteOwn(key: Key): bool {
    return this.isNumericKey(key) ? !this.isElementKey(key) : super.deleteOwn(key);
  }

  override listElements(keys: Arr): void {
    for (let index: i32 = 0; index < this.length; index++) append(keys, index);
  }
}

/** @struct */
abstract class BigTypedArrayData extends TypedArrayData {
  override convert(value: unknown): any {
    return toBig(value);
  }
}

/** @inline */
function initializeTypedArray(array: TypedArrayData, source: unknown, offset: unknown, length: unknown): unknown {
  if (source instanceof Obj) initializeFromObject(array, source, offset, length);
  else
    array.allocate(
      isInt(source) && source >= 0 ? source : toIndex(source, `Invalid typed array length: ${describe(source)}`),
    );
  return array;
}

/** @noinline */
function initializeFromObject(array: TypedArrayData, source: Obj, offset: unknown, length: unknown): void {
  if (source instanceof BufferData) return source.attach(array, offset, length);
  const values = source instanceof TypedArrayData ? (source as unknown) : valuesToCopy(source);
  array.allocate(source instanceof TypedArrayData ? source.checkedLength() : lengthOf(values));
  copyIntoTyped(array, 0, values, array.length);
}

/** Something like an array with the values of an iterable, or the source itself. */
function valuesToCopy(source: any): unknown {
  return source[Symbol.iterator] == null ? thisObject(source) : [...source];
}

function copyIntoTyped(target: TypedArrayData, at: i32, source: unknown, count: i32): void {
  if (source instanceof TypedArrayData && classOf(source) === classOf(target)) {
    return copyBytes(
      source.bytes,
      source.offset,
      target.bytes,
      target.offset + (at << target.shift),
      count << target.shift,
    );
  }
  const values =
    source instanceof TypedArrayData && source.bytes === target.bytes ? (listOfArrayLike(source) as unknown) : source;
  for (let index: i32 = 0; index < count; index++) target.set(at + index, elementOf(values, index), target);
}

/** @inline */
function thisTyped(receiver: unknown): TypedArrayData {
  if (!(receiver instanceof TypedArrayData)) throwTypeError("this is not a typed array.");
  return receiver;
}

/** @inline */
function typedLength(receiver: unknown): i32 {
  return thisTyped(receiver).checkedLength();
}

/** @inline */
function newTypedOfClass(constructor: any, length: i32): any {
  const result = new constructor(length);
  if (typedLength(result) < length)
    throwTypeError("Derived TypedArray constructor created an array which was too small");
  return result;
}

/** @inline */
function typedSpecies(array: TypedArrayData): any {
  const isOrdinary = array.isUnchanged() && untouched("constructor") && untouched(Symbol.species);
  return isOrdinary ? array.builtIn() : speciesConstructor(array, array.builtIn());
}

function newTypedWith(constructor: unknown, values: unknown, length: i32): any {
  const result = newTypedOfClass(constructor, length);
  copyIntoTyped(result as TypedArrayData, 0, values, length);
  return result;
}

function copyOfTyped(receiver: unknown): any {
  return newTypedWith(thisTyped(receiver).builtIn(), receiver, typedLength(receiver));
}

/** Numeric order, with -0 before 0 and NaN last. */
function compareNumerically(left: any, right: any): unknown {
  if (left < right) return -1;
  if (left > right || left !== left) return 1;
  return right !== right || (left === 0 && 1 / left < 1 / right) ? -1 : 0;
}

/** @inline */
function sortTyped(array: any, compare: unknown): unknown {
  const length = typedLength(array);
  const values = new Values(length);
  for (let index: i32 = 0; index < length; index++) values[index] = array[index];
  if (compare === undefined) sortValues(values, 0, length, compareNumerically);
  else sortValues(values, 0, length, compare);
  for (let index: i32 = 0; index < length; index++) array[index] = values[index];
  return array;
}

function typedIterator(cursor: ArrayCursor): unknown {
  typedLength(cursor.array);
  return newIterator(shapeOf(ArrayIterator), cursor);
}

/** @name values */
function typedValues(this: unknown): unknown {
  return typedIterator(new ArrayCursor(this));
}

/** @native */
class TypedArray {
  constructor() {
    throwTypeError("Abstract class TypedArray not directly constructable");
  }

  static from(source: unknown, transform?: unknown, receiver?: unknown) {
    if (transform !== undefined) requireCallable(transform);
    const values = valuesToCopy(source);
    const length = lengthOf(values);
    const result = newTypedOfClass(this, length);
    for (let index: i32 = 0; index < length; index++) {
      const value = elementOf(values, index);
      result[index] = transform === undefined ? value : call2(transform, receiver, value, index);
    }
    return result;
  }

  static of(...values: unknown[]) {
    return newTypedWith(this, values, lengthOf(values));
  }

  static get [Symbol.species]() {
    return this;
  }

  get buffer() {
    return bufferOf(thisTyped(this));
  }

  get byteLength() {
    return thisTyped(this).length << thisTyped(this).shift;
  }

  get byteOffset() {
    return thisTyped(this).isOutOfBounds() ? 0 : thisTyped(this).offset;
  }

  get length() {
    return thisTyped(this).length;
  }

  get [Symbol.toStringTag]() {
    return this instanceof TypedArrayData ? ownFunctionName(this.builtIn() as Fn) : undefined;
  }

  at(position: unknown) {
    return elementAt(this, typedLength(this), position);
  }

  copyWithin(target: unknown, start: unknown, end?: unknown) {
    const array = thisTyped(this);
    const length = array.checkedLength();
    const to = relativeIndex(target, length, 0);
    const from = relativeIndex(start, length, 0);
    const wanted = minInt(relativeIndex(end, length, length) - from, length - to);
    const count = wanted > 0 ? minInt(wanted, array.checkedLength() - maxInt(from, to)) : 0;
    if (count > 0)
      copyBytes(
        array.bytes,
        array.offset + (from << array.shift),
        array.bytes,
        array.offset + (to << array.shift),
        count << array.shift,
      );
    return this;
  }

  entries() {
    return typedIterator(new ArrayEntryCursor(this));
  }

  keys() {
    return typedIterator(new ArrayKeyCursor(this));
  }

  /** @shared */
  values = typedValues;
  /** @shared */
  [Symbol.iterator] = typedValues;
  /** @shared */
  toString = arrayToString;

  every(test: unknown, receiver?: unknown) {
    return !hasElementWith(this, typedLength(this), test, receiver, false);
  }

  some(test: unknown, receiver?: unknown) {
    return hasElementWith(this, typedLength(this), test, receiver, true);
  }

  fill(given: unknown, start?: unknown, end?: unknown) {
    const array = thisTyped(this);
    const length = array.checkedLength();
    const value = array.convert(given);
    const first = relativeIndex(start, length, 0);
    const size = (minInt(relativeIndex(end, length, length), array.checkedLength()) - first) << array.shift;
    if (size <= 0) return this;
    array.store(array.addressAt(first), value);
    const at = array.offset + (first << array.shift);
    for (let done = 1 << array.shift; isBelow(done, size); done *= 2)
      copyBytes(array.bytes, at, array.bytes, at + done, minInt(done, size - done));
    return this;
  }

  filter(test: unknown, receiver?: unknown) {
    const length = typedLength(this);
    requireCallable(test);
    const kept = newList();
    for (let index: i32 = 0; index < length; index++) {
      const element = this[index];
      if (call3(test, receiver, element, index, this)) append(kept, element);
    }
    return newTypedWith(typedSpecies(thisTyped(this)), kept, kept.length);
  }

  find(test: unknown, receiver?: unknown) {
    return findIn(this, typedLength(this), test, receiver, 1, false);
  }

  findIndex(test: unknown, receiver?: unknown) {
    return findIn(this, typedLength(this), test, receiver, 1, true);
  }

  findLast(test: unknown, receiver?: unknown) {
    return findIn(this, typedLength(this), test, receiver, -1, false);
  }

  findLastIndex(test: unknown, receiver?: unknown) {
    return findIn(this, typedLength(this), test, receiver, -1, true);
  }

  forEach(visit: unknown, receiver?: unknown) {
    visitEach(this, typedLength(this), visit, receiver);
  }

  includes(wanted: unknown, from?: unknown) {
    return includesIn(this, typedLength(this), wanted, from);
  }

  indexOf(wanted: unknown, from?: unknown) {
    const length = typedLength(this);
    return length === 0 ? -1 : indexIn(this, length, wanted, relativeIndex(from, length, 0), 1);
  }

  lastIndexOf(wanted: unknown, from?: unknown) {
    return lastIndexIn(this, typedLength(this), wanted, argumentCount() > 1 ? from : -1);
  }

  join(separator: unknown) {
    return joinElements(this, typedLength(this), separator, undefined);
  }

  map(transform: unknown, receiver?: unknown) {
    const length = typedLength(this);
    requireCallable(transform);
    const result = newTypedOfClass(typedSpecies(thisTyped(this)), length);
    for (let index: i32 = 0; index < length; index++)
      result[index] = call3(transform, receiver, this[index], index, this);
    return result;
  }

  reduce(combine: unknown, initial?: unknown) {
    return reduceIn(this, typedLength(this), combine, initial, argumentCount() > 1, 1);
  }

  reduceRight(combine: unknown, initial?: unknown) {
    return reduceIn(this, typedLength(this), combine, initial, argumentCount() > 1, -1);
  }

  reverse() {
    reverseElements(this, typedLength(this));
    return this;
  }

  set(given: unknown, offset?: unknown) {
    const array = thisTyped(this);
    const at = toIndex(offset, "offset is out of bounds");
    const length = array.checkedLength();
    const source = thisObject(given);
    const count = source instanceof TypedArrayData ? source.checkedLength() : lengthOf(source);
    if (count > length - at) throwRangeError("offset is out of bounds");
    copyIntoTyped(array, at, source, count);
  }

  slice(start: unknown, end: unknown) {
    const array = thisTyped(this);
    const length = array.checkedLength();
    const first = relativeIndex(start, length, 0);
    const wanted = maxInt(relativeIndex(end, length, length) - first, 0);
    const result = newTypedOfClass(typedSpecies(array), wanted) as TypedArrayData;
    const count = wanted > 0 ? minInt(wanted, array.checkedLength() - first) : 0;
    if (count > 0 && classOf(result) === classOf(array)) {
      copyBytes(array.bytes, array.offset + (first << array.shift), result.bytes, result.offset, count << array.shift);
    } else {
      for (let index: i32 = 0; index < count; index++) result.set(index, this[first + index], result);
    }
    return result;
  }

  sort(compare: unknown) {
    requireComparator(compare);
    return sortTyped(this, compare);
  }

  subarray(start: unknown, end: unknown) {
    const array = thisTyped(this);
    const length = array.length;
    const first = relativeIndex(start, length, 0);
    const tracks = array.wantedLength === TRACKS_BUFFER && end === undefined;
    const count = tracks ? undefined : maxInt(relativeIndex(end, length, length) - first, 0);
    return thisTyped(new (typedSpecies(array))(bufferOf(array), array.offset + (first << array.shift), count));
  }

  toLocaleString() {
    return joinElements(this, typedLength(this), ",", toLocalText);
  }

  toReversed() {
    const copy = copyOfTyped(this);
    reverseElements(copy, typedLength(copy));
    return copy;
  }

  toSorted(compare: unknown) {
    requireComparator(compare);
    return sortTyped(copyOfTyped(this), compare);
  }

  with(position: unknown, given: unknown) {
    const index = indexForWith(position, typedLength(this));
    const value = thisTyped(this).convert(given);
    if (!isBelow(index, thisTyped(this).length)) throwRangeError("Invalid typed array index");
    const copy = copyOfTyped(this);
    copy[index] = value;
    return copy;
  }
}
