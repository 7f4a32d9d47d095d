// Reading, writing and defining properties, for the cases that optimised code did not predict.

/** @symbol dynamic.get_named @noinline */
function getNamed(target: unknown, name: Ref): any {
  if (!(target instanceof Obj)) return getOfPrimitive(target, keyOf(name));
  if (name === "length" && target instanceof Arr) return target.length;
  return getOfAncestor(target, name, target);
}

/** @inline */
function getOfAncestor(first: Obj, name: Ref, target: Obj): any {
  for (let holder: Obj | null = first; holder !== null; holder = holder.shape.prototype) {
    const index = findKey(holder.shape, name);
    if (index >= 0) return propertyValue(loadSlot(holder, index), keyOf(name), target);
    if (name instanceof Sym && name.isPrivate) return getPrivateMethod(target, name);
    if ((holder.shape.flags & EXOTIC) !== 0 || name === "length") return holder.get(keyOf(name), target);
  }
  return undefined;
}

/** A string that is a key as it stands, if any object has it. @inline */
function isPlainName(index: unknown): index is Str {
  return index instanceof Str && hasMark(index, INTERNED);
}

/** @inline */
function toKeyQuickly(index: unknown): Key {
  return isInt(index) && isBelow(index, MAX_INT) ? index : toKey(index);
}

/** @symbol dynamic.get @noinline */
function getProperty(target: unknown, index: unknown): any {
  if (target instanceof Arr && isWhole(index) && index >= 0 && index < minInt(target.length, target.elements.length)) {
    const element = target.elements[index as i64 as i32];
    if (element !== hole) return element;
  }
  if (target instanceof TypedArrayData && isInt(index) && isBelow(index, target.length))
    return target.load(target.addressAt(index));
  if (target instanceof Obj && isPlainName(index)) {
    const slot = findKeyInline(target.shape, index);
    if (slot >= 0) return propertyValue(loadSlot(target, slot), index, target);
    if (inheritsNothingBy(target.shape, index)) return undefined;
  }
  if (target === undefined || target === null) return getOfPrimitive(target, index);
  const key = toKeyQuickly(index);
  if (!isInt(key)) return getNamed(target, nameOf(key));
  if (!(target instanceof Obj)) return getOfPrimitive(target, key);
  const table = target.shape.indexed;
  const stored = table === null ? hole : table.valueAt(table.placeOf(key));
  if (stored !== hole) return propertyValue(stored, key, target);
  return inheritsNoElements(target) ? undefined : target.get(key, target);
}

/** @inline */
function isLiteralShape(shape: Shape): bool {
  return shape.capacity > 0 && sameBits(shape.prototype as unknown, Object.prototype);
}

/** Whether a name is no index, and means nothing to the ancestors of a literal with this shape. @inline */
function inheritsNothingBy(shape: Shape, name: Str): bool {
  return isLiteralShape(shape) && !looksNumeric(name) && findKeyInline(shape.prototype!.shape, name) < 0;
}

/** Whether it is an ordinary object, whose index table has all its elements. @inline */
function inheritsNoElements(object: Obj): bool {
  return isLiteralShape(object.shape) && untouched("0");
}

/** @noinline */
function getOfPrimitive(target: unknown, key: Key): any {
  if (target === undefined || target === null) {
    throwTypeError(`Cannot read properties of ${describe(target)} (reading '${describe(key)}')`);
  }
  if (isText(target)) {
    if (sameBits(key, "length")) return textLength(target);
    if (isInt(key) && key < textLength(target)) return stringAt(target, key);
  }
  if (isPrivateKey(key)) throwMissingPrivate(key as Sym);
  return isInt(key)
    ? prototypeOfPrimitive(target).get(key, target)
    : getInherited(prototypeOfPrimitive(target), key, target);
}

/** As `get`, without allocating where the property is the holder's own. @inline */
function getInherited(holder: Obj, key: Key, receiver: unknown): any {
  const index = findKey(holder.shape, nameOf(key));
  return index >= 0 ? propertyValue(loadSlot(holder, index), key, receiver) : holder.get(key, receiver);
}

function prototypeOfPrimitive(value: unknown): Obj {
  if (value instanceof Big) return value.prototype();
  if (isText(value)) return String.prototype as Obj;
  if (isNumber(value)) return Number.prototype as Obj;
  return (value instanceof Sym ? Symbol.prototype : Boolean.prototype) as Obj;
}

function throwMissingPrivate(name: Sym): never {
  throwTypeError(`Cannot read private member ${name.description} from an object whose class did not declare it`);
}

function hasPrivate(object: Obj, name: Sym): bool {
  return findKey(object.shape, name.brand ?? name) >= 0;
}

/** @cold */
function getPrivateMethod(object: Obj, name: Sym): any {
  if (!hasPrivate(object, name)) throwMissingPrivate(name);
  const method = name.method;
  if (method instanceof Accessor && method.getter === undefined) {
    throwTypeError(`'${name.description}' was defined without a getter`);
  }
  return callGetter(method, name, object);
}

/** Whether assigning to a name that the object lacks just adds it. @inline */
function addsPlainly(object: Obj, name: Ref): bool {
  if (name === "length" || (name instanceof Sym && name.isPrivate)) return false;
  for (let holder = object.shape.prototype; holder !== null; holder = holder.shape.prototype) {
    if ((holder.shape.flags & EXOTIC) !== 0 || findKey(holder.shape, name) >= 0) return false;
  }
  return (object.shape.flags & NOT_EXTENSIBLE) === 0;
}

/** @symbol dynamic.set_named @noinline */
function setNamed(target: unknown, name: Ref, value: unknown): void {
  if (target instanceof Obj && (target.shape.flags & (EXOTIC | WATCHED)) === 0) {
    const index = findKey(target.shape, name);
    if (index >= 0 && (attributesAt(target.shape, index) & WRITABLE) !== 0) return storeSlot(target, index, value);
    if (index < 0 && addsPlainly(target, name)) return addProperty(target, name, value, DEFAULT);
  }
  if (name === "length" && isPlainArray(target) && isInt(value) && value >= 0) target.resize(value);
  else setSlowly(target, keyOf(name), value);
}

/** @symbol dynamic.set @noinline */
function setProperty(target: unknown, index: unknown, value: unknown): void {
  if (isPlainArray(target) && isWhole(index) && index >= 0) {
    if (index < target.length) target.elements[index as i64 as i32] = value;
    else if (index === target.length && index < MOST_DENSE_ELEMENTS) append(target, value);
    else target.putOwn(toKey(index), value, DEFAULT);
    return;
  }
  if (!(target instanceof Obj)) return setSlowly(target, index, value);
  if (isPlainName(index) && target.shape.attributes === null && (target.shape.flags & (EXOTIC | WATCHED)) === 0) {
    const slot = findKeyInline(target.shape, index);
    if (slot >= 0) return storeSlot(target, slot, value);
    if (!isFullSharedShape(target.shape) && (target.shape.flags & NOT_EXTENSIBLE) === 0 && inheritsNothingBy(target.shape, index))
      return addProperty(target, index, value, DEFAULT);
  }
  const key = toKeyQuickly(index);
  if (isInt(key)) return setIndexed(target, key, value);
  if (isText(key) && looksNumeric(key as Str)) return setSlowly(target, key, value);
  if (isFullSharedShape(target.shape) && findKey(target.shape, nameOf(key)) < 0) uniqueShape(target);
  setNamed(target, nameOf(key), value);
}

/** Whether one more computed key gives an object a shape of its own. @inline */
function isFullSharedShape(shape: Shape): bool {
  return shape.count >= MOST_SHARED_COMPUTED_KEYS && (shape.flags & UNIQUE) === 0;
}

function setIndexed(target: Obj, index: i32, value: unknown): void {
  const table = target.shape.indexed;
  if (table !== null && (target.shape.flags & WATCHED) === 0) {
    const place = table.placeOf(index);
    if (table.valueAt(place) !== hole && (table.attributes[place] & WRITABLE) !== 0) {
      table.values[place] = value;
      return;
    }
    if (table.valueAt(place) === hole && inheritsNoElements(target) && target.isExtensible())
      return table.put(index, value, DEFAULT);
  }
  if (!target.set(index, value, target)) throwRefusedAssignment(target, index);
}

/** @cold */
function setSlowly(target: unknown, index: unknown, value: unknown): void {
  if (target === undefined || target === null) {
    throwTypeError(`Cannot set properties of ${describe(target)} (setting '${describe(index)}')`);
  }
  const key = toKey(index);
  if (key instanceof Sym && key.isPrivate) return setPrivate(target, key, value);
  const holder = target instanceof Obj ? target : prototypeOfPrimitive(target);
  if (!holder.set(key, value, target)) throwRefusedAssignment(target, key);
}

function setPrivate(target: unknown, name: Sym, value: unknown): void {
  if (!(target instanceof Obj) || !hasPrivate(target, name)) throwMissingPrivate(name);
  if (name.brand === null) return changeProperty(target, findKey(target.shape, name), value, DEFAULT);
  if (!(name.method instanceof Accessor) || !callSetter(name.method, name, target, value)) {
    throwTypeError(`Private member '${name.description}' is not writable`);
  }
}

function throwRefusedAssignment(target: unknown, key: Key): never {
  const refusal = new Refusal(newError(shapeOf(TypeError), reasonForRefusal(target, key)));
  refusal.target = target;
  refusal.key = key;
  raise(refusal);
}

function reasonForRefusal(target: unknown, key: Key): string {
  const name = describe(key);
  if (!(target instanceof Obj)) return `Cannot create property '${name}' on ${typeof target} '${describe(target)}'`;
  for (let holder: Obj | null = target; holder !== null; holder = holder.shape.prototype) {
    if (holder instanceof ProxyData) return `'set' on proxy: trap returned falsish for property '${name}'`;
    const property = holder.ownProperty(key);
    if (property === null) continue;
    if ((property.attributes & ACCESSOR) !== 0) {
      return `Cannot set property ${name} of ${describe(target)} which has only a getter`;
    }
    if ((property.attributes & WRITABLE) !== 0) break;
    const shown = target instanceof Arr ? "[object Array]" : describe(target);
    return `Cannot assign to read only property '${name}' of object '${shown}'`;
  }
  return `Cannot add property ${name}, object is not extensible`;
}

/** A field that is assigned before anything can see it is defined with a hole, which fits a slot of any kind. @inline */
function definedValue(object: Obj, given: unknown): unknown {
  return given === hole && object.shape.kinds === null ? undefined : given;
}

/** @symbol dynamic.define_named @noinline */
function defineNamed(target: unknown, name: Ref, given: unknown): void {
  const object = target as Obj;
  const value = definedValue(object, given);
  if (name instanceof Sym && name.isPrivate) {
    object.prepare();
    if (findKey(object.shape, name) >= 0)
      throwTypeError(`Cannot initialize ${name.description} twice on the same object`);
    return addProperty(object, name, value, DEFAULT);
  }
  if ((object.shape.flags & (EXOTIC | NOT_EXTENSIBLE)) === 0 && name !== "length") {
    const index = findKey(object.shape, name);
    if (index < 0) return addProperty(object, name, value, DEFAULT);
    if (object.shape.attributes === null && (object.shape.flags & WATCHED) === 0) return storeSlot(object, index, value);
    if (attributesAt(object.shape, index) === DEFAULT) return changeProperty(object, index, value, DEFAULT);
  }
  defineOrThrow(object, keyOf(name), new Descriptor(value, DEFAULT, DEFAULT));
}

/** @symbol dynamic.define @noinline */
function defineProperty(target: unknown, index: unknown, value: unknown): void {
  const key = toKey(index);
  if (isInt(key)) defineOrThrow(target as Obj, key, new Descriptor(value, DEFAULT, DEFAULT));
  else defineNamed(target, nameOf(key), value);
}

/** @noinline */
function defineOrThrow(object: Obj, key: Key, descriptor: Descriptor): void {
  if (object.defineOwn(key, descriptor)) return;
  if (object instanceof ProxyData || object.ownProperty(key) !== null)
    throwTypeError(`Cannot redefine property: ${describe(key)}`);
  throwTypeError(`Cannot define property ${describe(key)}, object is not extensible`);
}

function defineWith(object: unknown, key: Key, value: unknown, attributes: i32): void {
  defineOrThrow(object as Obj, key, new Descriptor(value, attributes, DEFAULT));
}

/** The `in` operator. @symbol dynamic.has @noinline */
function hasProperty(target: unknown, index: unknown): bool {
  if (!(target instanceof Obj)) {
    throwTypeError(`Cannot use 'in' operator to search for '${describe(index)}' in ${describe(target)}`);
  }
  const table = target.shape.indexed;
  if (isInt(index) && index >= 0 && table !== null && table.valueAt(table.placeOf(index)) !== hole) return true;
  if (isPlainName(index) && findKeyInline(target.shape, index) >= 0) return true;
  const key = toKey(index);
  return key instanceof Sym && key.isPrivate ? hasPrivate(target, key) : target.has(key);
}

/** @noinline */
function deleteProperty(target: unknown, index: unknown): bool {
  const object = toObject(target);
  const key = toKey(index);
  if (!object.deleteOwn(key)) throwTypeError(`Cannot delete property '${describe(key)}' of ${describe(target)}`);
  return true;
}

function getSuper(home: Obj, index: unknown, receiver: unknown): any {
  const base = home.getPrototype();
  return base === null ? getOfPrimitive(null, index) : base.get(toKey(index), receiver);
}

function setSuper(home: Obj, index: unknown, value: unknown, receiver: unknown): void {
  const key = toKey(index);
  if (!toObject(home.getPrototype()).set(key, value, receiver)) throwRefusedAssignment(receiver, key);
}

/** A function that may be absent, as `undefined`. @inline */
function optionalMethod(method: unknown): any {
  return method === undefined || method === null ? undefined : requireCallable(method);
}

function isEnumerable(object: Obj, key: Key): bool {
  const property = object.ownProperty(key);
  return property !== null && (property.attributes & ENUMERABLE) !== 0;
}

/** Whether the shape lists all its properties, and all are ordinary data. @inline */
function isSimple(object: Obj): bool {
  const shape = object.shape;
  return shape.capacity > 0 && shape.attributes === null && shape.indexed === null && shape.deleted === 0;
}

/** The keys of the own, enumerable properties that are not symbols. @noinline */
function enumerableKeys(object: Obj): Arr {
  if (isSimple(object)) {
    const shape = object.shape;
    const names = new Values(shape.count);
    let count: i32 = 0;
    for (let index: i32 = 0; index < names.length; index++) {
      const name = shape.keys[index];
      if (name instanceof Str) names[count++] = name;
    }
    return new Arr(shapeOf(Array), count, names);
  }
  const keys = object.ownKeys();
  const kept = newListWithRoom(keys.length);
  for (let index: i32 = 0; index < keys.length; index++) {
    const key = keys.elements[index];
    if (!(key instanceof Sym) && isEnumerable(object, key)) append(kept, key);
  }
  return kept;
}

function setLiteralPrototype(object: Obj, prototype: unknown): void {
  if (prototype !== null && !(prototype instanceof Obj)) return;
  object.setPrototype(prototype as Obj | null);
}

/** The state of a `for...in` loop. @struct */
class KeyCursor {
  position: i32;

  constructor(
    readonly object: Obj | null,
    readonly keys: Arr,
    readonly sharedShape: Shape | null,
  ) {}
}

/** @noinline */
function openKeys(subject: unknown): KeyCursor {
  if (subject === undefined || subject === null) return new KeyCursor(null, newList(), null);
  const object = toObject(subject);
  const keys = enumerableKeys(object);
  for (let holder = object.getPrototype(); holder !== null; holder = holder.getPrototype()) {
    if (holder === unlistedHolder || !mayHaveEnumerableKeys(holder)) continue;
    const inherited = enumerableKeys(holder);
    for (let index: i32 = 0; index < inherited.length; index++) {
      let nearer: Obj | null = object;
      while (nearer !== null && nearer !== holder && nearer.ownProperty(inherited.elements[index]) === null)
        nearer = nearer.getPrototype();
      if (nearer === holder) append(keys, inherited.elements[index]);
    }
  }
  return new KeyCursor(object, keys, isSimple(object) && object.shape.flags === 0 ? object.shape : null);
}

function mayHaveEnumerableKeys(holder: Obj): bool {
  const shape = holder.shape;
  if (shape.flags !== WATCHED) return true;
  for (let index: i32 = 0; index < shape.count; index++) {
    if ((attributesAt(shape, index) & ENUMERABLE) !== 0) return true;
  }
  unlistedHolder = holder;
  return false;
}

/** The next key that has not been deleted, or a hole. @inline */
function nextKey(cursor: KeyCursor): unknown {
  if (cursor.position >= cursor.keys.length) return hole;
  const key = cursor.keys.elements[cursor.position];
  if (cursor.object!.shape !== cursor.sharedShape || !(key instanceof Str)) return nextPresentKey(cursor);
  cursor.position++;
  return key;
}

/** @noinline */
function nextPresentKey(cursor: KeyCursor): unknown {
  while (cursor.position < cursor.keys.length) {
    const key = cursor.keys.elements[cursor.position++];
    const object = cursor.object!;
    if (object instanceof ProxyData || object.has(key)) return visibleKey(key);
  }
  return hole;
}
