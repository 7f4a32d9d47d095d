// Strings and ropes. `+` makes a rope, which is flattened in place when its units are first needed.

const MOST_UNITS = 0x1fffffe8;
/** Shorter results are copied at once. */
const SHORTEST_ROPE = 24;
const LONG_ROPE = 1 << 14;

/** Once it is flat, `left` is the string and `right` is null. @struct dynamic.Rope */
class Rope extends Text {
  length: i32;
  left: Text;
  right: Text | null;
  isWide: bool;
}

/** @runtime ark_string_hash pure */
declare function computeHash(text: Str): i32;
/** For tables whose keys have been chosen to collide. @runtime ark_secret_hash reads */
declare function secretHash(text: Str): i32;
/** @runtime ark_js_copy_text fills */
declare function copyText(text: Str, target: Str, at: i32): void;
/** @runtime ark_string_index_of pure */
declare function indexOfStr(text: Str, pattern: Str, from: i32): i32;
/** @runtime ark_string_occurs_at pure */
declare function occursAt(text: Str, pattern: Str, at: i32): bool;
/** @runtime ark_strings_compare pure */
declare function compareStr(left: Str, right: Str): i32;
/** @runtime ark_strings_equal pure */
declare function haveSameUnits(left: Str, right: Str): bool;
/** @runtime ark_string_from_utf16 reads thread */
declare function strOfUnits(address: i64, length: i32): Str;
/** @runtime ark_string_from_utf8 reads thread */
declare function strOfUtf8(address: i64, length: i32): Str;

/** @inline */
function hashOfStr(text: Str): i32 {
  return text.hash !== 0 ? text.hash : computeHash(text);
}

/** @inline */
function unitAt(text: Str, index: i32): i32 {
  return text instanceof Latin1 ? text[index] : (text as Utf16)[index];
}

/** @inline */
function isDigit(unit: i32): bool {
  return isBelow(unit - 0x30, 10);
}

/** @inline */
function textLength(text: Text): i32 {
  // A rope has its length where a string does.
  return (text as Str).length;
}

/** @inline */
function isWideText(text: Text): bool {
  return text instanceof Rope ? text.isWide : text instanceof Utf16;
}

/** @op flatten */
declare function flatten(text: Text): Str;

function newStr(length: i32, isWide: bool): Str {
  if (!isBelow(length, MOST_UNITS + 1)) throwLimit("Invalid string length");
  return isWide ? (new Utf16(length) as Str) : (new Latin1(length) as Str);
}

/** @symbol dynamic.flatten @noinline */
function flattenRope(rope: Rope): void {
  const flat = newStr(rope.length, rope.isWide);
  writeText(rope, flat, 0);
  rope.left = flat;
  rope.right = null;
}

/** Most pieces are a letter or a word, for which a call costs more than the copy. @inline */
function writePiece(piece: Str, target: Str, at: i32): void {
  if (piece.length === 1 && target instanceof Latin1) target[at] = (piece as Latin1)[0];
  else copyText(piece, target, at);
}

/** It recurses only into the shorter half, so the depth is logarithmic. @noinline */
function writeText(text: Text, target: Str, start: i32): void {
  let rest = text;
  let at = start;
  for (;;) {
    const part = rest;
    if (!(part instanceof Rope)) return writePiece(part as Str, target, at);
    const right = part.right;
    rest = part.left;
    if (right === null) continue;
    const split = part.length - textLength(right);
    if (split * 2 < part.length) {
      writeText(rest, target, at);
      rest = right;
      at += split;
    } else if (right instanceof Str) {
      writePiece(right, target, at + split);
    } else {
      writeText(right, target, at + split);
    }
  }
}

/** @inline */
function hasShortEnd(rope: Rope): bool {
  return rope.right !== null && textLength(rope.right!) < SHORTEST_ROPE - 4;
}

/** @symbol dynamic.concat @noinline */
function concat(left: Text, right: Text): Text {
  const split = textLength(left);
  const length = split + textLength(right);
  if (split === 0) return right;
  if (split === length) return left;
  const isWide = isWideText(left) || isWideText(right);
  if (length >= SHORTEST_ROPE) {
    if (length > MOST_UNITS) throwLimit("Invalid string length");
    // A long text that grows by letters gathers them in its last piece, so that it does not keep a node for each.
    const gathers = length > LONG_ROPE && length - split < 4 && left instanceof Rope && hasShortEnd(left as Rope);
    const end = gathers ? concat((left as Rope).right!, right) : right;
    const rope = new Rope();
    rope.length = length;
    rope.left = gathers ? (left as Rope).left : left;
    rope.right = end;
    rope.isWide = isWide;
    return rope;
  }
  if (isWide) {
    const wide = new Utf16(length);
    copyText(left as Str, wide, 0);
    copyText(right as Str, wide, split);
    return wide;
  }
  const joined = new Latin1(length);
  // Whole words are copied, since strings are padded to them. What the padding holds does not matter.
  const seam = split & -8;
  const shift = (split & 7) * 8;
  for (let index: i32 = 0; index < seam; index += 8) storeWord(joined, index, wordAt(left, index));
  const leftPart = shift === 0 ? (0 as i64) : wordAt(left, seam) & (((1 as i64) << shift) - 1);
  storeWord(joined, seam, leftPart | (wordAt(right, 0) << shift));
  for (let index = seam + 8; index < length; index += 8) storeWord(joined, index, wordAt(right, index - split));
  return joined;
}

/** Eight units of a Latin-1 string. It may read past the end, as far as the next object's header. @inline */
function wordAt(text: Ref, index: i32): i64 {
  return loadLong(addressOfByte(text, index));
}

/** Copies Latin-1 units. Of a short run it copies whole words, for which the target must have room. @inline */
function copyWords(text: Ref, start: i32, target: Ref, at: i32, count: i32): void {
  if (count > 32) return copyBytes(text, start, target, at, count);
  for (let index: i32 = 0; index < count; index += 8) storeWord(target, at + index, wordAt(text, start + index));
}

/** @inline */
function storeWord(text: Ref, index: i32, word: i64): void {
  storeLong(addressOfByte(text, index), word);
}

/** @inline */
function sameStr(left: Str, right: Str): bool {
  if ((left as Ref) === (right as Ref)) return true;
  if (left.length !== right.length) return false;
  if (!(left instanceof Latin1 && right instanceof Latin1 && isBelow(left.length - 1, 8)))
    return haveSameUnits(left, right);
  return (wordAt(left, 0) ^ wordAt(right, 0)) << (64 - left.length * 8) === 0;
}

/** @symbol dynamic.strings_equal @noinline */
function sameText(left: Text, right: Text): bool {
  if ((left as Ref) === (right as Ref)) return true;
  return textLength(left) === textLength(right) && sameStr(flatten(left), flatten(right));
}

/** @symbol dynamic.compare_strings @inline */
function compareTexts(leftText: Text, rightText: Text): i32 {
  const left = flatten(leftText);
  const right = flatten(rightText);
  if (left.length > 0 && right.length > 0) {
    const difference = unitAt(left, 0) - unitAt(right, 0);
    if (difference !== 0 || left.length + right.length === 2) return difference;
  }
  return compareStr(left, right);
}

/** @symbol dynamic.string_at @inline */
function stringAt(text: Text, index: i32): Str {
  return strOfUnit(unitAt(flatten(text), index));
}

/** @inline */
function strOfUnit(unit: i32): Str {
  return unit < 256 ? (unitStrings()[unit] as Str) : strOfWideUnit(unit);
}

/** @cold */
function strOfWideUnit(unit: i32): Str {
  const wide = new Utf16(1);
  wide[0] = unit;
  return wide;
}

/** The bounds must be in order and in range. @noinline */
function substring(text: Str, start: i32, end: i32): Str {
  const length = end - start;
  if (length === text.length) return text;
  if (length === 1) return strOfUnit(unitAt(text, start));
  if (text instanceof Utf16) return strOfUnits(addressOfUnit(text, start), length);
  const part = new Latin1(length);
  copyWords(text, start, part, 0, length);
  return part;
}

function codePointAt(text: Str, index: i32): i32 {
  const first = unitAt(text, index);
  if ((first & 0xfc00) !== 0xd800 || index + 1 >= text.length) return first;
  const second = unitAt(text, index + 1);
  return (second & 0xfc00) === 0xdc00 ? ((first - 0xd800) << 10) + (second - 0xdc00) + 0x10000 : first;
}

function isSpace(unit: i32): bool {
  if (unit < 0x80) return unit === 0x20 || isBelow(unit - 9, 5);
  if (unit === 0xa0 || unit === 0x1680 || unit === 0x202f || unit === 0x205f || unit === 0x3000) return true;
  return isBelow(unit - 0x2000, 11) || unit === 0x2028 || unit === 0x2029 || unit === 0xfeff;
}

/** @noinline */
function trimStr(text: Str, atStart: bool, atEnd: bool): Str {
  let start: i32 = 0;
  let end = text.length;
  while (atStart && start < end && isSpace(unitAt(text, start))) start++;
  while (atEnd && start < end && isSpace(unitAt(text, end - 1))) end--;
  return substring(text, start, end);
}
