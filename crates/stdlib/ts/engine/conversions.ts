// The language's conversions between types.

/** @runtime ark_double_to_string reads thread */
declare function doubleToStr(number: f64): Str;
/** @runtime ark_parse_double pure */
declare function parseDouble(text: Str, start: i32, end: i32): f64;

/** @noinline */
function toPrimitive(value: Obj, hint: string): any {
  const convert = optionalMethod((value as any)[Symbol.toPrimitive]);
  if (convert === undefined) return ordinaryToPrimitive(value, sameBits(hint, "string"));
  const result = call1(convert, value, hint);
  if (result instanceof Obj) throwTypeError("Cannot convert object to primitive value");
  return result;
}

function ordinaryToPrimitive(value: any, prefersText: bool): any {
  for (let turn: i32 = 0; turn < 2; turn++) {
    const method = prefersText === (turn === 0) ? value.toString : value.valueOf;
    if (!isCallable(method)) continue;
    const result = call0(method, value);
    if (!(result instanceof Obj)) return result;
  }
  throwTypeError("Cannot convert object to primitive value");
}

/** @inline */
function primitiveOf(value: unknown, hint: string): any {
  return value instanceof Obj ? toPrimitive(value, hint) : value;
}

/** @inline */
function toDouble(value: unknown): f64 {
  return speculate(isNumber(value)) ? value : convertToDouble(value);
}

/** @cold */
function convertToDouble(value: unknown): f64 {
  if (isNumber(value)) return value;
  if (isText(value)) return strToDouble(flatten(value));
  if (value instanceof Obj) return convertToDouble(toPrimitive(value, "number"));
  if (value instanceof Sym) throwTypeError("Cannot convert a Symbol value to a number");
  if (value instanceof Big) throwTypeError("Cannot convert a BigInt value to a number");
  if (value === undefined) return NaN;
  return sameBits(value, true) ? 1 : 0;
}

/** The value of a digit or a letter, or 36. */
function digitValue(unit: i32): i32 {
  if (isDigit(unit)) return unit - 0x30;
  return isBelow((unit | 0x20) - 0x61, 26) ? (unit | 0x20) - 0x61 + 10 : 36;
}

/** The radix that `0x`, `0o` or `0b` at the start gives, or 10. */
function prefixRadix(text: Str): i32 {
  if (text.length < 3 || unitAt(text, 0) !== 0x30) return 10;
  const letter = unitAt(text, 1) | 0x20;
  return letter === 0x78 ? 16 : letter === 0x6f ? 8 : letter === 0x62 ? 2 : 10;
}

const MOST_EXACT_DIGITS = 15;

/** @noinline */
function strToDouble(spaced: Str): f64 {
  let whole: i64 = 0;
  let digits: i32 = 0;
  for (; digits < minInt(spaced.length, MOST_EXACT_DIGITS) && isDigit(unitAt(spaced, digits)); digits++)
    whole = whole * 10 + (unitAt(spaced, digits) - 0x30);
  if (digits === spaced.length) return whole as f64;
  const text = trimStr(spaced, true, true);
  const radix = prefixRadix(text);
  if (text.length === 0) return 0;
  if (radix !== 10) {
    let number: f64 = 0;
    for (let index: i32 = 2; index < text.length; index++) {
      if (digitValue(unitAt(text, index)) >= radix) return NaN;
      number = number * radix + digitValue(unitAt(text, index));
    }
    return number;
  }
  if (sameStr(text, "Infinity") || sameStr(text, "+Infinity")) return Infinity;
  return sameStr(text, "-Infinity") ? -Infinity : parseDouble(text, 0, text.length);
}

/** @inline */
function toInt32(value: unknown): i32 {
  return isInt(value) ? value : doubleToInt32(toDouble(value));
}

/** @inline */
function doubleToInt32(number: f64): i32 {
  return (absolute(number) < 2 ** 63 ? number : number % 2 ** 32) as i64 as i32;
}

/** A whole number or an infinity, with 0 for NaN. @inline */
function toInteger(value: unknown): f64 {
  const number = toDouble(value);
  return number !== number ? 0 : truncate(number) + 0;
}

/** As `toInteger`, saturated. @inline */
function toClampedInt(value: unknown): i32 {
  return isInt(value) ? value : clampedIntOfOther(value);
}

/** @cold */
function clampedIntOfOther(value: unknown): i32 {
  return convertToDouble(value) as i32;
}

/** An index that counts from the end if it is negative, brought within `0..=length`. @inline */
function relativeIndex(value: unknown, length: i32, ifAbsent: i32): i32 {
  if (value === undefined) return ifAbsent;
  const index = toClampedInt(value);
  return index < 0 ? maxInt(length + index, 0) : minInt(index, length);
}

/** A size or an offset, which must not be negative. @inline */
function toIndex(value: unknown, message: string): i32 {
  return isInt(value) && isBelow(value, MAX_INT) ? value : convertToIndex(value, message);
}

/** @cold */
function convertToIndex(value: unknown, message: string): i32 {
  const index = toInteger(value);
  if (index < 0 || index >= MAX_INT) throwRangeError(message);
  return index as i32;
}

/** Splits a positive number of up to eight digits in halves, in pairs and in digits, side by side in one word. @inline */
function shortDecimal(number: i64): Str {
  const inHalves: i64 = 0x100000001;
  const inPairs: i64 = 0x1000100010001;
  const high = (number * 0xd1b71759) >>> 45;
  const halves = high | ((number - high * 10000) << 32);
  const hundreds = ((halves * 10486) >>> 20) & (inHalves * 0x7f);
  const pairs = ((halves - hundreds * 100) << 16) | hundreds;
  const tens = ((pairs * 103) >>> 10) & (inPairs * 0xf);
  const digits = ((pairs - tens * 10) << 8) | tens;
  const zeros = (trailingZeros(digits) as i32) >> 3;
  const text = new Latin1(8 - zeros);
  storeWord(text, 0, (digits | (inPairs * 0x3030)) >>> (zeros << 3));
  return text;
}

/** @noinline */
function intToStr(number: i32): Str {
  if (isBelow(number, 10)) return strOfUnit(0x30 + number);
  if (isBelow(number, 100000000)) return shortDecimal(number);
  let length = number < 0 ? 1 : 0;
  const magnitude: i64 = number < 0 ? -(number as i64) : number;
  for (let limit: i64 = 1; limit <= magnitude; limit *= 10) length++;
  const text = new Latin1(length);
  text[0] = 0x2d;
  for (let rest = magnitude; rest > 0;) {
    const tens = (rest * 0xcccccccd) >>> 35;
    text[--length] = 0x30 + ((rest - tens * 10) as i32);
    rest = tens;
  }
  return text;
}

/** @inline */
function numberToStr(number: f64): Str {
  return (number as i32) === number ? intToStr(number as i32) : doubleToStr(number);
}

/** A string that may be a rope. @inline */
function toText(value: unknown): Text {
  if (isText(value)) return value;
  return isInt(value) ? intToStr(value) : convertToStr(value);
}

/** @inline */
function toStr(value: unknown): Str {
  return speculate(isText(value)) ? flatten(value) : convertToStr(value);
}

/** @noinline */
function convertToStr(value: unknown): Str {
  if (value instanceof Obj) return primitiveToStr(toPrimitive(value, "string"));
  return primitiveToStr(value);
}

/** @noinline */
function primitiveToStr(value: unknown): Str {
  if (isText(value)) return flatten(value);
  if (isNumber(value)) return numberToStr(value);
  if (value instanceof Big) return value.format(10);
  if (value instanceof Sym) throwTypeError("Cannot convert a Symbol value to a string");
  if (value === undefined) return "undefined";
  if (value === null) return "null";
  return (sameBits(value, true) ? "true" : "false") as Str;
}

function symbolToText(symbol: Sym): string {
  return `Symbol(${symbol.description ?? ""})`;
}

/** A primitive as an object. @struct */
class Wrapper extends Obj {
  constructor(
    shape: Shape,
    readonly primitive: unknown,
  ) {
    super(shape);
  }

  override hasLength(): bool {
    return isText(this.primitive);
  }

  override ownProperty(key: Key): Property | null {
    const text = this.primitive;
    if (isText(text) && sameBits(key, "length")) return new Property(textLength(text), 0);
    if (isText(text) && isInt(key) && key < textLength(text)) return new Property(stringAt(text, key), ENUMERABLE);
    return super.ownProperty(key);
  }

  override putOwn(key: Key, value: unknown, attributes: i32): bool {
    const text = this.primitive;
    const isFixed = isText(text) && (sameBits(key, "length") || (isInt(key) && key < textLength(text)));
    return isFixed || super.putOwn(key, value, attributes);
  }

  override listElements(keys: Arr): void {
    const text = this.primitive;
    for (let index: i32 = 0; isText(text) && index < textLength(text); index++) append(keys, index);
  }

  override kindName(): string {
    if (isText(this.primitive)) return "String";
    return isNumber(this.primitive) ? "Number" : typeof this.primitive === "boolean" ? "Boolean" : "Object";
  }
}

/** @inline */
function toObject(value: unknown): Obj {
  return speculate(value instanceof Obj) ? value : convertToObject(value);
}

/** @cold */
function convertToObject(value: unknown): Obj {
  if (value instanceof Obj) return value;
  if (value === undefined || value === null) throwTypeError("Cannot convert undefined or null to object");
  return new Wrapper(rootShape(prototypeOfPrimitive(value), 0), value);
}

/** The primitive in a wrapper, or the value itself. @inline */
function unwrapped(value: unknown): any {
  return value instanceof Wrapper ? value.primitive : value;
}

/** A value as an error message shows it. It runs none of the program's code. @cold */
function describe(value: unknown): Text {
  if (value instanceof Sym) return symbolToText(value) as Text;
  if (!(value instanceof Obj)) return primitiveToStr(value);
  return `#<${constructorNameOf(value) ?? value.kindName()}>` as Text;
}

/** The name of the nearest `constructor`, found without running any code. @cold */
function constructorNameOf(object: Obj): any {
  for (let holder: Obj | null = object; holder !== null; holder = holder.shape.prototype) {
    const index = findKey(holder.shape, "constructor");
    const constructor = index < 0 ? undefined : loadSlot(holder, index);
    if (constructor instanceof Fn) return ownFunctionName(constructor);
  }
  return undefined;
}

/** @noinline */
function typeName(value: unknown): string {
  if (value instanceof Obj) return isCallable(value) ? "function" : "object";
  if (isNumber(value)) return "number";
  if (isText(value)) return "string";
  if (value instanceof Sym) return "symbol";
  if (value instanceof Big) return "bigint";
  return value === undefined ? "undefined" : typeof value === "boolean" ? "boolean" : "object";
}

/** @inline */
function isOfTypeObject(value: unknown): bool {
  return value === null || (value instanceof Obj && !isCallable(value));
}
