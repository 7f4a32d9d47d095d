// Function and its relatives, Boolean and Symbol.

function throwCodeFromText(): never {
  throw newError(shapeOf(EvalError), "Code generation from strings disallowed for this context");
}

/** @callable @exotic @prototype js.function_prototype */
class Function {
  /** @length 1 */
  constructor() {
    throwCodeFromText();
  }

  /** @shared */
  readonly length = 0;
  /** @shared */
  readonly name = "";

  apply(receiver: unknown, values: unknown) {
    requireCallable(this);
    return values == null ? call0(this, receiver) : applyList(this, receiver, undefined, listOfArrayLike(values));
  }

  /** @length 1 */
  call(receiver: unknown, first: unknown, second: unknown, ...rest: Values | null) {
    const count = argumentCount();
    if (count <= 1) return call0(this, receiver);
    if (count === 2) return call1(this, receiver, first);
    return count === 3
      ? call2(this, receiver, first, second)
      : call2WithRest(this, receiver, first, second, arrayOfRest(rest));
  }

  bind(this: any, receiver: unknown, ...bound: unknown[]) {
    const target = requireCallable(this) as Obj;
    const shape = rootShape(target.getPrototype(), 0);
    const isPlain = target instanceof Fn && target.functionKind() === 0 && bound.length === 0;
    const result = (
      speculate(isPlain) ? withReceiver(target, receiver) : (new BoundFunction(shape, target, receiver, bound as Arr) as unknown)
    ) as Obj;
    result.shape = shape;
    const length = target.ownProperty("length") === null ? 0 : this.length;
    addProperty(
      result,
      "length",
      isNumber(length) ? maxDouble(toInteger(length) - (bound as Arr).length, 0) : 0,
      CONFIGURABLE,
    );
    const name = this.name;
    addProperty(result, "name", isText(name) ? `bound ${name}` : "bound ", CONFIGURABLE);
    return result;
  }

  toString() {
    requireCallable(this);
    if (!(this instanceof Fn) || this instanceof IndirectFunction) return "function () { [native code] }";
    const info = functionInfo(classOf(this));
    if (info.source !== null) return substring(info.source, info.start, info.end);
    if (!info.isBuiltIn)
      throwTypeError("This function's source was left out of the executable, since no code seems to ask for it");
    return `function ${info.name}() { [native code] }`;
  }

  [Symbol.hasInstance](value: unknown) {
    return ordinaryHasInstance(this, value);
  }
}

/** The optimiser follows a closure to its target, and can inline both. @inline */
function withReceiver(target: unknown, receiver: unknown): unknown {
  return (first: unknown, second: unknown, ...rest: Values | null) => {
    const count = argumentCount();
    if (count === 0) return call0(target, receiver);
    if (count === 1) return call1(target, receiver, first);
    return count === 2
      ? call2(target, receiver, first, second)
      : call2WithRest(target, receiver, first, second, arrayOfRest(rest));
  };
}

/** @noinline */
function call2WithRest(callee: unknown, receiver: unknown, first: unknown, second: unknown, rest: Arr): any {
  const values = [first, second] as Arr;
  appendList(values, rest);
  return applyList(callee, receiver, undefined, values);
}

/** @callable @exotic */
class AsyncFunction extends Function {
  /** @length 1 */
  constructor() {
    throwCodeFromText();
  }

  /** @shared */
  [Symbol.toStringTag] = "AsyncFunction";
}

/** @callable @exotic */
class GeneratorFunction extends Function {
  /** @length 1 */
  constructor() {
    throwCodeFromText();
  }

  /** @shared */
  prototype = Generator.prototype;
  /** @shared */
  [Symbol.toStringTag] = "GeneratorFunction";
}

/** @callable @exotic */
class AsyncGeneratorFunction extends Function {
  /** @length 1 */
  constructor() {
    throwCodeFromText();
  }

  /** @shared */
  prototype = AsyncGenerator.prototype;
  /** @shared */
  [Symbol.toStringTag] = "AsyncGeneratorFunction";
}

/** A primitive, or a wrapper of it if a constructor was called with `new`. @inline */
function wrapIfConstructing(newTarget: unknown, base: Shape, primitive: unknown): any {
  return newTarget === undefined
    ? primitive
    : new Wrapper(rootShape(prototypeFor(newTarget, base.prototype!), 0), primitive);
}

function thisBoolean(receiver: unknown): unknown {
  const value = receiver === Boolean.prototype ? false : unwrapped(receiver);
  if (typeof value !== "boolean") throwIncompatible("Boolean", receiver);
  return value;
}

/** @callable @exotic */
class Boolean {
  constructor(value: unknown) {
    return wrapIfConstructing(new.target, shapeOf(Boolean), !!value);
  }

  toString() {
    return thisBoolean(this) ? "true" : "false";
  }

  valueOf() {
    return thisBoolean(this);
  }
}

let symbolRegistry: MapData | null = null;

function registeredSymbol(description: Str): unknown {
  const registry = (symbolRegistry ??= new MapData(shapeOf(Map)));
  const known = registry.lookUp(description);
  if (known !== undefined) return known;
  const symbol = new Sym(description);
  symbol.isRegistered = true;
  registry.put(description, symbol);
  return symbol;
}

function thisSymbol(receiver: unknown): Sym {
  const value = unwrapped(receiver);
  if (!(value instanceof Sym)) throwIncompatible("Symbol", receiver);
  return value;
}

/** @callable @exotic */
class Symbol {
  constructor(description?: unknown) {
    if (new.target !== undefined) throwTypeError("Symbol is not a constructor");
    return new Sym(description === undefined ? undefined : toStr(description));
  }

  static readonly asyncDispose = asyncDisposeSymbol;
  static readonly asyncIterator = asyncIteratorSymbol;
  static readonly dispose = disposeSymbol;
  static readonly hasInstance = hasInstanceSymbol;
  static readonly isConcatSpreadable = isConcatSpreadableSymbol;
  static readonly iterator = iteratorSymbol;
  static readonly match = matchSymbol;
  static readonly matchAll = matchAllSymbol;
  static readonly replace = replaceSymbol;
  static readonly search = searchSymbol;
  static readonly species = speciesSymbol;
  static readonly split = splitSymbol;
  static readonly toPrimitive = toPrimitiveSymbol;
  static readonly toStringTag = toStringTagSymbol;
  static readonly unscopables = unscopablesSymbol;

  static for(key: unknown) {
    const description = toStr(key);
    if (sameStr(description, "nodejs.util.promisify.custom")) return customPromisification;
    return sameStr(description, "nodejs.util.inspect.custom") ? customInspection : registeredSymbol(description);
  }

  static keyFor(symbol: unknown) {
    if (!(symbol instanceof Sym)) throwTypeError(`${describe(symbol)} is not a symbol`);
    return symbol.isRegistered ? symbol.description : undefined;
  }

  get description() {
    return thisSymbol(this).description;
  }

  toString() {
    return symbolToText(thisSymbol(this));
  }

  valueOf() {
    return thisSymbol(this);
  }

  /** @length 1 */
  [Symbol.toPrimitive]() {
    return thisSymbol(this);
  }

  /** @shared */
  [Symbol.toStringTag] = "Symbol";
}

const customInspection: Sym = { description: "nodejs.util.inspect.custom", isRegistered: true };
const customPromisification: Sym = { description: "nodejs.util.promisify.custom", isRegistered: true };
