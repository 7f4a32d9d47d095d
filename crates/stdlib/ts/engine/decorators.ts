// Standard decorators, and auto-accessors.

const MEMBER_KINDS = ["method", "getter", "setter", "accessor", "field"];

/** @struct */
class DecoratedMember {
  /** What a field's first value passes through. */
  transforms: Arr = newList();
  initializers: Arr = newList();

  constructor(
    readonly id: i32,
    readonly decorators: Arr,
    readonly kind: i32,
    readonly key: Key,
    readonly home: Obj,
    readonly isStatic: bool,
  ) {}

  /** The method or the pair of accessors that it has now. */
  current(): any {
    const key = this.key;
    return key instanceof Sym && key.isPrivate ? key.method : this.home.ownProperty(key)?.value;
  }

  replace(kind: i32, method: unknown): void {
    if (method !== undefined) defineMethod(this.home, this.key, requireCallable(method), kind, false);
  }

  decorate(decorator: any, metadata: unknown): void {
    const key = this.key;
    const kind = this.kind;
    const access: any = { has: (object: unknown) => hasProperty(object, key) };
    if (kind !== MemberKind.Setter) access.get = (object: any) => object[key];
    if (kind >= MemberKind.Setter) access.set = (object: any, value: unknown) => void (object[key] = value);
    const name = isPrivateKey(key) ? (key as Sym).description : visibleKey(key);
    const context = {
      kind: MEMBER_KINDS[kind],
      name,
      static: this.isStatic,
      private: isPrivateKey(key),
      access,
      metadata,
    };
    const current = kind === MemberKind.Field ? undefined : this.current();
    let target = current;
    if (current instanceof Accessor) {
      target =
        kind === MemberKind.Accessor
          ? { get: current.getter, set: current.setter }
          : kind === MemberKind.Getter
            ? current.getter
            : current.setter;
    }
    const result = runDecorator(decorator, target, context, this.initializers);
    if (kind < MemberKind.Accessor || result === undefined) return this.replace(kind, result);
    if (kind === MemberKind.Accessor) {
      this.replace(MemberKind.Getter, result.get);
      this.replace(MemberKind.Setter, result.set);
    }
    const transform = kind === MemberKind.Field ? result : result.init;
    if (transform !== undefined) append(this.transforms, requireCallable(transform));
  }
}

function runDecorator(decorator: any, target: unknown, context: any, initializers: Arr): any {
  let isFinished = false;
  context.addInitializer = (initializer: unknown) => {
    if (isFinished) throwTypeError("Cannot add initializers after decoration has completed");
    append(initializers, requireCallable(initializer));
  };
  const result = decorator(target, context);
  isFinished = true;
  return result;
}

/** @struct */
class Decorations {
  members: Arr = newList();
  initializers: Arr = newList();

  constructor(readonly owner: unknown) {}

  member(id: i32): DecoratedMember {
    let index: i32 = 0;
    while ((this.members.elements[index] as DecoratedMember).id !== id) index++;
    return this.members.elements[index] as DecoratedMember;
  }
}

function newDecorations(owner: unknown): Decorations {
  return new Decorations(owner);
}

function addDecoratedMember(
  all: Decorations,
  id: i32,
  decorators: Arr,
  kind: i32,
  key: unknown,
  home: Obj,
  isStatic: bool,
): void {
  append(all.members, new DecoratedMember(id, decorators, kind, toKey(key), home, isStatic));
}

/** Decorates methods before fields, and in each group static ones first. Gives the class, or its replacement. */
function applyDecorators(all: Decorations, decorators: Arr): unknown {
  const metadataKey = getNamed(Symbol, "metadata");
  const inherited = metadataKey === undefined ? undefined : getProperty(all.owner, metadataKey);
  const metadata = metadataKey === undefined ? undefined : newObject(inherited as Obj | null);
  for (let round: i32 = 0; round < 4; round++) {
    for (const value of all.members) {
      const member = value as DecoratedMember;
      if ((member.kind === MemberKind.Field ? 2 : 0) + (member.isStatic ? 0 : 1) !== round) continue;
      for (let index = member.decorators.length - 1; index >= 0; index--)
        member.decorate(member.decorators.elements[index], metadata);
    }
  }
  let constructor = all.owner;
  const name = ownFunctionName(constructor as Fn);
  for (let index = decorators.length - 1; index >= 0; index--) {
    const result = runDecorator(
      decorators.elements[index],
      constructor,
      { kind: "class", name, metadata },
      all.initializers,
    );
    if (result !== undefined) constructor = requireCallable(result);
  }
  if (metadata !== undefined) define(constructor, metadataKey, metadata);
  return constructor;
}

function runInitializers(initializers: Arr, target: unknown): void {
  for (const initializer of initializers) call0(initializer, target);
}

function runMethodInitializers(all: Decorations, target: unknown, isStatic: bool): void {
  for (const value of all.members) {
    const member = value as DecoratedMember;
    if (member.kind < MemberKind.Accessor && member.isStatic === isStatic) runInitializers(member.initializers, target);
  }
}

function runFieldInitializers(all: Decorations, id: i32, target: unknown): void {
  runInitializers(all.member(id).initializers, target);
}

function runClassInitializers(all: Decorations, constructor: unknown): void {
  runInitializers(all.initializers, constructor);
}

function decoratedFieldValue(all: Decorations, id: i32, target: unknown, initial: unknown): unknown {
  const transforms = all.member(id).transforms;
  let value = initial;
  for (let index = transforms.length - 1; index >= 0; index--) value = call1(transforms.elements[index], target, value);
  return value;
}

function defineAutoAccessor(home: Obj, key: unknown, storage: any): void {
  defineMethod(
    home,
    key,
    function (this: any) {
      return this[storage];
    },
    MemberKind.Getter,
    false,
  );
  defineMethod(
    home,
    key,
    function (this: any, value: unknown) {
      this[storage] = value;
    },
    MemberKind.Setter,
    false,
  );
}
