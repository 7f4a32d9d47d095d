// Exceptions and evaluation in a program that has both languages.
//
// An exception keeps the form of the language that threw it until a handler of the other one meets it.

/** @struct java.lang.Throwable */
declare class JavaThrowable {}
/** @struct java.lang.StackOverflowError */
declare class JavaStackOverflow {}
/** @struct java.lang.OutOfMemoryError */
declare class JavaOutOfMemory {}
/** @struct ark.internal.ScriptException */
declare class ScriptException {
  thrown: Thrown;
}

/** @symbol border.throwableToScript */
declare function throwableToScript(throwable: Ref): any;
/** @symbol ark.internal.ScriptException::of(java.lang.Object) */
declare function newScriptException(thrown: Thrown): Ref;
/** @symbol ark.internal.ScriptException::nameOf(java.lang.Throwable) */
declare function nameOfThrowable(throwable: Ref): Str;
/** @symbol ark.internal.ScriptException::messageOf(java.lang.Throwable) */
declare function messageOfThrowable(throwable: Ref): Str;
/** @symbol ark.internal.Traces::describe(java.lang.Throwable) */
declare function describeThrowable(throwable: Ref): Str;

/** @struct */
class ThrownByJava extends Thrown {
  constructor(
    value: unknown,
    readonly original: Ref,
  ) {
    super(value);
  }

  override report(): string {
    return trimStr(describeThrowable(this.original), false, true);
  }
}

/** @cold */
function exceptionForScript(exception: Ref): Ref {
  if (exception instanceof Thrown) return exception;
  return new ThrownByJava(valueOfThrowable(exception), exception);
}

function valueOfThrowable(throwable: Ref): unknown {
  if (throwable instanceof JavaStackOverflow) return newError(shapeOf(RangeError), "Maximum call stack size exceeded");
  if (throwable instanceof JavaOutOfMemory) return newError(shapeOf(RangeError), "Out of memory");
  return throwableToScript(throwable);
}

/** @cold */
function exceptionForJava(exception: Ref): Ref {
  if (exception instanceof ThrownByJava) return exception.original;
  if (!(exception instanceof Thrown)) return exception;
  const target = javaTargetOf((exception as Thrown).value());
  if (target instanceof JavaThrowable) return target;
  return newScriptException(exception as Thrown);
}

function valueOfScriptException(exception: ScriptException): unknown {
  return exception.thrown.value();
}

function thisThrowable(receiver: unknown): Ref {
  const target = javaTargetOf(receiver);
  if (!(target instanceof JavaThrowable)) throwIncompatible("Throwable", receiver);
  return target!;
}

/** @hidden */
const javaErrorPrototype = {
  __proto__: Error.prototype,
  get name() {
    return nameOfThrowable(thisThrowable(this));
  },
  get message() {
    return messageOfThrowable(thisThrowable(this));
  },
  get stack() {
    return trimStr(describeThrowable(thisThrowable(this)), false, true);
  },
  [customInspection]() {
    return (this as any).stack;
  },
};

/** An error's message, or with `withName` its name and message. Any other value is described. */
function textOfThrown(thrown: Thrown, withName: bool): Str {
  const value = thrown.value();
  if (!(value instanceof ErrorData)) return flatten(isText(value) ? value : describe(value));
  return toStr(withName ? errorToText(value) : getNamed(value, "message"));
}

/** Where an error was made, a frame at a time, and then -1. */
function frameOfThrown(thrown: Thrown, index: i32): i32 {
  const value = thrown.value();
  return value instanceof ErrorData && index < value.frameCount ? value.frames[index] : -1;
}

function runScriptEvents(): void {
  runPendingJobs();
  eventLoopStage?.run();
}

/** Java cannot wait, so a module with a top-level `await` runs the event loop. */
function evaluateForJava(record: ModuleRecord): void {
  const wasStarted = record.isStarted;
  record.evaluate();
  if (wasStarted || record.outcome === null) return;
  record.outcome.isHandled = true;
  runScriptEvents();
  record.evaluate();
}
