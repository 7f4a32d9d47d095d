// node:assert

import Strict from "./assert/strict.ts";
import { check, ok } from "./internal/assertions.ts";
import { deeplyEqual } from "./internal/equality.ts";

/** @callable @factory @name ok */
class Assert extends Strict {
  constructor(value: unknown, message?: unknown) {
    ok(value, message);
  }

  static equal(actual: unknown, expected: unknown, message?: unknown) {
    check(actual == expected || sameValue(actual, expected), actual, expected, "==", message);
  }

  static notEqual(actual: unknown, expected: unknown, message?: unknown) {
    check(actual != expected && !sameValue(actual, expected), actual, expected, "!=", message);
  }

  static deepEqual(actual: unknown, expected: unknown, message?: unknown) {
    check(deeplyEqual(actual, expected, false), actual, expected, "deepEqual", message);
  }

  static notDeepEqual(actual: unknown, expected: unknown, message?: unknown) {
    check(!deeplyEqual(actual, expected, false), actual, expected, "notDeepEqual", message);
  }
}

export default Assert;
