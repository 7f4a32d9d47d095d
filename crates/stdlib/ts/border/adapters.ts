// TypeScript's values as Java sees them: each is held by an adapter, which is a Java object.

/** @struct ark.internal.ScriptObject */
declare class Adapter {
  value: unknown;
  type: JavaType | null;
  next: Adapter | null;
  /** It was made for the value's class, and so serves whatever the type arguments are. */
  isNominal: bool;
  hasEquality: bool;
}

/** A program that has Java in it gives functions this field. @struct js.Fn */
declare class AdaptedFunction {
  adapters: Adapter | null;
}

/** @symbol border.requireThread */
declare function requireScriptThread(): void;
/** @symbol border.isSubclass */
declare function isJavaSubclass(subclass: i64, superclass: i64): bool;

/** The adapters of all values but functions. A value does not keep its adapters alive. */
const adaptersByValue: WeakTable = {};
/** On the prototype of a class that Java knows: a `JavaType` that makes the adapters of its instances. */
const adapterFactoryKey: Sym = { description: "#adapter", isPrivate: true };

/** @inline */
function isScriptFunction(value: unknown): bool {
  return value instanceof Fn;
}

/** @inline */
function findFunctionAdapter(callee: unknown, wanted: i64, type: JavaType | null): Adapter | null {
  let adapter = (callee as Obj as Ref as AdaptedFunction).adapters;
  while (adapter !== null) {
    if (classOf(adapter!) === wanted && (adapter!.type === type || haveSameArguments(adapter!.type, type))) break;
    adapter = adapter!.next;
  }
  return adapter;
}

/** @inline */
function attachToFunction(adapter: Adapter, callee: unknown, type: JavaType | null): void {
  const holder = callee as Obj as Ref as AdaptedFunction;
  adapter.value = callee;
  adapter.type = type;
  adapter.next = holder.adapters;
  holder.adapters = adapter;
}

/** @inline */
function hashOfBits(value: unknown): i32 {
  pin(value);
  return hashOfAddress(bitsOfValue(value));
}

function attachAdapter(adapter: Adapter, value: any, type: JavaType | null, isNominal: bool): void {
  adapter.value = value;
  adapter.type = type;
  adapter.isNominal = isNominal;
  adapter.hasEquality = value instanceof Obj && hasMethod(value, "equals") && hasMethod(value, "hashCode");
  adaptersByValue.add(hashOfBits(value), adapter);
}

function hasMethod(object: any, name: string): bool {
  return object instanceof Obj && isCallable((object as any)[name]);
}

function isScriptIterable(object: unknown): bool {
  return object instanceof Obj && object.has(Symbol.iterator);
}

/** An adapter that is an instance of `wanted`: one that the value has, or a new one for its class. */
function findAdapter(value: unknown, wanted: i64, type: JavaType | null): Adapter | null {
  for (let entry = adaptersByValue.first(hashOfBits(value)); entry !== null; entry = entry.next) {
    const known = entry.target as Adapter | null;
    if (known === null || !sameBits(known!.value, value) || !isJavaSubclass(classOf(known!), wanted)) continue;
    if (known!.isNominal && known!.type === null) known!.type = type;
    if (known!.isNominal || type === null || haveSameArguments(known!.type, type)) return known;
  }
  if (!(value instanceof Obj)) return null;
  for (let holder = (value as Obj).shape.prototype; holder !== null; holder = holder.shape.prototype) {
    const index = findKey(holder.shape, adapterFactoryKey);
    if (index < 0) continue;
    const made = (loadSlot(holder, index) as JavaType).convert(value) as Adapter;
    if (!isJavaSubclass(classOf(made), wanted)) return null;
    attachAdapter(made, value, type, true);
    return made;
  }
  return null;
}

/** Whether the value's class says that it implements a Java interface. */
function implementsInterface(value: unknown, wanted: i64): bool {
  const adapter = findAdapter(value, wanted, null);
  return adapter !== null && adapter!.isNominal;
}

// The rest is what `ark.internal.Script` declares.

function textOfAdapter(adapter: Adapter): Str {
  requireScriptThread();
  const value = adapter.value;
  return value instanceof Sym ? flatten(describe(value)) : toStr(value);
}

function hashOfAdapter(adapter: Adapter): i32 {
  if (!adapter.hasEquality) return hashOfBits(adapter.value);
  requireScriptThread();
  return toInt32(+(adapter.value as any).hashCode());
}

function adaptersAreEqual(adapter: Adapter, other: Adapter): bool {
  if (!adapter.hasEquality) return sameBits(adapter.value, other.value);
  requireScriptThread();
  return !!(adapter.value as any).equals(other.value);
}

function openScriptCursor(iterable: Adapter): Cursor {
  requireScriptThread();
  return openCursor(iterable.value);
}

/** Gives the cursor itself at the end. */
function stepScriptCursor(cursor: Cursor, iterable: Adapter): Ref | null {
  requireScriptThread();
  const value = cursor.step();
  if (value === hole) return cursor;
  return scriptToJava(value, typeArgument(iterable.type, 0));
}

function sizeOfScriptList(list: Adapter): i32 {
  requireScriptThread();
  return (list.value as Arr).length;
}

function elementOfScriptList(list: Adapter, index: i32): Ref | null {
  return scriptToJava((list.value as any)[index], typeArgument(list.type, 0));
}

function replaceInScriptList(list: Adapter, index: i32, removed: i32, element: Ref | null, isAdded: bool): void {
  const array = list.value as any;
  if (isAdded) array.splice(index, removed, javaToScript(element, typeArgument(list.type, 0)));
  else array.splice(index, removed);
}
