// What ECMAScript 2019 added.

/** The elements that remain when `Depth` levels of nested arrays are spread. */
type FlatArray<Nested, Depth extends number> = {
  done: Nested;
  deeper: Nested extends ReadonlyArray<infer Inner>
    ? FlatArray<
        Inner,
        [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15][Depth]
      >
    : Nested;
}[Depth extends -1 ? "done" : "deeper"];

interface ArrayQueries<T, Self> {
  /** Maps each element, and spreads the results that are arrays. */
  flatMap<U>(
    change: (value: T, index: number, array: T[]) => U | ReadonlyArray<U>,
    receiver?: any,
  ): U[];
  /** A new array with nested arrays spread, to `depth` levels or one. */
  flat<Nested, Depth extends number = 1>(
    this: Nested,
    depth?: Depth,
  ): FlatArray<Nested, Depth>[];
}

interface ObjectConstructor {
  fromEntries<T = any>(
    entries: Iterable<readonly [PropertyKey, T]>,
  ): { [key: string]: T };
  fromEntries(entries: Iterable<readonly any[]>): any;
}

interface String {
  trimStart(): string;
  trimEnd(): string;
  trimLeft(): string;
  trimRight(): string;
}

interface Symbol {
  readonly description: string | undefined;
}
