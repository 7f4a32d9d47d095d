// Error and its subclasses.

/** @noinline */
function constructError(newTarget: unknown, base: Shape, message: unknown, options: any): ErrorData {
  const error = newError(instanceShape(newTarget, base), message === undefined ? undefined : toStr(message));
  if (options instanceof Obj && options.has("cause")) addProperty(error, "cause", getNamed(options, "cause"), HIDDEN);
  return error;
}

function errorToText(error: any): string {
  if (!(error instanceof Obj)) throwIncompatible("Error", error);
  const givenName = getNamed(error, "name");
  const name = givenName === undefined ? "Error" : `${givenName}`;
  const givenMessage = getNamed(error, "message");
  const message = givenMessage === undefined ? "" : `${givenMessage}`;
  return name === "" ? message : message === "" ? name : `${name}: ${message}`;
}

/** A frame, as `Error.prepareStackTrace` is given it. Columns and receivers are not recorded. */
class CallSite {
  #frame: number;

  constructor(frame: number) {
    this.#frame = frame;
  }

  getFileName() {
    return frameFile(toInt32(this.#frame));
  }
  getLineNumber() {
    return frameLine(toInt32(this.#frame));
  }
  getFunctionName() {
    return frameFunction(toInt32(this.#frame));
  }
  getColumnNumber() {
    return null;
  }
  getThis() {
    return undefined;
  }
  isEval() {
    return false;
  }
  isNative() {
    return false;
  }
  toString() {
    return `${this.getFunctionName()} (${this.getFileName()}:${this.getLineNumber()})`;
  }
}

function callSitesOf(trace: ErrorData): unknown {
  const sites = newList();
  for (let index: i32 = 0; index < trace.frameCount; index++) {
    if (frameFunction(trace.frames[index]).length > 0) append(sites, new CallSite(trace.frames[index]));
  }
  return sites;
}

/** @callable @native */
class Error {
  constructor(message: unknown, options?: unknown) {
    return constructError(new.target, shapeOf(Error), message, options);
  }

  static stackTraceLimit = MOST_FRAMES;

  static isError(value: unknown) {
    return value instanceof ErrorData;
  }

  /** @length 2 */
  static captureStackTrace(target: unknown) {
    const trace = new ErrorData(shapeOf(Error));
    trace.name = errorToText(requireObject(target, "Error.captureStackTrace"));
    const prepare = getNamed(Error, "prepareStackTrace");
    const stack = isCallable(prepare) ? prepare(target, callSitesOf(trace)) : trace.stackText();
    if (target instanceof ErrorData) target.stack = stack;
    else defineWith(target, "stack", stack, HIDDEN);
  }

  /** @shared */
  name = "Error";
  /** @shared */
  message = "";

  toString() {
    return errorToText(this);
  }
}

/** @callable @native */
class EvalError extends Error {
  constructor(message: unknown, options?: unknown) {
    return constructError(new.target, shapeOf(EvalError), message, options);
  }

  /** @shared */
  name = "EvalError";
  /** @shared */
  message = "";
}

/** @callable @native */
class RangeError extends Error {
  constructor(message: unknown, options?: unknown) {
    return constructError(new.target, shapeOf(RangeError), message, options);
  }

  /** @shared */
  name = "RangeError";
  /** @shared */
  message = "";
}

/** @callable @native */
class ReferenceError extends Error {
  constructor(message: unknown, options?: unknown) {
    return constructError(new.target, shapeOf(ReferenceError), message, options);
  }

  /** @shared */
  name = "ReferenceError";
  /** @shared */
  message = "";
}

/** @callable @native */
class SyntaxError extends Error {
  constructor(message: unknown, options?: unknown) {
    return constructError(new.target, shapeOf(SyntaxError), message, options);
  }

  /** @shared */
  name = "SyntaxError";
  /** @shared */
  message = "";
}

/** @callable @native */
class TypeError extends Error {
  constructor(message: unknown, options?: unknown) {
    return constructError(new.target, shapeOf(TypeError), message, options);
  }

  /** @shared */
  name = "TypeError";
  /** @shared */
  message = "";
}

/** @callable @native */
class URIError extends Error {
  constructor(message: unknown, options?: unknown) {
    return constructError(new.target, shapeOf(URIError), message, options);
  }

  /** @shared */
  name = "URIError";
  /** @shared */
  message = "";
}

/** @callable @native */
class AggregateError extends Error {
  constructor(errors: Iterable<unknown>, message: unknown, options?: unknown) {
    const error = constructError(new.target, shapeOf(AggregateError), message, options);
    addProperty(error, "errors", [...errors], HIDDEN);
    return error;
  }

  /** @shared */
  name = "AggregateError";
  /** @shared */
  message = "";
}

/** @callable @native */
class SuppressedError extends Error {
  constructor(latest: unknown, suppressed: unknown, message: unknown) {
    const error = constructError(new.target, shapeOf(SuppressedError), message, undefined);
    addProperty(error, "error", latest, HIDDEN);
    addProperty(error, "suppressed", suppressed, HIDDEN);
    return error;
  }

  /** @shared */
  name = "SuppressedError";
  /** @shared */
  message = "";
}
