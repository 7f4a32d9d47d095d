// The built-ins of ECMAScript 5.1, and the utility types that TypeScript programs take for granted.

declare var NaN: number;
declare var Infinity: number;

/** Compiled programs cannot evaluate source text, so this throws an `EvalError`. */
declare function eval(source: string): any;
/** Reads the integer that a string starts with. */
declare function parseInt(text: string, radix?: number): number;
/** Reads the decimal number that a string starts with. */
declare function parseFloat(text: string): number;
declare function isNaN(value: number): boolean;
declare function isFinite(value: number): boolean;
declare function decodeURI(encoded: string): string;
declare function decodeURIComponent(encoded: string): string;
declare function encodeURI(uri: string): string;
declare function encodeURIComponent(
  component: string | number | boolean,
): string;
declare function escape(text: string): string;
declare function unescape(text: string): string;

type PropertyKey = string | number | symbol;

interface Symbol {
  toString(): string;
  valueOf(): symbol;
}

interface PropertyDescriptor {
  value?: any;
  writable?: boolean;
  enumerable?: boolean;
  configurable?: boolean;
  get?(): any;
  set?(value: any): void;
}

interface TypedPropertyDescriptor<T> {
  value?: T;
  writable?: boolean;
  enumerable?: boolean;
  configurable?: boolean;
  get?: () => T;
  set?: (value: T) => void;
}

interface PropertyDescriptorMap {
  [key: PropertyKey]: PropertyDescriptor;
}

interface Object {
  constructor: Function;
  toString(): string;
  toLocaleString(): string;
  valueOf(): Object;
  /** Whether the object has this property itself, and does not inherit it. */
  hasOwnProperty(key: PropertyKey): boolean;
  isPrototypeOf(other: Object): boolean;
  propertyIsEnumerable(key: PropertyKey): boolean;
}

interface ObjectConstructor {
  new (value?: any): Object;
  (): any;
  (value: any): any;
  readonly prototype: Object;
  /** A new object that inherits from `prototype`. */
  create(
    prototype: object | null,
    properties?: PropertyDescriptorMap & ThisType<any>,
  ): any;
  getPrototypeOf(object: any): any;
  getOwnPropertyDescriptor(
    object: any,
    key: PropertyKey,
  ): PropertyDescriptor | undefined;
  /** The object's own string keys, enumerable or not. */
  getOwnPropertyNames(object: any): string[];
  defineProperty<T>(
    object: T,
    key: PropertyKey,
    descriptor: PropertyDescriptor & ThisType<any>,
  ): T;
  defineProperties<T>(
    object: T,
    descriptors: PropertyDescriptorMap & ThisType<any>,
  ): T;
  /** Stops properties from being added, removed or changed. It is shallow. */
  freeze<F extends Function>(object: F): F;
  freeze<
    T extends { [key: string]: V | object | null | undefined },
    V extends string | number | bigint | boolean | symbol,
  >(
    object: T,
  ): Readonly<T>;
  freeze<T>(object: T): Readonly<T>;
  /** Stops properties from being added or removed. */
  seal<T>(object: T): T;
  preventExtensions<T>(object: T): T;
  isFrozen(object: any): boolean;
  isSealed(object: any): boolean;
  isExtensible(object: any): boolean;
  /** The object's own enumerable string keys. */
  keys(object: {}): string[];
}
declare var Object: ObjectConstructor;

interface Function {
  apply(this: Function, receiver: any, args?: any): any;
  call(this: Function, receiver: any, ...args: any[]): any;
  bind(this: Function, receiver: any, ...args: any[]): any;
  toString(): string;
  prototype: any;
  /** How many parameters come before the first with a default. */
  readonly length: number;
  arguments: any;
  caller: Function;
}

interface FunctionConstructor {
  new (...source: string[]): Function;
  (...source: string[]): Function;
  readonly prototype: Function;
}
declare var Function: FunctionConstructor;

interface CallableFunction extends Function {
  /** Calls the function with this `this` and an array of arguments. */
  apply<This, R>(this: (this: This) => R, receiver: This): R;
  apply<This, A extends any[], R>(
    this: (this: This, ...args: A) => R,
    receiver: This,
    args: A,
  ): R;
  /** Calls the function with this `this`. */
  call<This, A extends any[], R>(
    this: (this: This, ...args: A) => R,
    receiver: This,
    ...args: A
  ): R;
  /** A function whose `this` and first arguments are fixed. */
  bind<F>(this: F, receiver: ThisParameterType<F>): OmitThisParameter<F>;
  bind<This, Fixed extends any[], Rest extends any[], R>(
    this: (this: This, ...args: [...Fixed, ...Rest]) => R,
    receiver: This,
    ...fixed: Fixed
  ): (...args: Rest) => R;
}

interface NewableFunction extends Function {
  apply<T>(this: new () => T, receiver: T): void;
  apply<T, A extends any[]>(
    this: new (...args: A) => T,
    receiver: T,
    args: A,
  ): void;
  call<T, A extends any[]>(
    this: new (...args: A) => T,
    receiver: T,
    ...args: A
  ): void;
  bind<F>(this: F, receiver: any): F;
  bind<Fixed extends any[], Rest extends any[], R>(
    this: new (...args: [...Fixed, ...Rest]) => R,
    receiver: any,
    ...fixed: Fixed
  ): new (...args: Rest) => R;
}

interface IArguments {
  [index: number]: any;
  length: number;
  callee: Function;
}

interface String {
  /** The number of UTF-16 code units. */
  readonly length: number;
  readonly [index: number]: string;
  charAt(index: number): string;
  /** The UTF-16 code unit at `index`, or `NaN` past the end. */
  charCodeAt(index: number): number;
  concat(...others: string[]): string;
  /** Where `part` first occurs, or -1. */
  indexOf(part: string, from?: number): number;
  lastIndexOf(part: string, from?: number): number;
  /** Negative, zero or positive as this string sorts before, with or after `other`. */
  localeCompare(
    other: string,
    locales?: Intl.LocalesArgument,
    options?: Intl.CollatorOptions,
  ): number;
  match(pattern: string | RegExp): RegExpMatchArray | null;
  /** Replaces the first match, or every match of a pattern with the `g` flag. */
  replace(pattern: string | RegExp, replacement: string): string;
  replace(
    pattern: string | RegExp,
    replacer: (match: string, ...groups: any[]) => string,
  ): string;
  search(pattern: string | RegExp): number;
  /** The part from `start` up to `end`. A negative index counts from the end. */
  slice(start?: number, end?: number): string;
  split(separator: string | RegExp, limit?: number): string[];
  substring(start: number, end?: number): string;
  substr(start: number, length?: number): string;
  toLowerCase(): string;
  toUpperCase(): string;
  toLocaleLowerCase(locales?: Intl.LocalesArgument): string;
  toLocaleUpperCase(locales?: Intl.LocalesArgument): string;
  /** The string without white space at either end. */
  trim(): string;
  toString(): string;
  valueOf(): string;
}

interface StringConstructor {
  new (value?: any): String;
  (value?: any): string;
  readonly prototype: String;
  fromCharCode(...codeUnits: number[]): string;
}
declare var String: StringConstructor;

interface TemplateStringsArray extends ReadonlyArray<string> {
  /** The same texts, with their escapes as written. */
  readonly raw: readonly string[];
}

interface Boolean {
  valueOf(): boolean;
}

interface BooleanConstructor {
  new (value?: any): Boolean;
  <T>(value?: T): boolean;
  readonly prototype: Boolean;
}
declare var Boolean: BooleanConstructor;

interface Number {
  toString(radix?: number): string;
  /** The number with exactly this many digits after the point. */
  toFixed(digits?: number): string;
  toExponential(digits?: number): string;
  /** The number with this many significant digits. */
  toPrecision(digits?: number): string;
  toLocaleString(
    locales?: Intl.LocalesArgument,
    options?: Intl.NumberFormatOptions,
  ): string;
  valueOf(): number;
}

interface NumberConstructor {
  new (value?: any): Number;
  (value?: any): number;
  readonly prototype: Number;
  readonly MAX_VALUE: number;
  /** The smallest number above zero. */
  readonly MIN_VALUE: number;
  readonly NaN: number;
  readonly NEGATIVE_INFINITY: number;
  readonly POSITIVE_INFINITY: number;
}
declare var Number: NumberConstructor;

interface Math {
  readonly E: number;
  readonly LN10: number;
  readonly LN2: number;
  readonly LOG10E: number;
  readonly LOG2E: number;
  readonly PI: number;
  readonly SQRT1_2: number;
  readonly SQRT2: number;
  abs(x: number): number;
  acos(x: number): number;
  asin(x: number): number;
  atan(x: number): number;
  /** The angle of the point (x, y), in radians. */
  atan2(y: number, x: number): number;
  ceil(x: number): number;
  cos(x: number): number;
  exp(x: number): number;
  floor(x: number): number;
  /** The natural logarithm. */
  log(x: number): number;
  max(...values: number[]): number;
  min(...values: number[]): number;
  pow(base: number, exponent: number): number;
  /** A pseudorandom number from 0 up to 1. */
  random(): number;
  /** The nearest integer. A half rounds upwards. */
  round(x: number): number;
  sin(x: number): number;
  sqrt(x: number): number;
  tan(x: number): number;
}
declare var Math: Math;

interface Date {
  /** Milliseconds since the start of 1970, UTC. */
  getTime(): number;
  getFullYear(): number;
  /** From 0 for January. */
  getMonth(): number;
  /** The day of the month, from 1. */
  getDate(): number;
  /** The day of the week, from 0 for Sunday. */
  getDay(): number;
  getHours(): number;
  getMinutes(): number;
  getSeconds(): number;
  getMilliseconds(): number;
  getUTCFullYear(): number;
  getUTCMonth(): number;
  getUTCDate(): number;
  getUTCDay(): number;
  getUTCHours(): number;
  getUTCMinutes(): number;
  getUTCSeconds(): number;
  getUTCMilliseconds(): number;
  /** Minutes to add to local time to get UTC. */
  getTimezoneOffset(): number;
  setTime(time: number): number;
  setFullYear(year: number, month?: number, day?: number): number;
  setMonth(month: number, day?: number): number;
  setDate(day: number): number;
  setHours(
    hours: number,
    minutes?: number,
    seconds?: number,
    milliseconds?: number,
  ): number;
  setMinutes(minutes: number, seconds?: number, milliseconds?: number): number;
  setSeconds(seconds: number, milliseconds?: number): number;
  setMilliseconds(milliseconds: number): number;
  setUTCFullYear(year: number, month?: number, day?: number): number;
  setUTCMonth(month: number, day?: number): number;
  setUTCDate(day: number): number;
  setUTCHours(
    hours: number,
    minutes?: number,
    seconds?: number,
    milliseconds?: number,
  ): number;
  setUTCMinutes(
    minutes: number,
    seconds?: number,
    milliseconds?: number,
  ): number;
  setUTCSeconds(seconds: number, milliseconds?: number): number;
  setUTCMilliseconds(milliseconds: number): number;
  toString(): string;
  toDateString(): string;
  toTimeString(): string;
  toUTCString(): string;
  /** As in `2024-02-29T12:00:00.000Z`. */
  toISOString(): string;
  toJSON(key?: any): string;
  toLocaleString(
    locales?: Intl.LocalesArgument,
    options?: Intl.DateTimeFormatOptions,
  ): string;
  toLocaleDateString(
    locales?: Intl.LocalesArgument,
    options?: Intl.DateTimeFormatOptions,
  ): string;
  toLocaleTimeString(
    locales?: Intl.LocalesArgument,
    options?: Intl.DateTimeFormatOptions,
  ): string;
  valueOf(): number;
}

interface DateConstructor {
  new (): Date;
  new (value: number | string | Date): Date;
  new (
    year: number,
    month: number,
    day?: number,
    hours?: number,
    minutes?: number,
    seconds?: number,
    ms?: number,
  ): Date;
  (): string;
  readonly prototype: Date;
  now(): number;
  parse(text: string): number;
  UTC(
    year: number,
    month?: number,
    day?: number,
    hours?: number,
    minutes?: number,
    seconds?: number,
    ms?: number,
  ): number;
}
declare var Date: DateConstructor;

interface RegExpMatchArray extends Array<string> {
  0: string;
  index?: number;
  input?: string;
}

interface RegExpExecArray extends Array<string> {
  0: string;
  index: number;
  input: string;
}

interface RegExp {
  /** The next match and its groups. With the `g` or `y` flag it starts at `lastIndex` and moves it on. */
  exec(text: string): RegExpExecArray | null;
  test(text: string): boolean;
  readonly source: string;
  readonly global: boolean;
  readonly ignoreCase: boolean;
  readonly multiline: boolean;
  lastIndex: number;
  compile(pattern: string, flags?: string): this;
}

interface RegExpConstructor {
  new (pattern: RegExp | string, flags?: string): RegExp;
  (pattern: RegExp | string, flags?: string): RegExp;
  readonly prototype: RegExp;
  [group: `$${string}`]: string;
  input: string;
  lastMatch: string;
}
declare var RegExp: RegExpConstructor;

interface Error {
  name: string;
  message: string;
  stack?: string;
}

interface ErrorConstructor {
  new (message?: string): Error;
  (message?: string): Error;
  readonly prototype: Error;
}
declare var Error: ErrorConstructor;

interface EvalError extends Error {}
interface EvalErrorConstructor extends ErrorConstructor {
  new (message?: string): EvalError;
  (message?: string): EvalError;
  readonly prototype: EvalError;
}
declare var EvalError: EvalErrorConstructor;

interface RangeError extends Error {}
interface RangeErrorConstructor extends ErrorConstructor {
  new (message?: string): RangeError;
  (message?: string): RangeError;
  readonly prototype: RangeError;
}
declare var RangeError: RangeErrorConstructor;

interface ReferenceError extends Error {}
interface ReferenceErrorConstructor extends ErrorConstructor {
  new (message?: string): ReferenceError;
  (message?: string): ReferenceError;
  readonly prototype: ReferenceError;
}
declare var ReferenceError: ReferenceErrorConstructor;

interface SyntaxError extends Error {}
interface SyntaxErrorConstructor extends ErrorConstructor {
  new (message?: string): SyntaxError;
  (message?: string): SyntaxError;
  readonly prototype: SyntaxError;
}
declare var SyntaxError: SyntaxErrorConstructor;

interface TypeError extends Error {}
interface TypeErrorConstructor extends ErrorConstructor {
  new (message?: string): TypeError;
  (message?: string): TypeError;
  readonly prototype: TypeError;
}
declare var TypeError: TypeErrorConstructor;

interface URIError extends Error {}
interface URIErrorConstructor extends ErrorConstructor {
  new (message?: string): URIError;
  (message?: string): URIError;
  readonly prototype: URIError;
}
declare var URIError: URIErrorConstructor;

interface JSON {
  /** The value that JSON text describes. `reviver` may replace each part, innermost first. */
  parse(
    text: string,
    reviver?: (this: any, key: string, value: any) => any,
  ): any;
  /** The JSON text for a value. `replacer` changes or picks properties, and `indent` spreads it over lines. */
  stringify(
    value: any,
    replacer?: (this: any, key: string, value: any) => any,
    indent?: string | number,
  ): string;
  stringify(
    value: any,
    keys?: (number | string)[] | null,
    indent?: string | number,
  ): string;
}
declare var JSON: JSON;

interface ArrayLike<T> {
  readonly length: number;
  readonly [index: number]: T;
}

interface ConcatArray<T> extends ArrayLike<T> {
  join(separator?: string): string;
  slice(start?: number, end?: number): T[];
}

/** What arrays and read-only arrays share. `Self` is what their callbacks are given. */
interface ArrayQueries<T, Self> {
  /** A new array of these elements and then the others. Arrays among those are spread. */
  concat(...others: ConcatArray<T>[]): T[];
  concat(...others: (T | ConcatArray<T>)[]): T[];
  join(separator?: string): string;
  /** A copy of the part from `start` up to `end`. A negative index counts from the end. */
  slice(start?: number, end?: number): T[];
  /** Where `value` first occurs, or -1. */
  indexOf(value: T, from?: number): number;
  lastIndexOf(value: T, from?: number): number;
  some(
    test: (value: T, index: number, array: Self) => unknown,
    receiver?: any,
  ): boolean;
  forEach(
    action: (value: T, index: number, array: Self) => void,
    receiver?: any,
  ): void;
  /** A new array of what `change` gives for each element. */
  map<U>(
    change: (value: T, index: number, array: Self) => U,
    receiver?: any,
  ): U[];
  /** A new array of the elements that pass `test`. */
  filter<S extends T>(
    test: (value: T, index: number, array: Self) => value is S,
    receiver?: any,
  ): S[];
  filter(
    test: (value: T, index: number, array: Self) => unknown,
    receiver?: any,
  ): T[];
  /** Folds the elements into one value, from the first to the last. */
  reduce(step: (total: T, value: T, index: number, array: Self) => T): T;
  reduce(
    step: (total: T, value: T, index: number, array: Self) => T,
    initial: T,
  ): T;
  reduce<U>(
    step: (total: U, value: T, index: number, array: Self) => U,
    initial: U,
  ): U;
  reduceRight(step: (total: T, value: T, index: number, array: Self) => T): T;
  reduceRight(
    step: (total: T, value: T, index: number, array: Self) => T,
    initial: T,
  ): T;
  reduceRight<U>(
    step: (total: U, value: T, index: number, array: Self) => U,
    initial: U,
  ): U;
  toString(): string;
  toLocaleString(locales?: Intl.LocalesArgument, options?: object): string;
}

interface ReadonlyArray<T> extends ArrayQueries<T, readonly T[]> {
  readonly length: number;
  readonly [index: number]: T;
  every<S extends T>(
    test: (value: T, index: number, array: readonly T[]) => value is S,
    receiver?: any,
  ): this is readonly S[];
  every(
    test: (value: T, index: number, array: readonly T[]) => unknown,
    receiver?: any,
  ): boolean;
}

interface Array<T> extends ArrayQueries<T, T[]> {
  length: number;
  [index: number]: T;
  /** Removes the last element and gives it. */
  pop(): T | undefined;
  /** Adds to the end, and gives the new length. */
  push(...values: T[]): number;
  /** Removes the first element and gives it. */
  shift(): T | undefined;
  /** Adds to the start, and gives the new length. */
  unshift(...values: T[]): number;
  reverse(): T[];
  /** Sorts in place, stably. With no `compare`, elements sort as strings. */
  sort(compare?: (a: T, b: T) => number): this;
  /** Removes `count` elements at `start`, puts `values` there, and gives what it removed. */
  splice(start: number, count?: number): T[];
  splice(start: number, count: number, ...values: T[]): T[];
  every<S extends T>(
    test: (value: T, index: number, array: T[]) => value is S,
    receiver?: any,
  ): this is S[];
  every(
    test: (value: T, index: number, array: T[]) => unknown,
    receiver?: any,
  ): boolean;
}

interface ArrayConstructor {
  new (length?: number): any[];
  new <T>(length: number): T[];
  new <T>(...values: T[]): T[];
  (length?: number): any[];
  <T>(length: number): T[];
  <T>(...values: T[]): T[];
  readonly prototype: any[];
  isArray(value: any): value is any[];
}
declare var Array: ArrayConstructor;

interface PromiseLike<T> {
  then<Fulfilled = T, Rejected = never>(
    onFulfilled?: ((value: T) => Fulfilled | PromiseLike<Fulfilled>) | null,
    onRejected?: ((reason: any) => Rejected | PromiseLike<Rejected>) | null,
  ): PromiseLike<Fulfilled | Rejected>;
}

/** A value that may not be there yet. */
interface Promise<T> {
  /** A promise of what the callback for this one's outcome gives. */
  then<Fulfilled = T, Rejected = never>(
    onFulfilled?: ((value: T) => Fulfilled | PromiseLike<Fulfilled>) | null,
    onRejected?: ((reason: any) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<Fulfilled | Rejected>;
  catch<Rejected = never>(
    onRejected?: ((reason: any) => Rejected | PromiseLike<Rejected>) | null,
  ): Promise<T | Rejected>;
}

type PromiseConstructorLike = new <T>(
  start: (
    resolve: (value: T | PromiseLike<T>) => void,
    reject: (reason?: any) => void,
  ) => void,
) => PromiseLike<T>;

interface ImportMeta {}

/** Marks what `this` is in the methods of an object literal. */
interface ThisType<T> {}

/** The kinds of value that can be held weakly, by name. */
interface WeakKeyTypes {
  object: object;
}
type WeakKey = WeakKeyTypes[keyof WeakKeyTypes];

/** What `await` gives for a `T`. */
type Awaited<T> = T extends null | undefined
  ? T
  : T extends object & {
        then(onFulfilled: infer Callback, ...rest: infer _): any;
      }
    ? Callback extends (value: infer Value, ...rest: infer _) => any
      ? Awaited<Value>
      : never
    : T;
/** `T` with every property optional. */
type Partial<T> = { [P in keyof T]?: T[P] };
/** `T` with no property optional. */
type Required<T> = { [P in keyof T]-?: T[P] };
/** `T` with every property read-only. */
type Readonly<T> = { readonly [P in keyof T]: T[P] };
/** The properties `K` of `T`. */
type Pick<T, K extends keyof T> = { [P in K]: T[P] };
/** The properties of `T` other than `K`. */
type Omit<T, K extends keyof any> = Pick<T, Exclude<keyof T, K>>;
/** An object with a `V` under each key in `K`. */
type Record<K extends keyof any, V> = { [P in K]: V };
/** The members of the union `T` that are not a `U`. */
type Exclude<T, U> = T extends U ? never : T;
/** The members of the union `T` that are a `U`. */
type Extract<T, U> = T extends U ? T : never;
type NonNullable<T> = T & {};
type Parameters<F extends (...args: any) => any> = F extends (
  ...args: infer A
) => any
  ? A
  : never;
type ReturnType<F extends (...args: any) => any> = F extends (
  ...args: any
) => infer R
  ? R
  : any;
type ConstructorParameters<C extends abstract new (...args: any) => any> =
  C extends abstract new (...args: infer A) => any ? A : never;
type InstanceType<C extends abstract new (...args: any) => any> =
  C extends abstract new (...args: any) => infer R ? R : any;
type ThisParameterType<F> = F extends (this: infer This, ...args: never) => any
  ? This
  : unknown;
type OmitThisParameter<F> =
  unknown extends ThisParameterType<F>
    ? F
    : F extends (...args: infer A) => infer R
      ? (...args: A) => R
      : F;
type Uppercase<S extends string> = intrinsic;
type Lowercase<S extends string> = intrinsic;
type Capitalize<S extends string> = intrinsic;
type Uncapitalize<S extends string> = intrinsic;
/** `T`, but not as evidence for inferring a type argument. */
type NoInfer<T> = intrinsic;
