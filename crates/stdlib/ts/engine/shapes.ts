// Shapes: which keys an object has, and the slot of each.
//
// Objects that gained the same keys in the same order share a shape, frozen or not. Any other change
// gives an object a shape of its own, which is then changed in place and serves as its dictionary.

const WRITABLE = 1;
const ENUMERABLE = 2;
const CONFIGURABLE = 4;
const ACCESSOR = 8;
/** A static field. Compiled code reads its slot, so it is not told of stores. */
const VARIABLE = 16;
const DEFAULT = WRITABLE | ENUMERABLE | CONFIGURABLE;
const HIDDEN = WRITABLE | CONFIGURABLE;

/** The compiler has assumed things of this static object's properties. */
const WATCHED = 1;
const UNIQUE = 2;
/** The shape does not tell all, so every access goes through the object's methods. */
const EXOTIC = 4;
/** A function that has not been given `name`, `length` and `prototype` yet. */
const LAZY = 8;
const NOT_EXTENSIBLE = 16;
const FIXED_LENGTH = 32;

const DOUBLE_SLOT = 1;

const PLAIN_CAPACITY = 4;
const MOST_SHARED_KEYS = 64;
/** An object that is given more computed keys than this is taken for a dictionary. */
const MOST_SHARED_COMPUTED_KEYS = 12;
const MOST_SCANNED_KEYS = 8;

/** @struct dynamic.Shape */
class Shape {
  prototype: Obj | null;
  /** A deleted key leaves a null. */
  keys: Refs;
  attributes: Bytes | null;
  next: Shape | null;
  count: i32;
  capacity: i32;
  class: i32;
  id: i32;
  flags: i32;
  kinds: Bytes | null;
  /** An open hash table of key indexes plus one, made once it is worth it. */
  table: Ints | null;
  scans: i32;
  deleted: i32;
  parent: Shape | null;
  /** The shape with one more key that was last asked for. */
  recent: Shape | null;
  /** The properties whose keys are array indexes. */
  indexed: IndexTable | null;
  /** The keys as JSON writes them, once they have been asked for. */
  labels: Refs | null;
  /** What the objects of a shared shape get when they are frozen. */
  frozen: Shape | null;
  /** What was last made for the new objects that inherit from one of this shape. */
  heir: Shape | null;
}

const exoticShape: Shape = { flags: EXOTIC };
const sharedShapes: WeakTable = {};

/** @inline */
function attributesAt(shape: Shape, index: i32): i32 {
  const attributes = shape.attributes;
  return attributes === null ? DEFAULT : attributes[index];
}

/** The slot of a key, or -1. @inline */
function findKey(shape: Shape, name: Ref): i32 {
  const count = shape.count;
  if (count > MOST_SCANNED_KEYS) return findKeyByHash(shape, name);
  for (let index: i32 = 0; index < count; index++) {
    if (shape.keys[index] === name) return index;
  }
  return -1;
}

/** As `findKey`, with no call for a dictionary. @inline */
function findKeyInline(shape: Shape, name: Ref): i32 {
  const table = shape.table;
  return table === null ? findKey(shape, name) : probeKeys(table, shape.keys, name);
}

/** @inline */
function probeKeys(table: Ints, keys: Refs, name: Ref): i32 {
  // A name that can still move has never been entered.
  for (let probe = placeAmong((addressOf(name) as i32) >>> 3, table.length); ; probe++) {
    const index = table[probe & (table.length - 1)] - 1;
    if (index < 0 || keys[index] === name) return index;
  }
}

/** @noinline */
function findKeyByHash(shape: Shape, name: Ref): i32 {
  const table = shape.table;
  const keys = shape.keys;
  if (table === null) {
    // Most shapes are only passed through while an object is built.
    if (++shape.scans > 4) buildKeyTable(shape);
    for (let index = shape.count - 1; index >= 0; index--) {
      if (keys[index] === name) return index;
    }
    return -1;
  }
  return probeKeys(table, keys, name);
}

/** @cold */
function buildKeyTable(shape: Shape): void {
  shape.table = new Ints(1 << (33 - leadingZeros(shape.count)));
  for (let index: i32 = 0; index < shape.count; index++) enterKey(shape, index);
}

function enterKey(shape: Shape, index: i32): void {
  const table = shape.table!;
  const name = shape.keys[index];
  if (name === null) return;
  let probe = placeAmong((identityOf(name) as i32) >>> 3, table.length);
  while (table[probe & (table.length - 1)] !== 0) probe++;
  table[probe & (table.length - 1)] = index + 1;
}

function copyOfShape(shape: Shape): Shape {
  const copy = new Shape();
  copy.prototype = shape.prototype;
  copy.keys = shape.keys;
  copy.attributes = shape.attributes;
  copy.count = shape.count;
  copy.capacity = shape.capacity;
  copy.class = shape.class;
  copy.flags = shape.flags;
  return copy;
}

/** Gives a shape arrays of its own, with room for so many keys. @noinline */
function resizeKeys(shape: Shape, room: i32, needsAttributes: bool): void {
  const keys = new Refs(room);
  if (shape.count > 0) copyRefs(shape.keys, 0, keys, 0, shape.count);
  shape.keys = keys;
  if (shape.attributes === null && !needsAttributes) return;
  const attributes = new Bytes(room);
  for (let index: i32 = 0; index < shape.count; index++) attributes[index] = attributesAt(shape, index);
  shape.attributes = attributes;
}

/** A shape shares its parent's arrays if nothing else has claimed the next place in them. @noinline */
function appendKey(shape: Shape, name: Ref, attributes: i32): void {
  const index = shape.count;
  const hasRoom = index > 0 && index < shape.keys.length && shape.keys[index] === null;
  const known = shape.attributes;
  if (!hasRoom || (known === null ? attributes !== DEFAULT : index >= known.length)) {
    resizeKeys(shape, index * 2 + 4, attributes !== DEFAULT);
  }
  shape.keys[index] = name;
  if (shape.attributes !== null) shape.attributes[index] = attributes;
  shape.count = index + 1;
  if (shape.table === null) return;
  if (shape.count * 2 > shape.table.length) buildKeyTable(shape);
  else enterKey(shape, index);
}

/** @inline */
function endsWithKey(shape: Shape | null, name: Ref, attributes: i32): bool {
  return shape !== null && shape.keys[shape.count - 1] === name && attributesAt(shape, shape.count - 1) === attributes;
}

/** The shared shape with one more key. @inline */
function shapeWithKey(shape: Shape, name: Ref, attributes: i32): Shape {
  if (endsWithKey(shape.next, name, attributes)) return shape.next!;
  return endsWithKey(shape.recent, name, attributes) ? shape.recent! : findShapeWithKey(shape, name, attributes);
}

/** @cold */
function findShapeWithKey(shape: Shape, name: Ref, attributes: i32): Shape {
  const hash = identityHash(shape) * 31 + identityHash(name);
  for (let entry = sharedShapes.first(hash); entry !== null; entry = entry.next) {
    const known = entry.target as Shape | null;
    if (known !== null && known.parent === shape && endsWithKey(known, name, attributes)) return (shape.recent = known);
  }
  const child = copyOfShape(shape);
  child.parent = shape;
  appendKey(child, name, attributes);
  sharedShapes.add(hash, child);
  return (shape.recent = child);
}

/** The shared shape with no keys. The capacity is 0 or `PLAIN_CAPACITY`. @noinline */
function rootShape(prototype: Obj | null, capacity: i32): Shape {
  const hash = identityHash(prototype);
  for (let entry = sharedShapes.first(hash); entry !== null; entry = entry.next) {
    const known = entry.target as Shape | null;
    if (known !== null && known.count === 0 && known.prototype === prototype && known.capacity === capacity)
      return known;
  }
  const shape = new Shape();
  shape.prototype = prototype;
  shape.capacity = capacity;
  if (capacity > 0) shape.class = classOf(new PlainObject(shape)) as i32;
  sharedShapes.add(hash, shape);
  return shape;
}

/** The object's shape, once nothing else uses that. @noinline */
function uniqueShape(object: Obj): Shape {
  if ((object.shape.flags & UNIQUE) !== 0) return object.shape;
  const shape = (object.shape.flags & WATCHED) !== 0 ? object.shape : copyOfShape(object.shape);
  resizeKeys(shape, shape.count + 4, false);
  shape.flags |= UNIQUE;
  return (object.shape = shape);
}

/** Tells the optimiser that the object is about to leave its shape. @symbol dynamic.reshape */
function expectReshaping(object: unknown): void {}

/** The shared shape for a simple object once it is frozen. @cold */
function frozenShape(shape: Shape): Shape {
  const frozen = copyOfShape(shape);
  frozen.flags = NOT_EXTENSIBLE;
  resizeKeys(frozen, shape.count, true);
  for (let index: i32 = 0; index < shape.count; index++) {
    const name = shape.keys[index];
    if (!(name instanceof Sym && name.isPrivate)) frozen.attributes![index] = ENUMERABLE;
  }
  return frozen;
}

/** Inline slots lie where an array's elements would. @inline */
function loadSlot(object: Obj, index: i32): any {
  const capacity = object.shape.capacity;
  return index < capacity ? (object as Values)[index] : object.overflow![index - capacity];
}

/** Its callers must not be inlined, since the optimiser takes an element for no slot. @inline */
function storeSlot(object: Obj, index: i32, value: unknown): void {
  const capacity = object.shape.capacity;
  if (index >= capacity) object.overflow![index - capacity] = value;
  else if (object.shape.kinds === null) (object as Values)[index] = value;
  else storeInlineSlot(object, index, value);
}

/** Compiled code reads a slot of one kind without a test. @symbol dynamic.store_slot @noinline */
function storeInlineSlot(object: Obj, index: i32, value: unknown): void {
  const kinds = object.shape.kinds;
  const kind: i32 = kinds === null || value === hole ? 0 : kinds[index];
  if (kind === DOUBLE_SLOT && isNumber(value)) {
    (object as Values)[index] = double(value);
    return;
  }
  if (kind !== 0 && ((bitsOfValue(value) >>> 32) as i32) !== (kind | -256)) uniqueShape(object);
  (object as Values)[index] = value;
}

/** @inline */
function makeRoomForSlot(object: Obj): void {
  const spilled = object.shape.count - object.shape.capacity;
  if (spilled >= countOf(object.overflow)) {
    const overflow = new Values(spilled * 2 + 4);
    if (spilled > 0) copyValues(object.overflow!, 0, overflow, 0, spilled);
    object.overflow = overflow;
  }
}

/** Adds a property that the object lacks, without any check. @noinline */
function addProperty(object: Obj, name: Ref, value: unknown, attributes: i32): void {
  // An index table keeps an object from being taken for one whose keys are in order.
  if (name instanceof Latin1 && name.length === 10 && isHighIndex(name)) uniqueShape(object).indexed ??= new IndexTable();
  const index = object.shape.count;
  makeRoomForSlot(object);
  if ((object.shape.flags & (UNIQUE | WATCHED)) === 0 && index < MOST_SHARED_KEYS) {
    object.shape = shapeWithKey(object.shape, name, attributes);
  } else {
    noteChange(object, keyOf(name));
    appendKey(uniqueShape(object), name, attributes);
  }
  storeSlot(object, index, value);
}

/** Gives a new object that has no inline slots all its properties at once. @inline */
function installProperties(object: Obj, shape: Shape, values: Values): void {
  expectReshaping(object);
  replaceShape(object, shape, values);
}

/** The optimiser does not follow it, and so goes on from the object's first shape. @symbol dynamic.install @noinline */
function replaceShape(object: Obj, shape: Shape, values: Values): void {
  object.shape = shape;
  object.overflow = values;
}

function isKeptSlot(owner: Obj, index: i32): bool {
  return owner.shape.keys[index] === null && loadSlot(owner, index) === hole;
}

/** Gives a static field the slot that was kept for it, unless code has got in first and changed the class. @cold */
function openStaticField(owner: Obj, key: Key, index: i32): void {
  const shape = owner.shape;
  const name = nameOf(key);
  // A key that was added after the kept slots must stay before this one.
  let last = shape.count - 1;
  while (last > index && shape.keys[last] !== null && isPrivateKey(keyOf(shape.keys[last]!))) last--;
  if (last < index || !isKeptSlot(owner, last) || !isKeptSlot(owner, index)) return;
  if (!owner.isExtensible() || findKey(shape, name) >= 0) return;
  shape.keys[index] = name;
  storeSlot(owner, index, undefined);
  if (shape.table !== null) enterKey(shape, index);
}

/** @noinline */
function changeProperty(object: Obj, index: i32, value: unknown, attributes: i32): void {
  const isAlike = attributes === attributesAt(object.shape, index);
  if (!isAlike || (attributes & VARIABLE) === 0) noteChange(object, keyOf(object.shape.keys[index]!));
  if (!isAlike) {
    const shape = uniqueShape(object);
    if (shape.attributes === null) resizeKeys(shape, shape.keys.length, true);
    shape.attributes![index] = attributes;
  }
  storeSlot(object, index, value);
}

/** @noinline */
function removeProperty(object: Obj, index: i32): void {
  const shape = uniqueShape(object);
  noteChange(object, keyOf(shape.keys[index]!));
  shape.keys[index] = null;
  storeSlot(object, index, undefined);
  if (++shape.deleted * 2 <= shape.count) return;
  let kept: i32 = 0;
  for (let from: i32 = 0; from < shape.count; from++) {
    const name = shape.keys[from];
    // Compiled code knows where the static fields were.
    if ((attributesAt(shape, from) & VARIABLE) !== 0) touchAllKeys(iteratorSymbol);
    if (name === null) continue;
    const value = loadSlot(object, from);
    shape.keys[from] = null;
    storeSlot(object, from, undefined);
    shape.keys[kept] = name;
    if (shape.attributes !== null) shape.attributes[kept] = shape.attributes[from];
    storeSlot(object, kept++, value);
  }
  shape.count = kept;
  shape.deleted = 0;
  shape.table = null;
}
