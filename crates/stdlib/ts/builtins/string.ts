// String.

/** @runtime ark_js_change_case reads thread */
declare function changeCase(text: Str, toUpper: bool): Str;
/** @runtime ark_js_normalize reads thread */
declare function normalizeStr(text: Str, composed: bool, compatible: bool): Str;

/** @inline */
function thisStr(receiver: unknown): Str {
  return speculate(isText(receiver)) ? flatten(receiver) : convertToStr(requireCoercible(receiver));
}

/** A position, brought within `0..=length`. @inline */
function clampedIndex(value: unknown, length: i32, ifAbsent: i32): i32 {
  return value === undefined ? ifAbsent : minInt(maxInt(toClampedInt(value), 0), length);
}

/** What is searched for, which must not be a regular expression. @inline */
function searchText(pattern: unknown): Str {
  if (pattern instanceof Obj && isRegExp(pattern))
    throwTypeError("The text to search for must not be a regular expression");
  return toStr(pattern);
}

function isRegExp(value: unknown): bool {
  if (!(value instanceof Obj)) return false;
  const claim = getNamed(value, matchSymbol);
  return claim === undefined ? value instanceof RegExpData : !!claim;
}

/** The method with which an object does the work of a string's method. @inline */
function delegatedMethod(pattern: any, key: unknown): any {
  return pattern instanceof Obj ? optionalMethod((pattern as any)[key]) : undefined;
}

function requireGlobalPattern(pattern: any, method: string): void {
  if (!isRegExp(pattern)) return;
  if (!hasFlag(isPristine(pattern) ? pattern.site.flags : toStr(requireCoercible(pattern.flags)), "g")) {
    throwTypeError(`String.prototype.${method} called with a non-global RegExp argument`);
  }
}

/** @inline */
function hasTextAt(text: Str, pattern: Str, at: i32): bool {
  if (at < 0 || at + pattern.length > text.length) return false;
  return pattern.length === 1 ? unitAt(text, at) === unitAt(pattern, 0) : occursAt(text, pattern, at);
}

/** @noinline */
function repeatToLength(piece: Str, length: i32): Str {
  const whole = length - (length % piece.length);
  const text = newStr(whole, whole > 0 && piece instanceof Utf16);
  for (let at: i32 = 0; at < whole; at += piece.length) copyText(piece, text, at);
  return flatten(concat(text, substring(piece, 0, length - whole)));
}

function padding(text: Str, wanted: unknown, givenFiller: unknown): Str {
  const missing = maxInt(toClampedInt(wanted), 0) - text.length;
  if (missing <= 0) return "";
  const filler = toStr(givenFiller === undefined ? " " : givenFiller);
  return filler.length === 0 ? filler : repeatToLength(filler, missing);
}

/** Adds a replacement, with its `$` patterns filled in. `captures` starts with the whole match. @noinline */
function addSubstitution(
  output: TextBuilder,
  template: Str,
  text: Str,
  position: i32,
  captures: Arr,
  groups: any,
): void {
  const matched = toStr(captures.elements[0]);
  for (let index: i32 = 0; index < template.length; index++) {
    const start = index;
    while (index < template.length && unitAt(template, index) !== 0x24) index++;
    output.addPart(template, start, index);
    if (index === template.length) return;
    const next = index + 1 < template.length ? unitAt(template, index + 1) : 0;
    const nameEnd = next === 0x3c && groups !== undefined ? indexOfStr(template, ">", index) : -1;
    let group = isDigit(next) ? next - 0x30 : 0;
    const third = isDigit(next) && index + 2 < template.length ? unitAt(template, index + 2) : 0;
    const hasTwoDigits = isDigit(third) && group * 10 + (third - 0x30) < captures.length;
    if (hasTwoDigits) group = group * 10 + (third - 0x30);
    if (next === 0x24) output.addUnit(0x24);
    else if (next === 0x26) output.add(matched);
    else if (next === 0x60) output.addPart(text, 0, position);
    else if (next === 0x27) output.addPart(text, position + matched.length, text.length);
    else if (group > 0 && group < captures.length) output.add(toStr(captures.elements[group] ?? ""));
    else if (nameEnd >= 0) {
      const capture = groups[substring(template, index + 2, nameEnd)];
      if (capture !== undefined) output.add(toStr(capture));
    } else {
      output.addUnit(unitAt(template, index));
      continue;
    }
    index = nameEnd >= 0 ? nameEnd : index + (hasTwoDigits ? 2 : 1);
  }
}

/** @noinline */
function replaceText(receiver: unknown, givenPattern: unknown, replacement: any, replacesAll: bool): unknown {
  const method = delegatedMethod(givenPattern, Symbol.replace);
  if (method !== undefined) return call2(method, givenPattern, receiver, replacement);
  const text = toStr(receiver);
  const pattern = toStr(givenPattern);
  const template: Str | null = isCallable(replacement) ? null : toStr(replacement);
  const output = new TextBuilder();
  let done: i32 = 0;
  for (let at = indexOfStr(text, pattern, 0); at >= 0;) {
    output.addPart(text, done, at);
    if (template === null) output.add(toStr(replacement(pattern, at, text)));
    else addSubstitution(output, template, text, at, [pattern] as Arr, undefined);
    done = at + pattern.length;
    const next = at + maxInt(pattern.length, 1);
    at = replacesAll && next <= text.length ? indexOfStr(text, pattern, next) : -1;
  }
  output.addPart(text, done, text.length);
  return output.finish();
}

function splitLimit(limit: unknown): i32 {
  return limit === undefined || toInt32(limit) < 0 ? MAX_INT : toInt32(limit);
}

function isLoneSurrogateAt(text: Str, index: i32): bool {
  return (codePointAt(text, index) & ~0x7ff) === 0xd800 && (index === 0 || codePointAt(text, index - 1) <= 0xffff);
}

function thisString(receiver: unknown): unknown {
  const value = receiver === String.prototype ? "" : unwrapped(receiver);
  if (!isText(value)) throwIncompatible("String", receiver);
  return value;
}

/** @callable @exotic @prototype dynamic.string_prototype */
class String {
  constructor(value: unknown) {
    if (new.target === undefined && value instanceof Sym) return symbolToText(value);
    return wrapIfConstructing(new.target, shapeOf(String), argumentCount() === 0 ? "" : toText(value));
  }

  static fromCharCode(first: unknown, ...rest: Values | null) {
    if (argumentCount() === 1) return strOfUnit(toInt32(first) & 0xffff);
    const output = new TextBuilder();
    for (let index: i32 = 0; index < argumentCount(); index++)
      output.addUnit(toInt32(index === 0 ? first : rest![index - 1]));
    return output.finish();
  }

  /** @length 1 */
  static fromCodePoint(...codes: unknown[]) {
    const output = new TextBuilder();
    for (const given of codes) {
      const code = toDouble(given);
      if (code !== floor(code) || code < 0 || code > 0x10ffff) throwRangeError(`Invalid code point ${describe(given)}`);
      output.addCodePoint(code as i32);
    }
    return output.finish();
  }

  static raw(template: any, ...values: unknown[]) {
    const pieces = thisObject(template.raw);
    let text = "";
    for (let index: i32 = 0, count = lengthOf(pieces); index < count; index++) {
      text += `${pieces[index]}`;
      if (index + 1 < count && index < values.length) text += `${values[index]}`;
    }
    return text;
  }

  at(position: unknown) {
    const text = thisStr(this);
    const index = indexForWith(position, text.length);
    return isBelow(index, text.length) ? (strOfUnit(unitAt(text, index)) as unknown) : undefined;
  }

  charAt(position: unknown) {
    const text = thisStr(this);
    const index = toClampedInt(position);
    return isBelow(index, text.length) ? strOfUnit(unitAt(text, index)) : "";
  }

  charCodeAt(position: unknown) {
    const text = thisStr(this);
    const index = toClampedInt(position);
    if (speculate(isBelow(index, text.length))) return unitAt(text, index);
    return unitOrNaN(text, index);
  }

  codePointAt(position: unknown) {
    const text = thisStr(this);
    const index = toClampedInt(position);
    return isBelow(index, text.length) ? codePointAt(text, index) : undefined;
  }

  /** @length 1 */
  concat(...parts: unknown[]) {
    let text: Text = thisStr(this);
    for (const part of parts) text = concat(text, toText(part));
    return text;
  }

  endsWith(givenPattern: unknown, end?: unknown) {
    const text = thisStr(this);
    const pattern = searchText(givenPattern);
    return hasTextAt(text, pattern, clampedIndex(end, text.length, text.length) - pattern.length);
  }

  startsWith(pattern: unknown, start?: unknown) {
    const text = thisStr(this);
    return hasTextAt(text, searchText(pattern), clampedIndex(start, text.length, 0));
  }

  includes(pattern: unknown, start?: unknown) {
    const text = thisStr(this);
    return indexOfStr(text, searchText(pattern), clampedIndex(start, text.length, 0)) >= 0;
  }

  indexOf(pattern: unknown, start?: unknown) {
    const text = thisStr(this);
    return indexOfStr(text, toStr(pattern), clampedIndex(start, text.length, 0));
  }

  lastIndexOf(givenPattern: unknown, start?: unknown) {
    const text = thisStr(this);
    const pattern = toStr(givenPattern);
    const from = toDouble(start);
    let index = minInt(from !== from ? MAX_INT : maxInt(from as i32, 0), text.length - pattern.length);
    while (index >= 0 && !hasTextAt(text, pattern, index)) index--;
    return maxInt(index, -1);
  }

  isWellFormed() {
    const text = thisStr(this);
    for (let index: i32 = 0; index < text.length; index++) {
      if (isLoneSurrogateAt(text, index)) return false;
    }
    return true;
  }

  toWellFormed() {
    const text = thisStr(this);
    const output = new TextBuilder();
    for (let index: i32 = 0; index < text.length; index++)
      output.addUnit(isLoneSurrogateAt(text, index) ? 0xfffd : unitAt(text, index));
    return output.finish();
  }

  localeCompare(other: unknown, locales?: unknown, options?: unknown) {
    return collate(thisStr(this), toStr(other), options);
  }

  match(pattern: unknown) {
    return matchWith(this, pattern, Symbol.match, undefined);
  }

  matchAll(pattern: unknown) {
    requireGlobalPattern(pattern, "matchAll");
    return matchWith(this, pattern, Symbol.matchAll, "g");
  }

  search(pattern: unknown) {
    return matchWith(this, pattern, Symbol.search, undefined);
  }

  normalize(givenForm?: unknown) {
    const text = thisStr(this);
    const form = givenForm === undefined ? "NFC" : `${givenForm}`;
    const isComposed = form === "NFC" || form === "NFKC";
    if (!isComposed && form !== "NFD" && form !== "NFKD")
      throwRangeError("The normalization form should be one of NFC, NFD, NFKC, NFKD.");
    return normalizeStr(text, isComposed, form === "NFKC" || form === "NFKD");
  }

  padEnd(length: unknown, filler?: unknown) {
    const text = thisStr(this);
    return concat(text, padding(text, length, filler));
  }

  padStart(length: unknown, filler?: unknown) {
    const text = thisStr(this);
    return concat(padding(text, length, filler), text);
  }

  repeat(givenCount: unknown) {
    const text = thisStr(this);
    const count = toInteger(givenCount);
    if (count < 0 || count === Infinity) throwRangeError(`Invalid count value: ${describe(givenCount)}`);
    if (count * text.length > MOST_UNITS) throwRangeError("Invalid string length");
    return text.length === 0 ? text : repeatToLength(text, (count * text.length) as i32);
  }

  replace(pattern: unknown, replacement: unknown) {
    return replaceText(requireCoercible(this), pattern, replacement, false);
  }

  replaceAll(pattern: unknown, replacement: unknown) {
    requireCoercible(this);
    requireGlobalPattern(pattern, "replaceAll");
    return replaceText(this, pattern, replacement, true);
  }

  slice(start: unknown, end: unknown) {
    const text = thisStr(this);
    const first = relativeIndex(start, text.length, 0);
    return substring(text, first, maxInt(first, relativeIndex(end, text.length, text.length)));
  }

  substr(start: unknown, count: unknown) {
    const text = thisStr(this);
    const first = relativeIndex(start, text.length, 0);
    return substring(text, first, first + clampedIndex(count, text.length - first, text.length - first));
  }

  substring(start: unknown, end: unknown) {
    const text = thisStr(this);
    const first = clampedIndex(start, text.length, 0);
    const second = clampedIndex(end, text.length, text.length);
    return substring(text, minInt(first, second), maxInt(first, second));
  }

  split(givenSeparator: unknown, givenLimit: unknown) {
    requireCoercible(this);
    const method = delegatedMethod(givenSeparator, Symbol.split);
    if (method !== undefined) return call2(method, givenSeparator, this, givenLimit);
    const text = thisStr(this);
    const limit = splitLimit(givenLimit);
    const separator = toStr(givenSeparator);
    const parts = newList();
    if (separator.length === 0) {
      for (let index: i32 = 0; index < minInt(text.length, limit); index++)
        append(parts, strOfUnit(unitAt(text, index)));
      return parts;
    }
    for (let start: i32 = 0; parts.length < limit;) {
      const end = givenSeparator === undefined ? -1 : indexOfStr(text, separator, start);
      append(parts, substring(text, start, end < 0 ? text.length : end));
      if (end < 0) break;
      start = end + separator.length;
    }
    return parts;
  }

  toLowerCase() {
    return changeCase(thisStr(this), false);
  }

  toUpperCase() {
    return changeCase(thisStr(this), true);
  }

  toLocaleLowerCase() {
    return changeCase(thisStr(this), false);
  }

  toLocaleUpperCase() {
    return changeCase(thisStr(this), true);
  }

  trim() {
    return trimStr(thisStr(this), true, true);
  }

  trimStart() {
    return trimStr(thisStr(this), true, false);
  }

  trimEnd() {
    return trimStr(thisStr(this), false, true);
  }

  trimLeft() {
    return trimStr(thisStr(this), true, false);
  }

  trimRight() {
    return trimStr(thisStr(this), false, true);
  }

  toString() {
    return thisString(this);
  }

  valueOf() {
    return thisString(this);
  }

  [Symbol.iterator]() {
    return newIterator(shapeOf(StringIterator), new StringCursor(thisStr(this)));
  }
}

/** @cold */
function unitOrNaN(text: Str, index: i32): unknown {
  return isBelow(index, text.length) ? (unitAt(text, index) as unknown) : NaN;
}

function matchWith(receiver: unknown, pattern: unknown, key: any, flags: unknown): unknown {
  requireCoercible(receiver);
  const method = delegatedMethod(pattern, key);
  if (method !== undefined) return call1(method, pattern, receiver);
  const text = toStr(receiver);
  return (newRegExp(shapeOf(RegExp), pattern, flags) as any)[key](text);
}

/** @detached @exotic */
class StringIterator extends Iterator {
  next() {
    return nextOfIterator(this, StringIterator.prototype);
  }

  /** @shared */
  [Symbol.toStringTag] = "String Iterator";
}

/** Punctuation and digits in the order of Unicode's root collation. Letters follow. */
const COLLATION_ORDER = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789";

/** The weights of a text's letters, then of their accents, then of their cases. */
function collationKeys(given: Str, isNumeric: bool): number[][] {
  const text = normalizeStr(given, false, true);
  const [letters, accents, cases] = [newList(), newList(), newList()];
  for (let index: i32 = 0; index < text.length; index++) {
    const unit = unitAt(text, index);
    if (isBelow(unit - 0x300, 0x70) && accents.length > 0) {
      accents[accents.length - 1] += unit === 0x301 ? 0x2ff : unit;
      continue;
    }
    const lower = changeCase(strOfUnit(unit), false);
    const rank = indexOfStr(COLLATION_ORDER, lower, 0);
    const start = index;
    while (isNumeric && isDigit(unit) && index + 1 < text.length && isDigit(unitAt(text, index + 1))) index++;
    const number = isNumeric && isDigit(unit) ? parseDouble(text, start, index + 1) : -1;
    append(letters as Arr, number >= 0 ? 99 - 1 / (number + 1) : rank >= 0 ? rank : 100 + unitAt(lower, 0));
    append(accents as Arr, 0);
    append(cases as Arr, unitAt(lower, 0) === unit ? 0 : 1);
  }
  return [letters, accents, cases];
}

/** Compares as English does, for scripts whose code points are in alphabetical order. @inline */
function collate(left: Str, right: Str, options: any): i32 {
  const order: i32 = options === undefined ? orderOfFirstDifference(left, right) : 0;
  return order !== 0 ? order : collateFully(left, right, options);
}

/** The order of the first letters or digits that differ, where only ASCII comes before them, or else 0. */
function orderOfFirstDifference(left: Str, right: Str): i32 {
  for (let index: i32 = 0, end = minInt(left.length, right.length); index < end; index++) {
    const first = unitAt(left, index);
    const second = unitAt(right, index);
    if (first === second && first < 0x80) continue;
    if (!isAlphanumeric(first) || !isAlphanumeric(second)) return 0;
    if ((first | 0x20) !== (second | 0x20)) return (first | 0x20) < (second | 0x20) ? -1 : 1;
  }
  return 0;
}

/** @inline */
function isAlphanumeric(unit: i32): bool {
  return isBelow((unit | 0x20) - 0x61, 26) || isBelow(unit - 0x30, 10);
}

/** @noinline */
function collateFully(left: Str, right: Str, options: any): i32 {
  if (options === undefined && isPrintableAscii(left) && isPrintableAscii(right)) return collateAscii(left, right);
  const first = collationKeys(left, !!options?.numeric);
  const second = collationKeys(right, !!options?.numeric);
  const sensitivity = options?.sensitivity;
  for (let level: i32 = 0; level < 3; level++) {
    if (level > 0 && (sensitivity === "base" || sensitivity === (level === 1 ? "case" : "accent"))) continue;
    for (let index: i32 = 0; index < first[level].length || index < second[level].length; index++) {
      const difference = (first[level][index] ?? -1) - (second[level][index] ?? -1);
      if (difference !== 0) return difference < 0 ? -1 : 1;
    }
  }
  return 0;
}

function isPrintableAscii(text: Str): bool {
  let index: i32 = 0;
  while (index < text.length && isBelow(unitAt(text, index) - 0x20, 0x5f)) index++;
  return index === text.length;
}

function asciiWeight(unit: i32): i32 {
  return isBelow((unit | 0x20) - 0x61, 26) ? 100 + (unit | 0x20) : indexOfStr(COLLATION_ORDER, strOfUnit(unit), 0);
}

function collateAscii(left: Str, right: Str): i32 {
  let byCase: i32 = 0;
  for (let index: i32 = 0; index < minInt(left.length, right.length); index++) {
    const first = unitAt(left, index);
    const second = unitAt(right, index);
    if (first === second) continue;
    const difference = asciiWeight(first) - asciiWeight(second);
    if (difference !== 0) return difference < 0 ? -1 : 1;
    if (byCase === 0) byCase = first > second ? -1 : 1;
  }
  return left.length === right.length ? byCase : left.length < right.length ? -1 : 1;
}
