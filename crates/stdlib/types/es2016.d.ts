// What ECMAScript 2016 added.

interface ArrayQueries<T, Self> {
  /** Whether `value` is an element. Unlike `indexOf`, it finds `NaN`. */
  includes(value: T, from?: number): boolean;
}

interface TypedArrayMethods<Element, Copy, View> {
  includes(value: Element, from?: number): boolean;
}
