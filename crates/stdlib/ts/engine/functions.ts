// Function objects, construction, and classes that are made at run time.

/** The bits of a function's kind. */
const CONSTRUCTS = 1;
const IS_CLASS = 2;
const IS_ASYNC = 4;
const IS_GENERATOR = 8;

const enum MemberKind {
  Method,
  Getter,
  Setter,
  Accessor,
  Field,
}

/** What all the closures of one function share. It is their class's mirror. @struct */
class FunctionInfo {
  name: Str;
  length: i32;
  kind: i32;
  /** Its module's text and its place in that, if the program may ask for them. */
  source: Str | null;
  start: i32;
  end: i32;
  isBuiltIn: bool;
}

/** @op mirror */
declare function functionInfo(closureClass: i64): FunctionInfo;

/** A variable that closures share. @struct */
class Cell {
  value: unknown;
}

const functionShape: Shape = { prototype: Function.prototype, flags: EXOTIC | LAZY };
const asyncFunctionShape: Shape = { prototype: AsyncFunction.prototype, flags: EXOTIC | LAZY };
const generatorFunctionShape: Shape = { prototype: GeneratorFunction.prototype, flags: EXOTIC | LAZY };
const asyncGeneratorFunctionShape: Shape = { prototype: AsyncGeneratorFunction.prototype, flags: EXOTIC | LAZY };

/** @struct */
class Fn extends Obj {
  /** @virtual */
  functionKind(): i32 {
    return functionInfo(classOf(this)).kind;
  }

  /** @cold */
  override prepare(): void {
    if ((this.shape.flags & LAZY) === 0) return;
    const info = functionInfo(classOf(this));
    const inherited = this.shape.prototype!;
    this.shape = rootShape(inherited, 0);
    addProperty(this, "length", info.length, CONFIGURABLE);
    addProperty(this, "name", info.name, CONFIGURABLE);
    if ((info.kind & IS_GENERATOR) !== 0) {
      addProperty(this, "prototype", newObject(getNamed(inherited, "prototype") as Obj), WRITABLE);
    } else if (info.kind === CONSTRUCTS) {
      const prototype = newObject(Object.prototype as Obj);
      addProperty(prototype, "constructor", this, HIDDEN);
      addProperty(this, "prototype", prototype, WRITABLE);
    }
  }

  override ownProperty(key: Key): Property | null {
    if (sameBits(key, "name") || sameBits(key, "length") || sameBits(key, "prototype")) this.prepare();
    return super.ownProperty(key);
  }

  override kindName(): string {
    return "Function";
  }
}

/** The constructor of a class. @struct */
class Constructor extends Fn {
  instance_shape: Shape | null;
}

/** A function with no code of its own, which is called through `callUncallable`. @struct */
class IndirectFunction extends Fn {
  /** @virtual */
  invoke(receiver: unknown, newTarget: unknown, values: Arr): any {
    return undefined;
  }
}

/** @struct */
class BoundFunction extends IndirectFunction {
  constructor(
    shape: Shape,
    readonly target: unknown,
    readonly receiver: unknown,
    readonly bound: Arr,
  ) {
    super(shape);
  }

  override functionKind(): i32 {
    return isConstructor(this.target) ? CONSTRUCTS : 0;
  }

  override invoke(receiver: unknown, newTarget: unknown, values: Arr): any {
    const all = this.bound.length === 0 ? values : copyOfList(this.bound, 0, this.bound.length);
    if (all !== values) appendList(all, values);
    if (newTarget === undefined) return applyList(this.target, this.receiver, undefined, all);
    return applyList(this.target, undefined, sameBits(newTarget, this) ? this.target : newTarget, all);
  }
}

/** @inline */
function isCallable(value: unknown): bool {
  return value instanceof Fn || value instanceof CallableProxy;
}

function isConstructor(value: unknown): bool {
  if (value instanceof CallableProxy) return value.constructs;
  return value instanceof Fn && (value.functionKind() & CONSTRUCTS) !== 0;
}

/** @inline */
function requireCallable(value: unknown): any {
  if (!isCallable(value)) throwNotFunction(value);
  return value;
}

/** A function's own `name`, if it is a string, found without running any code. */
function ownFunctionName(callee: Fn): any {
  if ((callee.shape.flags & LAZY) !== 0) return functionInfo(classOf(callee)).name;
  const index = findKey(callee.shape, "name");
  return index >= 0 && isText(loadSlot(callee, index)) ? loadSlot(callee, index) : "";
}

/** @symbol dynamic.not_callable @noinline */
function callUncallable(callee: unknown, receiver: unknown, newTarget: unknown, values: Values | null): any {
  if (newTarget !== undefined && !isConstructor(callee)) throwNotConstructor(callee);
  if (callee instanceof IndirectFunction) return callee.invoke(receiver, newTarget, arrayOfRest(values));
  if (callee instanceof CallableProxy) return callee.invoke(receiver, newTarget, arrayOfRest(values));
  throwNotFunction(callee);
}

/** Calls or constructs with the elements of a list that has no holes. @inline */
function applyList(callee: unknown, receiver: unknown, newTarget: unknown, list: Arr): any {
  return applyValues(callee, receiver, newTarget, list.elements, list.length);
}

/** @inline */
function asNewTarget(constructor: unknown): unknown {
  if (constructor === undefined) throwNotConstructor(constructor);
  return constructor;
}

/** @symbol dynamic.new_instance @noinline */
function newInstance(newTarget: unknown): unknown {
  if (newTarget instanceof Constructor && newTarget.instance_shape !== null)
    return newObjectOfShape(newTarget.instance_shape);
  return newObject(prototypeFor(newTarget, Object.prototype as Obj));
}

/** The instance that `new` makes for a function that never says `this`. @cold */
function newUnusedInstance(newTarget: unknown): unknown {
  return newInstance(newTarget);
}

function prototypeFor(newTarget: unknown, fallback: Obj): Obj {
  const prototype = getNamed(newTarget, "prototype");
  return prototype instanceof Obj ? prototype : fallback;
}

/** The shape of a built-in object that is being constructed, given that of the built-in class. @inline */
function instanceShape(newTarget: unknown, base: Shape): Shape {
  const isBase = newTarget === undefined || (newTarget instanceof Constructor && newTarget.instance_shape === base);
  return isBase ? base : derivedShape(newTarget, base);
}

/** @noinline */
function derivedShape(newTarget: unknown, base: Shape): Shape {
  if (
    newTarget instanceof Constructor &&
    newTarget.instance_shape !== null &&
    newTarget.instance_shape.capacity === 0
  ) {
    return newTarget.instance_shape;
  }
  return rootShape(prototypeFor(newTarget, base.prototype!), 0);
}

/** @noinline */
function speciesConstructor(object: any, fallback: unknown): any {
  const constructor = object.constructor;
  if (constructor === undefined) return fallback;
  if (!(constructor instanceof Obj)) throwTypeError("The .constructor property is not an object");
  const species = (constructor as any)[Symbol.species];
  if (species != null && !isConstructor(species))
    throwTypeError("object.constructor[Symbol.species] is not a constructor");
  return species ?? fallback;
}

/** The object that a class's constructor sets up when it is called like a function. */
function receiverOrInstance(receiver: unknown, constructor: unknown): unknown {
  return receiver instanceof Obj && !(receiver instanceof Fn) && ordinaryHasInstance(constructor, receiver)
    ? receiver
    : newInstance(constructor);
}

/** Has a constructor evaluate its fields and nothing else, after a `super(...)` in an arrow function. */
function initializeFields(constructor: unknown, instance: unknown): unknown {
  return applyValues(constructor, instance, hole, null, 0);
}

function superConstructor(constructor: Obj): unknown {
  return constructor.getPrototype();
}

/** What the prototype of a class inherits from. `base` is a hole if it extends nothing. @cold */
function prototypeOfBase(base: unknown): Obj | null {
  if (base === hole) return Object.prototype as Obj;
  if (base === null) return null;
  if (!isConstructor(base)) throwTypeError(`Class extends value ${describe(base)} is not a constructor or null`);
  const parent = getNamed(base, "prototype");
  if (parent !== null && !(parent instanceof Obj)) {
    throwTypeError(`Class extends value does not have valid prototype property ${describe(parent)}`);
  }
  return parent as Obj | null;
}

/** Mends a static class if its base is not the one that was expected. @cold */
function confirmBase(constructor: Obj, base: unknown): void {
  (getNamed(constructor, "prototype") as Obj).setPrototype(prototypeOfBase(base));
  constructor.setPrototype((base ?? Function.prototype) as Obj);
}

/** Gives a new class its prototype, which it returns. @cold */
function linkClass(constructor: Constructor, base: unknown): Obj {
  const prototype = newObject(prototypeOfBase(base));
  if (base !== hole && base !== null) constructor.setPrototype(base as Obj);
  constructor.putOwn("prototype", prototype, 0);
  prototype.putOwn("constructor", constructor, HIDDEN);
  constructor.instance_shape = rootShape(prototype, PLAIN_CAPACITY);
  return prototype;
}

/** @cold */
function nameFunction(callee: Obj, key: Key, kind: i32): void {
  if (!isText(callee.ownProperty("name")?.value)) return;
  const name = key instanceof Sym ? (key.description === undefined ? "" : `[${key.description}]`) : visibleKey(key);
  callee.putOwn(
    "name",
    (kind === MemberKind.Getter ? "get " : kind === MemberKind.Setter ? "set " : "") + name,
    CONFIGURABLE,
  );
}

/** @noinline */
function defineMethod(home: Obj, index: unknown, method: unknown, kind: i32, isEnumerable: bool): void {
  const key = toKey(index);
  if (key instanceof Sym && key.isPrivate) {
    const other = key.method instanceof Accessor ? (key.method as Accessor) : new Accessor(undefined, undefined);
    if (kind === MemberKind.Method) key.method = method;
    else
      key.method = kind === MemberKind.Getter ? new Accessor(method, other.setter) : new Accessor(other.getter, method);
    return;
  }
  const attributes = isEnumerable ? DEFAULT : HIDDEN;
  if (kind === MemberKind.Method) return defineWith(home, key, method, attributes);
  const descriptor = new Descriptor(hole, attributes, ENUMERABLE | CONFIGURABLE);
  if (kind === MemberKind.Getter) descriptor.getter = method;
  else descriptor.setter = method;
  defineOrThrow(home, key, descriptor);
}

function defineEnumMember(object: any, name: string, value: any): void {
  object[name] = value;
  if (!isText(value)) object[value] = name;
}

function templateStrings(cooked: Obj, raw: Obj): Obj {
  setIntegrity(raw, true);
  cooked.putOwn("raw", raw, 0);
  setIntegrity(cooked, true);
  return cooked;
}
