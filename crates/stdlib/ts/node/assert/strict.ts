// node:assert/strict

import {
  AssertionError,
  deepStrictEqual,
  doesNotMatch,
  doesNotReject,
  doesNotThrow,
  fail,
  ifError,
  match,
  notDeepStrictEqual,
  notStrictEqual,
  ok,
  rejects,
  strictEqual,
  throws,
} from "../internal/assertions.ts";

/** A class only so that it can be a static function with properties. @callable @factory @name ok */
class Assert {
  constructor(value: unknown, message?: unknown) {
    ok(value, message);
  }

  static AssertionError = AssertionError;
  static deepStrictEqual = deepStrictEqual;
  static doesNotMatch = doesNotMatch;
  static doesNotReject = doesNotReject;
  static doesNotThrow = doesNotThrow;
  static fail = fail;
  static ifError = ifError;
  static match = match;
  static notDeepStrictEqual = notDeepStrictEqual;
  static notStrictEqual = notStrictEqual;
  static ok = ok;
  static rejects = rejects;
  static strictEqual = strictEqual;
  static throws = throws;
  static equal = strictEqual;
  static notEqual = notStrictEqual;
  static deepEqual = deepStrictEqual;
  static notDeepEqual = notDeepStrictEqual;
  static strict = Assert;
}

export default Assert;
