// BigInt. The operators reach it through virtual methods, so a program with no bigint links none of this.

/** @runtime ark_bigint_add reads thread */
declare function addBig(left: Big, right: Big): Big;
/** @runtime ark_bigint_subtract reads thread */
declare function subtractBig(left: Big, right: Big): Big;
/** @runtime ark_bigint_multiply reads thread */
declare function multiplyBig(left: Big, right: Big): Big;
/** @runtime ark_bigint_divide reads thread */
declare function divideBig(left: Big, right: Big): Big;
/** @runtime ark_bigint_remainder reads thread */
declare function remainderBig(left: Big, right: Big): Big;
/** @runtime ark_bigint_and reads thread */
declare function andBig(left: Big, right: Big): Big;
/** @runtime ark_bigint_or reads thread */
declare function orBig(left: Big, right: Big): Big;
/** @runtime ark_bigint_xor reads thread */
declare function xorBig(left: Big, right: Big): Big;
/** @runtime ark_bigint_shift reads thread */
declare function shiftBig(number: Big, count: i32): Big;
/** @runtime ark_bigint_power reads thread */
declare function powerOfBig(base: Big, exponent: i32): Big;
/** @runtime ark_bigint_to_double reads */
declare function bigToDouble(number: Big): f64;
/** @runtime ark_bigint_to_string reads thread */
declare function bigToStr(number: Big, radix: i32): Str;
/** @runtime ark_bigint_parse reads thread */
declare function parseBig(like: Big, digits: Str, radix: i32): Big | null;

const MOST_BIG_BITS = 2 ** 30;

/** The fewest words that hold the number in two's complement, the least significant first. @struct @tag bigint */
class Big {
  [index: i32]: i32;

  isNegative(): bool {
    return this[this.length - 1] < 0;
  }

  /** @virtual */
  prototype(): Obj {
    return BigInt.prototype as Obj;
  }

  /** @virtual */
  format(radix: i32): Str {
    return bigToStr(this, radix);
  }

  /** @virtual */
  toDouble(): f64 {
    return bigToDouble(this);
  }

  /** @virtual */
  applyInt(operator: i32, right: i32): Big {
    return this.apply(operator, bigOfLong(right, false));
  }

  /** @virtual @inline */
  apply(operator: i32, right: Big): Big {
    const isDivision = operator === Operator.Divide || operator === Operator.Remainder;
    if (isDivision && right.length === 1 && right[0] === 0) throwRangeError("Division by zero");
    switch (operator) {
      case Operator.Add:
        return addBig(this, right);
      case Operator.Subtract:
        return subtractBig(this, right);
      case Operator.Multiply:
        return multiplyBig(this, right);
      case Operator.Divide:
        return divideBig(this, right);
      case Operator.Remainder:
        return remainderBig(this, right);
      case Operator.Power:
        return checkedPower(this, right);
      case Operator.And:
        return andBig(this, right);
      case Operator.Or:
        return orBig(this, right);
      case Operator.Xor:
        return xorBig(this, right);
      case Operator.ShiftLeft:
        return checkedShift(this, shiftCount(right));
      case Operator.ShiftRight:
        return checkedShift(this, -shiftCount(right));
      default:
        throwTypeError("BigInts have no unsigned right shift, use >> instead");
    }
  }

  /** Negative, zero or positive, or NaN, against any primitive. @virtual */
  compareWith(other: unknown): f64 {
    if (other instanceof Big) return compareBig(this, other);
    if (isText(other)) {
      const parsed = strToBig(flatten(other));
      return parsed === null ? NaN : (compareBig(this, parsed) as f64);
    }
    const number = convertToDouble(other);
    if (!isFiniteDouble(number)) return -number;
    const order = compareBig(this, bigOfDouble(floor(number)));
    return order !== 0 ? order : floor(number) - number;
  }
}

function shiftCount(count: Big): f64 {
  return count.length === 1 ? (count[0] as f64) : bigToDouble(count);
}

function checkedShift(number: Big, count: f64): Big {
  if (count > MOST_BIG_BITS) throwRangeError("Maximum BigInt size exceeded");
  return shiftBig(number, count as i32);
}

function checkedPower(base: Big, exponent: Big): Big {
  if (exponent.isNegative()) throwRangeError("Exponent must be non-negative");
  if (base.length === 1 && isBelow(base[0] + 1, 3))
    return powerOfBig(base, exponent.length > 1 ? 2 + (exponent[0] & 1) : exponent[0]);
  if (bigToDouble(exponent) * maxInt(base.length * 32 - 32, 1) > MOST_BIG_BITS)
    throwRangeError("Maximum BigInt size exceeded");
  return powerOfBig(base, exponent[0]);
}

function compareBig(left: Big, right: Big): i32 {
  if (left.isNegative() !== right.isNegative()) return left.isNegative() ? -1 : 1;
  if (left.length !== right.length) return left.isNegative() ? right.length - left.length : left.length - right.length;
  for (let index = left.length - 1; index >= 0; index--) {
    if (left[index] !== right[index]) return isBelow(left[index], right[index]) ? -1 : 1;
  }
  return 0;
}

function bigOfLong(value: i64, isUnsigned: bool): Big {
  const number = new Big(isUnsigned && value < 0 ? 3 : value === (value as i32) ? 1 : 2);
  number[0] = value as i32;
  if (number.length > 1) number[1] = (value >> 32) as i32;
  return number;
}

function lowLong(number: Big): i64 {
  return number.length === 1 ? (number[0] as i64) : unsigned(number[0]) | ((number[1] as i64) << 32);
}

/** The number must be whole. */
function bigOfDouble(number: f64): Big {
  if (absolute(number) < 2 ** 63) return bigOfLong(number as i64, false);
  const exponent = (((bitsOfDouble(number) >>> 52) as i32) & 0x7ff) - 1075;
  return shiftBig(bigOfLong((number / power(2, exponent)) as i64, false), exponent);
}

function strToBig(spaced: Str): Big | null {
  const text = trimStr(spaced, true, true);
  const radix = prefixRadix(text);
  const zero = bigOfLong(0, false);
  if (text.length === 0) return zero;
  if (radix !== 10 && afterSign(text, 2) !== 2) return null;
  return parseBig(zero, radix === 10 ? text : substring(text, 2, text.length), radix);
}

function toBig(value: unknown): Big {
  const primitive = primitiveOf(value, "number");
  if (primitive instanceof Big) return primitive;
  if (typeof primitive === "boolean") return bigOfLong(primitive ? 1 : 0, false);
  if (!isText(primitive)) throwTypeError(`Cannot convert ${describe(primitive)} to a BigInt`);
  const parsed = strToBig(flatten(primitive));
  if (parsed === null) throwSyntaxError(`Cannot convert ${primitive} to a BigInt`);
  return parsed!;
}

function thisBig(receiver: unknown): Big {
  const value = unwrapped(receiver);
  if (!(value instanceof Big)) throwIncompatible("BigInt", receiver);
  return value;
}

function lowBits(givenBits: unknown, value: unknown, isSigned: bool): unknown {
  const bits = toIndex(givenBits, "Invalid value: not (convertible to) a safe integer");
  const number = toBig(value);
  if (bits === 64) return bigOfLong(lowLong(number), !isSigned);
  const range = checkedShift(bigOfLong(1, false), bits);
  const low = andBig(number, range.applyInt(Operator.Subtract, 1));
  return isSigned && bits > 0 && compareBig(low, shiftBig(range, -1)) >= 0 ? subtractBig(low, range) : low;
}

/** @callable @exotic */
class BigInt {
  constructor(value: unknown) {
    if (new.target !== undefined) throwTypeError("BigInt is not a constructor");
    const primitive = primitiveOf(value, "number");
    if (!isNumber(primitive)) return toBig(primitive);
    if (!isFiniteDouble(primitive) || floor(primitive) !== primitive) {
      throwRangeError(`The number ${primitive} cannot be converted to a BigInt because it is not an integer`);
    }
    return bigOfDouble(primitive);
  }

  static asIntN(bits: unknown, value: unknown) {
    return lowBits(bits, value, true);
  }

  static asUintN(bits: unknown, value: unknown) {
    return lowBits(bits, value, false);
  }

  toLocaleString(locales?: unknown, options?: unknown) {
    return localeNumber(thisBig(this), locales, options);
  }

  toString(radix?: unknown) {
    return thisBig(this).format(toRadix(radix));
  }

  valueOf() {
    return thisBig(this);
  }

  /** @shared */
  [Symbol.toStringTag] = "BigInt";
}
