// Arrays. A dense one keeps its first `length` elements, or holes, in `elements`. One that is sparse
// or has unusual attributes keeps them all in its shape's index table.

const MOST_DENSE_ELEMENTS = 1 << 27;
/** A store further than this past the end makes an array sparse. */
const WIDEST_GAP = 1 << 20;

/** @struct dynamic.Array */
class Arr extends Obj {
  constructor(
    shape: Shape,
    public length: i32,
    public elements: Values,
  ) {
    super(shape);
  }

  isDense(): bool {
    return this.shape.indexed === null;
  }

  /** @cold */
  makeSparse(): void {
    if (!this.isDense()) return;
    const table = new IndexTable();
    for (let index: i32 = 0; index < this.length; index++) {
      if (this.elements[index] !== hole) table.put(index, this.elements[index], DEFAULT);
    }
    uniqueShape(this).indexed = table;
    this.elements = noValues;
  }

  override hasLength(): bool {
    return true;
  }

  override ownProperty(key: Key): Property | null {
    if (sameBits(key, "length"))
      return new Property(this.length, (this.shape.flags & FIXED_LENGTH) === 0 ? WRITABLE : 0);
    if (!isInt(key) || !this.isDense()) return super.ownProperty(key);
    return key < this.length && this.elements[key] !== hole ? new Property(this.elements[key], DEFAULT) : null;
  }

  override defineOwn(key: Key, descriptor: Descriptor): bool {
    if (sameBits(key, "length") && descriptor.value !== hole) {
      const length = toInt32(descriptor.value);
      if (length < 0 || length !== toDouble(descriptor.value)) throwRangeError("Invalid array length");
      return super.defineOwn(key, new Descriptor(length, descriptor.attributes, descriptor.given));
    }
    return super.defineOwn(key, descriptor);
  }

  /** @noinline */
  override putOwn(key: Key, value: unknown, attributes: i32): bool {
    if (sameBits(key, "length")) {
      const isResized = this.resize(value as i32);
      if ((attributes & WRITABLE) === 0) {
        this.makeSparse();
        this.shape.flags |= FIXED_LENGTH;
      }
      return isResized;
    }
    if (!isInt(key)) return super.putOwn(key, value, attributes);
    if (key >= this.length && (this.shape.flags & FIXED_LENGTH) !== 0) return false;
    if (attributes !== DEFAULT || key - this.length > WIDEST_GAP) this.makeSparse();
    if (key >= this.length) this.resize(key + 1);
    if (!this.isDense()) return super.putOwn(key, value, attributes);
    this.elements[key] = value;
    return true;
  }

  /** Gives false if an element that cannot be deleted stops it. @noinline */
  resize(length: i32): bool {
    if (length > MOST_DENSE_ELEMENTS) this.makeSparse();
    if (this.isDense()) {
      if (length > this.elements.length) growElements(this, length);
      for (let index = minInt(length, this.length); index < maxInt(length, this.length); index++)
        this.elements[index] = hole;
    } else if (length < this.length) {
      const indexes = newList();
      this.shape.indexed!.list(indexes);
      for (let at = indexes.length - 1; at >= 0 && (indexes.elements[at] as i32) >= length; at--) {
        if (this.deleteOwn(indexes.elements[at])) continue;
        this.length = (indexes.elements[at] as i32) + 1;
        return false;
      }
    }
    this.length = length;
    return true;
  }

  override preventExtensions(): bool {
    this.makeSparse();
    return super.preventExtensions();
  }

  override listElements(keys: Arr): void {
    for (let index: i32 = 0; this.isDense() && index < this.length; index++) {
      if (this.elements[index] !== hole) append(keys, index);
    }
  }

  override kindName(): string {
    return "Array";
  }
}

/** An ordinary dense array, whose holes read as `undefined`. @inline */
function isPlainArray(value: unknown): value is Arr {
  return value instanceof Obj && value.shape === shapeOf(Array) && untouched("0");
}

/** @inline */
function newList(): Arr {
  return new Arr(shapeOf(Array), 0, noValues);
}

/** @inline */
function newListWithRoom(room: i32): Arr {
  return new Arr(shapeOf(Array), 0, new Values(room));
}

/** @runtime ark_fill_values reads */
declare function fillRuns(values: Values, start: i32, end: i32, primitive: unknown): i32;

const SHORTEST_QUICK_FILL = 40;

/** @inline */
function fillValues(values: Values, start: i32, end: i32, value: unknown): void {
  let index = start;
  if (end - start >= SHORTEST_QUICK_FILL && (value === hole || isNumber(value) || typeof value === "boolean")) {
    index = fillRuns(values, start, end - 1, value);
    // This store, at an unknown index, is what tells the optimiser that the elements have changed.
    values[index++] = value;
  }
  for (; index < end; index++) values[index] = value;
}

/** An array of holes. @inline */
function newArray(length: i32): Arr {
  if (length > MOST_DENSE_ELEMENTS) return newSparseArray(length);
  const elements = new Values(length);
  fillValues(elements, 0, length, hole);
  return new Arr(shapeOf(Array), length, elements);
}

/** @cold */
function newSparseArray(length: i32): Arr {
  const array = newList();
  array.resize(length);
  return array;
}

/** @inline */
function arrayOfRest(values: Values | null): Arr {
  return values === null ? newList() : new Arr(shapeOf(Array), values.length, values);
}

/** @inline */
function copyOfList(list: Arr, start: i32, end: i32): Arr {
  const elements = new Values(end - start);
  copyValues(list.elements, start, elements, 0, end - start);
  return new Arr(shapeOf(Array), end - start, elements);
}

/** @cold */
function growElements(array: Arr, needed: i32): void {
  const elements = new Values(
    maxInt(needed, array.length + (array.length < 4096 ? array.length + 4 : array.length >> 1)),
  );
  copyValues(array.elements, 0, elements, 0, array.length);
  array.elements = elements;
}

/** Adds to a dense array. @inline */
function append(list: Arr, value: unknown): void {
  const length = list.length;
  if (length === list.elements.length) growElements(list, length + 1);
  list.elements[length] = value;
  list.length = length + 1;
}

function appendList(list: Arr, more: Arr): void {
  const count = more.length;
  if (list.length + count > list.elements.length) growElements(list, list.length + count);
  copyValues(more.elements, 0, list.elements, list.length, count);
  list.length += count;
}

/** Stores past the end of a dense array, which stays dense. @symbol dynamic.append */
function appendAt(array: Arr, index: i32, value: unknown): void {
  if (index >= array.elements.length) growElements(array, index + 1);
  for (let gap = array.length; gap < index; gap++) array.elements[gap] = hole;
  array.elements[index] = value;
  array.length = index + 1;
}

/** The `length` of something like an array. Longer ones than an array can be are cut short. @inline */
function lengthOf(object: unknown): i32 {
  return speculate(isPlainArray(object)) ? object.length : lengthOfAny(object);
}

/** @noinline */
function lengthOfAny(object: unknown): i32 {
  return maxInt(toClampedInt(getNamed(object, "length")), 0);
}

/** An element, or a hole if there is no such property. @inline */
function elementOrHole(object: unknown, index: i32): any {
  if (speculate(isPlainArray(object) && isBelow(index, object.length))) return object.elements[index];
  return hasTypedElement(object, index) ? (object as any)[index] : anyElementOrHole(object, index);
}

/** @inline */
function hasTypedElement(object: unknown, index: i32): bool {
  return object instanceof TypedArrayData && isBelow(index, object.length);
}

/** @noinline */
function anyElementOrHole(object: unknown, index: i32): any {
  return (object as Obj).has(index) ? getProperty(object, index) : hole;
}

/** @inline */
function elementOf(object: unknown, index: i32): any {
  if (speculate(isPlainArray(object) && isBelow(index, object.length))) {
    const element = object.elements[index];
    if (speculate(element !== hole)) return element;
  }
  return (object as any)[index];
}

/** Makes an own element of an array that a built-in method is filling. @inline */
function defineElement(target: unknown, index: i32, value: unknown): void {
  if (!speculate(isPlainArray(target) && index <= target.length)) return defineProperty(target, index, value);
  if (index === target.length) append(target, value);
  else target.elements[index] = value;
}

/** @inline */
function setLength(target: unknown, length: i32): void {
  if (!speculate(isPlainArray(target) && target.length === length)) setNamed(target, "length", length);
}

/** The elements of something like an array, as a list with no holes. @noinline */
function listOfArrayLike(source: unknown): Arr {
  if (!(source instanceof Obj)) throwTypeError("CreateListFromArrayLike called on non-object");
  const length = lengthOf(source);
  const list = newListWithRoom(minInt(length, WIDEST_GAP));
  for (let index: i32 = 0; index < length; index++) append(list, elementOf(source, index));
  return list;
}

function isArray(value: unknown): bool {
  if (value instanceof Arr || value === Array.prototype) return true;
  return value instanceof ProxyData && isArray(value.liveTarget("IsArray"));
}

const LONGEST_INSERTION_SORT = 10;
/** The objects of a longer merge may have left the cache, so they are fetched this many at a time, ahead of it. */
const LONGEST_CACHED_MERGE = 2048;
const FETCHED_AHEAD = 16;

/** @runtime ark_prefetch_elements reads */
declare function prefetchElements(values: Values, start: i32, end: i32): void;

/** A stable merge sort, which is linear on sorted input. @inline */
function sortValues(values: Values, start: i32, end: i32, compare: any): void {
  sortRange(values, new Values(((end - start) >> 1) + 1), start, end, compare);
}

function sortRange(values: Values, scratch: Values, start: i32, end: i32, compare: any): void {
  if (end - start <= LONGEST_INSERTION_SORT) {
    if (scratch.length > LONGEST_CACHED_MERGE) prefetchElements(values, end, end + LONGEST_INSERTION_SORT);
    for (let next = start + 1; next < end; next++) {
      const value = values[next];
      let at = next;
      for (; at > start && toDouble(compare(value, values[at - 1])) < 0; at--) values[at] = values[at - 1];
      values[at] = value;
    }
    return;
  }
  const middle = (start + end) >>> 1;
  sortRange(values, scratch, start, middle, compare);
  sortRange(values, scratch, middle, end, compare);
  if (!(toDouble(compare(values[middle], values[middle - 1])) < 0)) return;
  const count = middle - start;
  copyValues(values, start, scratch, 0, count);
  let left: i32 = 0;
  let right = middle;
  let out = start;
  while (left < count && right < end) {
    let stop = end;
    if (count > LONGEST_CACHED_MERGE) {
      stop = out + FETCHED_AHEAD;
      prefetchElements(scratch, left + FETCHED_AHEAD, left + 2 * FETCHED_AHEAD);
      prefetchElements(values, right + FETCHED_AHEAD, right + 2 * FETCHED_AHEAD);
    }
    while (out < stop && left < count && right < end) {
      if (toDouble(compare(values[right], scratch[left])) < 0) values[out++] = values[right++];
      else values[out++] = scratch[left++];
    }
  }
  copyValues(scratch, left, values, out, count - left);
}
