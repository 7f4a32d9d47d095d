// What ECMAScript 2022 added.

interface ArrayQueries<T, Self> {
  /** The element at `index`. A negative one counts from the end. */
  at(index: number): T | undefined;
}

interface TypedArrayMethods<Element, Copy, View> {
  at(index: number): Element | undefined;
}

interface String {
  at(index: number): string | undefined;
}

interface ObjectConstructor {
  /** Whether the object has this property itself, and does not inherit it. */
  hasOwn(object: object, key: PropertyKey): boolean;
}

interface RegExp {
  readonly hasIndices: boolean;
}

/** Where each group starts and ends, for a pattern with the `d` flag. */
interface RegExpIndicesArray extends Array<[number, number]> {
  groups?: { [name: string]: [number, number] };
}

interface RegExpMatchArray {
  indices?: RegExpIndicesArray;
}

interface RegExpExecArray {
  indices?: RegExpIndicesArray;
}

interface ErrorOptions {
  cause?: unknown;
}

interface Error {
  /** The error that led to this one. */
  cause?: unknown;
}

interface AggregateErrorConstructor {
  new (
    errors: Iterable<any>,
    message?: string,
    options?: ErrorOptions,
  ): AggregateError;
  (
    errors: Iterable<any>,
    message?: string,
    options?: ErrorOptions,
  ): AggregateError;
}

interface ErrorConstructor {
  new (message?: string, options?: ErrorOptions): Error;
  (message?: string, options?: ErrorOptions): Error;
}

interface EvalErrorConstructor {
  new (message?: string, options?: ErrorOptions): EvalError;
  (message?: string, options?: ErrorOptions): EvalError;
}

interface RangeErrorConstructor {
  new (message?: string, options?: ErrorOptions): RangeError;
  (message?: string, options?: ErrorOptions): RangeError;
}

interface ReferenceErrorConstructor {
  new (message?: string, options?: ErrorOptions): ReferenceError;
  (message?: string, options?: ErrorOptions): ReferenceError;
}

interface SyntaxErrorConstructor {
  new (message?: string, options?: ErrorOptions): SyntaxError;
  (message?: string, options?: ErrorOptions): SyntaxError;
}

interface TypeErrorConstructor {
  new (message?: string, options?: ErrorOptions): TypeError;
  (message?: string, options?: ErrorOptions): TypeError;
}

interface URIErrorConstructor {
  new (message?: string, options?: ErrorOptions): URIError;
  (message?: string, options?: ErrorOptions): URIError;
}
