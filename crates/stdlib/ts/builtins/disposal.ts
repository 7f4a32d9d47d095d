// `using`, DisposableStack and AsyncDisposableStack.

/** @struct */
class Resource {
  constructor(
    readonly value: unknown,
    readonly method: unknown,
    readonly isAsync: bool,
    readonly waitsForResult: bool,
    readonly earlier: Resource | null,
  ) {}
}

/** @struct */
class Resources {
  latest: Resource | null;
  /** What will be thrown once all are disposed of, or a hole. */
  failure: unknown = hole;
}

function newResources(): Resources {
  return new Resources();
}

function useResource(resources: Resources, value: any, isAsync: bool): void {
  if (value == null && !isAsync) return;
  if (value != null && !(value instanceof Obj)) throwTypeError("An object is expected with `using` declarations");
  const asyncMethod = isAsync ? optionalMethod(value?.[Symbol.asyncDispose]) : undefined;
  const method = asyncMethod ?? optionalMethod(value?.[Symbol.dispose]);
  if (value != null && method === undefined) throwTypeError("The object has no method to dispose of it");
  resources.latest = new Resource(value, method, isAsync, asyncMethod !== undefined, resources.latest);
}

/** Notes an exception, which suppresses any earlier one. */
function startDisposal(resources: Resources, exception: Thrown | null): void {
  if (exception === null) return;
  const earlier = resources.failure;
  resources.failure =
    earlier === hole
      ? exception.value()
      : new SuppressedError(exception.value(), earlier, "An error was suppressed during disposal");
}

/** Disposes of resources until one must be waited for. Gives what to wait for, or a hole at the end. */
function disposeUntilAwait(resources: Resources): unknown {
  while (resources.latest !== null) {
    const resource = resources.latest!;
    resources.latest = resource.earlier;
    try {
      const result = resource.method === undefined ? undefined : call0(resource.method, resource.value);
      if (resource.isAsync) return resource.waitsForResult ? result : undefined;
    } catch (exception: Thrown) {
      startDisposal(resources, exception);
    }
  }
  return hole;
}

function finishDisposal(resources: Resources): void {
  if (resources.failure !== hole) throwValue(resources.failure);
}

/** @struct */
class StackData extends Obj {
  /** Null once it is disposed of. */
  resources: Resources | null = new Resources();

  constructor(
    shape: Shape,
    readonly isAsync: bool,
  ) {
    super(shape);
  }

  open(): Resources {
    if (this.resources === null) throwReferenceError("The stack has already been disposed of");
    return this.resources!;
  }

  defer(action: unknown): void {
    const resources = this.open();
    resources.latest = new Resource(undefined, requireCallable(action), this.isAsync, true, resources.latest);
  }

  adopt(value: unknown, dispose: any): unknown {
    this.open();
    requireCallable(dispose);
    this.defer(() => dispose(value));
    return value;
  }

  take(): Resources {
    const resources = this.resources ?? new Resources();
    this.resources = null;
    return resources;
  }

  moveTo(shape: Shape): unknown {
    this.open();
    const moved = new StackData(shape, this.isAsync);
    moved.resources = this.take();
    return moved;
  }
}

function thisStack(receiver: unknown, isAsync: bool): StackData {
  if (!(receiver instanceof StackData) || receiver.isAsync !== isAsync)
    throwIncompatible("a disposable stack", receiver);
  return receiver;
}

/** @name dispose */
function disposeStack(this: unknown): void {
  const resources = thisStack(this, false).take();
  disposeUntilAwait(resources);
  finishDisposal(resources);
}

/** @name disposeAsync */
async function disposeStackAsync(this: unknown) {
  const resources = thisStack(this, true).take();
  for (let pending = disposeUntilAwait(resources); pending !== hole; pending = disposeUntilAwait(resources)) {
    try {
      await pending;
    } catch (exception: Thrown) {
      startDisposal(resources, exception);
    }
  }
  finishDisposal(resources);
}

/** @native */
class DisposableStack {
  constructor() {
    return new StackData(instanceShape(new.target, shapeOf(DisposableStack)), false);
  }

  get disposed() {
    return thisStack(this, false).resources === null;
  }

  use(value: unknown) {
    useResource(thisStack(this, false).open(), value, false);
    return value;
  }

  adopt(value: unknown, dispose: unknown) {
    return thisStack(this, false).adopt(value, dispose);
  }

  defer(action: unknown) {
    thisStack(this, false).defer(action);
  }

  move() {
    return thisStack(this, false).moveTo(shapeOf(DisposableStack));
  }

  /** @shared */
  dispose = disposeStack;
  /** @shared */
  [Symbol.dispose] = disposeStack;
  /** @shared */
  [Symbol.toStringTag] = "DisposableStack";
}

/** @native */
class AsyncDisposableStack {
  constructor() {
    return new StackData(instanceShape(new.target, shapeOf(AsyncDisposableStack)), true);
  }

  get disposed() {
    return thisStack(this, true).resources === null;
  }

  use(value: unknown) {
    useResource(thisStack(this, true).open(), value, true);
    return value;
  }

  adopt(value: unknown, dispose: unknown) {
    return thisStack(this, true).adopt(value, dispose);
  }

  defer(action: unknown) {
    thisStack(this, true).defer(action);
  }

  move() {
    return thisStack(this, true).moveTo(shapeOf(AsyncDisposableStack));
  }

  /** @shared */
  disposeAsync = disposeStackAsync;
  /** @shared */
  [Symbol.asyncDispose] = disposeStackAsync;
  /** @shared */
  [Symbol.toStringTag] = "AsyncDisposableStack";
}
