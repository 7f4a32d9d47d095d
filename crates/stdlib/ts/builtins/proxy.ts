// Proxy and Reflect.

function throwBrokenInvariant(trap: string, key: Key): never {
  throwTypeError(
    `'${trap}' on proxy: the trap's result${key === undefined ? "" : ` for '${describe(key)}'`} contradicts the target`,
  );
}

/** A property that can never be removed, or null. */
function fixedProperty(object: Obj, key: Key): Property | null {
  const property = object.ownProperty(key);
  return property !== null && (property.attributes & CONFIGURABLE) === 0 ? property : null;
}

/** A trap may deny that a property exists only if the target could lose it. */
function requireRemovable(target: Obj, key: Key, trap: string): void {
  const property = target.ownProperty(key);
  if (property !== null && ((property.attributes & CONFIGURABLE) === 0 || !target.isExtensible()))
    throwBrokenInvariant(trap, key);
}

function requireReportable(target: Obj, key: Key, descriptor: Descriptor, trap: string): void {
  const current = target.ownProperty(key);
  const cleared = descriptor.given & ~descriptor.attributes;
  const isFixed = current !== null && (current.attributes & CONFIGURABLE) === 0;
  const isAllowed = isFixed ? (cleared & current!.attributes & WRITABLE) === 0 : (cleared & CONFIGURABLE) === 0;
  if (!isAllowed || !isCompatible(target.isExtensible(), descriptor, current)) throwBrokenInvariant(trap, key);
}

/** @struct */
class ProxyData extends Obj {
  isRevoked: bool;

  constructor(
    readonly target: Obj,
    readonly handler: unknown,
  ) {
    super(exoticShape);
  }

  liveTarget(operation: string): Obj {
    if (this.isRevoked) throwTypeError(`Cannot perform '${operation}' on a proxy that has been revoked`);
    return this.target;
  }

  trap(name: Str): any {
    this.liveTarget(name);
    return optionalMethod(getNamed(this.handler, name));
  }

  override getPrototype(): Obj | null {
    const trap = this.trap("getPrototypeOf");
    if (trap === undefined) return this.target.getPrototype();
    const prototype = toPrototype(call1(trap, this.handler, this.target));
    if (!this.target.isExtensible() && prototype !== this.target.getPrototype())
      throwBrokenInvariant("getPrototypeOf", undefined);
    return prototype;
  }

  override setPrototype(prototype: Obj | null): bool {
    const trap = this.trap("setPrototypeOf");
    if (trap === undefined) return this.target.setPrototype(prototype);
    if (!call2(trap, this.handler, this.target, prototype)) return false;
    if (!this.target.isExtensible() && prototype !== this.target.getPrototype())
      throwBrokenInvariant("setPrototypeOf", undefined);
    return true;
  }

  override isExtensible(): bool {
    const trap = this.trap("isExtensible");
    if (trap === undefined) return this.target.isExtensible();
    const answer = !!call1(trap, this.handler, this.target);
    if (answer !== this.target.isExtensible()) throwBrokenInvariant("isExtensible", undefined);
    return answer;
  }

  override preventExtensions(): bool {
    const trap = this.trap("preventExtensions");
    if (trap === undefined) return this.target.preventExtensions();
    const answer = !!call1(trap, this.handler, this.target);
    if (answer && this.target.isExtensible()) throwBrokenInvariant("preventExtensions", undefined);
    return answer;
  }

  override ownProperty(key: Key): Property | null {
    const trap = this.trap("getOwnPropertyDescriptor");
    if (trap === undefined) return this.target.ownProperty(key);
    const answer = call2(trap, this.handler, this.target, visibleKey(key));
    if (answer === undefined) {
      requireRemovable(this.target, key, "getOwnPropertyDescriptor");
      return null;
    }
    const descriptor = toDescriptor(answer);
    const complete = new Obj(rootShape(null, 0));
    complete.defineOwn(key, descriptor);
    descriptor.given = descriptor.isAccessor() ? ENUMERABLE | CONFIGURABLE : DEFAULT;
    requireReportable(this.target, key, descriptor, "getOwnPropertyDescriptor");
    return complete.ownProperty(key);
  }

  override defineOwn(key: Key, descriptor: Descriptor): bool {
    const trap = this.trap("defineProperty");
    if (trap === undefined) return this.target.defineOwn(key, descriptor);
    if (!call3(trap, this.handler, this.target, visibleKey(key), descriptorObject(descriptor))) return false;
    requireReportable(this.target, key, descriptor, "defineProperty");
    return true;
  }

  override deleteOwn(key: Key): bool {
    const trap = this.trap("deleteProperty");
    if (trap === undefined) return this.target.deleteOwn(key);
    if (!call2(trap, this.handler, this.target, visibleKey(key))) return false;
    requireRemovable(this.target, key, "deleteProperty");
    return true;
  }

  override ownKeys(): Arr {
    const trap = this.trap("ownKeys");
    if (trap === undefined) return this.target.ownKeys();
    const keys = listOfArrayLike(call1(trap, this.handler, this.target));
    const listed = new SetData(shapeOf(Set));
    for (let index: i32 = 0; index < keys.length; index++) {
      const key = keys.elements[index];
      if (!isText(key) && !(key instanceof Sym)) throwTypeError(`${describe(key)} is not a valid property name`);
      if (listed.enter((keys.elements[index] = toKey(key))) < index)
        throwTypeError(`'ownKeys' on proxy: trap returned duplicate entries`);
    }
    const isExtensible = this.target.isExtensible();
    const actual = this.target.ownKeys();
    for (const key of actual) {
      if (listed.find(key) < 0) requireRemovable(this.target, key, "ownKeys");
    }
    if (!isExtensible && keys.length !== actual.length) throwBrokenInvariant("ownKeys", undefined);
    return keys;
  }

  override has(key: Key): bool {
    const trap = this.trap("has");
    if (trap === undefined) return this.target.has(key);
    if (call2(trap, this.handler, this.target, visibleKey(key))) return true;
    requireRemovable(this.target, key, "has");
    return false;
  }

  override get(key: Key, receiver: unknown): any {
    const trap = this.trap("get");
    if (trap === undefined) return this.target.get(key, receiver);
    const value = call3(trap, this.handler, this.target, visibleKey(key), receiver);
    const fixed = fixedProperty(this.target, key);
    if (fixed === null || (fixed.attributes & WRITABLE) !== 0) return value;
    const stored = fixed.value;
    if (stored instanceof Accessor ? stored.getter === undefined && value !== undefined : !sameValue(value, stored))
      throwBrokenInvariant("get", key);
    return value;
  }

  override set(key: Key, value: unknown, receiver: unknown): bool {
    const trap = this.trap("set");
    if (trap === undefined) return this.target.set(key, value, receiver);
    if (!applyList(trap, this.handler, undefined, [this.target, visibleKey(key), value, receiver] as Arr)) return false;
    const fixed = fixedProperty(this.target, key);
    if (fixed === null || (fixed.attributes & WRITABLE) !== 0) return true;
    const stored = fixed.value;
    if (stored instanceof Accessor ? stored.setter === undefined : !sameValue(value, stored))
      throwBrokenInvariant("set", key);
    return true;
  }
}

/** @struct */
class CallableProxy extends ProxyData {
  constructs: bool = isConstructor(this.target);

  /** @virtual */
  invoke(receiver: unknown, newTarget: unknown, values: Arr): any {
    const trap = this.trap((newTarget === undefined ? "apply" : "construct") as Str);
    if (trap === undefined) return applyList(this.target, receiver, newTarget, values);
    if (newTarget === undefined) return call3(trap, this.handler, this.target, receiver, values);
    const instance = call3(trap, this.handler, this.target, values, newTarget);
    if (!(instance instanceof Obj)) throwTypeError("proxy [[Construct]] must return an object");
    return instance;
  }
}

function newProxy(target: unknown, handler: unknown): ProxyData {
  if (!(target instanceof Obj) || !(handler instanceof Obj))
    throwTypeError("Cannot create proxy with a non-object as target or handler");
  return isCallable(target) ? (new CallableProxy(target, handler) as ProxyData) : new ProxyData(target, handler);
}

/** @exotic */
class Proxy {
  constructor(target: unknown, handler: unknown) {
    return newProxy(target, handler);
  }

  static revocable(target: unknown, handler: unknown) {
    const proxy = newProxy(target, handler);
    return { proxy, revoke: () => void (proxy.isRevoked = true) };
  }
}

function reflected(target: unknown): Obj {
  return requireObject(target, "A Reflect method");
}

/** @hidden */
const Reflect = {
  apply: (callee: unknown, receiver: unknown, values: unknown) =>
    applyList(requireCallable(callee), receiver, undefined, listOfArrayLike(values)),
  construct(callee: unknown, values: unknown, given?: unknown) {
    const newTarget = argumentCount() > 2 ? given : callee;
    if (!isConstructor(callee) || !isConstructor(newTarget))
      throwNotConstructor(isConstructor(callee) ? newTarget : callee);
    return applyList(callee, undefined, newTarget, listOfArrayLike(values));
  },
  defineProperty: (target: unknown, key: unknown, descriptor: unknown) =>
    reflected(target).defineOwn(toKey(key), toDescriptor(descriptor)),
  deleteProperty: (target: unknown, key: unknown) => reflected(target).deleteOwn(toKey(key)),
  get: (target: any, key: any, receiver?: unknown) =>
    argumentCount() > 2 && receiver !== target
      ? reflected(target).get(toKey(key), receiver)
      : (reflected(target) as any)[key],
  getOwnPropertyDescriptor: (target: unknown, key: unknown) => describeOwn(reflected(target), toKey(key)),
  getPrototypeOf: (target: unknown) => reflected(target).getPrototype(),
  has: (target: unknown, key: unknown) => reflected(target).has(toKey(key)),
  isExtensible: (target: unknown) => reflected(target).isExtensible(),
  ownKeys: (target: unknown) => visibleKeys(reflected(target).ownKeys(), true, true),
  preventExtensions: (target: unknown) => reflected(target).preventExtensions(),
  set: (target: unknown, key: unknown, value: unknown, receiver?: unknown) =>
    reflected(target).set(toKey(key), value, argumentCount() > 3 ? receiver : target),
  setPrototypeOf: (target: unknown, prototype: unknown) => reflected(target).setPrototype(toPrototype(prototype)),
  [Symbol.toStringTag]: "Reflect",
};
