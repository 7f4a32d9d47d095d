// Exact conversions to the integer types of Java and C.

/** @noinline */
function isExactInteger(value: unknown, least: f64, greatest: f64): bool {
  return isNumber(value) && value >= least && value <= greatest && floor(value) === value;
}

/** @noinline */
function exactInteger(value: unknown, least: f64, greatest: f64, type: string): i64 {
  if (!isNumber(value)) throwNotJavaType(value, type);
  if (!isExactInteger(value, least, greatest)) throwRangeError(`${value} is not exactly of type ${type}`);
  return value as f64 as i64;
}

function exactLong(value: unknown, isUnsigned: bool, type: string): i64 {
  if (!(value instanceof Big)) throwNotJavaType(value, type);
  const number = value as Big;
  const needsTopBit = isUnsigned && number.length === 3 && number[2] === 0;
  if ((number.length > 2 && !needsTopBit) || (isUnsigned && number.isNegative())) {
    throwRangeError(`${number.format(10)} is out of the range of ${type}`);
  }
  return lowLong(number);
}

/** @inline */
function numberOfLong(value: i64, isUnsigned: bool): unknown {
  if (value > 2 ** 53 || value < (isUnsigned ? 0 : -(2 ** 53))) throwRangeError("The result is too large for a number");
  return value;
}

/** @inline */
function isOneUnit(value: unknown): bool {
  return isText(value) && textLength(value) === 1;
}

/** @inline */
function exactChar(value: unknown): i32 {
  if (!isOneUnit(value)) throwNotJavaType(value, "char, which is a string of length 1");
  return unitAt(flatten(value as Text), 0);
}
