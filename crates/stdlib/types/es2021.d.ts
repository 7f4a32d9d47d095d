// What ECMAScript 2021 added.

interface AggregateError extends Error {
  errors: any[];
}

interface AggregateErrorConstructor {
  new (errors: Iterable<any>, message?: string): AggregateError;
  (errors: Iterable<any>, message?: string): AggregateError;
  readonly prototype: AggregateError;
}
declare var AggregateError: AggregateErrorConstructor;

interface PromiseConstructor {
  /** The first of the values to succeed. It fails with an `AggregateError` if all of them do. */
  any<T extends readonly unknown[] | []>(
    values: T,
  ): Promise<Awaited<T[number]>>;
  any<T>(values: Iterable<T | PromiseLike<T>>): Promise<Awaited<T>>;
}

interface String {
  replaceAll(pattern: string | RegExp, replacement: string): string;
  replaceAll(
    pattern: string | RegExp,
    replacer: (match: string, ...groups: any[]) => string,
  ): string;
}

/** A reference that does not keep its target alive. */
interface WeakRef<T extends WeakKey> {
  deref(): T | undefined;
  readonly [Symbol.toStringTag]: "WeakRef";
}

interface WeakRefConstructor {
  new <T extends WeakKey>(target: T): WeakRef<T>;
  readonly prototype: WeakRef<any>;
}
declare var WeakRef: WeakRefConstructor;

/** Calls back some time after registered objects have been freed. */
interface FinalizationRegistry<T> {
  register(target: WeakKey, held: T, token?: WeakKey): void;
  unregister(token: WeakKey): boolean;
  readonly [Symbol.toStringTag]: "FinalizationRegistry";
}

interface FinalizationRegistryConstructor {
  new <T>(cleanUp: (held: T) => void): FinalizationRegistry<T>;
  readonly prototype: FinalizationRegistry<any>;
}
declare var FinalizationRegistry: FinalizationRegistryConstructor;
