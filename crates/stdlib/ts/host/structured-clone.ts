// `structuredClone`.

const CLONED_ERRORS: any = { __proto__: null, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };

function structuredClone(value: unknown): unknown {
  return cloneValue(value, new MapData(shapeOf(Map)));
}

function throwUncloneable(value: unknown): never {
  throw new DOMException(
    `${value instanceof Fn && functionInfo(classOf(value)).source !== null ? `${value}` : describe(value)} could not be cloned.`,
    "DataCloneError",
  );
}

/** A copy of the object without what it holds. */
function emptyClone(object: Obj, copies: MapData): any {
  if (object instanceof Arr) return newArray(object.length);
  if (object instanceof MapData) return new Map();
  if (object instanceof SetData) return new Set();
  if (object instanceof DateData) return new DateData(shapeOf(Date), object.time);
  if (object instanceof RegExpData) return new RegExpData(shapeOf(RegExp), object.site);
  if (object instanceof Wrapper) return toObject(cloneValue(object.primitive, copies));
  if (object instanceof BufferData) return (object as any).slice(0);
  if (object instanceof TypedArrayData)
    return new (object.builtIn())(cloneValue(bufferOf(object), copies), object.offset, object.length);
  if (object instanceof DataViewData)
    return new DataView(cloneValue(object.window.arrayBuffer, copies), object.window.offset, object.window.length);
  if (object instanceof ErrorData)
    return new (CLONED_ERRORS[getNamed(object, "name")] ?? Error)(getNamed(object, "message"));
  if (
    object instanceof Fn ||
    object instanceof ProxyData ||
    object instanceof PromiseData ||
    object instanceof WeakCollection
  )
    throwUncloneable(object);
  return {};
}

function cloneValue(value: any, copies: MapData): any {
  if (value instanceof Sym) throwUncloneable(value);
  if (!(value instanceof Obj)) return value;
  const known = copies.lookUp(value);
  if (known !== undefined) return known;
  const copy = emptyClone(value, copies);
  copies.put(value, copy);
  if (value instanceof MapData) {
    for (const [key, item] of [...(value as any)]) copy.set(cloneValue(key, copies), cloneValue(item, copies));
  } else if (value instanceof SetData) {
    for (const item of [...(value as any)]) copy.add(cloneValue(item, copies));
  } else if (value instanceof ErrorData) {
    copy.stack = getNamed(value, "stack");
    if (value.ownProperty("cause") !== null)
      defineWith(copy, "cause", cloneValue(getNamed(value, "cause"), copies), HIDDEN);
  } else if (copy instanceof Arr || isSimple(copy as Obj)) {
    for (const key of enumerableKeys(value)) define(copy, key, cloneValue((value as any)[key], copies));
  }
  return copy;
}
