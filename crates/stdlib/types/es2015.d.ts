// What ECMAScript 2015 added.

interface SymbolConstructor {
  /** A new symbol, unlike any other. */
  (description?: string | number): symbol;
  readonly prototype: Symbol;
  /** The symbol that the whole program shares under this key. */
  for(key: string): symbol;
  keyFor(symbol: symbol): string | undefined;
  readonly hasInstance: unique symbol;
  readonly isConcatSpreadable: unique symbol;
  readonly iterator: unique symbol;
  readonly match: unique symbol;
  readonly replace: unique symbol;
  readonly search: unique symbol;
  readonly species: unique symbol;
  readonly split: unique symbol;
  readonly toPrimitive: unique symbol;
  readonly toStringTag: unique symbol;
  readonly unscopables: unique symbol;
}
declare var Symbol: SymbolConstructor;

interface Symbol {
  [Symbol.toPrimitive](hint: string): symbol;
  readonly [Symbol.toStringTag]: string;
}

interface IteratorYieldResult<TYield> {
  done?: false;
  value: TYield;
}

interface IteratorReturnResult<TReturn> {
  done: true;
  value: TReturn;
}

type IteratorResult<T, TReturn = any> =
  IteratorYieldResult<T> | IteratorReturnResult<TReturn>;

interface Iterator<T, TReturn = any, TNext = any> {
  next(...[value]: [] | [TNext]): IteratorResult<T, TReturn>;
  return?(value?: TReturn): IteratorResult<T, TReturn>;
  throw?(error?: any): IteratorResult<T, TReturn>;
}

/** What `for ... of` and spreads accept. */
interface Iterable<T, TReturn = any, TNext = any> {
  [Symbol.iterator](): Iterator<T, TReturn, TNext>;
}

interface IterableIterator<T, TReturn = any, TNext = any> extends Iterator<
  T,
  TReturn,
  TNext
> {
  [Symbol.iterator](): IterableIterator<T, TReturn, TNext>;
}

/** An iterator that inherits from `Iterator.prototype`. */
interface IteratorObject<
  T,
  TReturn = unknown,
  TNext = unknown,
> extends Iterator<T, TReturn, TNext> {
  [Symbol.iterator](): IteratorObject<T, TReturn, TNext>;
}

/** What the built-in iterators finish with: `undefined` in strict projects, and otherwise `any`. */
type BuiltinIteratorReturn = intrinsic;

interface ArrayIterator<T> extends IteratorObject<
  T,
  BuiltinIteratorReturn,
  unknown
> {
  [Symbol.iterator](): ArrayIterator<T>;
}

interface MapIterator<T> extends IteratorObject<
  T,
  BuiltinIteratorReturn,
  unknown
> {
  [Symbol.iterator](): MapIterator<T>;
}

interface SetIterator<T> extends IteratorObject<
  T,
  BuiltinIteratorReturn,
  unknown
> {
  [Symbol.iterator](): SetIterator<T>;
}

interface StringIterator<T> extends IteratorObject<
  T,
  BuiltinIteratorReturn,
  unknown
> {
  [Symbol.iterator](): StringIterator<T>;
}

interface Generator<
  T = unknown,
  TReturn = any,
  TNext = any,
> extends IteratorObject<T, TReturn, TNext> {
  next(...[value]: [] | [TNext]): IteratorResult<T, TReturn>;
  return(value: TReturn): IteratorResult<T, TReturn>;
  throw(error: any): IteratorResult<T, TReturn>;
  [Symbol.iterator](): Generator<T, TReturn, TNext>;
}

interface GeneratorFunction extends Function {
  (...args: any[]): Generator;
}

interface ArrayQueries<T, Self> {
  /** The first element that passes `test`. */
  find<S extends T>(
    test: (value: T, index: number, array: Self) => value is S,
    receiver?: any,
  ): S | undefined;
  find(
    test: (value: T, index: number, array: Self) => unknown,
    receiver?: any,
  ): T | undefined;
  /** The index of the first element that passes `test`, or -1. */
  findIndex(
    test: (value: T, index: number, array: Self) => unknown,
    receiver?: any,
  ): number;
  keys(): ArrayIterator<number>;
  values(): ArrayIterator<T>;
  entries(): ArrayIterator<[number, T]>;
  [Symbol.iterator](): ArrayIterator<T>;
  readonly [Symbol.unscopables]: { [name: string]: boolean | undefined };
}

interface Array<T> {
  fill(value: T, start?: number, end?: number): this;
  copyWithin(target: number, start: number, end?: number): this;
}

interface ArrayConstructor {
  /** A new array of the values of something iterable or with a `length`, each passed through `change`. */
  from<T>(values: Iterable<T> | ArrayLike<T>): T[];
  from<T, U>(
    values: Iterable<T> | ArrayLike<T>,
    change: (value: T, index: number) => U,
    receiver?: any,
  ): U[];
  of<T>(...values: T[]): T[];
  readonly [Symbol.species]: ArrayConstructor;
}

interface IArguments {
  [Symbol.iterator](): ArrayIterator<any>;
}

interface Function {
  readonly name: string;
  [Symbol.hasInstance](value: any): boolean;
}

interface Date {
  [Symbol.toPrimitive](hint: "default" | "string"): string;
  [Symbol.toPrimitive](hint: "number"): number;
  [Symbol.toPrimitive](hint: string): string | number;
}

interface Math {
  acosh(x: number): number;
  asinh(x: number): number;
  atanh(x: number): number;
  cbrt(x: number): number;
  /** The number of leading zero bits, in 32. */
  clz32(x: number): number;
  cosh(x: number): number;
  expm1(x: number): number;
  /** The nearest 32-bit float. */
  fround(x: number): number;
  hypot(...values: number[]): number;
  /** The product of two 32-bit integers, wrapped to 32 bits. */
  imul(x: number, y: number): number;
  log10(x: number): number;
  log1p(x: number): number;
  log2(x: number): number;
  sign(x: number): number;
  sinh(x: number): number;
  tanh(x: number): number;
  trunc(x: number): number;
  readonly [Symbol.toStringTag]: string;
}

interface NumberConstructor {
  /** The gap between 1 and the next number. */
  readonly EPSILON: number;
  readonly MAX_SAFE_INTEGER: number;
  readonly MIN_SAFE_INTEGER: number;
  isFinite(value: unknown): boolean;
  isInteger(value: unknown): boolean;
  isNaN(value: unknown): boolean;
  isSafeInteger(value: unknown): boolean;
  parseFloat(text: string): number;
  parseInt(text: string, radix?: number): number;
}

interface ObjectConstructor {
  /** Copies the own enumerable properties of each source to `target`. */
  assign<T extends {}, A>(target: T, source: A): T & A;
  assign<T extends {}, A, B>(target: T, first: A, second: B): T & A & B;
  assign<T extends {}, A, B, C>(
    target: T,
    first: A,
    second: B,
    third: C,
  ): T & A & B & C;
  assign(target: object, ...sources: any[]): any;
  getOwnPropertySymbols(object: any): symbol[];
  /** Like `===`, but `NaN` is itself and the two zeros differ. */
  is(left: any, right: any): boolean;
  setPrototypeOf(object: any, prototype: object | null): any;
}

interface RegExp {
  readonly flags: string;
  readonly sticky: boolean;
  readonly unicode: boolean;
  [Symbol.match](text: string): RegExpMatchArray | null;
  [Symbol.replace](
    text: string,
    replacement: string | ((match: string, ...groups: any[]) => string),
  ): string;
  [Symbol.search](text: string): number;
  [Symbol.split](text: string, limit?: number): string[];
}

interface String {
  /** The code point that starts at `index`. */
  codePointAt(index: number): number | undefined;
  includes(part: string, from?: number): boolean;
  startsWith(part: string, from?: number): boolean;
  endsWith(part: string, end?: number): boolean;
  normalize(form?: string): string;
  repeat(count: number): string;
  match(matcher: {
    [Symbol.match](text: string): RegExpMatchArray | null;
  }): RegExpMatchArray | null;
  replace(
    matcher: { [Symbol.replace](text: string, replacement: string): string },
    replacement: string,
  ): string;
  search(matcher: { [Symbol.search](text: string): number }): number;
  split(
    splitter: { [Symbol.split](text: string, limit?: number): string[] },
    limit?: number,
  ): string[];
  /** Iterates over code points, not code units. */
  [Symbol.iterator](): StringIterator<string>;
}

interface StringConstructor {
  fromCodePoint(...codePoints: number[]): string;
  /** A template's text with its escapes left as written. */
  raw(template: { raw: ArrayLike<string> }, ...values: any[]): string;
}

interface ReadonlyMap<K, V> {
  readonly size: number;
  get(key: K): V | undefined;
  has(key: K): boolean;
  forEach(
    action: (value: V, key: K, map: ReadonlyMap<K, V>) => void,
    receiver?: any,
  ): void;
  keys(): MapIterator<K>;
  values(): MapIterator<V>;
  entries(): MapIterator<[K, V]>;
  [Symbol.iterator](): MapIterator<[K, V]>;
}

/** Values by key, in the order in which the keys were added. */
interface Map<K, V> extends ReadonlyMap<K, V> {
  set(key: K, value: V): this;
  /** Removes a key, and tells whether it was there. */
  delete(key: K): boolean;
  clear(): void;
  forEach(
    action: (value: V, key: K, map: Map<K, V>) => void,
    receiver?: any,
  ): void;
  readonly [Symbol.toStringTag]: string;
}

interface MapConstructor {
  new (): Map<any, any>;
  new <K, V>(entries?: Iterable<readonly [K, V]> | null): Map<K, V>;
  readonly prototype: Map<any, any>;
  readonly [Symbol.species]: MapConstructor;
}
declare var Map: MapConstructor;

interface ReadonlySet<T> {
  readonly size: number;
  has(value: T): boolean;
  forEach(
    action: (value: T, key: T, set: ReadonlySet<T>) => void,
    receiver?: any,
  ): void;
  keys(): SetIterator<T>;
  values(): SetIterator<T>;
  entries(): SetIterator<[T, T]>;
  [Symbol.iterator](): SetIterator<T>;
}

/** Distinct values, in the order in which they were added. */
interface Set<T> extends ReadonlySet<T> {
  add(value: T): this;
  /** Removes a value, and tells whether it was there. */
  delete(value: T): boolean;
  clear(): void;
  forEach(
    action: (value: T, key: T, set: Set<T>) => void,
    receiver?: any,
  ): void;
  readonly [Symbol.toStringTag]: string;
}

interface SetConstructor {
  new <T = any>(values?: readonly T[] | null): Set<T>;
  new <T>(values?: Iterable<T> | null): Set<T>;
  readonly prototype: Set<any>;
  readonly [Symbol.species]: SetConstructor;
}
declare var Set: SetConstructor;

/** A map that does not keep its keys alive. */
interface WeakMap<K extends WeakKey, V> {
  get(key: K): V | undefined;
  has(key: K): boolean;
  set(key: K, value: V): this;
  delete(key: K): boolean;
  readonly [Symbol.toStringTag]: string;
}

interface WeakMapConstructor {
  new <K extends WeakKey = WeakKey, V = any>(
    entries?: Iterable<readonly [K, V]> | null,
  ): WeakMap<K, V>;
  readonly prototype: WeakMap<WeakKey, any>;
}
declare var WeakMap: WeakMapConstructor;

/** A set that does not keep its values alive. */
interface WeakSet<T extends WeakKey> {
  add(value: T): this;
  has(value: T): boolean;
  delete(value: T): boolean;
  readonly [Symbol.toStringTag]: string;
}

interface WeakSetConstructor {
  new <T extends WeakKey = WeakKey>(values?: Iterable<T> | null): WeakSet<T>;
  readonly prototype: WeakSet<WeakKey>;
}
declare var WeakSet: WeakSetConstructor;

interface Promise<T> {
  readonly [Symbol.toStringTag]: string;
}

interface PromiseConstructor {
  new <T>(
    start: (
      resolve: (value: T | PromiseLike<T>) => void,
      reject: (reason?: any) => void,
    ) => void,
  ): Promise<T>;
  readonly prototype: Promise<any>;
  /** Waits for all the values, and fails as soon as one does. */
  all<T extends readonly unknown[] | []>(
    values: T,
  ): Promise<{ -readonly [P in keyof T]: Awaited<T[P]> }>;
  all<T>(values: Iterable<T | PromiseLike<T>>): Promise<Awaited<T>[]>;
  /** Settles as the first of the values does. */
  race<T extends readonly unknown[] | []>(
    values: T,
  ): Promise<Awaited<T[number]>>;
  race<T>(values: Iterable<T | PromiseLike<T>>): Promise<Awaited<T>>;
  resolve(): Promise<void>;
  resolve<T>(value: T): Promise<Awaited<T>>;
  resolve<T>(value: T | PromiseLike<T>): Promise<Awaited<T>>;
  reject<T = never>(reason?: any): Promise<T>;
  readonly [Symbol.species]: PromiseConstructor;
}
declare var Promise: PromiseConstructor;

/** The operations that a proxy intercepts. */
interface ProxyHandler<T extends object> {
  apply?(target: T, receiver: any, args: any[]): any;
  construct?(target: T, args: any[], newTarget: Function): object;
  defineProperty?(
    target: T,
    key: string | symbol,
    descriptor: PropertyDescriptor,
  ): boolean;
  deleteProperty?(target: T, key: string | symbol): boolean;
  get?(target: T, key: string | symbol, receiver: any): any;
  getOwnPropertyDescriptor?(
    target: T,
    key: string | symbol,
  ): PropertyDescriptor | undefined;
  getPrototypeOf?(target: T): object | null;
  has?(target: T, key: string | symbol): boolean;
  isExtensible?(target: T): boolean;
  ownKeys?(target: T): ArrayLike<string | symbol>;
  preventExtensions?(target: T): boolean;
  set?(target: T, key: string | symbol, value: any, receiver: any): boolean;
  setPrototypeOf?(target: T, prototype: object | null): boolean;
}

interface ProxyConstructor {
  new <T extends object>(target: T, handler: ProxyHandler<T>): T;
  revocable<T extends object>(
    target: T,
    handler: ProxyHandler<T>,
  ): { proxy: T; revoke: () => void };
}
declare var Proxy: ProxyConstructor;

/** The operations that a proxy can intercept, as functions. */
declare namespace Reflect {
  function apply<This, A extends readonly any[], R>(
    target: (this: This, ...args: A) => R,
    receiver: This,
    args: Readonly<A>,
  ): R;
  function apply(target: Function, receiver: any, args: ArrayLike<any>): any;
  function construct<A extends readonly any[], R>(
    target: new (...args: A) => R,
    args: Readonly<A>,
    newTarget?: Function,
  ): R;
  function construct(
    target: Function,
    args: ArrayLike<any>,
    newTarget?: Function,
  ): any;
  function defineProperty(
    target: object,
    key: PropertyKey,
    descriptor: PropertyDescriptor & ThisType<any>,
  ): boolean;
  function deleteProperty(target: object, key: PropertyKey): boolean;
  function get<T extends object, K extends PropertyKey>(
    target: T,
    key: K,
    receiver?: unknown,
  ): K extends keyof T ? T[K] : any;
  function getOwnPropertyDescriptor(
    target: object,
    key: PropertyKey,
  ): PropertyDescriptor | undefined;
  function getPrototypeOf(target: object): object | null;
  function has(target: object, key: PropertyKey): boolean;
  function isExtensible(target: object): boolean;
  function ownKeys(target: object): (string | symbol)[];
  function preventExtensions(target: object): boolean;
  function set(
    target: object,
    key: PropertyKey,
    value: any,
    receiver?: any,
  ): boolean;
  function setPrototypeOf(target: object, prototype: object | null): boolean;
}
