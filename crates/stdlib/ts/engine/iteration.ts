// Cursors, which are how lowered code and the library iterate.

/** @struct */
abstract class Cursor {
  /** The next value, or a hole at the end and ever after. */
  abstract step(): any;

  /** Ends it early. @virtual */
  close(): void {}
}

/** Follows the iterator protocol. @struct */
class IteratorCursor extends Cursor {
  isDone: bool;

  constructor(
    readonly iterator: any,
    readonly next: unknown,
  ) {
    super();
  }

  override step(): any {
    if (this.isDone) return hole;
    // An iterator that throws is not closed.
    this.isDone = true;
    return receiveNext(this, call0(this.next, this.iterator));
  }

  override close(): void {
    const method = this.isDone ? undefined : optionalMethod(this.iterator.return);
    this.isDone = true;
    if (method !== undefined) requireIteratorResult(call0(method, this.iterator));
  }
}

/** The value in an iterator's result, or a hole if that is done. */
function receiveNext(cursor: IteratorCursor, result: any): any {
  requireIteratorResult(result);
  if (result.done) return hole;
  const value = result.value;
  cursor.isDone = false;
  return value;
}

/** @inline */
function requireIteratorResult(result: unknown): void {
  if (!(result instanceof Obj)) throwTypeError(`Iterator result ${describe(result)} is not an object`);
}

/** @inline */
function iteratorResult(value: unknown, done: bool): any {
  return { value, done };
}

/** @struct */
class StringCursor extends Cursor {
  index: i32;

  constructor(readonly text: Str) {
    super();
  }

  override step(): any {
    const start = this.index;
    if (start >= this.text.length) return hole;
    const code = codePointAt(this.text, start);
    this.index += code > 0xffff ? 2 : 1;
    return code > 0xffff ? substring(this.text, start, start + 2) : strOfUnit(code);
  }
}

/** What an iterator yields is told by its cursor's class, so that the optimiser knows it too. @struct */
class ArrayCursor extends Cursor {
  index: i32;

  constructor(public array: unknown) {
    super();
  }

  /** The next index, or -1. @inline */
  advance(): i32 {
    const array = this.array;
    const index = this.index++;
    if (array !== undefined && index < (array instanceof TypedArrayData ? array.checkedLength() : lengthOf(array)))
      return index;
    this.array = undefined;
    return -1;
  }

  override step(): any {
    const index = this.advance();
    return index < 0 ? hole : elementOf(this.array, index);
  }
}

/** @struct */
class ArrayKeyCursor extends ArrayCursor {
  override step(): any {
    const index = this.advance();
    if (index < 0) return hole;
    return index;
  }
}

/** @struct */
class ArrayEntryCursor extends ArrayCursor {
  /** @inline */
  override step(): any {
    const index = this.advance();
    return index < 0 ? hole : [index, elementOf(this.array, index)];
  }
}

/** An iterator object of one of the built-in collections. @struct */
class CursorIterator extends Obj {
  constructor(
    shape: Shape,
    readonly cursor: Cursor,
    readonly family: unknown,
  ) {
    super(shape);
  }

  override cursorFor(method: unknown): Cursor | null {
    const shape = this.shape;
    return speculate((shape.prototype as unknown) === this.family && shape.count === 0 && method === iterateSelf)
      ? this.cursor
      : null;
  }
}

/** @inline */
function newIterator(shape: Shape, cursor: Cursor): unknown {
  return new CursorIterator(shape, cursor, shape.prototype);
}

/** The `next` method of the iterators with this prototype. @inline */
function nextOfIterator(iterator: unknown, family: unknown): any {
  if (!(iterator instanceof CursorIterator) || iterator.family !== family) throwIncompatible("an iterator", iterator);
  const value = iterator.cursor.step();
  return value === hole ? iteratorResult(undefined, true) : iteratorResult(value, false);
}

/** @name [Symbol.iterator] */
function iterateSelf(this: unknown): unknown {
  return this;
}

/** Whether the built-in collections and iterators still iterate as they were built to. @inline */
function hasBuiltInIterators(): bool {
  return untouched(Symbol.iterator) && untouched("next");
}

/** @inline */
function iteratesByIndex(value: unknown): bool {
  if (!(value instanceof Obj) || !speculate(hasBuiltInIterators() && untouched("0"))) return false;
  return (
    value.shape === shapeOf(Array) || (value instanceof TypedArrayData && value.shape.id !== 0 && value.isUnchanged())
  );
}

function openCursor(iterable: any): Cursor {
  if (isText(iterable) && hasBuiltInIterators()) return new StringCursor(flatten(iterable));
  const method = iterable?.[Symbol.iterator];
  if (iterable instanceof Obj && hasBuiltInIterators() && untouched("return")) {
    const quick = iterable.cursorFor(method);
    if (quick !== null) return quick;
  }
  return cursorFromMethod(iterable, method);
}

/** @noinline */
function cursorFromMethod(iterable: unknown, method: unknown): Cursor {
  if (!isCallable(method)) {
    const shown =
      iterable instanceof Obj
        ? "object"
        : iterable === undefined
          ? "undefined"
          : `${typeof iterable} ${describe(iterable)}`;
    throwTypeError(`${shown} is not iterable (cannot read property Symbol(Symbol.iterator))`);
  }
  return cursorOfIterator(call0(method, iterable));
}

function cursorOfIterator(iterator: any): Cursor {
  if (!(iterator instanceof Obj)) throwTypeError("Result of the Symbol.iterator method is not an object");
  const quick = hasBuiltInIterators() && untouched("return") ? iterator.cursorFor(iterateSelf) : null;
  return quick ?? (new IteratorCursor(iterator, (iterator as any).next) as Cursor);
}

/** @inline */
function stepCursor(cursor: Cursor): any {
  return cursor.step();
}

/** @inline */
function stepOrUndefined(cursor: Cursor): any {
  const value = cursor.step();
  return value === hole ? undefined : value;
}

/** An exception that is on its way wins over one from closing. @inline */
function closeCursor(cursor: Cursor, exception: Ref | null): void {
  if (exception === null) cursor.close();
  // A cursor that is passed on would have to be allocated.
  else if (!(cursor instanceof ArrayCursor || cursor instanceof TableCursor)) closeQuietly(cursor);
}

/** @cold */
function closeQuietly(cursor: Cursor): void {
  try {
    cursor.close();
  } catch {}
}

/** The rest of an array from `start`, or else of a cursor. */
function remainingValues(array: any, start: i32, cursor: Cursor | null): Arr {
  const list = newList();
  if (cursor === null) {
    for (let index = start; index < array.length; index++) append(list, array[index]);
  } else {
    for (let value = cursor.step(); value !== hole; value = cursor.step()) append(list, value);
  }
  return list;
}

function appendAll(list: Arr, iterable: any): void {
  if (!isPlainArray(iterable) || !hasBuiltInIterators()) {
    for (const value of iterable) append(list, value);
    return;
  }
  const start = list.length;
  appendList(list, iterable);
  const elements = list.elements;
  for (let index = start, end = list.length; index < end; index++) {
    if (elements[index] === hole) elements[index] = undefined;
  }
}
