// Arrays that both languages see. None of them is copied.

/** The Java array of the class `arrayClass` that has the same storage. @inline */
function sharedStorage(view: TypedArrayData, arrayClass: i64): Ref {
  const storage = view.bytes;
  if (classOf(storage) === arrayClass && storage.length === view.length) return storage;
  return shareStorage(view, arrayClass);
}

/** Elements lie at the same place in every array, so a new header makes the bytes a Java array. @noinline */
function shareStorage(view: TypedArrayData, arrayClass: i64): Ref {
  const buffer = view.arrayBuffer;
  if (buffer !== null && (buffer.isDetached || buffer.isResizable)) {
    throwTypeError("A detached or resizable ArrayBuffer cannot be a Java array");
  }
  if (buffer !== null && view.length << view.shift !== buffer.size) {
    throwTypeError("A view of part of a buffer cannot be a Java array");
  }
  const header = addressOf(view.bytes);
  if (loadI32(header) !== (arrayClass as i32)) {
    if (!(view.bytes instanceof Bytes)) throwTypeError("This buffer is already a Java array of another type");
    storeI32(header, arrayClass as i32);
    storeI32(header + 8, view.length);
  }
  return view.bytes;
}

/** @inline */
function viewJavaArray(view: TypedArrayData, array: Bytes): TypedArrayData {
  if (array.length > MAX_INT >> view.shift) throwRangeError(`Invalid typed array length: ${array.length}`);
  view.bytes = array;
  view.data = addressOfByte(array, 0);
  view.length = view.wantedLength = array.length;
  return view;
}

function viewAsInt8Array(array: Bytes): TypedArrayData {
  return viewJavaArray(new Int8Data(shapeOf(Int8Array), 0), array);
}

function viewAsInt16Array(array: Bytes): TypedArrayData {
  return viewJavaArray(new Int16Data(shapeOf(Int16Array), 1), array);
}

function viewAsUint16Array(array: Bytes): TypedArrayData {
  return viewJavaArray(new Uint16Data(shapeOf(Uint16Array), 1), array);
}

function viewAsInt32Array(array: Bytes): TypedArrayData {
  return viewJavaArray(new Int32Data(shapeOf(Int32Array), 2), array);
}

function viewAsBigInt64Array(array: Bytes): TypedArrayData {
  return viewJavaArray(new BigInt64Data(shapeOf(BigInt64Array), 3), array);
}

function viewAsFloat32Array(array: Bytes): TypedArrayData {
  return viewJavaArray(new Float32Data(shapeOf(Float32Array), 2), array);
}

function viewAsFloat64Array(array: Bytes): TypedArrayData {
  return viewJavaArray(new Float64Data(shapeOf(Float64Array), 3), array);
}

/** @hidden */
const javaArrayPrototype = {
  __proto__: Array.prototype,
  [Symbol.isConcatSpreadable]: true,
  [customInspection]: elementsOfJavaArray,
  toJSON: elementsOfJavaArray,
};
const javaArrayShape: Shape = { prototype: javaArrayPrototype, flags: EXOTIC | NOT_EXTENSIBLE };

function elementsOfJavaArray(this: any): unknown {
  return [...this];
}

/** A Java array that no typed array can stand for. @struct */
abstract class JavaArray extends JavaObject {
  abstract loadElement(index: i32): any;
  abstract storeElement(index: i32, value: unknown): void;

  isElementKey(key: Key): bool {
    return isInt(key) && key < (this.target as Refs).length;
  }

  override ownProperty(key: Key): Property | null {
    if (sameBits(key, "length")) return new Property((this.target as Refs).length, 0);
    return this.isElementKey(key) ? new Property(this.loadElement(key as i32), WRITABLE | ENUMERABLE) : null;
  }

  override putOwn(key: Key, value: unknown, attributes: i32): bool {
    if (!this.isElementKey(key) || attributes !== (WRITABLE | ENUMERABLE)) return false;
    this.storeElement(key as i32, value);
    return true;
  }

  override listElements(keys: Arr): void {
    for (let index: i32 = 0; this.isElementKey(index); index++) append(keys, index);
  }

  override hasLength(): bool {
    return true;
  }
}

/** The arguments of a call from the one at `first` on, out of its named parameters and the rest. */
function trailingArguments(named: unknown, rest: Values | null, first: i32, count: i32): unknown {
  const parameters = named as Arr;
  const list = newList();
  for (let index = first; index < count; index++) {
    append(list, index < parameters.length ? parameters.elements[index] : rest![index - parameters.length]);
  }
  return list;
}

function isScriptArray(value: unknown): bool {
  return value instanceof Arr;
}

function lengthOfScriptArray(array: unknown): i32 {
  return (array as Arr).length;
}

/** The elements of a Java `Iterable`, or of what it stands for, as an array. */
function asScriptArray(iterable: any): unknown {
  return iterable == null || iterable instanceof Arr ? iterable : [...iterable];
}

/** Calls or constructs with some arguments and then the elements of a Java array. */
function applyWithRest(callee: unknown, receiver: unknown, newTarget: unknown, fixed: unknown, rest: unknown): any {
  appendAll(fixed as Arr, rest);
  return applyList(callee, receiver, newTarget, fixed as Arr);
}
