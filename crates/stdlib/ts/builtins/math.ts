// Math.

/** @runtime ark_sin pure */
declare function sinOf(x: f64): f64;
/** @runtime ark_cos pure */
declare function cosOf(x: f64): f64;
/** @runtime ark_tan pure */
declare function tanOf(x: f64): f64;
/** @runtime ark_asin pure */
declare function asinOf(x: f64): f64;
/** @runtime ark_acos pure */
declare function acosOf(x: f64): f64;
/** @runtime ark_atan pure */
declare function atanOf(x: f64): f64;
/** @runtime ark_exp pure */
declare function strictExp(x: f64): f64;
/** @runtime ark_sinh pure */
declare function sinhOf(x: f64): f64;
/** @runtime ark_cosh pure */
declare function strictCosh(x: f64): f64;
/** @runtime ark_tanh pure */
declare function tanhOf(x: f64): f64;
/** @runtime ark_expm1 pure */
declare function expm1Of(x: f64): f64;
/** @runtime ark_log pure */
declare function logOf(x: f64): f64;
/** @runtime ark_log1p pure */
declare function log1pOf(x: f64): f64;
/** @runtime ark_log2 pure */
declare function log2Of(x: f64): f64;
/** @runtime ark_log10 pure */
declare function log10Of(x: f64): f64;
/** @runtime ark_js_cbrt pure */
declare function cbrtOf(x: f64): f64;
/** @runtime ark_atan2 pure */
declare function atan2Of(y: f64, x: f64): f64;

// Each of these has several equal forms, which round differently. These are the ones that give Node's last bit.

const LARGE = 2 ** 28;

/** Unlike `StrictMath`, Node gives `Math.E` itself at 1. @inline */
function expOf(x: f64): f64 {
  return x === 1 ? 2.718281828459045 : strictExp(x);
}

function coshOf(x: f64): f64 {
  return absolute(x) === 1 ? 0.5 * expOf(1) + 0.5 / expOf(1) : strictCosh(x);
}

function asinhOf(x: f64): f64 {
  const size = absolute(x);
  if (size > LARGE) return withSignOf(logOf(size) + LN2_HIGH, x);
  const root = squareRoot(x * x + 1);
  return withSignOf(size > 2 ? logOf(2 * size + 1 / (root + size)) : log1pOf(size + (x * x) / (1 + root)), x);
}

function acoshOf(x: f64): f64 {
  if (!(x >= 1 && x < LARGE)) return x < 1 ? NaN : logOf(x) + LN2_HIGH;
  const above = x - 1;
  return x > 2
    ? logOf(2 * x - 1 / (x + squareRoot(x * x - 1)))
    : log1pOf(above + squareRoot(2 * above + above * above));
}

function atanhOf(x: f64): f64 {
  const size = absolute(x);
  if (size > 1) return NaN;
  return withSignOf(0.5 * log1pOf(size < 0.5 ? 2 * size + (2 * size * size) / (1 - size) : (2 * size) / (1 - size)), x);
}

/** The state of an xorshift128+ generator. */
let randomLow: i64 = 0;
let randomHigh: i64 = 0;

/** @cold */
function seedRandom(): void {
  randomLow = wallNanoseconds();
  randomHigh = monotonicNanoseconds() | 1;
  for (let turn: i32 = 0; turn < 32; turn++) nextRandom();
}

/** @inline */
function nextRandom(): f64 {
  const mixed = randomLow ^ (randomLow << 23);
  randomLow = randomHigh;
  randomHigh = mixed ^ randomLow ^ (mixed >>> 17) ^ (randomLow >>> 26);
  return (((randomLow + randomHigh) >>> 11) as f64) * 2 ** -53;
}

/** The nearest number that a 16-bit float holds. */
function roundToHalf(number: f64): f64 {
  if (absolute(number) >= 65520) return withSignOf(Infinity, number);
  const exponent = maxInt((((bitsOfDouble(number) >>> 52) as i32) & 0x7ff) - 1023, -14);
  const step = doubleOfBits(((exponent - 10 + 1023) as i64) << 52);
  return nearest(number / step) * step;
}

/** @inline */
function expectedWhole(number: f64): any {
  const boxed = number as unknown;
  return speculate(isWhole(boxed)) ? (boxed as i64 as unknown) : double(number);
}

/** @inline */
function extremeOfTwo(first: unknown, second: unknown, isMost: bool): any {
  if (isWhole(first) && isWhole(second)) return isMost ? maxLong(first, second) : minLong(first, second);
  const left = toDouble(first);
  return double(isMost ? maxDouble(left, toDouble(second)) : minDouble(left, toDouble(second)));
}

/** @inline */
function extreme(count: i32, first: unknown, second: unknown, third: unknown, rest: Values | null, isMost: bool): any {
  if (count === 2) return extremeOfTwo(first, second, isMost);
  if (count === 0) return isMost ? -Infinity : Infinity;
  if (count === 1) return toNumber(first);
  let result: unknown = extremeOfTwo(extremeOfTwo(first, second, isMost), third, isMost);
  if (rest === null) return result;
  let index: i32 = 0;
  if (isInt(result)) {
    let best = result as i32;
    for (; index < rest.length; index++) {
      const value = rest[index];
      if (!isInt(value)) break;
      best = isMost ? maxInt(best, value as i32) : minInt(best, value as i32);
    }
    result = best as unknown;
  }
  for (; index < rest.length; index++) result = extremeOfTwo(result, rest[index], isMost);
  return result;
}

/** @hidden */
const Math = {
  E: 2.718281828459045,
  LN10: 2.302585092994046,
  LN2: 0.6931471805599453,
  LOG10E: 0.4342944819032518,
  LOG2E: 1.4426950408889634,
  PI: 3.141592653589793,
  SQRT1_2: 0.7071067811865476,
  SQRT2: 1.4142135623730951,
  [Symbol.toStringTag]: "Math",

  abs: (x: unknown) => (isWhole(x) ? (maxLong(x, -x) as unknown) : double(absolute(toDouble(x)))),
  ceil: (x: unknown) => ceiling(toDouble(x)),
  floor: (x: unknown) => expectedWhole(floor(toDouble(x))),
  trunc: (x: unknown) => truncate(toDouble(x)),
  clz32: (x: unknown) => leadingZeros(toInt32(x)),
  imul: (x: unknown, y: unknown) => toInt32(x) * toInt32(y),
  sqrt: (x: unknown) => double(squareRoot(toDouble(x))),
  fround: (x: unknown) => double(toDouble(x) as f32),
  f16round: (x: unknown) => double(roundToHalf(toDouble(x))),
  pow(x: unknown, y: unknown) {
    const result = power(toDouble(x), toDouble(y));
    return isWhole(x) && isWhole(y) ? (result as unknown) : double(result);
  },
  atan2: (y: unknown, x: unknown) => double(atan2Of(toDouble(y), toDouble(x))),
  /** @length 2 @inline */
  max(x: unknown, y: unknown, z: unknown, ...rest: Values | null) {
    return extreme(argumentCount(), x, y, z, rest, true);
  },
  /** @length 2 @inline */
  min(x: unknown, y: unknown, z: unknown, ...rest: Values | null) {
    return extreme(argumentCount(), x, y, z, rest, false);
  },
  sin: (x: unknown) => double(sinOf(toDouble(x))),
  cos: (x: unknown) => double(cosOf(toDouble(x))),
  tan: (x: unknown) => double(tanOf(toDouble(x))),
  asin: (x: unknown) => double(asinOf(toDouble(x))),
  acos: (x: unknown) => double(acosOf(toDouble(x))),
  atan: (x: unknown) => double(atanOf(toDouble(x))),
  sinh: (x: unknown) => double(sinhOf(toDouble(x))),
  cosh: (x: unknown) => double(coshOf(toDouble(x))),
  tanh: (x: unknown) => double(tanhOf(toDouble(x))),
  asinh: (x: unknown) => double(asinhOf(toDouble(x))),
  acosh: (x: unknown) => double(acoshOf(toDouble(x))),
  atanh: (x: unknown) => double(atanhOf(toDouble(x))),
  exp: (x: unknown) => double(expOf(toDouble(x))),
  expm1: (x: unknown) => double(expm1Of(toDouble(x))),
  log: (x: unknown) => double(logOf(toDouble(x))),
  log1p: (x: unknown) => double(log1pOf(toDouble(x))),
  log2: (x: unknown) => double(log2Of(toDouble(x))),
  log10: (x: unknown) => double(log10Of(toDouble(x))),
  cbrt: (x: unknown) => double(cbrtOf(toDouble(x))),

  round(x: unknown) {
    if (isInt(x)) return x;
    const number = toDouble(x);
    const above = ceiling(number);
    return above - 0.5 > number ? above - 1 : above;
  },

  sign(x: unknown) {
    const number = toDouble(x);
    return number > 0 ? 1 : number < 0 ? -1 : number;
  },

  /** @length 2 */
  hypot(...values: Values | null) {
    let largest: f64 = 0;
    for (let index: i32 = 0; index < countOf(values); index++) {
      const size = absolute(toDouble(values![index]));
      values![index] = double(size);
      if (size > largest) largest = size;
    }
    if (largest === Infinity) return Infinity;
    // A compensated sum of the squares, scaled so that none overflows.
    let sum: f64 = 0;
    let lost: f64 = 0;
    for (let index: i32 = 0; index < countOf(values); index++) {
      const scaled = largest === 0 ? (values![index] as f64) : (values![index] as f64) / largest;
      const term = scaled * scaled - lost;
      lost = sum + term - sum - term;
      sum += term;
    }
    return double(squareRoot(sum) * largest);
  },

  random() {
    if (randomHigh === 0) seedRandom();
    return double(nextRandom());
  },
};
