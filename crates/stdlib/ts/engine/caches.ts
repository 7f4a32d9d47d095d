// The inline caches of compiled code, for objects whose shapes were not predicted.

/** What one place in compiled code has last read. @struct dynamic.Cache */
class Cache {
  shape: Shape | null;
  slot: i32;
  /** The slot is an index into `overflow`. */
  isSpilled: bool;
  /** A shared shape that lacks the key, and the ancestor and the slot that had it. */
  heir: Shape | null;
  holder: Obj | null;
  inheritedSlot: i32;
  /** As `heir`, for a constant of a static object. Compiled code takes it while the key is untouched. */
  caller: Shape | null;
  method: unknown;
  /** A static object that lacks the key, as all its ancestors do. */
  barren: Obj | null;
}

/** @symbol dynamic.get_cached @noinline */
function getCached(target: unknown, name: Ref, cache: Cache): any {
  if (!(target instanceof Obj) || (name === "length" && target.hasLength())) return getNamed(target, name);
  const shape = target.shape;
  if (shape === cache.heir) {
    const holder = cache.holder!;
    const slot = cache.inheritedSlot;
    const isInPlace = slot < holder.shape.count && holder.shape.keys[slot] === name;
    if (isInPlace && (holder === shape.prototype || !hasMark(name, TOUCHED)))
      return propertyValue(loadSlot(holder, slot), keyOf(name), target);
  }
  const isShared = (shape.flags & (UNIQUE | WATCHED | EXOTIC)) === 0;
  const slot = findKey(shape, name);
  if (slot >= 0) {
    if (isShared && (attributesAt(shape, slot) & ACCESSOR) === 0) {
      cache.shape = shape;
      cache.isSpilled = slot >= shape.capacity;
      cache.slot = cache.isSpilled ? slot - shape.capacity : slot;
    }
    return propertyValue(loadSlot(target, slot), keyOf(name), target);
  }
  if (!isShared || isPrivateKey(keyOf(name))) return getNamed(target, name);
  if (shape.prototype === cache.barren && !hasMark(name, TOUCHED)) return undefined;
  for (let holder = shape.prototype; holder !== null; holder = holder.shape.prototype) {
    const inheritedSlot = findKey(holder.shape, name);
    if (inheritedSlot >= 0) {
      cache.heir = shape;
      cache.holder = holder;
      cache.inheritedSlot = inheritedSlot;
      const value = propertyValue(loadSlot(holder, inheritedSlot), keyOf(name), target);
      const isStatic = (holder.shape.flags & WATCHED) !== 0 && !hasMark(name, TOUCHED);
      if (isStatic && (attributesAt(holder.shape, inheritedSlot) & (ACCESSOR | VARIABLE)) === 0) {
        cache.caller = shape;
        cache.method = value;
      }
      return value;
    }
    // Only a static object touches the key when it gains it.
    if ((holder.shape.flags & (WATCHED | EXOTIC)) !== WATCHED || holder.hasLength())
      return getOfAncestor(holder, name, target);
  }
  cache.barren = shape.prototype;
  return undefined;
}

/** What one place in compiled code has last stored to. @struct dynamic.StoreCache */
class StoreCache {
  shape: Shape | null;
  slot: i32;
  /** The shape that the store gives the object, if it adds the key. */
  next: Shape | null;
  /** The prototype's shape, if an assignment adds the key. That and the key's mark show that no setter has come. */
  inherited: Shape | null;

  /** @inline */
  fits(shape: Shape, name: Ref): bool {
    if (shape !== this.shape) return false;
    return this.inherited === null || (shape.prototype!.shape === this.inherited && !hasMark(name, TOUCHED));
  }

  /** Objects with optional keys have many shapes, but one prototype. @inline */
  mayAdd(target: Obj, name: Ref): bool {
    const prototype = target.shape.prototype;
    const isKnown = this.inherited !== null && prototype === this.shape!.prototype && prototype!.shape === this.inherited;
    return isKnown || (hasSettledAncestors(target.shape) && addsPlainly(target, name));
  }

  /** Gives false if the store is not a plain one. @noinline */
  fill(target: Obj, name: Ref, defines: bool): bool {
    const shape = target.shape;
    if (shape.flags !== 0) return false;
    const slot = findKey(shape, name);
    if (slot >= 0) {
      if (attributesAt(shape, slot) !== DEFAULT || (defines && isPrivateKey(keyOf(name)))) return false;
    } else if (name === "length" || shape.count >= MOST_SHARED_KEYS) {
      return false;
    } else if (!defines && (hasMark(name, TOUCHED) || !this.mayAdd(target, name))) {
      return false;
    }
    this.shape = shape;
    this.slot = slot >= 0 ? slot : shape.count;
    this.next = slot >= 0 ? null : shapeWithKey(shape, name, DEFAULT);
    this.inherited = slot >= 0 || defines ? null : shape.prototype!.shape;
    return true;
  }
}

/** Whether every ancestor is static, but for a first one that leaves its shape when it changes. */
function hasSettledAncestors(shape: Shape): bool {
  const first = shape.prototype;
  let holder = first !== null && first.shape.flags === 0 ? first.shape.prototype : first;
  while (holder !== null && (holder.shape.flags & WATCHED) !== 0) holder = holder.shape.prototype;
  return first !== null && holder === null;
}

/** @symbol dynamic.set_cached @noinline */
function setCached(target: unknown, name: Ref, value: unknown, cache: StoreCache, defines: bool): bool {
  if (!(target instanceof Obj && (cache.fits(target.shape, name) || cache.fill(target, name, defines)))) return false;
  if (cache.next !== null) {
    makeRoomForSlot(target);
    target.shape = cache.next;
  }
  storeSlot(target, cache.slot, definedValue(target, value));
  return true;
}
