// What `node:assert` and `node:assert/strict` share.

import { deeplyEqual } from "./equality.ts";

export class AssertionError extends Error {
  constructor({ message, actual, expected, operator }: any) {
    super(message ?? `${show(actual)} ${operator} ${show(expected)}`);
    defineWith(this, "name", ((this as ErrorData).name = "AssertionError"), HIDDEN);
    Object.assign(this, { generatedMessage: message === undefined, code: "ERR_ASSERTION", actual, expected, operator });
  }
}

function show(value: unknown): string {
  return inspectValue(value, { depth: 1000, compact: false, sorted: true });
}

/** Throws unless `holds`. The message is the program's, or else what `explain` gives. */
export function check(
  holds: unknown,
  actual: unknown,
  expected: unknown,
  operator: string,
  message: unknown,
  explain?: () => string,
): void {
  if (holds) return;
  if (message instanceof ErrorData) throwValue(message);
  const error: any = new AssertionError({ message: message ?? explain?.(), actual, expected, operator });
  error.generatedMessage = message === undefined;
  throwValue(error);
}

/** The lines of both values, marked where only one has them. */
function difference(actual: unknown, expected: unknown): string {
  const [added, removed] = [show(actual).split("\n"), show(expected).split("\n")];
  if (added.length === 1 && removed.length === 1 && added[0].length + removed[0].length <= 12)
    return `\n${added[0]} !== ${removed[0]}\n`;
  const lines: string[] = [];
  while (added.length + removed.length > 0) {
    if (added[0] === removed[0] || added[0] === `${removed[0]},`) lines.push(`  ${added.shift()}`) && removed.shift();
    else lines.push(added.length > 0 && !removed.includes(added[0]) ? `+ ${added.shift()}` : `- ${removed.shift()}`);
  }
  return `+ actual - expected\n\n${lines.join("\n")}\n`;
}

export function ok(value: unknown, message?: unknown) {
  check(value, value, true, "==", message, () => "The expression evaluated to a falsy value");
}

export function fail(message: unknown = "Failed") {
  check(false, undefined, undefined, "fail", message);
}

export function ifError(value: any) {
  check(
    value == null,
    value,
    null,
    "ifError",
    undefined,
    () => `ifError got unwanted exception: ${value?.message ?? show(value)}`,
  );
}

export function strictEqual(actual: unknown, expected: unknown, message?: unknown) {
  check(
    sameValue(actual, expected),
    actual,
    expected,
    "strictEqual",
    message,
    () => `Expected values to be strictly equal:\n${difference(actual, expected)}`,
  );
}

export function notStrictEqual(actual: unknown, expected: unknown, message?: unknown) {
  check(
    !sameValue(actual, expected),
    actual,
    expected,
    "notStrictEqual",
    message,
    () => `Expected "actual" to be strictly unequal to: ${show(expected)}`,
  );
}

export function deepStrictEqual(actual: unknown, expected: unknown, message?: unknown) {
  const explain = () => `Expected values to be strictly deep-equal:\n${difference(actual, expected)}`;
  check(deeplyEqual(actual, expected, true), actual, expected, "deepStrictEqual", message, explain);
}

export function notDeepStrictEqual(actual: unknown, expected: unknown, message?: unknown) {
  const explain = () => `Expected "actual" not to be strictly deep-equal to:\n\n${show(expected)}\n`;
  check(!deeplyEqual(actual, expected, true), actual, expected, "notDeepStrictEqual", message, explain);
}

export function match(text: string, pattern: RegExp, message?: unknown) {
  check(
    pattern.test(text),
    text,
    pattern,
    "match",
    message,
    () => `The input did not match the regular expression ${pattern}. Input:\n\n${show(text)}\n`,
  );
}

export function doesNotMatch(text: string, pattern: RegExp, message?: unknown) {
  const explain = () =>
    `The input was expected to not match the regular expression ${pattern}. Input:\n\n${show(text)}\n`;
  check(!pattern.test(text), text, pattern, "doesNotMatch", message, explain);
}

function fits(error: any, expected: any): boolean {
  if (expected === undefined || isText(expected)) return true;
  if (isRegExp(expected)) return expected.test(String(error));
  if (isCallable(expected))
    return (
      (expected.prototype !== undefined && error instanceof expected) ||
      (expected !== Error && !Error.isPrototypeOf(expected) && expected(error) === true)
    );
  const keys = expected instanceof ErrorData ? [...Object.keys(expected), "name", "message"] : Object.keys(expected);
  return keys.every((key) =>
    isRegExp(expected[key]) && isText(error?.[key])
      ? expected[key].test(error[key])
      : deeplyEqual(error?.[key], expected[key], true),
  );
}

/** `errors` holds what was thrown, if anything was. */
function checkThrown(errors: unknown[], expected: unknown, operator: string, noun: string, message: unknown): void {
  const note = isText(expected) ? expected : message;
  check(
    errors.length > 0,
    undefined,
    expected,
    operator,
    undefined,
    () =>
      `Missing expected ${noun}${expected?.name ? ` (${expected.name})` : ""}${note === undefined ? "." : `: ${note}`}`,
  );
  check(
    fits(errors[0], expected),
    errors[0],
    expected,
    operator,
    message,
    () => `The error does not match what was expected:\n\n${show(errors[0])}\n`,
  );
}

function thrownBy(action: () => unknown): unknown[] {
  try {
    action();
    return [];
  } catch (error) {
    return [error];
  }
}

function rejectionOf(source: any): Promise<unknown[]> {
  return Promise.resolve(isCallable(source) ? source() : source).then(
    () => [],
    (error) => [error],
  );
}

export function throws(action: () => unknown, expected?: unknown, message?: unknown) {
  checkThrown(thrownBy(action), expected, "throws", "exception", message);
}

export async function rejects(source: unknown, expected?: unknown, message?: unknown) {
  checkThrown(await rejectionOf(source), expected, "rejects", "rejection", message);
}

export function doesNotThrow(action: () => unknown) {
  for (const error of thrownBy(action))
    check(
      false,
      error,
      undefined,
      "doesNotThrow",
      `Got unwanted exception.\nActual message: "${(error as any)?.message}"`,
    );
}

export async function doesNotReject(source: unknown) {
  for (const error of await rejectionOf(source))
    check(
      false,
      error,
      undefined,
      "doesNotReject",
      `Got unwanted rejection.\nActual message: "${(error as any)?.message}"`,
    );
}
