// Exceptions, the errors that the engine throws, and stack traces.

/** What is actually thrown: any value, wrapped. @struct */
class Thrown {
  constructor(public thrown: unknown) {}

  /** @virtual */
  value(): unknown {
    return this.thrown;
  }

  /** @virtual */
  report(): string {
    return reportWithoutInspector(this.thrown);
  }
}

/** Only a program that throws for itself pays for the inspector, to show what it threw. @struct */
class ThrownByProgram extends Thrown {
  override report(): string {
    return isText(this.thrown) ? this.thrown : inspectValue(this.thrown, undefined);
  }
}

function reportWithoutInspector(value: unknown): string {
  return value instanceof ErrorData ? value.stackText() : describe(value);
}

function throwValue(value: unknown): never {
  raise(new ThrownByProgram(value));
}

function rethrow(value: unknown): never {
  raise(new Thrown(value));
}

/** @inline */
function caughtValue(exception: Thrown): unknown {
  return exception.value();
}

/** @runtime ark_stack_capture fills */
declare function captureFrames(frames: Ints): i32;
/** @runtime ark_frame_function reads thread */
declare function frameFunction(frame: i32): Str;
/** @runtime ark_frame_file reads thread */
declare function frameFile(frame: i32): Str;
/** @runtime ark_frame_line pure */
declare function frameLine(frame: i32): i32;

const MOST_FRAMES = 10;

/** The frames are recorded at once, and worded when `stack` is first read. @struct */
class ErrorData extends Obj {
  frames: Ints = new Ints(MOST_FRAMES + 4);
  frameCount: i32 = captureFrames(this.frames);
  name: unknown = "Error";
  message: unknown = "";
  stack: unknown = hole;

  /** @cold */
  stackText(): any {
    if (this.stack !== hole) return this.stack;
    let text = toText(this.name);
    if (textLength(toText(this.message)) > 0) text = concat(concat(text, ": "), toText(this.message));
    return (this.stack = withFrames(text, this.frames, this.frameCount));
  }

  override kindName(): string {
    return "Error";
  }
}

/** @cold */
function withFrames(heading: Text, frames: Ints, count: i32): Text {
  let text = heading;
  let shown: i32 = 0;
  for (let index: i32 = 0; index < count && shown < MOST_FRAMES; index++) {
    const frame = frames[index];
    const name = frameFunction(frame);
    const isOwnConstructor =
      shown === 0 && name.length > 9 && occursAt(name, "new ", 0) && occursAt(name, "Error", name.length - 5);
    if (name.length === 0 || isOwnConstructor) continue;
    const place = concat(concat(frameFile(frame), ":"), intToStr(frameLine(frame)));
    text = concat(concat(concat(text, "\n    at "), name), concat(concat(" (", place), ")"));
    shown++;
  }
  return text;
}

function getStack(this: unknown): unknown {
  for (let holder = this as Obj | null; holder !== null; holder = holder.shape.prototype) {
    if (holder instanceof ErrorData) return (holder as ErrorData).stackText();
  }
  return undefined;
}

function setStack(this: unknown, stack: unknown): void {
  if (this instanceof ErrorData) this.stack = stack;
  else if (this instanceof Obj) this.putOwn("stack", stack, HIDDEN);
}

const stackAccessor: Accessor = { getter: getStack, setter: setStack };

/** `message` is a string, or undefined for none. @noinline */
function newError(shape: Shape, message: unknown): ErrorData {
  const error = new ErrorData(shape);
  addProperty(error, "stack", stackAccessor, ACCESSOR | CONFIGURABLE);
  if (message !== undefined) addProperty(error, "message", (error.message = message), HIDDEN);
  for (let holder = shape.prototype; holder !== null; holder = holder.shape.prototype) {
    const index = findKey(holder.shape, "name");
    if (index < 0) continue;
    if (isText(loadSlot(holder, index))) error.name = loadSlot(holder, index);
    break;
  }
  return error;
}

function throwTypeError(message: string): never {
  throw newError(shapeOf(TypeError), message);
}

/** A limit that the engine met. It gets an error object only if that is asked for, so a small program needs none. @struct */
class LimitMet extends Thrown {
  frames: Ints = new Ints(MOST_FRAMES + 4);
  frameCount: i32 = captureFrames(this.frames);

  constructor(readonly message: Str) {
    super(hole);
  }

  override value(): unknown {
    if (this.thrown !== hole) return this.thrown;
    const error = newError(shapeOf(RangeError), this.message);
    error.frames = this.frames;
    error.frameCount = this.frameCount;
    return (this.thrown = error);
  }

  override report(): string {
    return withFrames(concat("RangeError: ", this.message), this.frames, this.frameCount);
  }
}

function throwLimit(message: Str): never {
  raise(new LimitMet(message));
}

function throwRangeError(message: string): never {
  throw newError(shapeOf(RangeError), message);
}

function throwSyntaxError(message: string): never {
  throw newError(shapeOf(SyntaxError), message);
}

function throwReferenceError(message: string): never {
  throw newError(shapeOf(ReferenceError), message);
}

function throwUninitialized(name: string): never {
  if (sameBits(name, "this")) {
    throwReferenceError(
      "Must call super constructor in derived class before accessing 'this' or returning from derived constructor",
    );
  }
  throwReferenceError(`Cannot access '${name}' before initialization`);
}

function throwNotDefined(name: string): never {
  throwReferenceError(`${name} is not defined`);
}

function throwConstantAssignment(): never {
  throwTypeError("Assignment to constant variable.");
}

function throwNotFunction(value: unknown): never {
  throwTypeError(`${isText(value) ? `"${value}"` : describe(value)} is not a function`);
}

function throwNotConstructor(value: unknown): never {
  const name = value instanceof Fn ? concat(ownFunctionName(value) as Text, "") : describe(value);
  throwTypeError(concat(name, " is not a constructor"));
}

function throwMissingNew(constructor: unknown): never {
  throwTypeError(`Class constructor ${ownFunctionName(constructor as Fn)} cannot be invoked without 'new'`);
}

function throwDerivedResult(): never {
  throwTypeError("Derived constructors may only return object or undefined");
}

function throwSecondSuperCall(): never {
  throwReferenceError("Super constructor may only be called once");
}

function throwSuperDeletion(): never {
  throwReferenceError("Unsupported reference to 'super'");
}

function throwIncompatible(kind: string, receiver: unknown): never {
  throwTypeError(`A method of ${kind} was called on incompatible receiver ${describe(receiver)}`);
}

function requireDestructurable(value: unknown): void {
  if (value == null) throwTypeError(`Cannot destructure '${describe(value)}' as it is ${describe(value)}.`);
}

/** @inline */
function requirePropertiesOf(value: unknown, key: string, source: string): void {
  if (value == null) throwNotDestructurable(value, key, source);
}

function throwNotDestructurable(value: unknown, key: string, source: string): never {
  const shown = source || (value === null ? "object null" : "undefined");
  throwTypeError(`Cannot destructure property '${key}' of '${shown}' as it is ${describe(value)}.`);
}

/** Refuses what is plainly not iterable, with the source that gave it. @inline */
function requireIterable(value: unknown, source: string): void {
  if (!isPlainArray(value) && !isText(value)) requireIteratorKey(value, source);
}

/** @noinline */
function requireIteratorKey(value: unknown, source: string): void {
  const mayIterate = value instanceof Obj ? value instanceof ProxyData || value.has(Symbol.iterator) : value != null;
  if (!mayIterate) throwTypeError(`${source} is not iterable`);
}

function requireGlobal(name: string): void {
  if (!hasProperty(globalObject, name)) throwNotDefined(name);
}

/** @symbol hook.stack_overflow */
function onStackOverflow(): never {
  throwLimit("Maximum call stack size exceeded");
}

/** @symbol hook.out_of_memory */
function onOutOfMemory(): never {
  throwLimit("Out of memory");
}
