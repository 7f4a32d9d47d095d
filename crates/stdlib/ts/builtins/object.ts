// Object, and property descriptors.

function toDescriptor(source: any): Descriptor {
  if (!(source instanceof Obj)) throwTypeError(`Property description must be an object: ${describe(source)}`);
  const descriptor = new Descriptor(hole, 0, 0);
  readAttribute(descriptor, source, "enumerable", ENUMERABLE);
  readAttribute(descriptor, source, "configurable", CONFIGURABLE);
  if (source.has("value")) descriptor.value = getNamed(source, "value");
  readAttribute(descriptor, source, "writable", WRITABLE);
  if (source.has("get")) descriptor.getter = accessorPart(getNamed(source, "get"), "Getter");
  if (source.has("set")) descriptor.setter = accessorPart(getNamed(source, "set"), "Setter");
  if (descriptor.isAccessor() && descriptor.isData()) {
    throwTypeError("Invalid property descriptor. Cannot both specify accessors and a value or writable attribute");
  }
  return descriptor;
}

function readAttribute(descriptor: Descriptor, source: Obj, name: Key, bit: i32): void {
  if (!source.has(name)) return;
  descriptor.given |= bit;
  if (source.get(name, source)) descriptor.attributes |= bit;
}

function accessorPart(value: unknown, role: string): unknown {
  if (value !== undefined && !isCallable(value)) throwTypeError(`${role} must be a function: ${describe(value)}`);
  return value;
}

function descriptorObject(descriptor: Descriptor): unknown {
  const object: any = {};
  if (descriptor.value !== hole) define(object, "value", descriptor.value);
  if ((descriptor.given & WRITABLE) !== 0) define(object, "writable", (descriptor.attributes & WRITABLE) !== 0);
  if (descriptor.getter !== hole) define(object, "get", descriptor.getter);
  if (descriptor.setter !== hole) define(object, "set", descriptor.setter);
  if ((descriptor.given & ENUMERABLE) !== 0) define(object, "enumerable", (descriptor.attributes & ENUMERABLE) !== 0);
  if ((descriptor.given & CONFIGURABLE) !== 0)
    define(object, "configurable", (descriptor.attributes & CONFIGURABLE) !== 0);
  return object;
}

function describeOwn(object: Obj, key: Key): unknown {
  const property = object.ownProperty(key);
  if (property === null) return undefined;
  const value = property.value;
  if (value === hole) throwOmitted(key);
  if (!(value instanceof Accessor)) return descriptorObject(new Descriptor(value, property.attributes, DEFAULT));
  const descriptor = new Descriptor(hole, property.attributes, ENUMERABLE | CONFIGURABLE);
  descriptor.getter = value.getter;
  descriptor.setter = value.setter;
  return descriptorObject(descriptor);
}

/** The attributes that sealing, or freezing, takes away. */
function lockedAttributes(property: Property, freezes: bool): i32 {
  return freezes && (property.attributes & ACCESSOR) === 0 ? CONFIGURABLE | WRITABLE : CONFIGURABLE;
}

/** @cold */
function setIntegrity(object: Obj, freezes: bool): void {
  if (!object.preventExtensions()) throwTypeError("Cannot prevent extensions");
  const keys = object.ownKeys();
  for (let index: i32 = 0; index < keys.length; index++) {
    const property = object.ownProperty(keys.elements[index]);
    if (property !== null)
      defineOrThrow(object, keys.elements[index], new Descriptor(hole, 0, lockedAttributes(property, freezes)));
  }
}

/** @cold */
function hasIntegrity(object: unknown, freezes: bool): bool {
  if (!(object instanceof Obj)) return true;
  if (object.isExtensible()) return false;
  const keys = object.ownKeys();
  for (let index: i32 = 0; index < keys.length; index++) {
    const property = object.ownProperty(keys.elements[index]);
    if (property !== null && (property.attributes & lockedAttributes(property, freezes)) !== 0) return false;
  }
  return true;
}

function visibleKeys(keys: Arr, strings: bool, symbols: bool): Arr {
  let kept: i32 = 0;
  for (let index: i32 = 0; index < keys.length; index++) {
    const key = keys.elements[index];
    if (key instanceof Sym ? symbols : strings) keys.elements[kept++] = visibleKey(key);
  }
  keys.length = kept;
  return keys;
}

/** @inline */
function ownValues(source: any, withKeys: bool): Arr {
  const object = toObject(source);
  const keys = isSimple(object) ? enumerableKeys(object) : object.ownKeys();
  const isStable = isSimple(object);
  const values = newListWithRoom(keys.length);
  for (let index: i32 = 0; index < keys.length; index++) {
    const key = keys.elements[index];
    if (!isStable && (key instanceof Sym || !isEnumerable(object, key))) continue;
    append(values, withKeys ? [visibleKey(key), source[key]] : source[key]);
  }
  return values;
}

function toPrototype(value: unknown): Obj | null {
  if (value !== null && !(value instanceof Obj))
    throwTypeError(`Object prototype may only be an Object or null: ${describe(value)}`);
  return value as Obj | null;
}

function requireObject(value: unknown, method: string): Obj {
  if (!(value instanceof Obj)) throwTypeError(`${method} called on non-object`);
  return value;
}

/** @inline */
function requireCoercible(value: unknown): any {
  if (value == null) throwTypeError("A method was called on null or undefined");
  return value;
}

function defineAll(object: Obj, descriptors: unknown): Obj {
  const source = toObject(descriptors);
  const keys = source.ownKeys();
  const pending = newList();
  for (let index: i32 = 0; index < keys.length; index++) {
    const key = keys.elements[index];
    append(pending, isEnumerable(source, key) ? (toDescriptor(source.get(key, source)) as unknown) : undefined);
  }
  for (let index: i32 = 0; index < keys.length; index++) {
    const descriptor = pending.elements[index];
    if (descriptor instanceof Descriptor) defineOrThrow(object, keys.elements[index], descriptor);
  }
  return object;
}

function setPrototypeOrThrow(object: unknown, prototype: Obj | null): void {
  if (!(object instanceof Obj) || object.setPrototype(prototype)) return;
  throwTypeError(object.isExtensible() ? "Cyclic __proto__ value" : `${describe(object)} is not extensible`);
}

/** The tag that `Object.prototype.toString` shows. */
function tagOf(value: unknown): string {
  if (value == null) return value === null ? "Null" : "Undefined";
  const object = toObject(value);
  const builtIn = isArray(object) ? "Array" : isCallable(object) ? "Function" : object.kindName();
  const tag = getNamed(object, toStringTagSymbol);
  return isText(tag) ? tag : builtIn;
}

/** @callable @factory @prototype js.object_prototype */
class Object {
  constructor(value: unknown) {
    if (new.target !== undefined && new.target !== Object) return newInstance(new.target);
    return value == null ? {} : toObject(value);
  }

  /** @length 2 */
  static assign(target: unknown, first: unknown, ...others: Values | null) {
    const object = thisObject(target);
    copyProperties(object, first, null, true);
    for (let index: i32 = 0; index < countOf(others); index++) copyProperties(object, others![index], null, true);
    return object;
  }

  static create(prototype: unknown, descriptors: unknown) {
    const object = newObject(toPrototype(prototype));
    return descriptors === undefined ? object : defineAll(object, descriptors);
  }

  static defineProperties(object: unknown, descriptors: unknown) {
    expectReshaping(object);
    return defineAll(requireObject(object, "Object.defineProperties"), descriptors);
  }

  static defineProperty(object: unknown, key: unknown, descriptor: unknown) {
    expectReshaping(object);
    defineOrThrow(requireObject(object, "Object.defineProperty"), toKey(key), toDescriptor(descriptor));
    return object;
  }

  static entries(object: unknown) {
    return ownValues(object, true);
  }

  static values(object: unknown) {
    return ownValues(object, false);
  }

  static keys(source: unknown) {
    const object = toObject(source);
    return isSimple(object) ? enumerableKeys(object) : visibleKeys(enumerableKeys(object), true, false);
  }

  static freeze(object: unknown) {
    if (!(object instanceof Obj)) return object;
    expectReshaping(object);
    const shape = object.shape;
    if (shape.flags === 0 && isSimple(object)) object.shape = shape.frozen ??= frozenShape(shape);
    else setIntegrity(object, true);
    return object;
  }

  static seal(object: unknown) {
    expectReshaping(object);
    if (object instanceof Obj) setIntegrity(object, false);
    return object;
  }

  static preventExtensions(object: unknown) {
    expectReshaping(object);
    if (object instanceof Obj && !object.preventExtensions()) throwTypeError("Cannot prevent extensions");
    return object;
  }

  static isFrozen(object: unknown) {
    return hasIntegrity(object, true);
  }

  static isSealed(object: unknown) {
    return hasIntegrity(object, false);
  }

  static isExtensible(object: unknown) {
    return object instanceof Obj && object.isExtensible();
  }

  static fromEntries(entries: Iterable<any>) {
    const object = {};
    for (const entry of entries) {
      const key = requireEntry(entry)[0];
      define(object, key, entry[1]);
    }
    return object;
  }

  static getOwnPropertyDescriptor(object: unknown, key: unknown) {
    return describeOwn(toObject(object), toKey(key));
  }

  static getOwnPropertyDescriptors(source: unknown) {
    const object = toObject(source);
    const descriptors = {};
    for (const key of object.ownKeys()) {
      const descriptor = describeOwn(object, key);
      if (descriptor !== undefined) define(descriptors, key, descriptor);
    }
    return descriptors;
  }

  static getOwnPropertyNames(object: unknown) {
    return visibleKeys(toObject(object).ownKeys(), true, false);
  }

  static getOwnPropertySymbols(object: unknown) {
    return visibleKeys(toObject(object).ownKeys(), false, true);
  }

  static getPrototypeOf(object: unknown) {
    return toObject(object).getPrototype();
  }

  static setPrototypeOf(object: unknown, prototype: unknown) {
    setPrototypeOrThrow(requireCoercible(object), toPrototype(prototype));
    return object;
  }

  static groupBy(items: Iterable<unknown>, classify: any) {
    const groups = newObject(null) as any;
    requireCallable(classify);
    let index = 0;
    for (const item of items) append((groups[toKey(classify(item, index++))] ??= []) as Arr, item);
    return groups;
  }

  static hasOwn(object: unknown, key: unknown) {
    return toObject(object).ownProperty(toKey(key)) !== null;
  }

  static is(left: unknown, right: unknown) {
    return sameValue(left, right);
  }

  hasOwnProperty(name: unknown) {
    const key = toKey(name);
    return toObject(this).ownProperty(key) !== null;
  }

  isPrototypeOf(value: unknown) {
    return value instanceof Obj && inheritsFrom(value, toObject(this));
  }

  propertyIsEnumerable(name: unknown) {
    const key = toKey(name);
    return isEnumerable(toObject(this), key);
  }

  toLocaleString() {
    return this.toString();
  }

  toString() {
    return `[object ${tagOf(this)}]`;
  }

  valueOf() {
    return toObject(this);
  }

  __defineGetter__(key: unknown, getter: unknown) {
    defineMethod(toObject(this), key, requireCallable(getter), MemberKind.Getter, true);
  }

  __defineSetter__(key: unknown, setter: unknown) {
    defineMethod(toObject(this), key, requireCallable(setter), MemberKind.Setter, true);
  }

  __lookupGetter__(key: unknown) {
    return inheritedAccessor(toObject(this), toKey(key))?.getter;
  }

  __lookupSetter__(key: unknown) {
    return inheritedAccessor(toObject(this), toKey(key))?.setter;
  }

  get __proto__() {
    return toObject(this).getPrototype();
  }

  set __proto__(prototype: unknown) {
    requireCoercible(this);
    if (prototype === null || prototype instanceof Obj) setPrototypeOrThrow(this, toPrototype(prototype));
  }
}

/** @inline */
function requireEntry(entry: unknown): any {
  if (!(entry instanceof Obj)) throwTypeError(`Iterator value ${describe(entry)} is not an entry object`);
  return entry as unknown;
}

function inheritedAccessor(object: Obj, key: Key): Accessor | null {
  for (let holder: Obj | null = object; holder !== null; holder = holder.getPrototype()) {
    const property = holder.ownProperty(key);
    if (property !== null) return property.value as Accessor | null;
  }
  return null;
}
