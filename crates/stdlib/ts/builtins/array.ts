// Array.

/** @name values */
function arrayValues(this: unknown): unknown {
  return newIterator(shapeOf(ArrayIterator), new ArrayCursor(toObject(this)));
}

/** `this` as an object, still boxed. @inline */
function thisObject(receiver: unknown): any {
  return speculate(receiver instanceof Obj) ? (receiver as unknown) : (convertToObject(receiver) as unknown);
}

/** @cold */
function pushSlowly(receiver: unknown, first: unknown, rest: Values | null, count: i32): unknown {
  const array = thisObject(receiver);
  const length = minDouble(maxDouble(toInteger(array.length), 0), 2 ** 53 - 1);
  if (length + count > 2 ** 53 - 1) throwTypeError("Pushing past 2**53-1 elements is not allowed");
  for (let index: i32 = 0; index < count; index++) array[length + index] = index === 0 ? first : rest![index - 1];
  return (array.length = length + count);
}

/** @cold */
function popSlowly(receiver: unknown): unknown {
  const array = thisObject(receiver);
  const last = minDouble(toInteger(array.length), 2 ** 53 - 1) - 1;
  const element = last < 0 ? undefined : array[last];
  if (last >= 0) deleteProperty(array, last);
  array.length = maxDouble(last, 0);
  return element;
}

/** @cold */
function shiftSlowly(receiver: unknown): unknown {
  const array = thisObject(receiver);
  const length = lengthOf(array);
  const first = length === 0 ? undefined : elementOf(array, 0);
  replaceElements(array, length, 0, minInt(length, 1), null);
  return first;
}

/** @runtime ark_js_without_first writes thread */
declare function withoutFirst(values: Values, used: i32): Values | null;

/** Up to this many elements are quicker to move. */
const SHORT_QUEUE: i32 = 16;

function shiftDense(array: Arr): unknown {
  const elements = array.elements;
  const first = elements[0];
  const length = --array.length;
  const rest = length > SHORT_QUEUE ? withoutFirst(elements, length + 1) : null;
  if (rest !== null) {
    array.elements = rest;
  } else {
    copyValues(elements, 1, elements, 0, length);
    elements[length] = hole;
  }
  return first === hole ? undefined : first;
}

function isSpreadable(value: any): bool {
  if (!(value instanceof Obj)) return false;
  if (isPlainArray(value) && untouched(isConcatSpreadableSymbol)) return true;
  const choice = getNamed(value, isConcatSpreadableSymbol);
  return choice === undefined ? isArray(value) : !!choice;
}

/** @inline */
function newArrayOfClass(constructor: any, length: i32, passesLength: bool): any {
  if (constructor === Array || !isConstructor(constructor)) return newArray(length);
  return passesLength ? new constructor(length) : new constructor();
}

/** @callable @exotic @shape dynamic.array_shape */
class Array {
  /** @length 1 */
  constructor(first: unknown, ...rest: Values | null) {
    const isOrdinary = new.target === undefined || new.target === Array;
    const prototype = isOrdinary ? null : prototypeFor(new.target, Array.prototype as Obj);
    const isLength = argumentCount() === 1 && isNumber(first);
    const length = isLength ? toInt32(first) : 0;
    if (isLength && (length < 0 || length !== first)) throwRangeError("Invalid array length");
    const array = newArray(length);
    if (!isLength && argumentCount() > 0) append(array, first);
    if (rest !== null) appendList(array, arrayOfRest(rest));
    if (prototype !== null && array.isDense()) array.shape = rootShape(prototype, 0);
    else if (prototype !== null) array.setPrototype(prototype);
    return array;
  }

  static isArray(value: unknown) {
    return isArray(value);
  }

  static of(...items: unknown[]) {
    const result = newArrayOfClass(this, (items as Arr).length, true);
    copyElementsTo(result, 0, items, 0, (items as Arr).length);
    result.length = items.length;
    return result;
  }

  static from(source: any, transform?: unknown, receiver?: unknown) {
    if (transform !== undefined) requireCallable(transform);
    const isIterable = source[Symbol.iterator] != null;
    let length = isIterable ? 0 : lengthOfAny(source);
    const result = newArrayOfClass(this, length, !isIterable);
    if (isIterable) {
      for (const value of source) {
        defineElement(result, length, transform === undefined ? value : call2(transform, receiver, value, length));
        length++;
      }
    } else {
      for (let index: i32 = 0; index < length; index++) {
        const value = getProperty(source, index);
        defineElement(result, index, transform === undefined ? value : call2(transform, receiver, value, index));
      }
    }
    setLength(result, length);
    return result;
  }

  static async fromAsync(source: any, transform?: unknown, receiver?: unknown) {
    if (transform !== undefined) requireCallable(transform);
    const isIterable = source[Symbol.asyncIterator] != null || source[Symbol.iterator] != null;
    const values = isIterable ? source : listOfArrayLike(toObject(source));
    const result = newArrayOfClass(this, isIterable ? 0 : lengthOf(values), !isIterable);
    let length: i32 = 0;
    for await (const value of values) {
      defineElement(result, length, transform === undefined ? value : await call2(transform, receiver, value, length));
      length++;
    }
    setLength(result, length);
    return result;
  }

  static get [Symbol.species]() {
    return this;
  }

  /** @shared */
  length = 0;

  at(position: unknown) {
    const array = thisObject(this);
    return elementAt(array, lengthOf(array), position);
  }

  /** @length 1 */
  concat(...items: Values | null) {
    const array = thisObject(this);
    const result = newResultArray(array, 0);
    let length: i32 = 0;
    for (let index: i32 = -1; index < countOf(items); index++) {
      const item = index < 0 ? array : items![index];
      if (!isSpreadable(item)) {
        defineElement(result, length++, item);
        continue;
      }
      const count = lengthOf(item);
      if (length + count < 0) throwTypeError("Invalid array length");
      if (isPlainArray(item) && isPlainArray(result) && result.length === length) appendList(result, item);
      else copyElementsTo(result, length, item, 0, count);
      length += count;
    }
    setLength(result, length);
    return result;
  }

  copyWithin(target: unknown, start: unknown, end?: unknown) {
    const array = thisObject(this);
    copyWithinElements(array, lengthOf(array), target, start, end);
    return array;
  }

  entries() {
    return newIterator(shapeOf(ArrayIterator), new ArrayEntryCursor(toObject(this)));
  }

  keys() {
    return newIterator(shapeOf(ArrayIterator), new ArrayKeyCursor(toObject(this)));
  }

  /** @shared */
  values = arrayValues;
  /** @shared */
  [Symbol.iterator] = arrayValues;

  every(test: unknown, receiver?: unknown) {
    const array = thisObject(this);
    return !hasElementWith(array, lengthOf(array), test, receiver, false);
  }

  some(test: unknown, receiver?: unknown) {
    const array = thisObject(this);
    return hasElementWith(array, lengthOf(array), test, receiver, true);
  }

  fill(value: unknown, start?: unknown, end?: unknown) {
    const array = thisObject(this);
    const length = lengthOf(array);
    let index = relativeIndex(start, length, 0);
    const limit = relativeIndex(end, length, length);
    if (speculate(isPlainArray(array) && limit <= array.length)) {
      fillValues(array.elements, index, limit, value);
      return array;
    }
    for (; index < limit; index++) setProperty(array, index, value);
    return array;
  }

  filter(test: unknown, receiver?: unknown) {
    const array = thisObject(this);
    const length = lengthOf(array);
    requireCallable(test);
    const result = newResultArray(array, 0);
    let count: i32 = 0;
    for (let index: i32 = 0; index < length; index++) {
      const element = elementOrHole(array, index);
      if (element !== hole && call3(test, receiver, element, index, array)) defineElement(result, count++, element);
    }
    return result;
  }

  find(test: unknown, receiver?: unknown) {
    const array = thisObject(this);
    return findIn(array, lengthOf(array), test, receiver, 1, false);
  }

  findIndex(test: unknown, receiver?: unknown) {
    const array = thisObject(this);
    return findIn(array, lengthOf(array), test, receiver, 1, true);
  }

  findLast(test: unknown, receiver?: unknown) {
    const array = thisObject(this);
    return findIn(array, lengthOf(array), test, receiver, -1, false);
  }

  findLastIndex(test: unknown, receiver?: unknown) {
    const array = thisObject(this);
    return findIn(array, lengthOf(array), test, receiver, -1, true);
  }

  flat(givenDepth?: unknown) {
    const array = thisObject(this);
    const length = lengthOf(array);
    const depth = givenDepth === undefined ? 1 : toClampedInt(givenDepth);
    const result = newResultArray(array, 0);
    for (let index: i32 = 0, count: i32 = 0; index < length; index++) {
      const element = elementOrHole(array, index);
      if (element !== hole) count = flattenInto(result, count, element, depth);
    }
    return result;
  }

  flatMap(transform: unknown, receiver?: unknown) {
    const array = thisObject(this);
    const length = lengthOf(array);
    requireCallable(transform);
    const result = newResultArray(array, 0);
    for (let index: i32 = 0, count: i32 = 0; index < length; index++) {
      const element = elementOrHole(array, index);
      if (element !== hole) count = flattenInto(result, count, call3(transform, receiver, element, index, array), 1);
    }
    return result;
  }

  forEach(visit: unknown, receiver?: unknown) {
    const array = thisObject(this);
    visitEach(array, lengthOf(array), visit, receiver);
  }

  includes(wanted: unknown, from?: unknown) {
    const array = thisObject(this);
    return includesIn(array, lengthOf(array), wanted, from);
  }

  indexOf(wanted: unknown, from?: unknown) {
    const array = thisObject(this);
    const length = lengthOf(array);
    return length === 0 ? -1 : indexIn(array, length, wanted, relativeIndex(from, length, 0), 1);
  }

  lastIndexOf(wanted: unknown, from?: unknown) {
    const array = thisObject(this);
    return lastIndexIn(array, lengthOf(array), wanted, argumentCount() > 1 ? from : -1);
  }

  join(separator: unknown) {
    const array = thisObject(this);
    return joinElements(array, lengthOf(array), separator, undefined);
  }

  map(transform: unknown, receiver?: unknown) {
    const array = thisObject(this);
    const length = lengthOf(array);
    requireCallable(transform);
    const result = newResultArray(array, length);
    for (let index: i32 = 0; index < length; index++) {
      const element = elementOrHole(array, index);
      if (element !== hole) defineElement(result, index, call3(transform, receiver, element, index, array));
    }
    return result;
  }

  /** @inline */
  pop() {
    if (!speculate(isPlainArray(this))) return popSlowly(this);
    if (this.length === 0) return undefined;
    const element = this.elements[--this.length];
    this.elements[this.length] = hole;
    return element === hole ? undefined : element;
  }

  /** @inline */
  push(first: unknown, ...rest: Values | null) {
    if (!speculate(isPlainArray(this))) return pushSlowly(this, first, rest, argumentCount());
    if (argumentCount() > 0) append(this, first);
    if (rest !== null) appendList(this, arrayOfRest(rest));
    return this.length;
  }

  reduce(combine: unknown, initial?: unknown) {
    const array = thisObject(this);
    return reduceIn(array, lengthOf(array), combine, initial, argumentCount() > 1, 1);
  }

  reduceRight(combine: unknown, initial?: unknown) {
    const array = thisObject(this);
    return reduceIn(array, lengthOf(array), combine, initial, argumentCount() > 1, -1);
  }

  reverse() {
    const array = thisObject(this);
    reverseElements(array, lengthOf(array));
    return array;
  }

  shift() {
    if (!speculate(isPlainArray(this))) return shiftSlowly(this);
    return this.length === 0 ? undefined : shiftDense(this);
  }

  /** @length 1 */
  unshift(...items: Values | null) {
    const array = thisObject(this);
    const length = lengthOf(array);
    replaceElements(array, length, 0, 0, items);
    return length + countOf(items);
  }

  slice(start: unknown, end: unknown) {
    const array = thisObject(this);
    const length = lengthOf(array);
    const first = relativeIndex(start, length, 0);
    return sliceElements(array, first, maxInt(relativeIndex(end, length, length) - first, 0));
  }

  sort(compare: unknown) {
    requireComparator(compare);
    const array = thisObject(this);
    const length = lengthOf(array);
    const sorted = sortedElements(array, length, compare, true);
    if (speculate(isPlainArray(array) && array.length === length)) {
      copyValues(sorted.elements, 0, array.elements, 0, sorted.length);
      for (let index = sorted.length; index < length; index++) array.elements[index] = hole;
      return array;
    }
    for (let index: i32 = 0; index < length; index++)
      putOrDelete(array, index, index < sorted.length ? sorted.elements[index] : hole);
    return array;
  }

  splice(start: unknown, count: unknown, ...items: Values | null) {
    const array = thisObject(this);
    const length = lengthOf(array);
    const first = relativeIndex(start, length, 0);
    const removed = splicedCount(argumentCount(), count, length - first);
    const result = sliceElements(array, first, removed);
    replaceElements(array, length, first, removed, items);
    return result;
  }

  toLocaleString() {
    const array = thisObject(this);
    return joinElements(array, lengthOf(array), ",", toLocalText);
  }

  toReversed() {
    const array = thisObject(this);
    const result = newList();
    for (let index = lengthOf(array) - 1; index >= 0; index--) append(result, elementOf(array, index));
    return result;
  }

  toSorted(compare: unknown) {
    requireComparator(compare);
    const array = thisObject(this);
    return sortedElements(array, lengthOf(array), compare, false);
  }

  toSpliced(start: unknown, count: unknown, ...items: Values | null) {
    const array = thisObject(this);
    const length = lengthOf(array);
    const first = relativeIndex(start, length, 0);
    const removed = splicedCount(argumentCount(), count, length - first);
    const result = newList();
    for (let index: i32 = 0; index < first; index++) append(result, elementOf(array, index));
    appendList(result, arrayOfRest(items));
    for (let index = first + removed; index < length; index++) append(result, elementOf(array, index));
    return result;
  }

  /** @shared */
  toString = arrayToString;

  with(position: unknown, value: unknown) {
    const array = thisObject(this);
    const length = lengthOf(array);
    const changed = indexForWith(position, length);
    if (!isBelow(changed, length)) throwRangeError(`Invalid index : ${position}`);
    const result = newList();
    for (let index: i32 = 0; index < length; index++)
      append(result, index === changed ? value : elementOf(array, index));
    return result;
  }
}

function splicedCount(given: i32, count: unknown, available: i32): i32 {
  return given === 0 ? 0 : given === 1 ? available : minInt(maxInt(toClampedInt(count), 0), available);
}

/** @name toString */
function arrayToString(this: unknown): unknown {
  const array = thisObject(this);
  const join = array.join;
  return isCallable(join) ? call0(join, array) : `[object ${tagOf(array)}]`;
}

/** @detached @exotic */
class ArrayIterator extends Iterator {
  next() {
    return nextOfIterator(this, ArrayIterator.prototype);
  }

  /** @shared */
  [Symbol.toStringTag] = "Array Iterator";
}
