// What ECMAScript 2023 added.

interface ArrayQueries<T, Self> {
  findLast<S extends T>(
    test: (value: T, index: number, array: Self) => value is S,
    receiver?: any,
  ): S | undefined;
  findLast(
    test: (value: T, index: number, array: Self) => unknown,
    receiver?: any,
  ): T | undefined;
  findLastIndex(
    test: (value: T, index: number, array: Self) => unknown,
    receiver?: any,
  ): number;
  /** A reversed copy. */
  toReversed(): T[];
  /** A sorted copy. */
  toSorted(compare?: (a: T, b: T) => number): T[];
  /** A copy with `values` in place of `count` elements at `start`. */
  toSpliced(start: number, count?: number, ...values: T[]): T[];
  /** A copy with `value` at `index`. */
  with(index: number, value: T): T[];
}

interface TypedArrayMethods<Element, Copy, View> {
  findLast(
    test: (value: Element, index: number, array: this) => unknown,
    receiver?: any,
  ): Element | undefined;
  findLastIndex(
    test: (value: Element, index: number, array: this) => unknown,
    receiver?: any,
  ): number;
  toReversed(): Copy;
  toSorted(compare?: (a: Element, b: Element) => number): Copy;
  with(index: number, value: Element): Copy;
}

interface WeakKeyTypes {
  symbol: symbol;
}
