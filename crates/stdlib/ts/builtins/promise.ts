// Promises and the queue of their jobs.

/** @struct */
abstract class Job {
  next: Job | null;

  abstract run(): void;
}

/** @struct */
class CallbackJob extends Job {
  constructor(
    readonly callback: unknown,
    readonly values: Arr,
  ) {
    super();
  }

  override run(): void {
    applyList(this.callback, undefined, undefined, this.values);
  }
}

/** @struct */
class JobQueue extends Stage {
  first: Job | null;
  last: Job | null;

  add(job: Job): void {
    if (this.first === null) this.first = job;
    else this.last!.next = job;
    this.last = job;
  }

  drain(): void {
    for (let job = this.first; job !== null; job = this.first) {
      this.first = job.next;
      job.next = null;
      if (this.first === null) this.last = null;
      job.run();
    }
  }

  override run(): void {
    this.drain();
  }
}

/** @struct */
class Microtasks extends JobQueue {
  /** The promises that had no handler when they were rejected. */
  rejected: Arr | null;

  override run(): void {
    this.drain();
    while (this.rejected !== null && (tickStage === null || (tickStage as JobQueue).first === null)) {
      const promises = this.rejected!;
      this.rejected = null;
      for (let index: i32 = 0; index < promises.length; index++)
        reportIfUnhandled(promises.elements[index] as PromiseData);
      this.drain();
    }
  }
}

const microtasks: Microtasks = {};

function enqueue(job: Job): void {
  microtaskStage = microtasks;
  microtasks.add(job);
}

/** @cold */
function reportIfUnhandled(promise: PromiseData): void {
  if (promise.isHandled || (lifecycle !== null && lifecycle.absorbRejection(promise.value, promise))) return;
  reportUncaught(new ThrownByProgram(promise.value), "unhandledRejection");
}

const enum PromiseState {
  Pending,
  Fulfilled,
  Rejected,
}

/** A job that waits for a promise. @struct */
abstract class Reaction extends Job {
  source: PromiseData;
}

/** @struct */
class PromiseData extends Obj {
  state: i32;
  value: unknown = undefined;
  isHandled: bool;
  /** The latest first. */
  reactions: Job | null;

  settle(state: i32, value: unknown): void {
    this.state = state;
    this.value = value;
    if (state === PromiseState.Rejected && !this.isHandled) {
      microtaskStage = microtasks;
      append((microtasks.rejected ??= newList()), this);
    }
    let ordered: Job | null = null;
    while (this.reactions !== null) {
      const reaction = this.reactions!;
      this.reactions = reaction.next;
      reaction.next = ordered;
      ordered = reaction;
    }
    while (ordered !== null) {
      const reaction = ordered as Reaction;
      ordered = reaction.next;
      reaction.next = null;
      reaction.source = this;
      enqueue(reaction);
    }
  }

  reject(reason: unknown): void {
    this.settle(PromiseState.Rejected, reason);
  }

  /** @noinline */
  resolve(value: unknown): void {
    if (!(value instanceof Obj)) return this.settle(PromiseState.Fulfilled, value);
    if (value === this)
      return this.reject(newError(shapeOf(TypeError), "Chaining cycle detected for promise #<Promise>"));
    let then;
    try {
      then = getNamed(value, "then");
    } catch (error) {
      return this.reject(error);
    }
    if (isCallable(then)) enqueue(new CallbackJob(runExecutor, [this, then, value] as Arr));
    else this.settle(PromiseState.Fulfilled, value);
  }

  addReaction(reaction: Reaction): void {
    this.isHandled = true;
    if (this.state === PromiseState.Pending) {
      reaction.next = this.reactions;
      this.reactions = reaction;
    } else {
      reaction.source = this;
      enqueue(reaction);
    }
  }
}

function newPromise(): PromiseData {
  return new PromiseData(shapeOf(Promise));
}

/** Calls `executor` with functions that settle the promise, of which only the first call counts. */
function runExecutor(target: unknown, executor: unknown, receiver: unknown): unknown {
  const promise = target as PromiseData;
  let isResolved = false;
  // In an array, the functions get no names.
  const settlers = [
    (value: unknown) => {
      if (isResolved) return;
      isResolved = true;
      promise.resolve(value);
    },
    (reason: unknown) => {
      if (isResolved) return;
      isResolved = true;
      promise.reject(reason);
    },
  ];
  try {
    call2(executor, receiver, settlers[0], settlers[1]);
  } catch (error) {
    call1(settlers[1], undefined, error);
  }
  return promise;
}

/** A promise of some class, and how to settle it. An ordinary one that is settled once needs no functions. @struct */
class Capability {
  resolver: unknown = undefined;
  rejecter: unknown = undefined;

  constructor(public promise: unknown) {}

  resolve(value: unknown): any {
    if (this.resolver === undefined) (this.promise as PromiseData).resolve(value);
    else call1(this.resolver, undefined, value);
    return this.promise;
  }

  reject(reason: unknown): any {
    if (this.rejecter === undefined) (this.promise as PromiseData).reject(reason);
    else call1(this.rejecter, undefined, reason);
    return this.promise;
  }
}

function newCapability(constructor: any): Capability {
  return constructor === Promise ? new Capability(newPromise()) : capabilityWithFunctions(constructor);
}

/** @noinline */
function capabilityWithFunctions(constructor: any): Capability {
  const capability = new Capability(undefined);
  capability.promise = new constructor((resolve: unknown, reject: unknown) => {
    if (capability.resolver !== undefined || capability.rejecter !== undefined)
      throwTypeError("Promise executor has already been invoked");
    capability.resolver = resolve;
    capability.rejecter = reject;
  });
  if (!isCallable(capability.resolver) || !isCallable(capability.rejecter))
    throwTypeError("Promise resolve or reject function is not callable");
  return capability;
}

/** @struct */
class ThenReaction extends Reaction {
  constructor(
    readonly onFulfilled: unknown,
    readonly onRejected: unknown,
    readonly result: Capability | null,
  ) {
    super();
  }

  override run(): void {
    const isFulfilled = this.source.state === PromiseState.Fulfilled;
    const handler = isFulfilled ? this.onFulfilled : this.onRejected;
    let value = this.source.value;
    if (this.result === null) return call1(handler, undefined, value);
    try {
      if (isCallable(handler)) value = call1(handler, undefined, value);
      else if (!isFulfilled) return this.result.reject(value);
    } catch (error) {
      return this.result.reject(error);
    }
    this.result.resolve(value);
  }
}

function promiseResolve(constructor: unknown, value: any): any {
  const isOwn = value instanceof PromiseData && getNamed(value, "constructor") === constructor;
  return isOwn ? value : newCapability(constructor).resolve(value);
}

/** What `await` waits for. @inline */
function awaited(value: unknown): PromiseData {
  if (value instanceof PromiseData && value.shape === shapeOf(Promise) && untouched("constructor")) return value;
  return promiseResolve(Promise, value) as PromiseData;
}

/** Waits as `await` does, and calls one of two functions. */
function whenSettled(value: unknown, onFulfilled: unknown, onRejected: any): void {
  let promise: PromiseData;
  try {
    promise = awaited(value);
  } catch (error) {
    return onRejected(error);
  }
  promise.addReaction(new ThenReaction(onFulfilled, onRejected, null));
}

/**
 * The loop of `all` and its relatives. `watch` is given each promise, a function that records its outcome, and
 * the capability. `finish` is called once all are recorded.
 */
function combinePromises(constructor: any, items: Iterable<unknown>, watch: any, finish: any): unknown {
  const capability = capabilityWithFunctions(constructor);
  const outcomes = newList();
  let remaining = 1;
  try {
    const resolve = requireCallable(constructor.resolve);
    for (const item of items) {
      const index = outcomes.length;
      append(outcomes, undefined);
      const promise = call1(resolve, constructor, item);
      let isRecorded = false;
      remaining++;
      watch(promise, capability.resolver, capability.rejecter, (outcome: unknown) => {
        if (isRecorded) return;
        isRecorded = true;
        setProperty(outcomes, index, outcome);
        if (--remaining === 0) finish(outcomes, capability.resolver, capability.rejecter);
      });
    }
    if (--remaining === 0) finish(outcomes, capability.resolver, capability.rejecter);
  } catch (error) {
    capability.reject(error);
  }
  return capability.promise;
}

function resolveWithAll(outcomes: unknown, resolve: any): unknown {
  return resolve(outcomes);
}

/** @native */
class Promise {
  constructor(executor: unknown) {
    if (!isCallable(executor)) throwTypeError(`Promise resolver ${describe(executor)} is not a function`);
    return runExecutor(new PromiseData(instanceShape(new.target, shapeOf(Promise))), executor, undefined);
  }

  static resolve(value: unknown) {
    return promiseResolve(requireObject(this, "Promise.resolve"), value);
  }

  static reject(reason: unknown) {
    return newCapability(this).reject(reason);
  }

  static withResolvers() {
    const capability = capabilityWithFunctions(this);
    return { promise: capability.promise, resolve: capability.resolver, reject: capability.rejecter };
  }

  static try(action: any, ...values: unknown[]) {
    const capability = newCapability(this);
    let value;
    try {
      value = action(...values);
    } catch (error) {
      return capability.reject(error);
    }
    return capability.resolve(value);
  }

  static all(items: Iterable<unknown>) {
    return combinePromises(
      this,
      items,
      (promise: any, _: unknown, reject: unknown, record: unknown) => promise.then(record, reject),
      resolveWithAll,
    );
  }

  static allSettled(items: Iterable<unknown>) {
    const watch = (promise: any, _resolve: unknown, _reject: unknown, record: any) =>
      promise.then(
        (value: unknown) => record({ status: "fulfilled", value }),
        (reason: unknown) => record({ status: "rejected", reason }),
      );
    return combinePromises(this, items, watch, resolveWithAll);
  }

  static any(items: Iterable<unknown>) {
    const fail = (errors: unknown[], _: unknown, reject: any) =>
      reject(new AggregateError(errors, "All promises were rejected"));
    return combinePromises(
      this,
      items,
      (promise: any, resolve: unknown, _: unknown, record: unknown) => promise.then(resolve, record),
      fail,
    );
  }

  static race(items: Iterable<unknown>) {
    return combinePromises(
      this,
      items,
      (promise: any, resolve: unknown, reject: unknown) => promise.then(resolve, reject),
      () => {},
    );
  }

  static get [Symbol.species]() {
    return this;
  }

  then(onFulfilled: unknown, onRejected: unknown) {
    if (!(this instanceof PromiseData)) throwIncompatible("Promise", this);
    const result = newCapability(speciesConstructor(this, Promise));
    this.addReaction(new ThenReaction(onFulfilled, onRejected, result));
    return result.promise;
  }

  catch(onRejected: unknown) {
    return this.then(undefined, onRejected);
  }

  finally(action: any) {
    const constructor = speciesConstructor(requireObject(this, "Promise.prototype.finally"), Promise);
    if (!isCallable(action)) return this.then(action, action);
    return this.then(
      (value: unknown) => promiseResolve(constructor, action()).then(() => value),
      (reason: unknown) => promiseResolve(constructor, action()).then(() => rethrow(reason)),
    );
  }

  /** @shared */
  [Symbol.toStringTag] = "Promise";
}
