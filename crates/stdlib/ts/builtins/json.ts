// JSON.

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
    if (unit === 0x22) return this.string();
    if (unit === 0x7b) return this.object();
    if (unit === 0x5b) return this.array();
    if (unit === 0x2d || isDigit(unit)) return this.number();
    const word = (unit === 0x74 ? "true" : unit === 0x66 ? "false" : "null") as Str;
    for (let index: i32 = 0; index < word.length; index++, this.position++) {
      if (this.peek() !== unitAt(word, index)) this.unexpected();
    }
    return unit === 0x74 ? true : unit === 0x66 ? false : null;
  }

  array(): unknown {
    this.position++;
    const list = newList();
    if (this.accept(0x5d)) return list;
    do append(list, this.value());
    while (this.accept(0x2c));
    if (!this.accept(0x5d)) this.fail("Expected ',' or ']' after array element in JSON");
    return list;
  }

  object(): unknown {
    this.position++;
    const object = new JsonObject(jsonShape ?? firstJsonShape());
    if (this.accept(0x7d)) return object;
    let problem = "Expected property name or '}' in JSON";
    do {
      if (this.skipSpace() !== 0x22) this.fail(problem);
      problem = "Expected double-quoted property name in JSON";
      const next = object.shape.recent;
      const isExpected = next !== null && next.attributes === null && this.acceptKey(next.keys[next.count - 1]);
      const key = isExpected ? undefined : keyOfStr(this.string());
      if (!this.accept(0x3a)) this.fail("Expected ':' after property name in JSON");
      const value = this.value();
      if (!isExpected) defineProperty(object, key, value);
      else if (next!.count > next!.capacity) addProperty(object, next!.keys[next!.count - 1]!, value, DEFAULT);
      else {
        object.shape = next!;
        storeSlot(object, next!.count - 1, value);
      }
    } while (this.accept(0x2c));
    if (!this.accept(0x7d)) this.fail("Expected ',' or '}' after property value in JSON");
    return object;
  }

  /** Takes the key that objects of this shape were last given, if it comes next. @inline */
  acceptKey(name: Ref | null): bool {
    const start = this.position + 1;
    if (!(name instanceof Latin1) || start + name.length >= this.text.length) return false;
    for (let index: i32 = 0; index < name.length; index++) {
      if (unitAt(this.text, start + index) !== name[index] || needsEscape(name[index])) return false;
    }
    if (unitAt(this.text, start + name.length) !== 0x22) return false;
    this.position = start + name.length + 1;
    return true;
  }

  string(): Str {
    const text = this.text;
    const start = this.position + 1;
    let end = start;
    while (end < text.length && !needsEscape(unitAt(text, end))) end++;
    this.position = end;
    if (this.peek() !== 0x22) return this.escapedString(start);
    this.position++;
    return substring(text, start, end);
  }

  /** @noinline */
  escapedString(start: i32): Str {
    const output = new TextBuilder();
    output.addPart(this.text, start, this.position);
    for (let unit = this.peek(); unit !== 0x22; unit = this.peek()) {
      if (unit < 0x20)
        this.fail(unit < 0 ? "Unterminated string in JSON" : "Bad control character in string literal in JSON");
      this.position++;
      output.addUnit(unit === 0x5c ? this.escape() : unit);
    }
    this.position++;
    return output.finish();
  }

  escape(): i32 {
    const letter = this.peek();
    if (letter < 0) this.unexpected();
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

  /** Reads one digit or more onto the end of `earlier`. @inline */
  digits(earlier: f64, problem: string): f64 {
    if (!isDigit(this.peek())) this.fail(problem);
    let number = earlier;
    for (; isDigit(this.peek()); this.position++) number = number * 10 + (this.peek() - 0x30);
    return number;
  }

  number(): unknown {
    const start = this.position;
    const isNegative = this.peek() === 0x2d;
    if (isNegative) this.position++;
    let number: f64 = 0;
    if (this.peek() !== 0x30) number = this.digits(0, "No number after minus sign in JSON");
    else if (++this.position > 0 && isDigit(this.peek())) this.fail("Unexpected number in JSON");
    let scale: f64 = 1;
    if (this.peek() === 0x2e) {
      const point = ++this.position;
      number = this.digits(number, "Unterminated fractional number in JSON");
      for (let index = point; index < this.position; index++) scale *= 10;
    }
    // Up to 15 digits and their scale are exact, so one division rounds correctly.
    if ((this.peek() | 0x20) !== 0x65 && this.position - start <= 15)
      return isNegative ? -number / scale : number / scale;
    if ((this.peek() | 0x20) === 0x65) {
      this.position = afterSign(this.text, this.position + 1);
      this.digits(0, "Exponent part is missing a number in JSON");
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

/** @struct */
class JsonPrinter extends TextBuilder {
  replacer: unknown = undefined;
  allowedKeys: Arr | null;
  gap: Str = "";
  parents: Arr = newList();

  /** @noinline */
  quote(text: Str): void {
    if (this.length + text.length + 2 > this.units.length) this.grow(text.length + 2);
    const units = this.units;
    const start = this.length + 1;
    units[start - 1] = 0x22;
    let index: i32 = 0;
    if (text instanceof Latin1) {
      for (; index < text.length && !needsEscape(text[index]); index++) units[start + index] = text[index];
    }
    for (this.length = start + index; index < text.length; index++) {
      const unit = unitAt(text, index);
      if (needsEscape(unit) || ((unit & 0xf800) === 0xd800 && isLoneSurrogateAt(text, index))) this.escape(unit);
      else this.addUnit(unit);
    }
    this.addUnit(0x22);
  }

  escape(unit: i32): void {
    const index = indexOfStr('"\\\b\f\n\r\t', strOfUnit(unit), 0);
    this.addUnit(0x5c);
    this.addUnit(index < 0 ? 0x75 : unitAt('"\\bfnrt', index));
    for (let shift: i32 = 12; index < 0 && shift >= 0; shift -= 4) this.add(digitText((unit >> shift) & 15));
  }

  /** What is printed for a property, or undefined for nothing. @inline */
  resolve(holder: unknown, key: Key, given: any): any {
    let value = given;
    if (given instanceof Obj || given instanceof Big) {
      const convert = getNamed(given, "toJSON");
      if (isCallable(convert)) value = call1(convert, given, visibleKey(key));
    }
    if (this.replacer !== undefined) value = call2(this.replacer, holder, visibleKey(key), value);
    return value instanceof Sym || isCallable(value) ? undefined : value;
  }

  /** @noinline */
  print(value: unknown): void {
    if (isText(value)) return this.quote(flatten(value));
    if (isNumber(value)) return this.add(isFiniteDouble(value) ? numberToStr(value) : "null");
    if (value instanceof Big) throwTypeError("Do not know how to serialize a BigInt");
    if (!(value instanceof Obj)) return this.add(primitiveToStr(value ?? null));
    if (value instanceof Wrapper && !(value.primitive instanceof Sym)) {
      return this.print(
        isNumber(value.primitive) ? toDouble(value) : isText(value.primitive) ? toStr(value) : value.primitive,
      );
    }
    const parents = this.parents;
    for (let index: i32 = 0; index < parents.length; index++) {
      if (sameBits(parents.elements[index], value)) throwTypeError("Converting circular structure to JSON");
    }
    const isList = isArray(value);
    append(parents, value);
    this.addUnit(isList ? 0x5b : 0x7b);
    const start = this.length;
    if (isList) this.elements(value);
    else this.members(value);
    parents.length--;
    if (this.length > start) this.breakLine();
    this.addUnit(isList ? 0x5d : 0x7d);
  }

  /** @inline */
  breakLine(): void {
    if (this.gap.length === 0) return;
    this.addUnit(0x0a);
    for (let depth: i32 = 0; depth < this.parents.length; depth++) this.add(this.gap);
  }

  elements(array: Obj): void {
    for (let index: i32 = 0, length = lengthOf(array); index < length; index++) {
      if (index > 0) this.addUnit(0x2c);
      this.breakLine();
      this.print(this.resolve(array, index, elementOf(array, index)));
    }
  }

  members(object: Obj): void {
    const start = this.length;
    const shape = object.shape;
    const isShared = this.allowedKeys === null && isSimple(object) && shape.flags === 0;
    const keys: Arr | null = isShared ? null : (this.allowedKeys ?? enumerableKeys(object));
    for (let index: i32 = 0; index < (keys === null ? shape.count : keys.length); index++) {
      const key = keys === null ? keyOf(shape.keys[index]!) : keys.elements[index];
      if (key instanceof Sym) continue;
      const value = this.resolve(
        object,
        key,
        isShared && object.shape === shape ? loadSlot(object, index) : getProperty(object, key),
      );
      if (value === undefined) continue;
      if (this.length > start) this.addUnit(0x2c);
      this.breakLine();
      this.quote(visibleKey(key) as Str);
      this.addUnit(0x3a);
      if (this.gap.length > 0) this.addUnit(0x20);
      this.print(value);
    }
  }
}

/** @cold */
function allowedJsonKeys(list: unknown): Arr {
  const keys = newList();
  for (const item of listOfArrayLike(list)) {
    const key = isText(unwrapped(item)) || isNumber(unwrapped(item)) ? keyOfStr(toStr(item)) : undefined;
    if (key !== undefined && indexIn(keys, keys.length, key, 0, 1) < 0) append(keys, key);
  }
  return keys;
}

/** @noinline */
function parseJson(text: Str): any {
  const parser = new JsonParser(text);
  const value = parser.value();
  if (parser.skipSpace() >= 0) parser.fail("Unexpected non-whitespace character after JSON");
  return value;
}

/** @noinline */
function printJson(root: unknown, replacer: unknown, space: unknown): any {
  const printer = new JsonPrinter();
  if (isCallable(replacer)) printer.replacer = replacer;
  else if (isArray(replacer)) printer.allowedKeys = allowedJsonKeys(replacer);
  if (isNumber(unwrapped(space))) printer.gap = repeatToLength(" ", clampedIndex(space, 10, 0));
  else if (isText(unwrapped(space))) printer.gap = toStr(space);
  printer.gap = substring(printer.gap, 0, minInt(printer.gap.length, 10));
  const value = printer.resolve({ "": root }, "", root);
  if (value === undefined) return undefined;
  printer.print(value);
  return printer.finish();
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
