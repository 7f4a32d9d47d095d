// The algorithms that arrays and typed arrays share. Each is inlined into its method, so that the
// optimiser can specialise it for a call site's array and callback.

/** The array that a method makes for its result, with a length of `length`. @inline */
function newResultArray(source: unknown, length: i32): any {
  return speculate(hasOrdinarySpecies(source)) ? newArray(length) : newSpeciesArray(source, length);
}

/** @inline */
function hasOrdinarySpecies(source: unknown): bool {
  return isPlainArray(source) && (untouched("constructor") || inheritsArrayConstructor()) && untouched(Symbol.species);
}

/** @cold */
function inheritsArrayConstructor(): bool {
  return Array.prototype.constructor === Array;
}

/** @cold */
function newSpeciesArray(source: any, length: i32): any {
  let species = isArray(source) ? source.constructor : undefined;
  if (species instanceof Obj) species = species[Symbol.species] ?? undefined;
  return species === undefined ? newArray(length) : new species(length);
}

/** @inline */
function visitEach(array: unknown, length: i32, visit: unknown, receiver: unknown): void {
  requireCallable(visit);
  for (let index: i32 = 0; index < length; index++) {
    const element = elementOrHole(array, index);
    if (element !== hole) call3(visit, receiver, element, index, array);
  }
}

/** Whether the test gives `wanted` for some element. @inline */
function hasElementWith(array: unknown, length: i32, test: unknown, receiver: unknown, wanted: bool): bool {
  requireCallable(test);
  for (let index: i32 = 0; index < length; index++) {
    const element = elementOrHole(array, index);
    if (element !== hole && !!call3(test, receiver, element, index, array) === wanted) return true;
  }
  return false;
}

/** The first element or index that passes, going by `step`. @inline */
function findIn(array: unknown, length: i32, test: unknown, receiver: unknown, step: i32, wantsIndex: bool): any {
  requireCallable(test);
  for (let index = step > 0 ? 0 : length - 1; isBelow(index, length); index += step) {
    const element = elementOf(array, index);
    if (call3(test, receiver, element, index, array)) return wantsIndex ? index : element;
  }
  return wantsIndex ? -1 : undefined;
}

/** @inline */
function reduceIn(array: unknown, length: i32, combine: any, initial: unknown, hasInitial: bool, step: i32): any {
  requireCallable(combine);
  let total: unknown = hasInitial ? initial : hole;
  let index = step > 0 ? 0 : length - 1;
  for (; !hasInitial && total === hole; index += step) {
    if (!isBelow(index, length)) throwTypeError("Reduce of empty array with no initial value");
    total = elementOrHole(array, index);
  }
  for (; isBelow(index, length); index += step) {
    const element = elementOrHole(array, index);
    if (element !== hole) total = combine(total, element, index, array);
  }
  return total;
}

/** @inline */
function indexIn(array: unknown, length: i32, wanted: unknown, start: i32, step: i32): i32 {
  for (let index = start; isBelow(index, length); index += step) {
    const element = elementOrHole(array, index);
    if (element !== hole && element === wanted) return index;
  }
  return -1;
}

/** @inline */
function lastIndexIn(array: unknown, length: i32, wanted: unknown, from: unknown): i32 {
  if (length === 0) return -1;
  const start = toClampedInt(from);
  return indexIn(array, length, wanted, start < 0 ? length + start : minInt(start, length - 1), -1);
}

/** @inline */
function includesIn(array: unknown, length: i32, wanted: unknown, from: unknown): bool {
  if (length === 0) return false;
  const wantsNaN = wanted !== wanted;
  for (let index = relativeIndex(from, length, 0); index < length; index++) {
    const element = elementOf(array, index);
    if (wantsNaN ? element !== element : element === wanted) return true;
  }
  return false;
}

/** @inline */
function elementAt(array: any, length: i32, position: unknown): any {
  const given = toClampedInt(position);
  const index = given < 0 ? length + given : given;
  return isBelow(index, length) ? array[index] : undefined;
}

/** The arrays that are being joined, so that one that holds itself gives an empty string. */
let joining: Arr | null = null;

/** @noinline */
function joinElements(array: unknown, length: i32, givenSeparator: unknown, convert: any): Str {
  const separator = toStr(givenSeparator === undefined ? "," : givenSeparator);
  const stack = (joining ??= newList());
  if (indexIn(stack, stack.length, array, 0, 1) >= 0) return "";
  append(stack, array);
  const parts = newListWithRoom(minInt(length, WIDEST_GAP));
  let total: f64 = (separator.length as f64) * maxInt(length - 1, 0);
  let isWide = length > 1 && separator instanceof Utf16;
  try {
    for (let index: i32 = 0; index < length; index++) {
      const element = elementOf(array, index);
      const part = toText(element == null ? "" : convert === undefined ? element : convert(element));
      total += textLength(part);
      if (isWideText(part)) isWide = true;
      append(parts, part);
    }
  } finally {
    stack.elements[--stack.length] = undefined;
  }
  const joined = newStr(total as i32, isWide);
  let at: i32 = 0;
  for (let index: i32 = 0; index < length; index++) {
    if (index > 0 && separator.length > 0) copyText(separator, joined, at - separator.length);
    writeText(parts.elements[index] as Text, joined, at);
    at += textLength(parts.elements[index] as Text) + separator.length;
  }
  return joined;
}

function toLocalText(value: any): unknown {
  return value.toLocaleString();
}

/** Stores an element, or deletes it for a hole. @inline */
function putOrDelete(array: any, index: i32, element: unknown): void {
  if (element === hole) deleteElement(array, index);
  else array[index] = element;
}

/** @cold */
function deleteElement(array: unknown, index: i32): void {
  deleteProperty(array, index);
}

/** Moves elements within something like an array. The ranges may overlap. @inline */
function moveElements(array: unknown, from: i32, to: i32, count: i32): void {
  if (count <= 0) return;
  if (speculate(isPlainArray(array) && from + count <= array.length && to + count <= array.length)) {
    return copyValues(array.elements, from, array.elements, to, count);
  }
  moveElementsSlowly(array, from, to, count);
}

/** @cold */
function moveElementsSlowly(array: unknown, from: i32, to: i32, count: i32): void {
  for (let done: i32 = 0; done < count; done++) {
    const offset = from < to && to < from + count ? count - 1 - done : done;
    putOrDelete(array, to + offset, elementOrHole(array, from + offset));
  }
}

/** Replaces `removed` elements at `start` by the items. */
function replaceElements(array: any, length: i32, start: i32, removed: i32, items: Values | null): void {
  const added = countOf(items);
  const newLength = length - removed + added;
  if (newLength < 0) throwTypeError("Invalid array length");
  if (speculate(isPlainArray(array) && array.length === length && newLength <= MOST_DENSE_ELEMENTS)) {
    if (newLength > array.elements.length) growElements(array, newLength);
    const elements = array.elements;
    if (added !== removed) copyValues(elements, start + removed, elements, start + added, length - start - removed);
    for (let index = newLength; index < length; index++) elements[index] = hole;
    for (let index: i32 = 0; index < added; index++) elements[start + index] = items![index];
    array.length = newLength;
    return;
  }
  if (added !== removed) moveElements(array, start + removed, start + added, length - start - removed);
  for (let index = length - 1; index >= newLength; index--) deleteElement(array, index);
  for (let index: i32 = 0; index < added; index++) array[start + index] = items![index];
  array.length = newLength;
}

/** @inline */
function reverseElements(array: unknown, length: i32): void {
  for (let low: i32 = 0, high = length - 1; low < high; low++, high--) {
    const lower = elementOrHole(array, low);
    putOrDelete(array, low, elementOrHole(array, high));
    putOrDelete(array, high, lower);
  }
}

function copyWithinElements(array: unknown, length: i32, target: unknown, start: unknown, end: unknown): void {
  const to = relativeIndex(target, length, 0);
  const from = relativeIndex(start, length, 0);
  moveElements(array, from, to, minInt(relativeIndex(end, length, length) - from, length - to));
}

function compareAsText(left: unknown, right: unknown): unknown {
  return compareTexts(isText(left) ? left : convertToStr(left), isText(right) ? right : convertToStr(right));
}

/** @inline */
function requireComparator(compare: unknown): void {
  if (compare !== undefined && !isCallable(compare))
    throwTypeError("The comparison function must be either a function or undefined");
}

/** The elements in order, with those that are undefined last. @inline */
function sortedElements(array: unknown, length: i32, compare: unknown, skipsHoles: bool): Arr {
  const list = newListWithRoom(minInt(length, MOST_DENSE_ELEMENTS));
  let absent: i32 = 0;
  for (let index: i32 = 0; index < length; index++) {
    const element = skipsHoles ? elementOrHole(array, index) : elementOf(array, index);
    if (element === undefined) absent++;
    else if (element !== hole) append(list, element);
  }
  if (compare === undefined) sortValues(list.elements, 0, list.length, compareAsText);
  else sortValues(list.elements, 0, list.length, compare);
  for (; absent > 0; absent--) append(list, undefined);
  return list;
}

/** Adds a value, or its elements to some depth, to `target` at `start`. Gives the index after them. */
function flattenInto(target: unknown, start: i32, value: unknown, depth: i32): i32 {
  if (depth <= 0 || !(isPlainArray(value) || isArray(value))) {
    defineElement(target, start, value);
    return start + 1;
  }
  let next = start;
  for (let index: i32 = 0, length = lengthOf(value); index < length; index++) {
    const element = elementOrHole(value, index);
    if (element === hole) continue;
    if (depth === 1) defineElement(target, next++, element);
    else next = flattenInto(target, next, element, depth - 1);
  }
  return next;
}

/** Copies elements and holes to a result array, from `at` on. @inline */
function copyElementsTo(target: unknown, at: i32, source: unknown, start: i32, count: i32): void {
  for (let index: i32 = 0; index < count; index++) {
    const element = elementOrHole(source, start + index);
    if (element !== hole) defineElement(target, at + index, element);
  }
}

/** @inline */
function sliceElements(array: unknown, start: i32, count: i32): any {
  if (speculate(isPlainArray(array) && hasOrdinarySpecies(array) && start + count <= array.length)) {
    return copyOfList(array, start, start + count);
  }
  const result = newSpeciesArray(array, count);
  copyElementsTo(result, 0, array, start, count);
  setLength(result, count);
  return result;
}

function indexForWith(position: unknown, length: i32): i32 {
  const given = toClampedInt(position);
  return given < 0 ? length + given : given;
}
