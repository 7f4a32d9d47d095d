// Map and the weak collections.

/** @struct */
class MapData extends HashTable {
  items: Values = noValues;

  /** @inline */
  lookUp(key: unknown): any {
    const entry = this.find(key);
    return entry < 0 ? undefined : this.items[entry];
  }

  /** @inline */
  put(key: unknown, value: unknown): void {
    const entry = this.enter(key);
    this.items[entry] = value;
  }

  override resizeValues(room: i32): void {
    const items = new Values(room);
    for (let entry: i32 = 0, kept: i32 = 0; entry < this.used; entry++) {
      if (this.keys[entry] !== hole) items[kept++] = this.items[entry];
    }
    this.items = items;
  }

  override cursorFor(method: unknown): Cursor | null {
    return speculate(method === mapEntries) ? new MapCursor(this) : null;
  }
}

/** @struct */
class MapCursor extends TableCursor {
  /** @inline */
  override step(): any {
    const entry = this.advance();
    if (entry < 0) return hole;
    const map = this.table as MapData;
    return [map.keys[entry], map.items[entry]];
  }
}

/** @struct */
class MapKeyCursor extends TableCursor {
  override yields(): i32 {
    return Yields.Keys;
  }
}

/** @struct */
class MapValueCursor extends MapCursor {
  override yields(): i32 {
    return Yields.Values;
  }

  /** @inline */
  override step(): any {
    const entry = this.advance();
    return entry < 0 ? hole : (this.table as MapData).items[entry];
  }
}

/** @inline */
function thisMap(receiver: unknown): MapData {
  if (!(receiver instanceof MapData)) throwIncompatible("Map", receiver);
  return receiver;
}

/** @name entries */
function mapEntries(this: unknown): unknown {
  return newIterator(shapeOf(MapIterator), new MapCursor(thisMap(this)));
}

/** @inline */
function withEntries(map: any, entries: any): unknown {
  if (entries == null) return map;
  const set = requireCallable(map.set);
  for (const entry of entries) call2(set, map, requireEntry(entry)[0], entry[1]);
  return map;
}

/** @inline */
function withValues(set: any, values: any): unknown {
  if (values == null) return set;
  const add = requireCallable(set.add);
  for (const value of values) call1(add, set, value);
  return set;
}

/** @native */
class Map {
  constructor(entries?: unknown) {
    return withEntries(new MapData(instanceShape(new.target, shapeOf(Map))), entries);
  }

  static groupBy(items: Iterable<unknown>, classify: any) {
    requireCallable(classify);
    const groups = new MapData(shapeOf(Map));
    let index: i32 = 0;
    for (const item of items) {
      const known = groups.count;
      const entry = groups.enter(classify(item, index++));
      if (groups.count > known) groups.items[entry] = [item];
      else append(groups.items[entry] as Arr, item);
    }
    return groups;
  }

  static get [Symbol.species]() {
    return this;
  }

  get size() {
    return thisMap(this).count;
  }

  get(key: unknown) {
    return thisMap(this).lookUp(key);
  }

  getOrInsert(key: unknown, value: unknown) {
    const map = thisMap(this);
    if (map.find(key) < 0) map.put(key, value);
    return map.lookUp(key);
  }

  getOrInsertComputed(key: unknown, compute: any) {
    const map = thisMap(this);
    requireCallable(compute);
    if (map.find(key) < 0) map.put(key, compute(normalKey(key)));
    return map.lookUp(key);
  }

  has(key: unknown) {
    return thisMap(this).find(key) >= 0;
  }

  set(key: unknown, value: unknown) {
    thisMap(this).put(key, value);
    return this;
  }

  delete(key: unknown) {
    const map = thisMap(this);
    const entry = map.unlink(key);
    if (entry < 0) return false;
    map.items[entry] = hole;
    map.shrinkIfSparse();
    return true;
  }

  clear() {
    thisMap(this).removeAll();
  }

  forEach(visit: unknown, receiver?: unknown) {
    const map = thisMap(this);
    requireCallable(visit);
    const cursor = new MapCursor(map);
    for (let entry = cursor.advance(); entry >= 0; entry = cursor.advance())
      call3(visit, receiver, map.items[entry], map.keys[entry], map);
  }

  keys() {
    return newIterator(shapeOf(MapIterator), new MapKeyCursor(thisMap(this)));
  }

  values() {
    return newIterator(shapeOf(MapIterator), new MapValueCursor(thisMap(this)));
  }

  /** @shared */
  entries = mapEntries;
  /** @shared */
  [Symbol.iterator] = mapEntries;
  /** @shared */
  [Symbol.toStringTag] = "Map";
}

/** @detached @exotic */
class MapIterator extends Iterator {
  next() {
    return nextOfIterator(this, MapIterator.prototype);
  }

  /** @shared */
  [Symbol.toStringTag] = "Map Iterator";
}

/** What a weak reference can point to, or null. */
function weakTarget(value: unknown): Ref | null {
  if (value instanceof Obj) return value;
  return value instanceof Sym && !value.isRegistered ? (value as Ref) : null;
}

function requireWeakTarget(value: unknown, role: string): Ref {
  const target = weakTarget(value);
  if (target === null) throwTypeError(`Invalid value used ${role}`);
  return target!;
}

/** @struct */
class WeakCollection extends Obj {
  table: WeakTable = new WeakTable();

  find(key: unknown): WeakEntry | null {
    const target = weakTarget(key);
    let entry: WeakEntry | null = target === null ? null : this.table.first(identityHash(target));
    while (entry !== null && entry.target !== target) entry = entry.next;
    return entry;
  }

  enter(key: unknown, role: string): WeakEntry {
    const target = requireWeakTarget(key, role);
    return this.find(key) ?? this.table.add(identityHash(target), target);
  }

  remove(key: unknown): bool {
    const entry = this.find(key);
    if (entry === null) return false;
    entry.target = null;
    entry.value = null;
    return true;
  }
}

/** @struct */
class WeakMapData extends WeakCollection {}
/** @struct */
class WeakSetData extends WeakCollection {}

function thisWeakMap(receiver: unknown): WeakCollection {
  if (!(receiver instanceof WeakMapData)) throwIncompatible("WeakMap", receiver);
  return receiver;
}

function thisWeakSet(receiver: unknown): WeakCollection {
  if (!(receiver instanceof WeakSetData)) throwIncompatible("WeakSet", receiver);
  return receiver;
}

/** @native */
class WeakMap {
  constructor(entries?: unknown) {
    return withEntries(new WeakMapData(instanceShape(new.target, shapeOf(WeakMap))), entries);
  }

  get(key: unknown) {
    return thisWeakMap(this).find(key)?.value!.value;
  }

  has(key: unknown) {
    return thisWeakMap(this).find(key) !== null;
  }

  set(key: unknown, value: unknown) {
    const entry = thisWeakMap(this).enter(key, "as weak map key");
    (entry.value ??= new Cell()).value = value;
    return this;
  }

  delete(key: unknown) {
    return thisWeakMap(this).remove(key);
  }

  /** @shared */
  [Symbol.toStringTag] = "WeakMap";
}

/** @native */
class WeakSet {
  constructor(values?: unknown) {
    return withValues(new WeakSetData(instanceShape(new.target, shapeOf(WeakSet))), values);
  }

  has(value: unknown) {
    return thisWeakSet(this).find(value) !== null;
  }

  add(value: unknown) {
    thisWeakSet(this).enter(value, "in weak set");
    return this;
  }

  delete(value: unknown) {
    return thisWeakSet(this).remove(value);
  }

  /** @shared */
  [Symbol.toStringTag] = "WeakSet";
}

/** @struct */
class WeakRefData extends Obj {
  /** @weak */
  target: Ref | null;
}

/** @native */
class WeakRef {
  constructor(value: unknown) {
    const reference = new WeakRefData(instanceShape(new.target, shapeOf(WeakRef)));
    reference.target = requireWeakTarget(value, "as weak reference target");
    return reference;
  }

  deref() {
    if (!(this instanceof WeakRefData)) throwIncompatible("WeakRef", this);
    const target = this.target;
    if (target === null) return undefined;
    return target instanceof Sym ? (target as unknown) : (target as Obj);
  }

  /** @shared */
  [Symbol.toStringTag] = "WeakRef";
}

const CLEANUP_INTERVAL = 50;

/** While the event loop has other work, it looks for dead targets at intervals. */
class FinalizationRegistry {
  #cleanUp: any;
  #entries = new Set<{ target: WeakRef<object>; held: unknown }>();
  #byToken = new WeakMap<object, any[]>();
  #timer: unknown;

  constructor(cleanUp: unknown) {
    this.#cleanUp = requireCallable(cleanUp);
  }

  register(target: any, held: unknown, token?: any) {
    const entries = this.#entries;
    const entry = { target: new WeakRef(target), held };
    if (target === held) throwTypeError("The target and the held value must differ");
    if (token !== undefined && !this.#byToken.has(token)) this.#byToken.set(token, []);
    this.#byToken.get(token)?.push(entry);
    entries.add(entry);
    this.#timer ??= setInterval(() => this.#sweep(), CLEANUP_INTERVAL).unref();
  }

  unregister(token: any) {
    requireWeakTarget(token, "as unregister token");
    const removed = this.#byToken.get(token)?.filter((entry) => this.#entries.delete(entry)) ?? [];
    this.#byToken.delete(token);
    return removed.length > 0;
  }

  #sweep() {
    for (const entry of this.#entries) {
      if (entry.target.deref() === undefined && this.#entries.delete(entry))
        call1(this.#cleanUp, undefined, entry.held);
    }
    if (this.#entries.size === 0) this.#timer = clearTimeout(this.#timer);
  }

  /** @shared */
  [Symbol.toStringTag] = "FinalizationRegistry";
}
