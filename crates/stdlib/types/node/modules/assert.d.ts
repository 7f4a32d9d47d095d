type Message = string | Error;

/** Throws an `AssertionError` unless the value is truthy. */
declare function assert(value: unknown, message?: Message): asserts value;

declare namespace assert {
  class AssertionError extends Error {
    constructor(options?: {
      message?: string;
      actual?: unknown;
      expected?: unknown;
      operator?: string;
    });
    actual: unknown;
    expected: unknown;
    operator: string;
    code: "ERR_ASSERTION";
  }

  function ok(value: unknown, message?: Message): asserts value;
  function fail(message?: Message): never;
  function equal(actual: unknown, expected: unknown, message?: Message): void;
  function notEqual(
    actual: unknown,
    expected: unknown,
    message?: Message,
  ): void;
  function deepEqual(
    actual: unknown,
    expected: unknown,
    message?: Message,
  ): void;
  function strictEqual<T>(
    actual: unknown,
    expected: T,
    message?: Message,
  ): asserts actual is T;
  function notStrictEqual(
    actual: unknown,
    expected: unknown,
    message?: Message,
  ): void;
  function deepStrictEqual<T>(
    actual: unknown,
    expected: T,
    message?: Message,
  ): asserts actual is T;
  function match(text: string, pattern: RegExp, message?: Message): void;
  function throws(
    action: () => unknown,
    expected?: object | string | ((error: any) => unknown),
    message?: Message,
  ): void;
  function rejects(
    action: Promise<unknown> | (() => Promise<unknown>),
    expected?: object | string | ((error: any) => unknown),
    message?: Message,
  ): Promise<void>;
  const strict: typeof import("node:assert/strict");
}

export = assert;
