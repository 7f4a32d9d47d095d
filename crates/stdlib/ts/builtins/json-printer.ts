// `JSON.stringify`.

let printerBuffer: Str | null = null;

/** @struct */
class JsonPrinter extends TextBuilder {
  replacer: unknown = undefined;
  allowedKeys: Arr | null;
  gap: Str = "";
  parents: Arr = newList();

  /** @noinline */
  quote(text: Str): void {
    this.reserve(text.length + 2);
    const buffer = this.buffer;
    if (text instanceof Latin1 && buffer instanceof Latin1 && plainRunEnd(text, 0) === text.length) {
      const start = this.length + 1;
      buffer[start - 1] = 0x22;
      copyWords(text, 0, buffer, start, text.length);
      buffer[start + text.length] = 0x22;
      this.length = start + text.length + 1;
    } else this.quoteWithEscapes(text);
  }

  /** @noinline */
  quoteWithEscapes(text: Str): void {
    this.addUnit(0x22);
    for (let index: i32 = 0; index < text.length; index++) {
      const end = text instanceof Latin1 ? plainRunEnd(text, index) : index;
      this.addPart(text, index, end);
      index = end;
      if (index === text.length) break;
      const unit = unitAt(text, index);
      if (needsEscape(unit) || ((unit & 0xf800) === 0xd800 && isLoneSurrogateAt(text, index))) this.escape(unit);
      else this.addUnit(unit);
    }
    this.addUnit(0x22);
  }

  escape(unit: i32): void {
    this.addUnit(0x5c);
    if (unit === 0x22 || unit === 0x5c || unit === 0x0a) return this.addUnit(unit === 0x0a ? 0x6e : unit);
    const index = indexOfStr('"\\\b\f\n\r\t', strOfUnit(unit), 0);
    this.addUnit(index < 0 ? 0x75 : unitAt('"\\bfnrt', index));
    for (let shift: i32 = 12; index < 0 && shift >= 0; shift -= 4) this.add(digitText((unit >> shift) & 15));
  }

  /** What is printed for a property, or undefined for nothing. @inline */
  resolve(holder: unknown, key: Key, given: any): any {
    let value = given;
    if (given instanceof Obj ? mayHaveToJson(given) : given instanceof Big) {
      const convert = getNamed(given, "toJSON");
      if (isCallable(convert)) value = call1(convert, given, visibleKey(key));
    }
    if (this.replacer !== undefined) value = call2(this.replacer, holder, visibleKey(key), value);
    return value instanceof Sym || isCallable(value) ? undefined : value;
  }

  /** Adds a Latin-1 text with no call, as a rule. @inline */
  addShort(text: Str): void {
    const buffer = this.buffer;
    if (!(buffer instanceof Latin1) || text.length > buffer.length - 8 - this.length) return this.add(text);
    copyWords(text, 0, buffer, this.length, text.length);
    this.length += text.length;
  }

  /** @inline */
  print(value: unknown): void {
    if (isText(value)) this.quote(flatten(value));
    else if (value instanceof Obj) this.printObject(value);
    else this.printPrimitive(value);
  }

  /** @noinline */
  printPrimitive(value: unknown): void {
    if (value instanceof Big) throwTypeError("Do not know how to serialize a BigInt");
    if (isText(value)) return this.quote(flatten(value));
    if (isNumber(value) && isFiniteDouble(value)) return this.addShort(numberToStr(value));
    this.addShort((value === true ? "true" : value === false ? "false" : "null") as Str);
  }

  /** @noinline */
  printObject(value: Obj): void {
    if (value instanceof Wrapper && !(value.primitive instanceof Sym)) {
      return this.printPrimitive(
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
      const label = isShared ? labelOf(shape, index) : null;
      if (label !== null) this.addShort(label);
      else {
        this.quote(visibleKey(key) as Str);
        this.addUnit(0x3a);
      }
      if (this.gap.length > 0) this.addUnit(0x20);
      this.print(value);
    }
  }
}

/** @inline */
function mayHaveToJson(object: Obj): bool {
  const shape = object.shape;
  if (!untouched("toJSON")) return true;
  if (shape === shapeOf(Array)) return false;
  return shape.flags !== 0 || (shape.prototype as unknown) !== Object.prototype || findKey(shape, "toJSON") >= 0;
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
function printJson(root: unknown, replacer: unknown, space: unknown): any {
  const printer = new JsonPrinter();
  if (isCallable(replacer)) printer.replacer = replacer;
  else if (isArray(replacer)) printer.allowedKeys = allowedJsonKeys(replacer);
  if (isNumber(unwrapped(space))) printer.gap = repeatToLength(" ", clampedIndex(space, 10, 0));
  else if (isText(unwrapped(space))) printer.gap = toStr(space);
  printer.gap = substring(printer.gap, 0, minInt(printer.gap.length, 10));
  const value = printer.resolve({ "": root }, "", root);
  if (value === undefined) return undefined;
  // A `toJSON` may print too, so the buffer is taken while it is in use.
  printer.buffer = printerBuffer ?? printer.buffer;
  printerBuffer = null;
  printer.print(value);
  if (printer.buffer instanceof Latin1 && printer.buffer.length <= LARGEST_KEPT_BUFFER) printerBuffer = printer.buffer;
  return printer.finish();
}
