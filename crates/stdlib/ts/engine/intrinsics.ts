// The machine types, raw arrays and single instructions that the library is built from.

type bool = boolean;
type i8 = number;
type u8 = number;
type i16 = number;
type u16 = number;
type i32 = number;
type i64 = number;
type f32 = number;
type f64 = number;

/** A missing element or value. Programs never see it. */
declare const hole: any;

/** Any reference. @struct @tag none */
declare class Ref {}
/** A string or a rope. @struct @tag string */
declare class Text {}
/** A string whose units are in one piece. @struct java.lang.String */
declare class Str extends Text {
  hash: i32;
}
/** @struct string.latin1 */
declare class Latin1 extends Str {
  [index: i32]: u8;
}
/** A string with a unit above 255, or a buffer of units. @struct string.utf16 */
declare class Utf16 extends Str {
  [index: i32]: u16;
}
/** @struct array.u8 */
declare class Bytes {
  [index: i32]: u8;
}
/** @struct array.i32 */
declare class Ints {
  [index: i32]: i32;
}
/** @struct array.val */
declare class Values {
  [index: i32]: any;
}
/** @struct array.ref */
declare class Refs {
  [index: i32]: Ref | null;
}

const noValues: Values = [];
const MAX_INT = 0x7fffffff;

/** A condition that is expected to hold, and whose other branch is right even if it does. */
declare function speculate(condition: bool): bool;
declare function argumentCount(): i32;
/** The shape that the instances of a static class start with. */
declare function shapeOf(constructor: unknown): Shape;
/** The strings of one Latin-1 unit, by that unit. */
declare function unitStrings(): Refs;

/** @op is int */
declare function isInt(value: unknown): value is i32;
/** A whole number in either encoding. The optimiser may say no to one where it expects doubles too. @op is whole */
declare function isWhole(value: unknown): value is i64;
/** @op is number */
declare function isNumber(value: unknown): value is f64;
/** @op is string */
declare function isText(value: unknown): value is Text;
/** @op is foreign */
declare function isForeign(value: unknown): bool;
/** Boxes a number that is not expected to be whole. @op box double */
declare function double(value: f64): number;
/** @op eq */
declare function sameBits(left: unknown, right: unknown): bool;
/** Whether `0 <= index < length`. @op ult */
declare function isBelow(index: i32, length: i32): bool;
/** @op zext */
declare function unsigned(value: i32): i64;
/** @op min */
declare function minInt(left: i32, right: i32): i32;
/** @op max */
declare function maxInt(left: i32, right: i32): i32;
/** @op min */
declare function minLong(left: i64, right: i64): i64;
/** @op max */
declare function maxLong(left: i64, right: i64): i64;
/** @op ctz */
declare function trailingZeros(value: i64): i64;
/** @op clz */
declare function leadingZeros(value: i32): i32;
/** @op min */
declare function minDouble(left: f64, right: f64): f64;
/** @op max */
declare function maxDouble(left: f64, right: f64): f64;
/** @op abs */
declare function absolute(value: f64): f64;
/** @op floor */
declare function floor(value: f64): f64;
/** @op ceil */
declare function ceiling(value: f64): f64;
/** @op trunc */
declare function truncate(value: f64): f64;
/** Rounds ties to even. @op nearest */
declare function nearest(value: f64): f64;
/** @op sqrt */
declare function squareRoot(value: f64): f64;
/** @op copysign */
declare function withSignOf(value: f64, sign: f64): f64;
/** @op bitcast */
declare function bitsOfDouble(value: f64): i64;
/** @op bitcast */
declare function doubleOfBits(bits: i64): f64;
/** @op bitcast */
declare function bitsOfValue(value: unknown): i64;
/** A young object may move once no stack points to it. @op bitcast */
declare function addressOf(object: Ref): i64;
/** The address, which the object then keeps for life. @runtime ark_identity pure */
declare function identityOf(object: Ref): i64;
/** Makes a value keep its bits for life. No pass drops a call that `reads`. @runtime ark_pin reads */
declare function pin(value: unknown): void;
/** @op class_of */
declare function classOf(object: Ref): i64;
/** @op address u8 */
declare function addressOfByte(bytes: Ref, index: i32): i64;
/** @op address u16 */
declare function addressOfUnit(units: Utf16, index: i32): i64;
/** @op copy val */
declare function copyValues(from: Values, start: i32, to: Values, at: i32, count: i32): void;
/** @op copy ref */
declare function copyRefs(from: Refs, start: i32, to: Refs, at: i32, count: i32): void;
/** @op copy u8 */
declare function copyBytes(from: Ref, start: i32, to: Ref, at: i32, count: i32): void;
/** @op copy u16 */
declare function copyUnits(from: Utf16, start: i32, to: Utf16, at: i32, count: i32): void;
/** @op load u16 */
declare function loadU16(address: i64): i32;
/** @op load i64 */
declare function loadLong(address: i64): i64;
/** @op store i64 */
declare function storeLong(address: i64, value: i64): void;
/** @op throw */
declare function raise(exception: Ref): never;

/** Whether no static object's property with this constant key has changed. @op dynamic untouched */
declare function untouched(key: unknown): bool;
/** @op dynamic call */
declare function call0(callee: unknown, receiver: unknown): any;
/** @op dynamic call */
declare function call1(callee: unknown, receiver: unknown, first: unknown): any;
/** @op dynamic call */
declare function call2(callee: unknown, receiver: unknown, first: unknown, second: unknown): any;
/** @op dynamic call */
declare function call3(callee: unknown, receiver: unknown, first: unknown, second: unknown, third: unknown): any;
/** @op dynamic apply */
declare function applyValues(
  callee: unknown,
  receiver: unknown,
  newTarget: unknown,
  values: Values | null,
  count: i32,
): any;
/** Makes an own property, as a class field does. @op dynamic define */
declare function define(object: unknown, key: unknown, value: unknown): void;

/** Fibonacci hashing, which gives integers that are evenly spaced a place each. @inline */
function placeAmong(hash: i32, places: i32): i32 {
  return ((unsigned(hash * 0x9e3779b1) * places) >>> 32) as i32;
}

/** @inline */
function hashOfInt(value: i32): i32 {
  const mixed = value * 0x9e3779b1;
  return mixed ^ (mixed >>> 15);
}

/** @inline */
function hashOfAddress(address: i64): i32 {
  return hashOfInt((address as i32) >>> 3);
}

/** @inline */
function identityHash(object: Ref): i32 {
  return hashOfAddress(identityOf(object));
}

/** @inline */
function countOf(values: Values | null): i32 {
  return values === null ? 0 : values.length;
}
