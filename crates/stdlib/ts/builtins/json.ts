// The JSON object, and its parser.

/** @struct */
class JsonParser {
  position: i32;

  constructor(readonly text: Str) {}

  /** The current unit, or -1 at the end. @inline */
  peek(): i32 {
    return this.position < this.text.length ? unitAt(this.text, this.position) : -1;
  }

  /** @inline */
  skipSpace(): i32 {
    for (; ; this.position++) {
      const unit = this.peek();
      if (unit > 0x20 || (unit !== 0x20 && unit !== 0x0a && unit !== 0x0d && unit !== 0x09)) return unit;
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
    if (at >= text.length) throwSyntaxError("Unexpected end of JSON input");
    if (text === "undefined" || text === "NaN" || text === "Infinity" || text === "[object Object]")
      throwSyntaxError(`"${text}" is not valid JSON`);
    const start = text.length <= 40 || at < 10 ? 0 : at - 10;
    const end = text.length <= 40 ? text.length : minInt(at + 10, text.length);
    const shown = `${start > 0 ? "..." : ""}"${substring(text, start, end)}"${end < text.length ? "..." : ""}`;
    throwSyntaxError(`Unexpected token '${strOfUnit(this.peek())}', ${shown} is not valid JSON`);
  }

  /** @noinline */
  value(): any {
    const unit = this.skipSpace();
    if (unit === 0x22) return this.string(plainRunEnd(this.text, this.position + 1));
    if (unit === 0x7b) return this.object();
    if (unit === 0x5b) return this.array();
    if (unit === 0x2d || isDigit(unit)) return this.number();
    const word = (unit === 0x74 ? "true" : unit === 0x66 ? "false" : "null") as Str;
    if (this.hasAt(word, this.position)) this.position += word.length;
    else this.spell(word);
    return unit === 0x6e ? null : unit === 0x74;
  }

  /** @noinline */
  spell(word: Str): void {
    for (let index: i32 = 0; index < word.length; index++, this.position++) {
      if (this.peek() !== unitAt(word, index)) this.unexpected();
    }
  }

  /** Whether a word is at a place in the text, if that is quick to tell. @inline */
  hasAt(word: Str, start: i32): bool {
    const text = this.text;
    if (start + word.length > text.length) return false;
    const isShort = text instanceof Latin1 && word instanceof Latin1 && isBelow(word.length - 1, 8);
    return isShort
      ? (wordAt(text, start) ^ wordAt(word, 0)) << (64 - word.length * 8) === 0
      : occursAt(text, word, start);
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
    let problem = "Expected property name or '}' in JSON";
    do {
      if (this.skipSpace() !== 0x22) this.fail(problem);
      problem = "Expected double-quoted property name in JSON";
      const next = object.shape.recent;
      const end = plainRunEnd(this.text, this.position + 1);
      const isExpected = next !== null && next.attributes === null && this.acceptKey(next.keys[next.count - 1], end);
      const key = isExpected ? undefined : keyOfStr(this.string(end));
      if (!this.accept(0x3a)) this.fail("Expected ':' after property name in JSON");
      const value = this.value();
      if (!isExpected) defineProperty(object, key, value);
      else if (next!.count > next!.capacity) addProperty(object, next!.keys[next!.count - 1]!, value, DEFAULT);
      else {
        object.shape = next!;
        (object as Values)[next!.count - 1] = value;
      }
    } while (this.accept(0x2c));
    if (!this.accept(0x7d)) this.fail("Expected ',' or '}' after property value in JSON");
    return object;
  }

  /** Takes the key that objects of this shape were last given, if it is what comes before `end`. @inline */
  acceptKey(name: Ref | null, end: i32): bool {
    const start = this.position + 1;
    if (!(name instanceof Str) || name.length !== end - start || end === this.text.length) return false;
    if (unitAt(this.text, end) !== 0x22 || !this.hasAt(name, start)) return false;
    this.position = end + 1;
    return true;
  }

  /** Reads a string whose first plain run has this end. @inline */
  string(end: i32): Str {
    const start = this.position + 1;
    this.position = end;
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
        this.fail(unit < 0 ? "Unterminated string in JSON" : "Bad control character in string literal in JSON");
      this.position++;
      output.addUnit(this.escape());
      const end = plainRunEnd(this.text, this.position);
      output.addPart(this.text, this.position, end);
      this.position = end;
    }
    this.position++;
    return output.finish();
  }

  escape(): i32 {
    const letter = this.peek();
    if (letter < 0) this.unexpected();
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
    const text = this.text;
    let number = earlier;
    let at = this.position;
    for (; at < text.length && isDigit(unitAt(text, at)); at++) number = number * 10 + (unitAt(text, at) - 0x30);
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

/** The first unit from `start` on that needs an escape, or the end. @inline */
function plainRunEnd(text: Str, start: i32): i32 {
  let at = start;
  if (!(text instanceof Latin1)) {
    while (at < text.length && !needsEscape(unitAt(text, at))) at++;
    return at;
  }
  const ones = (unsigned(0x01010101) << 32) | 0x01010101;
  for (; at < text.length; at += 8) {
    // A subtraction borrows into the top bit of the first byte that is below 0x20, a quote or a backslash.
    const word = wordAt(text, at);
    const below = (word - ones * 0x20) | ((word ^ (ones * 0x22)) - ones) | ((word ^ (ones * 0x5c)) - ones);
    const stops = below & ~word & (ones << 7);
    if (stops !== 0) return minInt(at + ((trailingZeros(stops) as i32) >> 3), text.length);
  }
  return text.length;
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
  if (parser.skipSpace() >= 0) parser.fail("Unexpected non-whitespace character after JSON");
  return value;
}

/** @hidden */
const JSON = {
  parse(text: unknown, reviver: unknown) {
    const value = parseJson(toStr(text));
    return isCallable(reviver) ? revive({ "": value }, "", reviver) : value;
  },
  stringify: (value: unknown, replacer: unknown, space: unknown) => printJson(value, replacer, space),
  [Symbol.toStringTag]: "JSON",
};
