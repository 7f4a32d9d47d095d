// What decorators are given.

type DecoratorMetadataObject = Record<PropertyKey, unknown> & object;
type DecoratorMetadata = DecoratorMetadataObject;

interface ClassDecoratorContext<
  Class extends abstract new (...args: any) => any = abstract new (
    ...args: any
  ) => any,
> {
  readonly kind: "class";
  readonly name: string | undefined;
  readonly metadata: DecoratorMetadata;
  /** Runs `initializer` once the class is complete. */
  addInitializer(initializer: (this: Class) => void): void;
}

/** What the contexts of all kinds of member share. */
interface ClassMemberContext<Kind, This, Access> {
  readonly kind: Kind;
  readonly name: string | symbol;
  readonly static: boolean;
  readonly private: boolean;
  readonly access: Access & { has(object: This): boolean };
  readonly metadata: DecoratorMetadata;
  /** Runs `initializer` for each instance, or once for a static member. */
  addInitializer(initializer: (this: This) => void): void;
}

interface ClassMethodDecoratorContext<
  This = unknown,
  Value extends (this: This, ...args: any) => any = (
    this: This,
    ...args: any
  ) => any,
> extends ClassMemberContext<"method", This, { get(object: This): Value }> {}
interface ClassGetterDecoratorContext<
  This = unknown,
  Value = unknown,
> extends ClassMemberContext<"getter", This, { get(object: This): Value }> {}
interface ClassSetterDecoratorContext<
  This = unknown,
  Value = unknown,
> extends ClassMemberContext<
  "setter",
  This,
  { set(object: This, value: Value): void }
> {}
interface ClassFieldDecoratorContext<
  This = unknown,
  Value = unknown,
> extends ClassMemberContext<
  "field",
  This,
  { get(object: This): Value; set(object: This, value: Value): void }
> {}
interface ClassAccessorDecoratorContext<
  This = unknown,
  Value = unknown,
> extends ClassMemberContext<
  "accessor",
  This,
  { get(object: This): Value; set(object: This, value: Value): void }
> {}

interface ClassAccessorDecoratorTarget<This, Value> {
  get(this: This): Value;
  set(this: This, value: Value): void;
}

interface ClassAccessorDecoratorResult<This, Value> {
  get?(this: This): Value;
  set?(this: This, value: Value): void;
  init?(this: This, value: Value): Value;
}

type ClassMemberDecoratorContext =
  | ClassMethodDecoratorContext
  | ClassGetterDecoratorContext
  | ClassSetterDecoratorContext
  | ClassFieldDecoratorContext
  | ClassAccessorDecoratorContext;
type DecoratorContext = ClassDecoratorContext | ClassMemberDecoratorContext;

// The forms of `experimentalDecorators`.
type ClassDecorator = <Class extends Function>(target: Class) => Class | void;
type PropertyDecorator = (target: Object, key: string | symbol) => void;
type ParameterDecorator = (
  target: Object,
  key: string | symbol | undefined,
  index: number,
) => void;
type MethodDecorator = <T>(
  target: Object,
  key: string | symbol,
  descriptor: TypedPropertyDescriptor<T>,
) => TypedPropertyDescriptor<T> | void;
