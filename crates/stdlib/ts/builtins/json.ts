// The JSON object, and its parser.

const WIDE_UNIT = 0xff;
/** A buffer up to this size is kept for the next call, when it may still be in the cache. */
const LARGEST_KEPT_BUFFER = 1 << 18;
let parserBuffer: Bytes | null = null;

/** @struct */
class JsonParser {
  position: i32;
  /** The text's units, with `WIDE_UNIT` for those above it. Zeros follow, so that no read needs a test of the length. */
  readonly bytes: Bytes;

  constructor(readonly text: Str) {
    const bytes = parserBuffer !== null && parserBuffer.length >= text.length + 8 ? parserBuffer : new Bytes(text.length + 8);
    if (bytes.length <= LARGEST_KEPT_BUFFER) parserBuffer = bytes;
    this.bytes = bytes;
    storeWord(bytes, text.length, 0);
    if (text instanceof Latin1) copyBytes(text, 0, bytes, 0, text.length);
    else for (let at: i32 = 0; at < text.length; at++) bytes[at] = minInt((text as Utf16)[at], WIDE_UNIT);
  }

  /** @inline */
  peek(): i32 {
    return this.bytes[this.position];
  }

  isAtEnd(): bool {
    return this.position >= this.text.length;
  }

  /** The first unit from `start` on that needs an escape, or the end. @inline */
  plainRunEnd(start: i32): i32 {
    for (let at = start; ; at += 8) {
      const stops = escapesIn(wordAt(this.bytes, at));
      if (stops !== 0) return at + ((trailingZeros(stops) as i32) >> 3);
    }
  }

  /** @inline */
  skipSpace(): i32 {
    const unit = this.peek();
    return unit > 0x20 ? unit : this.skipSomeSpace();
  }

  /** @noinline */
  skipSomeSpace(): i32 {
    for (let at = this.position; ; at++) {
      const unit = this.bytes[at];
      if (unit === 0x20 || unit === 0x0a || unit === 0x0d || unit === 0x09) continue;
      this.position = at;
      return unit;
    }
  }

  /** @inline */
  accept(unit: i32): bool {
    if (this.skipSpace() !== unit) return false;
    this.position++;
    return true;
  }

  fail(problem: string): never {
    let line: i32 = 1;
    let lineStart: i32 = 0;
    for (let index: i32 = 0; index < this.position; index++) {
      if (unitAt(this.text, index) !== 0x0a) continue;
      line++;
      lineStart = index + 1;
    }
    throwSyntaxError(`${problem} at position ${this.position} (line ${line} column ${this.position - lineStart + 1})`);
  }

  unexpected(): never {
    const text = this.text;
    const at = this.position;
    if (this.isAtEnd()) throwSyntaxError("Unexpected end of JSON input");
    if (text === "undefined" || text === "NaN" || text === "Infinity" || text === "[object Object]")
      throwSyntaxError(`"${text}" is not valid JSON`);
    const start = text.length <= 40 || at < 10 ? 0 : at - 10;
    const end = text.length <= 40 ? text.length : minInt(at + 10, text.length);
    const shown = `${start > 0 ? "..." : ""}"${substring(text, start, end)}"${end < text.length ? "..." : ""}`;
    throwSyntaxError(`Unexpected token '${strOfUnit(unitAt(text, at))}', ${shown} is not valid JSON`);
  }

  /** @inline */
  value(): any {
    const unit = this.skipSpace();
    if (unit === 0x22) return this.string();
    if (unit === 0x7b) return this.object();
    if (unit === 0x5b) return this.array();
    if (unit === 0x2d || isDigit(unit)) return this.number();
    return this.literal(unit);
  }

  /** @noinline */
  literal(unit: i32): unknown {
    const word = (unit === 0x74 ? "true" : unit === 0x66 ? "false" : "null") as Str;
    if (!this.acceptText(word)) this.spell(word);
    return unit === 0x6e ? null : unit === 0x74;
  }

  /** @cold */
  spell(word: Str): void {
    for (let index: i32 = 0; index < word.length; index++, this.position++) {
      if (this.peek() !== unitAt(word, index)) this.unexpected();
    }
  }

  /** Takes a Latin-1 text that is not empty, if it comes next. @inline */
  acceptText(wanted: Str): bool {
    const start = this.position;
    let done: i32 = 0;
    for (; wanted.length - done > 8; done += 8) {
      if (wordAt(this.bytes, start + done) !== wordAt(wanted, done)) return false;
    }
    if ((wordAt(this.bytes, start + done) ^ wordAt(wanted, done)) << ((done - wanted.length) * 8) !== 0) return false;
    this.position = start + wanted.length;
    return true;
  }

  /** @noinline */
  array(): unknown {
    this.position++;
    if (this.accept(0x5d)) return newList();
    const list = newListWithRoom(4);
    do append(list, this.value());
    while (this.accept(0x2c));
    if (!this.accept(0x5d)) this.fail("Expected ',' or ']' after array element in JSON");
    return list;
  }

  /** @noinline */
  object(): unknown {
    this.position++;
    const object = new JsonObject(jsonShape ?? firstJsonShape());
    if (this.accept(0x7d)) return object;
    const start = this.position;
    do {
      // The key that objects of this shape were last given is likely to come again.
      const next = object.shape.recent;
      const label = next === null || next.attributes !== null ? null : labelOf(next, next.count - 1);
      this.skipSpace();
      if (label === null || !this.acceptText(label)) {
        this.member(object, this.position === start);
        continue;
      }
      const value = this.value();
      if (next!.count > next!.capacity) addProperty(object, next!.keys[next!.count - 1]!, value, DEFAULT);
      else {
        object.shape = next!;
        (object as Values)[next!.count - 1] = value;
      }
    } while (this.accept(0x2c));
    if (!this.accept(0x7d)) this.fail("Expected ',' or '}' after property value in JSON");
    return object;
  }

  /** @noinline */
  member(object: Obj, isFirst: bool): void {
    if (this.peek() !== 0x22)
      this.fail(isFirst ? "Expected property name or '}' in JSON" : "Expected double-quoted property name in JSON");
    const key = keyOfStr(this.string());
    if (!this.accept(0x3a)) this.fail("Expected ':' after property name in JSON");
    defineProperty(object, key, this.value());
  }

  /** @noinline */
  string(): Str {
    const start = this.position + 1;
    const end = (this.position = this.plainRunEnd(start));
    if (this.peek() !== 0x22) return this.escapedString(start);
    this.position++;
    return substring(this.text, start, end);
  }

  /** @noinline */
  escapedString(start: i32): Str {
    const output = new TextBuilder();
    output.addPart(this.text, start, this.position);
    for (let unit = this.peek(); unit !== 0x22; unit = this.peek()) {
      if (unit < 0x20)
        this.fail(this.isAtEnd() ? "Unterminated string in JSON" : "Bad control character in string literal in JSON");
      this.position++;
      output.addUnit(this.escape());
      const end = this.plainRunEnd(this.position);
      output.addPart(this.text, this.position, end);
      this.position = end;
    }
    this.position++;
    return output.finish();
  }

  escape(): i32 {
    const letter = this.peek();
    if (this.isAtEnd() || unitAt(this.text, this.position) > 0xff) this.unexpected();
    if (letter === 0x22 || letter === 0x5c || letter === 0x6e) {
      this.position++;
      return letter === 0x6e ? 0x0a : letter;
    }
    const index = indexOfStr('"\\/bfnrtu', strOfUnit(letter), 0);
    if (index < 0) this.fail("Bad escaped character in JSON");
    this.position++;
    if (letter !== 0x75) return unitAt('"\\/\b\f\n\r\t', index);
    let unit: i32 = 0;
    for (let count: i32 = 0; count < 4; count++, this.position++) {
      if (digitValue(this.peek()) >= 16) this.fail("Bad Unicode escape in JSON");
      unit = unit * 16 + digitValue(this.peek());
    }
    return unit;
  }

  /** Reads one digit or more onto the end of `earlier`, wrapping if there are many. @inline */
  digits(earlier: i64, problem: string): i64 {
    const bytes = this.bytes;
    let number = earlier;
    let at = this.position;
    for (; isDigit(bytes[at]); at++) number = number * 10 + (bytes[at] - 0x30);
    if (at === this.position) this.fail(problem);
    this.position = at;
    return number;
  }

  /** @noinline */
  number(): unknown {
    const start = this.position;
    const isNegative = this.peek() === 0x2d;
    if (isNegative) this.position++;
    let number: i64 = 0;
    if (this.peek() !== 0x30) number = this.digits(0, "No number after minus sign in JSON");
    else if (++this.position > 0 && isDigit(this.peek())) this.fail("Unexpected number in JSON");
    let scale: i64 = 1;
    if (this.peek() === 0x2e) {
      const point = ++this.position;
      number = this.digits(number, "Unterminated fractional number in JSON");
      for (let index = point; index < this.position; index++) scale *= 10;
    }
    if ((this.peek() | 0x20) === 0x65) {
      this.position = afterSign(this.text, this.position + 1);
      this.digits(0, "Exponent part is missing a number in JSON");
    } else if (this.position - start <= 15) {
      if (scale === 1 && !isNegative) return number;
      // Up to 15 digits and their scale are exact, so one division rounds correctly.
      const size = (number as f64) / (scale as f64);
      return isNegative ? -size : size;
    }
    return strToDouble(substring(this.text, start, this.position));
  }
}

/** @struct dynamic.Plain8 */
declare class JsonObject extends Obj {}

let jsonShape: Shape | null = null;

/** @cold */
function firstJsonShape(): Shape {
  const shape = copyOfShape(rootShape(Object.prototype as Obj, PLAIN_CAPACITY));
  shape.capacity = 8;
  shape.class = classOf(new JsonObject(shape)) as i32;
  return (jsonShape = shape);
}

/** @inline */
function needsEscape(unit: i32): bool {
  return unit < 0x20 || unit === 0x22 || unit === 0x5c;
}

/** Its lowest bit is the top bit of the word's first byte that needs an escape, if any does. @inline */
function escapesIn(word: i64): i64 {
  const ones = (unsigned(0x01010101) << 32) | 0x01010101;
  // A subtraction borrows into the top bit of a byte that is below 0x20, a quote or a backslash.
  const below = (word - ones * 0x20) | ((word ^ (ones * 0x22)) - ones) | ((word ^ (ones * 0x5c)) - ones);
  return below & ~word & (ones << 7);
}

/** The first unit of a Latin-1 text, from `start` on, that needs an escape, or the end. @inline */
function plainRunEnd(text: Str, start: i32): i32 {
  for (let at = start; at < text.length; at += 8) {
    const stops = escapesIn(wordAt(text, at));
    if (stops !== 0) return minInt(at + ((trailingZeros(stops) as i32) >> 3), text.length);
  }
  return text.length;
}

/** `"key":` for a key of a shared shape, if that is all plain bytes. @inline */
function labelOf(shape: Shape, index: i32): Str | null {
  const labels = shape.labels;
  const label = labels === null || labels[index] === null ? makeLabel(shape, index) : (labels[index] as Str);
  return label.length === 0 ? null : label;
}

/** @cold */
function makeLabel(shape: Shape, index: i32): Str {
  const name = shape.keys[index];
  const isPlain =
    name instanceof Latin1 && plainRunEnd(name, 0) === name.length && indexOfStr(name, strOfUnit(WIDE_UNIT), 0) < 0;
  const label: Str = isPlain ? toStr(`"${name as Str}":`) : ("" as Str);
  (shape.labels ??= new Refs(shape.count))[index] = label;
  return label;
}

function revive(holder: any, key: unknown, reviver: unknown): any {
  const value = holder[key];
  if (value instanceof Obj) {
    const keys: Arr | null = isArray(value) ? null : enumerableKeys(value);
    for (let index: i32 = 0, count = keys === null ? lengthOf(value) : keys.length; index < count; index++) {
      const part = keys === null ? index : keys.elements[index];
      const revived = revive(value, part, reviver);
      if (revived === undefined) value.deleteOwn(part);
      else value.defineOwn(part, new Descriptor(revived, DEFAULT, DEFAULT));
    }
  }
  return call2(reviver, holder, visibleKey(key), value);
}

/** @noinline */
function parseJson(text: Str): any {
  const parser = new JsonParser(text);
  const value = parser.value();
  parser.skipSpace();
  if (!parser.isAtEnd()) parser.fail("Unexpected non-whitespace character after JSON");
  return value;
}

/** Following the parser would predict every kind of value at once. @symbol dynamic.unforeseen */
function unforeseen(value: unknown): any {
  return value;
}

/** @hidden */
const JSON = {
  parse(text: unknown, reviver: unknown) {
    const value = unforeseen(parseJson(toStr(text)));
    return isCallable(reviver) ? revive({ "": value }, "", reviver) : value;
  },
  stringify: (value: unknown, replacer: unknown, space: unknown) => printJson(value, replacer, space),
  [Symbol.toStringTag]: "JSON",
};
