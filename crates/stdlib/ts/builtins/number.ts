// Number, and the global functions that read numbers.

/** @runtime ark_js_format_digits reads thread */
declare function formatDigits(number: f64, digits: i32, exponential: bool): Str;

/** @inline */
function isFiniteDouble(number: f64): bool {
  return absolute(number) < Infinity;
}

/** @inline */
function thisNumber(receiver: unknown): f64 {
  if (isNumber(receiver)) return receiver;
  const value = receiver === Number.prototype ? 0 : unwrapped(receiver);
  if (!isNumber(value)) throwIncompatible("Number", receiver);
  return value;
}

function toRadix(radix: unknown): i32 {
  const value = radix === undefined ? 10 : toClampedInt(radix);
  if (value < 2 || value > 36) throwRangeError("toString() radix argument must be between 2 and 36");
  return value;
}

function digitCount(given: f64, least: i32, method: string): i32 {
  if (given < least || given > 100) throwRangeError(`${method} argument must be between ${least} and 100`);
  return given as i32;
}

function withSign(number: f64, digits: unknown): any {
  return number < 0 ? `-${digits}` : digits;
}

/** @inline */
function digitUnit(digit: i32): i32 {
  return digit < 10 ? 0x30 + digit : 0x61 - 10 + digit;
}

function digitText(digit: i32): Str {
  return strOfUnit(digitUnit(digit));
}

/** The digits of a whole number below 2^53. @noinline */
function wholeDigits(number: f64, radix: i32): Str {
  let length: i32 = 1;
  for (let limit: f64 = radix; limit <= number; limit *= radix) length++;
  const text = new Latin1(length);
  const shift: i32 = (radix & (radix - 1)) === 0 ? 31 - leadingZeros(radix) : 0;
  for (let rest = number as i64; length > 0; ) {
    const digit = shift > 0 ? rest & (radix - 1) : rest % radix;
    text[--length] = digitUnit(digit as i32);
    rest = shift > 0 ? rest >> shift : (((rest - digit) / radix) as i64);
  }
  return text;
}

/** The shortest digits in another radix that tell a positive, finite number from its neighbours. @cold */
function radixDigits(number: f64, radix: i32): string {
  let whole = floor(number);
  let fraction = number - whole;
  let margin = maxDouble((doubleOfBits(bitsOfDouble(number) + 1) - number) / 2, 5e-324);
  const digits = newList();
  while (fraction >= margin) {
    fraction *= radix;
    margin *= radix;
    const digit = fraction as i32;
    fraction -= digit;
    append(digits, digit);
    if ((fraction > 0.5 || (fraction === 0.5 && (digit & 1) !== 0)) && fraction + margin > 1) {
      while (digits.length > 0 && (digits.elements[digits.length - 1] as i32) + 1 === radix) digits.length--;
      if (digits.length === 0) whole += 1;
      else digits.elements[digits.length - 1]++;
      break;
    }
  }
  let text = digits.length > 0 ? "." : "";
  for (const digit of digits) text += digitText(digit as i32);
  for (; whole / radix >= 2 ** 53; whole /= radix) text = `0${text}`;
  do {
    const digit = whole % radix;
    text = digitText(digit as i32) + text;
    whole = (whole - digit) / radix;
  } while (whole > 0);
  return text;
}

/** Rounds in doubles where the product's error is too small to matter. @noinline */
function fixedDigits(number: f64, digits: i32): Str {
  let scale: f64 = 1;
  for (let count: i32 = 0; count < minInt(digits, 10); count++) scale *= 10;
  const scaled = number * scale;
  if (digits > 9 || scaled >= 1e12 || absolute(scaled - floor(scaled) - 0.5) < 1e-3)
    return formatDigits(number, digits, false);
  let rest = nearest(scaled) as i64;
  let length = digits === 0 ? 1 : digits + 2;
  for (let limit = (scale as i64) * 10; limit <= rest; limit *= 10) length++;
  const text = new Latin1(length);
  for (let at = length - 1; at >= 0; at--) {
    const isPoint = digits > 0 && at === length - 1 - digits;
    const tens = (rest / 10) as i64;
    text[at] = isPoint ? 0x2e : 0x30 + ((rest - tens * 10) as i32);
    if (!isPoint) rest = tens;
  }
  return text;
}

function exponentialText(number: f64, digits: i32): Text {
  const text = formatDigits(absolute(number), digits, true);
  const exponent = indexOfStr(text, "e", 0) + 1;
  if (unitAt(text, exponent) === 0x2d) return text;
  return concat(concat(substring(text, 0, exponent), "+"), substring(text, exponent, text.length));
}

/** Puts a separator between each three digits before the point. */
function groupDigits(text: Str, separator: Str): Text {
  let end = unitAt(text, 0) === 0x2d ? 1 : 0;
  const start = end;
  while (end < text.length && isDigit(unitAt(text, end))) end++;
  let grouped: Text = substring(text, end, text.length);
  for (; end - start > 3; end -= 3) grouped = concat(concat(separator, substring(text, end - 3, end)), grouped);
  return concat(substring(text, 0, end), grouped);
}

function requireEnglish(locales: any): void {
  const locale = isArray(locales) ? locales[0] : locales;
  if (locale !== undefined && locale !== "en" && locale !== "en-US")
    throwRangeError(`The locale ${locale} is not supported: only en-US is built in`);
}

/** @noinline */
function parseInt(source: unknown, givenRadix: unknown): number {
  const text = trimStr(toStr(source), true, false);
  let radix: i32 = givenRadix === undefined ? 0 : toInt32(givenRadix);
  const first = text.length > 0 ? unitAt(text, 0) : 0;
  let start = first === 0x2d || first === 0x2b ? 1 : 0;
  const hasPrefix = hasTextAt(text, "0", start) && (hasTextAt(text, "x", start + 1) || hasTextAt(text, "X", start + 1));
  if ((radix === 0 || radix === 16) && hasPrefix) {
    radix = 16;
    start += 2;
  }
  if (radix === 0) radix = 10;
  if (radix < 2 || radix > 36) return NaN;
  let end = start;
  let whole: i64 = 0;
  for (; end < text.length && whole < 2 ** 47 && digitValue(unitAt(text, end)) < radix; end++)
    whole = whole * radix + digitValue(unitAt(text, end));
  let number = whole as f64;
  for (; end < text.length && digitValue(unitAt(text, end)) < radix; end++)
    number = number * radix + digitValue(unitAt(text, end));
  if (end === start) return NaN;
  if (radix === 10 && number > 2 ** 53) number = strToDouble(substring(text, start, end));
  return first === 0x2d ? -number : number;
}

function endOfDigits(text: Str, start: i32): i32 {
  let end = start;
  while (end < text.length && isDigit(unitAt(text, end))) end++;
  return end;
}

function afterSign(text: Str, index: i32): i32 {
  return hasTextAt(text, "-", index) || hasTextAt(text, "+", index) ? index + 1 : index;
}

/** @noinline */
function parseFloat(source: unknown): number {
  const text = trimStr(toStr(source), true, false);
  const start = afterSign(text, 0);
  let end = hasTextAt(text, "Infinity", start) ? start + 8 : endOfDigits(text, start);
  if (!hasTextAt(text, "I", start)) {
    if (hasTextAt(text, ".", end)) end = endOfDigits(text, end + 1);
    const exponent = afterSign(text, end + 1);
    if ((hasTextAt(text, "e", end) || hasTextAt(text, "E", end)) && endOfDigits(text, exponent) > exponent)
      end = endOfDigits(text, exponent);
  }
  return double(end === 0 ? NaN : strToDouble(substring(text, 0, end)));
}

function isNaN(value: unknown): boolean {
  const number = toDouble(value);
  return number !== number;
}

function isFinite(value: unknown): boolean {
  return isFiniteDouble(toDouble(value));
}

/** @callable @exotic @prototype dynamic.number_prototype */
class Number {
  constructor(value: any) {
    // The optimiser predicts the operator's result from its operand.
    if (isNumber(value) || isText(value) || typeof value === "boolean")
      return wrapIfConstructing(new.target, shapeOf(Number), +(value as any));
    const numeric = argumentCount() === 0 ? 0 : toNumeric(value);
    return wrapIfConstructing(
      new.target,
      shapeOf(Number),
      numeric instanceof Big ? numeric.toDouble() : (numeric as f64),
    );
  }

  static readonly EPSILON = 2 ** -52;
  static readonly MAX_SAFE_INTEGER = 2 ** 53 - 1;
  static readonly MIN_SAFE_INTEGER = 1 - 2 ** 53;
  static readonly MAX_VALUE = 1.7976931348623157e308;
  static readonly MIN_VALUE = 5e-324;
  static readonly NaN = NaN;
  static readonly NEGATIVE_INFINITY = -Infinity;
  static readonly POSITIVE_INFINITY = Infinity;
  static parseFloat = parseFloat;
  static parseInt = parseInt;

  static isFinite(value: unknown) {
    return isNumber(value) && isFiniteDouble(value);
  }

  static isInteger(value: unknown) {
    return isInt(value) || (isNumber(value) && isFiniteDouble(value) && floor(value) === value);
  }

  static isNaN(value: unknown) {
    return isNumber(value) && value !== value;
  }

  static isSafeInteger(value: unknown) {
    return isNumber(value) && absolute(value) < 2 ** 53 && floor(value) === value;
  }

  toExponential(givenDigits: unknown) {
    const number = thisNumber(this);
    const wanted = toInteger(givenDigits);
    if (!isFiniteDouble(number)) return numberToStr(number);
    let digits = digitCount(wanted, 0, "toExponential()");
    while (givenDigits === undefined && strToDouble(flatten(exponentialText(number, digits))) !== absolute(number))
      digits++;
    return withSign(number, exponentialText(number, digits));
  }

  toFixed(givenDigits: unknown) {
    const number = thisNumber(this);
    const digits = digitCount(toInteger(givenDigits), 0, "toFixed() digits");
    return absolute(number) < 1e21 ? withSign(number, fixedDigits(absolute(number), digits)) : numberToStr(number);
  }

  toPrecision(givenPrecision: unknown) {
    const number = thisNumber(this);
    const wanted = toInteger(givenPrecision);
    if (givenPrecision === undefined || !isFiniteDouble(number)) return numberToStr(number);
    const precision = digitCount(wanted, 1, "toPrecision()");
    const text = flatten(exponentialText(number, precision - 1));
    const exponent = parseDouble(text, indexOfStr(text, "e", 0) + 1, text.length) as i32;
    if (exponent < -6 || exponent >= precision) return withSign(number, text);
    return withSign(number, formatDigits(absolute(number), precision - 1 - exponent, false));
  }

  toLocaleString(locales?: unknown, options?: unknown) {
    return localeNumber(thisNumber(this), locales, options);
  }

  toString(givenRadix: unknown) {
    const number = thisNumber(this);
    const radix = toRadix(givenRadix);
    if (radix === 10 || !isFiniteDouble(number)) return numberToStr(number);
    const size = absolute(number);
    const isExact = size < 2 ** 53 && floor(size) === size;
    return withSign(number, isExact ? (wholeDigits(size, radix) as unknown) : radixDigits(size, radix));
  }

  valueOf() {
    return thisNumber(this);
  }
}
