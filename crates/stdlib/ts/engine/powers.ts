// `**` on numbers. Node's result is rounded once, so these work in pairs of doubles.

function power(base: f64, exponent: f64): f64 {
  if (exponent === 2) return base * base;
  if (base === 2 && (exponent as i32) === exponent && absolute(exponent) < 1023)
    return doubleOfBits(((exponent as i64) + 1023) << 52);
  if (exponent !== exponent || (absolute(base) === 1 && absolute(exponent) === Infinity)) return NaN;
  if (exponent === 0.5 && base > 0) return squareRoot(base);
  const isSmallWhole = (exponent as i32) === exponent && exponent !== 0 && absolute(exponent) <= 1024;
  return isSmallWhole ? wholePower(base, exponent as i32) : fractionalPower(base, exponent);
}

/** @op fma */
declare function multiplyAdd(left: f64, right: f64, addend: f64): f64;

/** What rounding lost from `left * right`. @inline */
function productError(left: f64, right: f64): f64 {
  return multiplyAdd(left, right, -(left * right));
}

/** What rounding lost from `left + right`, which gave `sum`. @inline */
function sumError(left: f64, right: f64, sum: f64): f64 {
  const part = sum - left;
  return left - (sum - part) + (right - part);
}

/** Works in twice the precision, so that the result is rounded once, as Node's is. @noinline */
function wholePower(base: f64, exponent: i32): f64 {
  const count = maxInt(exponent, -exponent);
  let high = base;
  let low: f64 = 0;
  for (let bit = 30 - leadingZeros(count); bit >= 0; bit--) {
    low = productError(high, high) + 2 * high * low;
    high *= high;
    if (((count >> bit) & 1) === 0) continue;
    low = productError(high, base) + low * base;
    high *= base;
  }
  if (!(absolute(high) > 1e-280 && absolute(high) < 1e280)) return libraryPower(base, exponent);
  if (exponent > 0) return high + low;
  const inverse = 1 / high;
  return inverse + inverse * (1 - inverse * high - productError(inverse, high) - inverse * low);
}

const LN2_HIGH = 0.6931471805599453;
const LN2_LOW = 2.3190468138462996e-17;

/** `exp(exponent * log(base))`, with the leading terms of each series in twice the precision. @noinline */
function fractionalPower(base: f64, exponent: f64): f64 {
  if (!(base > 1e-300 && base < 1e300 && absolute(exponent) < 128)) return libraryPower(base, exponent);
  // base = 2^scale * (1 + s) / (1 - s), where |s| < 0.172, and the logarithm of that quotient is 2 * atanh(s).
  const scale = (bitsOfDouble(base * 1.4142135623730951) >> 52) - 1023;
  const reduced = doubleOfBits(bitsOfDouble(base) - (scale << 52));
  const divisor = reduced + 1;
  const inverse = 1 / divisor;
  const s = (reduced - 1) * inverse;
  const sLow = (multiplyAdd(-s, divisor, reduced - 1) - s * sumError(reduced, 1, divisor)) * inverse;
  const square = s * s;
  const cube = square * s;
  const third = cube * (1 / 3);
  const thirdLow = (multiplyAdd(-3, third, cube) + productError(square, s) + productError(s, s) * s) * (1 / 3);
  const fourth = square * square;
  const far =
    1 / 13 + square * (1 / 15) + fourth * (1 / 17 + square * (1 / 19) + fourth * (1 / 21 + square * (1 / 23)));
  const tail = cube * square * (1 / 5 + square * (1 / 7) + fourth * (1 / 9 + square * (1 / 11) + fourth * far));
  const half = s + third;
  const halfLow = sumError(s, third, half) + thirdLow + sLow * (1 + square + fourth) + tail;
  const octaves = (scale as f64) * LN2_HIGH;
  const log = octaves + 2 * half;
  const logLow =
    sumError(octaves, 2 * half, log) + 2 * halfLow + productError(scale as f64, LN2_HIGH) + (scale as f64) * LN2_LOW;
  const whole = log + logLow;
  const product = whole * exponent;
  if (!(absolute(product) < 700)) return libraryPower(base, exponent);
  return exponential(product, productError(whole, exponent) + (logLow - (whole - log)) * exponent);
}

/** `exp(high + low)`, for a result that is a normal number. @inline */
function exponential(high: f64, low: f64): f64 {
  const scale = nearest(high * 1.4426950408889634);
  const x = multiplyAdd(-scale, LN2_HIGH, high);
  const square = x * x;
  const cube = square * x;
  const sixth = cube * (1 / 6);
  const sixthLow = (multiplyAdd(-6, sixth, cube) + productError(square, x) + productError(x, x) * x) * (1 / 6);
  const farthest =
    1 / 39916800 +
    x * (1 / 479001600) +
    square * (1 / 6227020800 + x * (1 / 87178291200) + square * (1 / 1307674368000));
  const far = 1 / 5040 + x * (1 / 40320) + square * (1 / 362880 + x * (1 / 3628800) + square * farthest);
  const tail = square * square * (1 / 24 + x * (1 / 120) + square * (1 / 720 + x * far));
  const second = square * 0.5 + sixth;
  const first = x + second;
  const sum = 1 + first;
  const lost = first - (sum - 1) + (second - (first - x)) + (sixth - (second - square * 0.5));
  const rest = lost + productError(x, x) * 0.5 + sixthLow + tail;
  return (sum + (rest + (sum + tail) * (low - scale * LN2_LOW))) * doubleOfBits(((scale as i64) + 1023) << 52);
}
