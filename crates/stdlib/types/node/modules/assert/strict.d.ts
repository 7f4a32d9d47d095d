import loose = require("node:assert");

/** Like `node:assert`, but `equal` and `deepEqual` compare strictly. */
declare function assert(
  value: unknown,
  message?: string | Error,
): asserts value;

declare namespace assert {
  export import AssertionError = loose.AssertionError;
  export import ok = loose.ok;
  export import fail = loose.fail;
  export import equal = loose.strictEqual;
  export import deepEqual = loose.deepStrictEqual;
  export import strictEqual = loose.strictEqual;
  export import deepStrictEqual = loose.deepStrictEqual;
  export import match = loose.match;
  export import throws = loose.throws;
  export import rejects = loose.rejects;
}

export = assert;
