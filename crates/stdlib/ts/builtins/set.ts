// Set.

/** @struct */
class SetData extends HashTable {
  override cursorFor(method: unknown): Cursor | null {
    return speculate(method === setValues) ? new SetCursor(this) : null;
  }
}

/** @struct */
class SetCursor extends TableCursor {
  override yields(): i32 {
    return Yields.Values;
  }
}

/** @struct */
class SetEntryCursor extends TableCursor {
  override step(): any {
    const entry = this.advance();
    return entry < 0 ? hole : [this.table!.keys[entry], this.table!.keys[entry]];
  }
}

/** @inline */
function thisSet(receiver: unknown): SetData {
  if (!(receiver instanceof SetData)) throwIncompatible("Set", receiver);
  return receiver;
}

/** @name values */
function setValues(this: unknown): unknown {
  return newIterator(shapeOf(SetIterator), new SetCursor(thisSet(this)));
}

/** The other operand of a set operation, which need only be like a set. @struct */
class SetLike {
  constructor(
    readonly set: unknown,
    readonly size: f64,
    readonly test: unknown,
    readonly keys: unknown,
  ) {}

  contains(value: unknown): bool {
    return !!call1(this.test, this.set, value);
  }

  open(): Cursor {
    return cursorOfIterator(call0(this.keys, this.set));
  }
}

function toSetLike(other: any): SetLike {
  requireObject(other, "A set operation");
  const size = toDouble(other.size);
  if (size !== size) throwTypeError("The .size property must be a number");
  if (size <= -1) throwRangeError("The .size property must not be negative");
  return new SetLike(other, truncate(size), requireCallable(other.has), requireCallable(other.keys));
}

/** A set of the values from a cursor that pass a test. */
function setOfPassing(cursor: Cursor, test: any): SetData {
  const set = new SetData(shapeOf(Set));
  for (let value = cursor.step(); value !== hole; value = cursor.step()) {
    if (test(value)) set.enter(value);
  }
  return set;
}

function copyOfSet(set: SetData): SetData {
  return setOfPassing(new SetCursor(set), () => true);
}

function allPass(cursor: Cursor, test: any): bool {
  for (let value = cursor.step(); value !== hole; value = cursor.step()) {
    if (test(value)) continue;
    cursor.close();
    return false;
  }
  return true;
}

/** @native */
class Set {
  constructor(values?: unknown) {
    return withValues(new SetData(instanceShape(new.target, shapeOf(Set))), values);
  }

  static get [Symbol.species]() {
    return this;
  }

  get size() {
    return thisSet(this).count;
  }

  has(value: unknown) {
    return thisSet(this).find(value) >= 0;
  }

  add(value: unknown) {
    thisSet(this).enter(value);
    return this;
  }

  delete(value: unknown) {
    const set = thisSet(this);
    if (set.unlink(value) < 0) return false;
    set.shrinkIfSparse();
    return true;
  }

  clear() {
    thisSet(this).removeAll();
  }

  forEach(visit: unknown, receiver?: unknown) {
    const cursor = new SetCursor(thisSet(this));
    requireCallable(visit);
    for (let value = cursor.step(); value !== hole; value = cursor.step()) call3(visit, receiver, value, value, this);
  }

  entries() {
    return newIterator(shapeOf(SetIterator), new SetEntryCursor(thisSet(this)));
  }

  union(given: unknown) {
    const set = thisSet(this);
    const others = toSetLike(given).open();
    const result = copyOfSet(set);
    for (let value = others.step(); value !== hole; value = others.step()) result.enter(value);
    return result;
  }

  intersection(given: unknown) {
    const set = thisSet(this);
    const other = toSetLike(given);
    if (set.count > other.size) return setOfPassing(other.open(), (value: unknown) => set.find(value) >= 0);
    return setOfPassing(new SetCursor(set), (value: unknown) => other.contains(value));
  }

  difference(given: unknown) {
    const set = thisSet(this);
    const other = toSetLike(given);
    const result = copyOfSet(set);
    if (set.count <= other.size)
      return setOfPassing(new SetCursor(result), (value: unknown) => !other.contains(value));
    const others = other.open();
    for (let value = others.step(); value !== hole; value = others.step()) result.unlink(value);
    return result;
  }

  symmetricDifference(given: unknown) {
    const set = thisSet(this);
    const others = toSetLike(given).open();
    const result = copyOfSet(set);
    for (let value = others.step(); value !== hole; value = others.step()) {
      if (set.find(value) >= 0) result.unlink(value);
      else result.enter(value);
    }
    return result;
  }

  isSubsetOf(given: unknown) {
    const set = thisSet(this);
    const other = toSetLike(given);
    return (
      set.count <= other.size && allPass(new SetCursor(set), (value: unknown) => other.contains(value))
    );
  }

  isSupersetOf(given: unknown) {
    const set = thisSet(this);
    const other = toSetLike(given);
    return set.count >= other.size && allPass(other.open(), (value: unknown) => set.find(value) >= 0);
  }

  isDisjointFrom(given: unknown) {
    const set = thisSet(this);
    const other = toSetLike(given);
    if (set.count > other.size) return allPass(other.open(), (value: unknown) => set.find(value) < 0);
    return allPass(new SetCursor(set), (value: unknown) => !other.contains(value));
  }

  /** @shared */
  values = setValues;
  /** @shared */
  keys = setValues;
  /** @shared */
  [Symbol.iterator] = setValues;
  /** @shared */
  [Symbol.toStringTag] = "Set";
}

/** @detached @exotic */
class SetIterator extends Iterator {
  next() {
    return nextOfIterator(this, SetIterator.prototype);
  }

  /** @shared */
  [Symbol.toStringTag] = "Set Iterator";
}
