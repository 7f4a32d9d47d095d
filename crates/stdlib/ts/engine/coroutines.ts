// What drives the state machines of generators and async functions.

/** Why a coroutine stopped. */
const enum Signal {
  Finished,
  Yield,
  Await,
  Delegate,
}
const enum Resume {
  Next,
  Throw,
  Return,
}

/** The frame of a suspended function. Each function has its own subclass. @struct */
abstract class Coroutine {
  state: i32;
  signal: i32;

  abstract resume(mode: i32, sent: unknown): any;
}

/** @struct */
class AsyncCall extends Reaction {
  constructor(
    readonly frame: Coroutine,
    readonly result: PromiseData,
  ) {
    super();
  }

  override run(): void {
    this.advance(this.source.state === PromiseState.Fulfilled ? Resume.Next : Resume.Throw, this.source.value);
  }

  /** @noinline */
  advance(mode: i32, sent: unknown): void {
    let value;
    try {
      value = this.frame.resume(mode, sent);
    } catch (error) {
      return this.result.reject(error);
    }
    if (this.frame.signal === Signal.Finished) return this.result.resolve(value);
    try {
      awaited(value).addReaction(this);
    } catch (error) {
      this.advance(Resume.Throw, error);
    }
  }
}

function startAsync(frame: Coroutine, callee: Obj): unknown {
  const call = new AsyncCall(frame, newPromise());
  call.advance(Resume.Next, undefined);
  return call.result;
}

/** Calls the method of a `yield*`'s iterator that passes on a resumption. Gives a hole if it has no `return`. */
function forwardTo(delegate: IteratorCursor, mode: i32, sent: unknown): any {
  if (mode === Resume.Next) return call1(delegate.next, delegate.iterator, sent);
  const method = optionalMethod(mode === Resume.Throw ? delegate.iterator.throw : delegate.iterator.return);
  if (method !== undefined) return call1(method, delegate.iterator, sent);
  if (mode === Resume.Return) return hole;
  delegate.close();
  throwTypeError("The iterator does not provide a 'throw' method");
}

function protocolCursor(iterable: any, method: unknown): IteratorCursor {
  if (!isCallable(method)) throwTypeError(`${describe(iterable)} is not iterable`);
  const iterator = call0(method, iterable);
  if (!(iterator instanceof Obj)) throwTypeError("Result of the Symbol.iterator method is not an object");
  return new IteratorCursor(iterator, getNamed(iterator, "next"));
}

/** @struct */
class GeneratorData extends Obj {
  isRunning: bool;
  /** The iterator of the current `yield*`, or a quicker cursor for it. */
  delegate: Cursor | null;
  /** Null once it has finished. */
  frame: Coroutine | null;

  /** Gives what it yields, or what it returns once `frame` is null. */
  advance(mode: i32, sent: unknown): any {
    if (this.isRunning) throwTypeError("Generator is already running");
    const frame = this.frame;
    if (frame === null) {
      if (mode === Resume.Throw) throw sent;
      return mode === Resume.Return ? sent : undefined;
    }
    this.isRunning = true;
    try {
      let value = this.delegate === null ? frame.resume(mode, sent) : this.passOn(mode, sent, hole);
      while (frame.signal === Signal.Delegate && this.delegate === null)
        value = this.passOn(Resume.Next, undefined, value);
      if (frame.signal === Signal.Finished) this.frame = null;
      this.isRunning = false;
      return value;
    } catch (exception: Thrown) {
      this.frame = null;
      this.isRunning = false;
      raise(exception);
    }
  }

  /** One step of a `yield*`, which starts with `iterable` unless that is a hole. @noinline */
  passOn(givenMode: i32, sent: unknown, iterable: any): any {
    let mode = givenMode;
    let value = sent;
    try {
      if (iterable !== hole) this.delegate = delegateFor(iterable);
      const delegate = this.delegate!;
      if (delegate instanceof GeneratorCursor) {
        value = delegate.generator.advance(mode, sent);
        if (delegate.generator.frame !== null) return value;
      } else {
        const result = forwardTo(delegate as IteratorCursor, mode, sent);
        if (result !== hole) {
          requireIteratorResult(result);
          if (!result.done) return result.value;
          value = result.value;
        }
      }
      if (mode === Resume.Throw) mode = Resume.Next;
    } catch (error) {
      mode = Resume.Throw;
      value = error;
    }
    this.delegate = null;
    return this.frame!.resume(mode, value);
  }

  override cursorFor(method: unknown): Cursor | null {
    const prototype = this.shape.prototype;
    return speculate(
      this.shape.count === 0 &&
        prototype !== null &&
        prototype.shape.count === 0 &&
        (prototype.shape.prototype as unknown) === Generator.prototype &&
        method === iterateSelf,
    )
      ? new GeneratorCursor(this)
      : null;
  }
}

function delegateFor(iterable: any): Cursor {
  const method = iterable?.[Symbol.iterator];
  const isBuiltIn = hasBuiltInIterators() && untouched("return") && untouched("throw");
  const quick: Cursor | null = isBuiltIn && iterable instanceof GeneratorData ? iterable.cursorFor(method) : null;
  return quick ?? (protocolCursor(iterable, method) as Cursor);
}

/** @struct */
class GeneratorCursor extends Cursor {
  constructor(readonly generator: GeneratorData) {
    super();
  }

  override step(): any {
    const value = this.generator.advance(Resume.Next, undefined);
    return this.generator.frame === null ? hole : value;
  }

  override close(): void {
    this.generator.advance(Resume.Return, undefined);
  }
}

/** Binds the parameters, which the frame does before its first suspension. */
function startGenerator(frame: Coroutine, callee: Obj): unknown {
  frame.resume(Resume.Next, undefined);
  const generator = new GeneratorData(rootShape(prototypeFor(callee, Generator.prototype as Obj), 0));
  generator.frame = frame;
  return generator;
}

/** @inline */
function resumeGenerator(generator: unknown, mode: i32, sent: unknown): unknown {
  if (!(generator instanceof GeneratorData)) throwIncompatible("Generator", generator);
  const value = generator.advance(mode, sent);
  return iteratorResult(value, generator.frame === null);
}

/** @detached @exotic */
class Generator extends Iterator {
  next(value: unknown) {
    return resumeGenerator(this, Resume.Next, value);
  }

  return(value: unknown) {
    return resumeGenerator(this, Resume.Return, value);
  }

  throw(error: unknown) {
    return resumeGenerator(this, Resume.Throw, error);
  }

  /** @shared */
  [Symbol.toStringTag] = "Generator";
}

/** @struct */
class AsyncRequest {
  next: AsyncRequest | null;
  result: PromiseData = newPromise();

  constructor(
    readonly mode: i32,
    readonly value: unknown,
  ) {}
}

/** It runs whenever it has a request. @struct */
class AsyncGeneratorData extends Obj {
  frame: Coroutine | null;
  delegate: IteratorCursor | null;
  first: AsyncRequest | null;
  last: AsyncRequest | null;

  serve(): void {
    const request = this.first;
    if (request === null) return;
    if (this.delegate !== null && request.mode === Resume.Return) {
      whenSettled(
        request.value,
        (value: unknown) => this.passOn(Resume.Return, value),
        (error: unknown) => this.passOn(Resume.Throw, error),
      );
    } else if (this.delegate !== null) this.passOn(request.mode, request.value);
    else if (this.frame !== null) this.advance(request.mode, request.value);
    else if (request.mode === Resume.Next) this.answer(undefined);
    else if (request.mode === Resume.Throw) this.fail(request.value);
    else
      whenSettled(
        request.value,
        (value: unknown) => this.answer(value),
        (error: unknown) => this.fail(error),
      );
  }

  answer(value: unknown): void {
    this.first!.result.resolve(iteratorResult(value, this.frame === null));
    this.first = this.first!.next;
    this.serve();
  }

  fail(error: unknown): void {
    this.frame = null;
    this.first!.result.reject(error);
    this.first = this.first!.next;
    this.serve();
  }

  /** @noinline */
  advance(mode: i32, sent: unknown): void {
    const frame = this.frame!;
    this.delegate = null;
    let value;
    try {
      value = frame.resume(mode, sent);
    } catch (error) {
      return this.fail(error);
    }
    if (frame.signal === Signal.Await) {
      return whenSettled(
        value,
        (result: unknown) => this.advance(Resume.Next, result),
        (error: unknown) => this.advance(Resume.Throw, error),
      );
    }
    if (frame.signal === Signal.Finished) this.frame = null;
    if (frame.signal !== Signal.Delegate) return this.answer(value);
    try {
      this.delegate = openAsyncIterator(value);
    } catch (error) {
      return this.advance(Resume.Throw, error);
    }
    this.passOn(Resume.Next, undefined);
  }

  /** One step of a `yield*`. */
  passOn(mode: i32, sent: unknown): void {
    const fail = (error: unknown) => this.advance(Resume.Throw, error);
    const receive = (result: any) => {
      let isDone, value;
      try {
        requireIteratorResult(result);
        isDone = result.done;
        value = result.value;
      } catch (error) {
        return fail(error);
      }
      if (isDone) this.advance(mode === Resume.Return ? mode : Resume.Next, value);
      else this.answer(value);
    };
    let pending;
    try {
      pending = forwardTo(this.delegate!, mode, sent);
    } catch (error) {
      return fail(error);
    }
    if (pending === hole) whenSettled(sent, (value: unknown) => this.advance(Resume.Return, value), fail);
    else whenSettled(pending, receive, fail);
  }
}

function startAsyncGenerator(frame: Coroutine, callee: Obj): unknown {
  frame.resume(Resume.Next, undefined);
  const generator = new AsyncGeneratorData(rootShape(prototypeFor(callee, AsyncGenerator.prototype as Obj), 0));
  generator.frame = frame;
  return generator;
}

function requestFrom(generator: unknown, mode: i32, value: unknown): unknown {
  const request = new AsyncRequest(mode, value);
  if (!(generator instanceof AsyncGeneratorData)) {
    request.result.reject(newError(shapeOf(TypeError), "The receiver is not an async generator"));
  } else if (generator.first === null) {
    generator.first = generator.last = request;
    generator.serve();
  } else {
    generator.last = generator.last!.next = request;
  }
  return request.result;
}

/** @detached */
class AsyncIterator {
  [Symbol.asyncIterator]() {
    return this;
  }

  async [Symbol.asyncDispose](this: any) {
    await this.return?.();
  }
}

/** @detached @exotic */
class AsyncGenerator extends AsyncIterator {
  next(value: unknown) {
    return requestFrom(this, Resume.Next, value);
  }

  return(value: unknown) {
    return requestFrom(this, Resume.Return, value);
  }

  throw(error: unknown) {
    return requestFrom(this, Resume.Throw, error);
  }

  /** @shared */
  [Symbol.toStringTag] = "AsyncGenerator";
}

/** Passes a call on to a synchronous iterator, and waits for the value in its result. */
function forwardAsync(cursor: IteratorCursor, mode: i32, sent: unknown): unknown {
  const promise = newPromise();
  try {
    const result = forwardTo(cursor, mode, sent);
    if (result === hole) {
      promise.resolve(iteratorResult(sent, true));
      return promise;
    }
    requireIteratorResult(result);
    const isDone = !!result.done;
    whenSettled(
      result.value,
      (value: unknown) => promise.resolve(iteratorResult(value, isDone)),
      (error: unknown) => {
        if (!isDone && mode !== Resume.Return) closeQuietly(cursor);
        promise.reject(error);
      },
    );
  } catch (error) {
    promise.reject(error);
  }
  return promise;
}

/** @noinline */
function openAsyncIterator(iterable: any): IteratorCursor {
  const method = iterable?.[Symbol.asyncIterator];
  if (method != null) return protocolCursor(iterable, method);
  const cursor = protocolCursor(iterable, iterable?.[Symbol.iterator]);
  const iterator = {
    return: (value: unknown) => forwardAsync(cursor, Resume.Return, value),
    throw: (error: unknown) => forwardAsync(cursor, Resume.Throw, error),
  };
  return new IteratorCursor(iterator, (value: unknown) => forwardAsync(cursor, Resume.Next, value));
}

function requestNext(cursor: IteratorCursor): unknown {
  cursor.isDone = true;
  return call0(cursor.next, cursor.iterator);
}

/** What closing the iterator gives to wait for, or a hole. */
function requestReturn(cursor: IteratorCursor): unknown {
  const method = cursor.isDone ? undefined : optionalMethod(cursor.iterator.return);
  return method === undefined ? hole : call0(method, cursor.iterator);
}
