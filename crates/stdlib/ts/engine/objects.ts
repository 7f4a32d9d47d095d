// Objects and their internal methods. Exotic objects override these, and cost nothing in a program
// that makes none.

/** @struct dynamic.Accessor */
class Accessor {
  constructor(
    readonly getter: unknown,
    readonly setter: unknown,
  ) {}
}

/** An own property. The value of an accessor property is an `Accessor`. @struct */
class Property {
  constructor(
    readonly value: unknown,
    readonly attributes: i32,
  ) {}
}

/** What `defineProperty` is asked for. An absent part is a hole, or missing from `given`. @struct */
class Descriptor {
  getter: unknown = hole;
  setter: unknown = hole;

  constructor(
    public value: unknown,
    public attributes: i32,
    public given: i32,
  ) {}

  isAccessor(): bool {
    return this.getter !== hole || this.setter !== hole;
  }

  isData(): bool {
    return this.value !== hole || (this.given & WRITABLE) !== 0;
  }
}

/** @struct dynamic.Object @tag object */
class Obj {
  overflow: Values | null;

  constructor(public shape: Shape) {}

  /** @virtual */
  getPrototype(): Obj | null {
    return this.shape.prototype;
  }

  /** @virtual @cold */
  setPrototype(prototype: Obj | null): bool {
    if (prototype === this.shape.prototype) return true;
    if (!this.isExtensible() || (this as unknown) === Object.prototype) return false;
    for (let ancestor = prototype; ancestor !== null; ancestor = ancestor.shape.prototype) {
      if (ancestor === this) return false;
    }
    this.prepare();
    if ((this.shape.flags & WATCHED) !== 0) touchAllKeys(iteratorSymbol);
    uniqueShape(this).prototype = prototype;
    return true;
  }

  /** @virtual */
  isExtensible(): bool {
    return (this.shape.flags & NOT_EXTENSIBLE) === 0;
  }

  /** @virtual @cold */
  preventExtensions(): bool {
    this.prepare();
    uniqueShape(this).flags |= NOT_EXTENSIBLE;
    return true;
  }

  /** Makes the properties that were left until they are needed. @virtual */
  prepare(): void {}

  /** @virtual @noinline */
  ownProperty(key: Key): Property | null {
    if (isInt(key)) {
      const table = this.shape.indexed;
      if (table === null) return null;
      const place = table.placeOf(key);
      return table.valueAt(place) === hole ? null : new Property(table.values[place], table.attributes[place]);
    }
    const index = findKey(this.shape, nameOf(key));
    return index < 0 ? null : new Property(loadSlot(this, index), attributesAt(this.shape, index));
  }

  /** Adds or replaces an own property, once that is known to be allowed. @virtual @noinline */
  putOwn(key: Key, value: unknown, attributes: i32): bool {
    this.prepare();
    if (isInt(key)) {
      noteChange(this, key);
      const shape = uniqueShape(this);
      (shape.indexed ??= new IndexTable()).put(key, value, attributes);
      return true;
    }
    const index = findKey(this.shape, nameOf(key));
    if (index < 0) addProperty(this, nameOf(key), value, attributes);
    else changeProperty(this, index, value, attributes);
    return true;
  }

  /** @virtual @noinline */
  defineOwn(key: Key, descriptor: Descriptor): bool {
    const current = this.ownProperty(key);
    if (!isCompatible(this.isExtensible(), descriptor, current)) return false;
    let value = current === null ? undefined : current.value;
    let attributes = current === null ? 0 : current.attributes;
    if (descriptor.isAccessor()) {
      const old = value instanceof Accessor ? (value as Accessor) : new Accessor(undefined, undefined);
      const getter = descriptor.getter === hole ? old.getter : descriptor.getter;
      value = new Accessor(getter, descriptor.setter === hole ? old.setter : descriptor.setter);
      attributes = (attributes & ~WRITABLE) | ACCESSOR;
    } else if (descriptor.isData()) {
      if (descriptor.value !== hole) value = descriptor.value;
      else if ((attributes & ACCESSOR) !== 0) value = undefined;
      attributes &= ~ACCESSOR;
    }
    return this.putOwn(key, value, (attributes & ~descriptor.given) | (descriptor.attributes & descriptor.given));
  }

  /** @virtual @noinline */
  deleteOwn(key: Key): bool {
    const current = this.ownProperty(key);
    if (current === null) return true;
    if ((current.attributes & CONFIGURABLE) === 0) return false;
    if (isInt(key)) return this.putOwn(key, hole, DEFAULT);
    removeProperty(this, findKey(this.shape, nameOf(key)));
    return true;
  }

  /** Appends the keys of the elements that neither its shape nor its index table has. @virtual */
  listElements(keys: Arr): void {}

  /** Indexes in order, then strings, then symbols. @virtual @noinline */
  ownKeys(): Arr {
    this.prepare();
    const keys = newList();
    const shape = this.shape;
    this.listElements(keys);
    shape.indexed?.list(keys);
    if (shape.indexed !== null) listHighIndexes(shape, keys);
    if (this.hasLength()) append(keys, "length");
    for (let index: i32 = 0; index < shape.count; index++) {
      const name = shape.keys[index];
      if (name instanceof Str && (shape.indexed === null || !isHighIndex(name))) append(keys, name);
    }
    for (let index: i32 = 0; index < shape.count; index++) {
      const name = shape.keys[index];
      if (name instanceof Sym && !name.isPrivate) append(keys, name);
    }
    return keys;
  }

  /** Whether it has a `length` that its shape does not list. @virtual */
  hasLength(): bool {
    return false;
  }

  /** @virtual @noinline */
  has(key: Key): bool {
    if (this.ownProperty(key) !== null) return true;
    const prototype = this.shape.prototype;
    return prototype !== null && prototype.has(key);
  }

  /** @virtual @noinline */
  get(key: Key, receiver: unknown): any {
    const property = this.ownProperty(key);
    if (property !== null) return propertyValue(property.value, key, receiver);
    const prototype = this.shape.prototype;
    return prototype === null ? undefined : prototype.get(key, receiver);
  }

  /** @virtual @noinline */
  set(key: Key, value: unknown, receiver: unknown): bool {
    const property = this.ownProperty(key);
    if (property === null) {
      const prototype = this.shape.prototype;
      if (prototype !== null) return prototype.set(key, value, receiver);
    } else if ((property.attributes & ACCESSOR) !== 0) {
      return callSetter(property.value, key, receiver, value);
    } else if ((property.attributes & WRITABLE) === 0) {
      return false;
    }
    if (!(receiver instanceof Obj)) return false;
    const existing = receiver === this ? property : receiver.ownProperty(key);
    if (existing === null) return receiver.defineOwn(key, new Descriptor(value, DEFAULT, DEFAULT));
    return (existing.attributes & WRITABLE) !== 0 && receiver.defineOwn(key, new Descriptor(value, 0, 0));
  }

  /** A cursor that gives what the iterator from this method would, if there is a quicker one. @virtual */
  cursorFor(method: unknown): Cursor | null {
    return null;
  }

  /** The name of its kind of built-in object. @virtual */
  kindName(): string {
    return "Object";
  }
}

/** @struct dynamic.Plain4 */
declare class PlainObject extends Obj {}

/** @runtime ark_js_new_object reads thread */
declare function allocateObject(plainClass: i32): Obj;

function newObject(prototype: Obj | null): Obj {
  const base = prototype === null ? exoticShape : prototype.shape;
  const isKnown = base.heir !== null && base.heir.prototype === prototype;
  return new PlainObject(isKnown ? base.heir! : (base.heir = rootShape(prototype, PLAIN_CAPACITY)));
}

/** @noinline */
function newObjectOfShape(shape: Shape): Obj {
  const object = shape.capacity === 0 ? new Obj(shape) : allocateObject(shape.class);
  object.shape = shape;
  return object;
}

/** @noinline */
function isCompatible(isExtensible: bool, descriptor: Descriptor, current: Property | null): bool {
  if (current === null) return isExtensible;
  if ((current.attributes & CONFIGURABLE) !== 0) return true;
  const changed = (descriptor.attributes ^ current.attributes) & descriptor.given;
  if ((changed & (CONFIGURABLE | ENUMERABLE)) !== 0) return false;
  const value = current.value;
  if (value instanceof Accessor) {
    const keepsGetter = descriptor.getter === hole || sameBits(descriptor.getter, value.getter);
    return (
      !descriptor.isData() && keepsGetter && (descriptor.setter === hole || sameBits(descriptor.setter, value.setter))
    );
  }
  if (descriptor.isAccessor()) return false;
  if ((current.attributes & WRITABLE) !== 0) return true;
  return changed === 0 && (descriptor.value === hole || sameValue(descriptor.value, value));
}

/** What reading a property that holds `stored` gives. @inline */
function propertyValue(stored: unknown, key: Key, receiver: unknown): any {
  return isForeign(stored) || stored === hole ? callGetter(stored, key, receiver) : stored;
}

/** @noinline */
function callGetter(stored: unknown, key: Key, receiver: unknown): any {
  if (stored === hole) throwOmitted(key);
  if (!(stored instanceof Accessor)) return stored;
  return stored.getter === undefined ? undefined : call0(stored.getter, receiver);
}

function callSetter(stored: unknown, key: Key, receiver: unknown, value: unknown): bool {
  if (!(stored instanceof Accessor)) throwOmitted(key);
  if (stored.setter === undefined) return false;
  call1(stored.setter, receiver, value);
  return true;
}

function throwOmitted(key: Key): never {
  throwTypeError(`The built-in property '${describe(key)}' was left out of this executable, since no code names it`);
}
