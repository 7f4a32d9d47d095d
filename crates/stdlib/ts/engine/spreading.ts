// Copies properties, for object spread, rest patterns and `Object.assign`.

/** Defines or assigns the source's own, enumerable properties. @symbol dynamic.spread @noinline */
function copyProperties(target: unknown, source: unknown, excluded: Arr | null, assigns: bool): void {
  if (source === undefined || source === null) return;
  const object = toObject(source);
  const shape = object.shape;
  const isPlain = (isSimple(object) && shape.flags === 0) || shape.flags === NOT_EXTENSIBLE;
  const keys: Arr | null = isPlain && hasOnlyTextKeys(shape) ? null : object.ownKeys();
  for (let index: i32 = 0; excluded !== null && index < excluded.length; index++)
    excluded.elements[index] = toKey(excluded.elements[index]);
  for (let index: i32 = 0; index < (keys === null ? shape.count : keys.length); index++) {
    const key = keys === null ? keyOf(shape.keys[index]!) : keys.elements[index];
    const isInSlot = keys === null && object.shape === shape;
    if (isExcluded(key, excluded) || !(isInSlot || isEnumerable(object, key))) continue;
    const value = isInSlot ? loadSlot(object, index) : getProperty(object, key);
    if (assigns) setProperty(target, key, value);
    else if (isInSlot) defineNamed(target, nameOf(key), value);
    else defineProperty(target, key, value);
  }
}

function hasOnlyTextKeys(shape: Shape): bool {
  let index: i32 = 0;
  while (index < shape.count && shape.keys[index] instanceof Str) index++;
  return index === shape.count;
}

function isExcluded(key: Key, excluded: Arr | null): bool {
  for (let index: i32 = 0; excluded !== null && index < excluded.length; index++) {
    if (sameBits(excluded.elements[index], key)) return true;
  }
  return false;
}

function spreadInto(target: unknown, source: unknown): void {
  copyProperties(target, source, null, false);
}

/** `{ ...source }`, which has the same shape if that is an ordinary literal's. @symbol dynamic.copy @noinline */
function copyOfObject(source: unknown): unknown {
  if (source instanceof Obj && isSimple(source) && source.shape.flags === 0 && hasOnlyTextKeys(source.shape) && (source.shape.prototype as unknown) === Object.prototype) {
    const shape = source.shape;
    const copy = newObjectOfShape(shape);
    if (shape.count > shape.capacity) copy.overflow = new Values(source.overflow!.length);
    for (let index: i32 = 0; index < shape.count; index++) storeSlot(copy, index, loadSlot(source, index));
    return copy;
  }
  return restOfObject(source, null);
}

function restOfObject(source: unknown, excluded: Arr | null): unknown {
  const rest = {};
  copyProperties(rest, source, excluded, false);
  return rest;
}
