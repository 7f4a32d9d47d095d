// Iterator and its helpers.

/** The receiver of a helper. It is closed if `callback`, unless that is a hole, is no function. */
function thisCursor(iterator: unknown, callback: unknown): Cursor {
  requireObject(iterator, "An iterator helper");
  if (callback !== hole && !isCallable(callback)) {
    closeQuietly(new IteratorCursor(iterator, undefined));
    throwNotFunction(callback);
  }
  return cursorOfIterator(iterator);
}

function toLimit(iterator: unknown, given: unknown): f64 {
  requireObject(iterator, "An iterator helper");
  try {
    const limit = toDouble(given);
    if (!(limit > -1)) throwRangeError(`${describe(given)} must be positive`);
    return truncate(limit);
  } catch (error) {
    closeQuietly(new IteratorCursor(iterator, undefined));
    throw error;
  }
}

/** Calls a helper's callback, and closes the source if that throws. @inline */
function callClosing(source: Cursor, callback: unknown, value: unknown, index: unknown): any {
  try {
    return call2(callback, undefined, value, index);
  } catch (exception: Thrown) {
    closeQuietly(source);
    raise(exception);
  }
}

/** A lazy helper. `produce` gives its next value or a hole. @struct */
class HelperCursor extends Cursor {
  isRunning: bool;
  isDone: bool;
  /** What `flatMap` is in the middle of. */
  inner: Cursor | null;
  produce: unknown;

  constructor(readonly source: Cursor) {
    super();
  }

  override step(): any {
    if (this.isRunning) throwTypeError("Generator is already running");
    if (this.isDone) return hole;
    this.isRunning = this.isDone = true;
    try {
      const value = call0(this.produce, undefined);
      this.isDone = value === hole;
      return value;
    } finally {
      this.isRunning = false;
    }
  }

  override close(): void {
    if (this.isRunning) throwTypeError("Generator is already running");
    if (this.isDone) return;
    this.isDone = true;
    try {
      this.inner?.close();
    } finally {
      this.source.close();
    }
  }
}

function newHelper(cursor: HelperCursor, produce: unknown): unknown {
  cursor.produce = produce;
  return newIterator(shapeOf(IteratorHelper), cursor);
}

/** The iterator of an iterable, or the value itself. */
function flattenable(value: any): any {
  const method = optionalMethod(value[Symbol.iterator]);
  return requireObject(method === undefined ? value : call0(method, value), "An iterator helper");
}

/** The first value for which the test gives `wanted`, or a hole. */
function findInIterator(iterator: unknown, test: unknown, wanted: bool): any {
  const source = thisCursor(iterator, test);
  for (let index = 0, value = source.step(); value !== hole; value = source.step()) {
    if (!!callClosing(source, test, value, index++) !== wanted) continue;
    source.close();
    return value;
  }
  return hole;
}

/** @factory */
class Iterator {
  constructor() {
    if (new.target === Iterator) throwTypeError("Abstract class Iterator not directly constructable");
    return newInstance(new.target);
  }

  static from(value: unknown) {
    const iterator = flattenable(isText(value) ? value : requireObject(value, "Iterator.from"));
    const next = iterator.next;
    return ordinaryHasInstance(Iterator, iterator) ? iterator : new WrappedIterator(iterator, next);
  }

  map(transform: unknown) {
    const source = thisCursor(this, transform);
    let index = 0;
    return newHelper(new HelperCursor(source), () => {
      const value = source.step();
      return value === hole ? hole : callClosing(source, transform, value, index++);
    });
  }

  filter(test: unknown) {
    const source = thisCursor(this, test);
    let index = 0;
    return newHelper(new HelperCursor(source), () => {
      let value = source.step();
      while (value !== hole && !callClosing(source, test, value, index++)) value = source.step();
      return value;
    });
  }

  take(limit: unknown) {
    let remaining = toLimit(this, limit);
    const source = thisCursor(this, hole);
    return newHelper(new HelperCursor(source), () => {
      if (remaining-- > 0) return source.step();
      source.close();
      return hole;
    });
  }

  drop(limit: unknown) {
    let remaining = toLimit(this, limit);
    const source = thisCursor(this, hole);
    return newHelper(new HelperCursor(source), () => {
      while (remaining > 0 && source.step() !== hole) remaining--;
      return source.step();
    });
  }

  flatMap(transform: any) {
    const helper = new HelperCursor(thisCursor(this, transform));
    let index = 0;
    return newHelper(helper, () => {
      for (;;) {
        try {
          const item = helper.inner === null ? hole : helper.inner.step();
          if (item !== hole) return item;
          const value = helper.source.step();
          if (value === hole) return hole;
          helper.inner = cursorOfIterator(flattenable(requireObject(transform(value, index++), "flatMap")));
        } catch (error) {
          closeQuietly(helper.source);
          throw error;
        }
      }
    });
  }

  reduce(combine: any, initial?: unknown) {
    const source = thisCursor(this, combine);
    let total = argumentCount() > 1 ? initial : source.step();
    if (total === hole) throwTypeError("Reduce of a done iterator with no initial value");
    const step = (value: unknown, index: unknown) => combine(total, value, index);
    for (let index = argumentCount() > 1 ? 0 : 1, value = source.step(); value !== hole; value = source.step()) {
      total = callClosing(source, step, value, index++);
    }
    return total;
  }

  toArray() {
    return remainingValues(undefined, 0, thisCursor(this, hole));
  }

  forEach(visit: unknown) {
    const source = thisCursor(this, visit);
    for (let index = 0, value = source.step(); value !== hole; value = source.step())
      callClosing(source, visit, value, index++);
  }

  some(test: unknown) {
    return findInIterator(this, test, true) !== hole;
  }

  every(test: unknown) {
    return findInIterator(this, test, false) === hole;
  }

  find(test: unknown) {
    const found = findInIterator(this, test, true);
    return found === hole ? undefined : found;
  }

  [Symbol.dispose](this: any) {
    this.return?.();
  }

  /** @shared */
  [Symbol.iterator] = iterateSelf;

  get [Symbol.toStringTag]() {
    return "Iterator";
  }

  set [Symbol.toStringTag](tag: unknown) {
    define(requireObject(this, "Iterator.prototype[Symbol.toStringTag]"), Symbol.toStringTag, tag);
  }
}

/** @detached @exotic */
class IteratorHelper extends Iterator {
  next() {
    return nextOfIterator(this, IteratorHelper.prototype);
  }

  return() {
    if (!(this instanceof CursorIterator) || this.family !== IteratorHelper.prototype)
      throwIncompatible("an iterator helper", this);
    this.cursor.close();
    return iteratorResult(undefined, true);
  }

  /** @shared */
  [Symbol.toStringTag] = "Iterator Helper";
}

/** @detached */
class WrappedIterator extends Iterator {
  #iterator: any;
  #next: unknown;

  constructor(iterator: unknown, next: unknown) {
    super();
    this.#iterator = iterator;
    this.#next = next;
  }

  next() {
    return call0(this.#next, this.#iterator);
  }

  return() {
    const method = optionalMethod(this.#iterator.return);
    return method === undefined ? iteratorResult(undefined, true) : call0(method, this.#iterator);
  }
}
