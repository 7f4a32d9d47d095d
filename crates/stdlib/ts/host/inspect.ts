// Shows values as Node's `util.inspect` does. Most programs link this, so it uses no regular expression.

const COLOURS: any = {
  __proto__: null,
  special: 36,
  number: 33,
  undefined: 90,
  null: 1,
  string: 32,
  date: 35,
  regexp: 31,
};

/** An object's text, before it is laid out. @struct */
class Layout {
  /** What comes before the braces, or stands alone if there is nothing in them. */
  base: unknown = "";
  open: unknown = "{";
  close: unknown = "}";
  entries: Arr = newList();
  isList: bool;
}

/** @struct */
class Inspector {
  depth: f64 = 2;
  breakLength: f64 = 80;
  /** How many inner levels may share a line, or -1 if each entry has its own. */
  compact: f64 = 3;
  maxArrayLength: f64 = 100;
  maxStringLength: f64 = 10000;
  hasColours: bool;
  showsHidden: bool;
  indentation: i32;
  currentDepth: i32;
  parents: Arr = newList();
  circular: Arr = newList();

  constructor(readonly options: any) {}

  /** @cold */
  readOptions(): void {
    const options = this.options;
    this.depth = limitOption(options.depth, this.depth);
    this.breakLength = limitOption(options.breakLength, this.breakLength);
    this.maxArrayLength = limitOption(options.maxArrayLength, this.maxArrayLength);
    this.maxStringLength = limitOption(options.maxStringLength, this.maxStringLength);
    this.compact =
      options.compact === false ? -1 : limitOption(options.compact === true ? null : options.compact, this.compact);
    this.hasColours = !!options.colors;
    this.showsHidden = !!options.showHidden;
  }

  paint(text: unknown, style: string): any {
    const colour = this.hasColours ? COLOURS[style] : undefined;
    return colour === undefined ? text : `\x1b[${colour}m${text}\x1b[${colour === 1 ? 22 : 39}m`;
  }

  /** @cold */
  primitive(value: unknown): any {
    if (isText(value)) return this.string(flatten(value));
    if (value == null) return this.paint(`${value}`, `${value}`);
    if (value instanceof Sym) return this.paint(symbolToText(value), "string");
    const digits = sameValue(value, -0) ? "-0" : primitiveToStr(value);
    const text = this.options?.numericSeparator ? groupDigits(digits, "_") : (digits as Text);
    return this.paint(value instanceof Big ? `${text}n` : text, "number");
  }

  /** @cold */
  string(whole: Str): any {
    const extra = maxDouble(whole.length - this.maxStringLength, 0) as i32;
    const text = substring(whole, 0, whole.length - extra);
    const splits =
      this.compact !== Infinity && text.length > 16 && text.length > this.breakLength - this.indentation - 4;
    let shown = "";
    for (let start: i32 = 0; ; shown += ` +\n${spaces(this.indentation + 2)}`) {
      const lineEnd = splits ? indexOfStr(text, "\n", start) + 1 : 0;
      const end = lineEnd === 0 ? text.length : lineEnd;
      shown += this.paint(quoted(substring(text, start, end)), "string");
      if (end === text.length) return extra === 0 ? shown : `${shown}... ${counted(extra, "more character")}`;
      start = end;
    }
  }

  /** @cold */
  value(given: unknown, level: i32): any {
    let text = this.target(given, level);
    for (
      let inner = given;
      inner instanceof ProxyData && !(inner as ProxyData).isRevoked;
      inner = (inner as ProxyData).target
    ) {
      text = `${this.paint("Proxy(", "special")}${text}${this.paint(")", "special")}`;
    }
    return text;
  }

  /** A value, seen through any proxies. @cold */
  target(given: unknown, level: i32): any {
    if (!(given instanceof Obj)) return this.primitive(given);
    let object = given;
    while (object instanceof ProxyData) {
      if ((object as ProxyData).isRevoked) return this.paint("<Revoked Proxy>", "special");
      object = (object as ProxyData).target;
    }
    const custom = this.options?.customInspect === false ? undefined : getNamed(object, customInspection);
    if (isCallable(custom) && object.ownProperty("constructor") === null) {
      const options = {
        ...this.options,
        depth: this.depth - level,
        colors: this.hasColours,
        stylize: (text: unknown, style: string) => this.paint(text, style),
      };
      const shown = call3(custom, given, this.depth - level, options, inspectValue);
      if (shown !== given)
        return shown instanceof Obj ? this.value(shown, level) : indentLines(toStr(shown), this.indentation);
    }
    if (indexOfIdentical(this.parents, object) < 0) return this.object(object, level);
    if (indexOfIdentical(this.circular, object) < 0) append(this.circular, object);
    return this.paint(`[Circular *${indexOfIdentical(this.circular, object) + 1}]`, "special");
  }

  nested(value: unknown, level: i32): any {
    this.indentation += 2;
    const shown = this.value(value, level + 1);
    this.indentation -= 2;
    return shown;
  }

  /** @cold */
  object(object: Obj, level: i32): any {
    const name = classNameOf(object);
    const givenTag =
      object.shape.prototype === null || name !== undefined ? getNamed(object, toStringTagSymbol) : undefined;
    const tag = isText(givenTag) && givenTag !== name && !isEnumerable(object, Symbol.toStringTag) ? givenTag : "";
    const keys = this.shownKeys(object);
    const layout = new Layout();
    describeKind(this, layout, object, name, tag, keys);
    if (keys.length === 0 && !hasContents(object))
      return layout.base !== "" ? layout.base : `${layout.open}${layout.close}`;
    if (level > this.depth) {
      const prefix = trimStr(
        toStr(classPrefix(name, tag, object instanceof Arr ? "Array" : "Object", "")),
        false,
        true,
      );
      return this.paint(name === undefined ? prefix : `[${prefix}]`, "special");
    }
    append(this.parents, object);
    this.currentDepth = level;
    addContents(this, layout, object, level);
    const contentCount = layout.entries.length;
    for (let index: i32 = 0; index < keys.length; index++)
      append(layout.entries, this.property(object, keys.elements[index], level));
    this.parents.length--;
    if (this.options?.sorted)
      sortValues(
        layout.entries.elements,
        layout.isList ? contentCount : 0,
        layout.entries.length,
        isCallable(this.options.sorted) ? this.options.sorted : compareAsText,
      );
    const number = indexOfIdentical(this.circular, object) + 1;
    if (number > 0)
      layout.base = `${this.paint(`<ref *${number}>`, "special")}${layout.base === "" ? "" : " "}${layout.base}`;
    return arrange(this, layout, object, level);
  }

  shownKeys(object: Obj): Arr {
    const hasElements =
      object instanceof Arr ||
      object instanceof TypedArrayData ||
      (object instanceof Wrapper && isText(object.primitive));
    const all = hasElements ? namedKeys(object) : object.ownKeys();
    const keys = newList();
    if (this.showsHidden && object instanceof Arr) append(keys, "length");
    for (let index: i32 = 0; index < all.length; index++) {
      if (this.showsHidden || isEnumerable(object, all.elements[index])) append(keys, all.elements[index]);
    }
    return keys;
  }

  storedValue(stored: unknown, level: i32): any {
    if (stored === hole) return this.paint("[Function (left out)]", "special");
    if (!(stored instanceof Accessor)) return this.nested(stored, level);
    return this.paint(
      stored.getter === undefined ? "[Setter]" : stored.setter === undefined ? "[Getter]" : "[Getter/Setter]",
      "special",
    );
  }

  property(object: Obj, key: Key, level: i32): any {
    const property = object.ownProperty(key) ?? new Property(object.get(key, object), DEFAULT);
    const text = key instanceof Sym ? this.paint(symbolToText(key), "string") : visibleKey(key);
    const isBare = key instanceof Sym || isIdentifier(text as Str);
    const name =
      (property.attributes & ENUMERABLE) === 0
        ? `[${text}]`
        : key === "__proto__"
          ? "['__proto__']"
          : isBare
            ? text
            : this.paint(quoted(text as Str), "string");
    return `${name}: ${this.storedValue(property.value, level)}`;
  }
}

/** The keys in an object's shape, which leaves out its elements. */
function namedKeys(object: Obj): Arr {
  const keys = newList();
  for (let index: i32 = 0; index < object.shape.count; index++) {
    const name = object.shape.keys[index];
    if (name !== null && !isPrivateKey(keyOf(name))) append(keys, keyOf(name));
  }
  return keys;
}

function limitOption(given: unknown, fallback: f64): f64 {
  return given === undefined ? fallback : given === null ? Infinity : toDouble(given);
}

function indexOfIdentical(list: Arr, object: Obj): i32 {
  let index = list.length - 1;
  while (index >= 0 && !sameBits(list.elements[index], object)) index--;
  return index;
}

function spaces(count: i32): Str {
  return repeatToLength(" ", maxInt(count, 0));
}

function counted(count: i32, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Indents every line but the first. @cold */
function indentLines(text: Str, count: i32): Str {
  const output = new TextBuilder();
  for (let index: i32 = 0; index < text.length; index++) {
    output.addUnit(unitAt(text, index));
    if (unitAt(text, index) === 0x0a) output.add(spaces(count));
  }
  return output.finish();
}

function isIdentifier(text: Str): bool {
  for (let index: i32 = 0; index < text.length; index++) {
    if (digitValue(unitAt(text, index)) === 36 && unitAt(text, index) !== 0x5f) return false;
  }
  return text.length > 0 && !isDigit(unitAt(text, 0));
}

/** In the first kind of quotes that it does not hold. @cold */
function quoted(text: Str): Str {
  const isFree = !hasFlag(text, "`") && !hasFlag(text, "${");
  const quote = !hasFlag(text, "'") ? 0x27 : !hasFlag(text, '"') ? 0x22 : isFree ? 0x60 : 0x27;
  const output = new TextBuilder();
  output.addUnit(quote);
  for (let index: i32 = 0; index < text.length; index++) {
    const unit = unitAt(text, index);
    const named = indexOfStr("\b\t\n\f\r", strOfUnit(unit), 0);
    const isControl = unit < 0x20 || isBelow(unit - 0x7f, 0x21);
    if (isControl || unit === quote || unit === 0x5c || isLoneSurrogateAt(text, index)) output.addUnit(0x5c);
    if (named >= 0) output.addUnit(unitAt("btnfr", named));
    else if (isControl) output.add(toStr(`x${"0123456789ABCDEF"[unit >> 4]}${"0123456789ABCDEF"[unit & 15]}`));
    else if (isLoneSurrogateAt(text, index)) output.add(toStr(`u${hexDigits(unit, 4)}`));
    else output.addUnit(unit);
  }
  output.addUnit(quote);
  return output.finish();
}

/** How many columns a text takes in a terminal. @cold */
function displayWidth(text: Str): i32 {
  let width: i32 = 0;
  for (let index: i32 = 0; index < text.length; index++) {
    const code = codePointAt(text, index);
    if (code === 0x1b && indexOfStr(text, "m", index) > 0) index = indexOfStr(text, "m", index);
    else if (
      code > 0xffff ||
      isBelow(code - 0x1100, 0x60) ||
      isBelow(code - 0x2e80, 0xd7a4 - 0x2e80) ||
      isBelow(code - 0xff01, 0x60)
    )
      width += 2;
    else if (code >= 0x20 && !isBelow(code - 0x300, 0x70) && !isBelow(code - 0x200b, 5) && !isBelow(code - 0xfe00, 16))
      width++;
    if (code > 0xffff) index++;
  }
  return width;
}

function joinTexts(texts: Arr, separator: unknown): any {
  let joined = "";
  for (let index: i32 = 0; index < texts.length; index++)
    joined += (index === 0 ? "" : separator) + texts.elements[index];
  return joined;
}

/** Puts the entries on one line if they fit and nest no deeper than allowed. @cold */
function arrange(inspector: Inspector, layout: Layout, object: Obj, level: i32): any {
  const base = layout.base === "" ? "" : `${layout.base} `;
  const count = layout.entries.length;
  const entries =
    layout.isList && count > 6 && inspector.compact >= 1
      ? inColumns(inspector, layout.entries, object)
      : layout.entries;
  if (inspector.currentDepth - level < inspector.compact && entries.length === count) {
    const line = toStr(joinTexts(entries, ", "));
    const length = (inspector.hasColours ? displayWidth(line) : line.length) - 2 * (count - 1);
    const start = count + inspector.indentation + toStr(layout.open).length + toStr(layout.base).length + 10;
    if (count + start + length <= inspector.breakLength && !hasFlag(line, "\n") && !hasFlag(toStr(base), "\n"))
      return `${base}${layout.open} ${line} ${layout.close}`;
  }
  const margin = `\n${spaces(inspector.indentation)}`;
  return `${base}${layout.open}${margin}  ${joinTexts(entries, `,${margin}  `)}${margin}${layout.close}`;
}

/** Sets many short elements in a grid that is about as wide as it is high. @cold */
function inColumns(inspector: Inspector, entries: Arr, list: any): Arr {
  const count = inspector.maxArrayLength < entries.length ? entries.length - 1 : entries.length;
  const widths = new Ints(count);
  let total: i32 = 0;
  let widest: i32 = 0;
  for (let index: i32 = 0; index < count; index++) {
    widths[index] = displayWidth(toStr(entries.elements[index]));
    total += widths[index] + 2;
    widest = maxInt(widest, widths[index]);
  }
  const cell = widest + 2;
  if (cell * 3 + inspector.indentation >= inspector.breakLength || (total / cell <= 5 && widest > 6)) return entries;
  const biased = maxDouble(cell - 3 - squareRoot(cell - total / entries.length), 1);
  const square = floor(squareRoot(2.5 * biased * count) / biased + 0.5);
  const columns = minDouble(
    minDouble(square, (inspector.breakLength - inspector.indentation) / cell),
    minDouble(inspector.compact * 4, 15),
  ) as i32;
  if (columns <= 1) return entries;
  const columnWidths = new Ints(columns);
  for (let index: i32 = 0; index < count; index++)
    columnWidths[index % columns] = maxInt(columnWidths[index % columns], widths[index]);
  let isNumeric: bool = true;
  for (let index: i32 = 0; index < entries.length; index++) {
    const element = getProperty(list, index);
    if (!isNumber(element) && !(element instanceof Big)) isNumeric = false;
  }
  const rows = newList();
  let row = "";
  for (let index: i32 = 0; index < count; index++) {
    const gap = spaces(columnWidths[index % columns] - widths[index]);
    const isLast = index % columns === columns - 1 || index === count - 1;
    row += `${isNumeric ? gap : ""}${entries.elements[index]}${isLast ? "" : isNumeric ? ", " : `, ${gap}`}`;
    if (!isLast) continue;
    append(rows, row);
    row = "";
  }
  if (count < entries.length) append(rows, entries.elements[count]);
  return rows;
}

/** @cold @name inspect */
function inspectValue(value: unknown, options: unknown): string {
  const inspector = new Inspector(options);
  if (options instanceof Obj) inspector.readOptions();
  return inspector.value(value, 0);
}
