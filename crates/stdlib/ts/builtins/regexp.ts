// RegExp. The runtime does the matching.

/** @runtime ark_js_regexp_error reads thread */
declare function patternError(source: Str, flags: i32): Str | null;
/** @runtime ark_js_regexp_match fills */
declare function matchPattern(source: Str, flags: i32, text: Str, start: i32, bounds: Ints): bool;

/** Each letter's place is that of its bit. */
const FLAG_LETTERS = "dgimsuvy";
const enum Flag {
  Indices = 1,
  Global = 2,
  IgnoreCase = 4,
  Multiline = 8,
  DotAll = 16,
  Unicode = 32,
  UnicodeSets = 64,
  Sticky = 128,
}

/** A pattern, with what is found out about it when it is first used. @struct */
class RegExpSite {
  bits: i32;
  /** The name of each group, or undefined. The first is the whole match. */
  groupNames: Arr | null;
  hasNames: bool;
  /** Where the last match's groups start and end. */
  bounds: Ints;
  /** For each Latin-1 letter that has been tested alone, 1 if it does not match and 2 if it does. */
  verdicts: Bytes | null;

  constructor(
    readonly source: Str,
    readonly flags: Str,
  ) {}

  /** @cold */
  analyze(): void {
    const source = this.source;
    let bits: i32 = 0;
    for (let index: i32 = 0; index < this.flags.length; index++) {
      const place = indexOfStr(FLAG_LETTERS, stringAt(this.flags, index), 0);
      const conflicts = place === 5 || place === 6 ? Flag.Unicode | Flag.UnicodeSets : 1 << place;
      if (place < 0 || (bits & conflicts) !== 0)
        throwSyntaxError(`Invalid flags supplied to RegExp constructor '${this.flags}'`);
      bits |= 1 << place;
    }
    const error = patternError(source, bits & ~(Flag.Indices | Flag.Global));
    if (error !== null) throwSyntaxError(`Invalid regular expression: /${source}/${this.flags}: ${error}`);
    const names = [undefined] as Arr;
    for (let index: i32 = 0, depth: i32 = 0; index < source.length; index++) {
      const unit = unitAt(source, index);
      if (unit === 0x5c) index++;
      else if (unit === 0x5b && (depth === 0 || (bits & Flag.UnicodeSets) !== 0)) depth++;
      else if (unit === 0x5d && depth > 0) depth--;
      else if (unit !== 0x28 || depth > 0) continue;
      else if (!hasTextAt(source, "?", index + 1)) append(names, undefined);
      else if (
        hasTextAt(source, "?<", index + 1) &&
        !hasTextAt(source, "=", index + 3) &&
        !hasTextAt(source, "!", index + 3)
      ) {
        append(names, intern(substring(source, index + 3, indexOfStr(source, ">", index))));
        this.hasNames = true;
      }
    }
    this.bits = bits;
    this.bounds = new Ints(names.length * 2);
    this.groupNames = names;
  }

  /** @noinline */
  search(text: Str, start: i32, bits: i32): bool {
    if (start > text.length) return false;
    const flags: i32 = bits & ~(Flag.Indices | Flag.Global);
    return matchPattern(this.source, flags, text, start, this.bounds);
  }

  /** Scanners test their input a letter at a time. @inline */
  test(text: Str): bool {
    const verdicts = this.verdicts;
    if (text.length !== 1 || unitAt(text, 0) > 0xff) return this.search(text, 0, this.bits);
    const verdict: i32 = verdicts === null ? 0 : verdicts[unitAt(text, 0)];
    return verdict === 0 ? this.testLetter(text) : verdict === 2;
  }

  /** @cold */
  testLetter(letter: Str): bool {
    const isFound = this.search(letter, 0, this.bits);
    this.verdicts ??= new Bytes(256);
    this.verdicts[unitAt(letter, 0)] = isFound ? 2 : 1;
    return isFound;
  }

  capture(text: Str, group: i32): any {
    return this.bounds[group * 2] < 0
      ? undefined
      : (substring(text, this.bounds[group * 2], this.bounds[group * 2 + 1]) as unknown);
  }

  /** An object of the named groups among `values`, or undefined. */
  named(values: Arr): any {
    if (!this.hasNames) return undefined;
    const groups = newObject(null);
    expectReshaping(groups);
    for (let group: i32 = 1; group < values.length; group++) {
      const name = this.groupNames!.elements[group];
      const value = values.elements[group];
      if (name !== undefined && (value !== undefined || findKey(groups.shape, name as Str) < 0))
        defineNamed(groups, name as Str, value);
    }
    return groups;
  }

  captures(text: Str, spare: i32): Arr {
    const count = this.groupNames!.length;
    const values = new Values(count + spare);
    for (let group: i32 = 0; group < count; group++) values[group] = this.capture(text, group);
    return new Arr(shapeOf(Array), count, values);
  }

  /** What `exec` gives for the last match. @noinline */
  result(text: Str): unknown {
    const match = this.captures(text, 0);
    const details = new Values(3);
    details[0] = this.bounds[0];
    details[1] = text;
    details[2] = this.named(match);
    installProperties(match, matchShape ?? makeMatchShape(), details);
    if ((this.bits & Flag.Indices) === 0) return match;
    const indices = newList();
    for (let group: i32 = 0; group < match.length; group++) {
      append(indices, this.bounds[group * 2] < 0 ? undefined : [this.bounds[group * 2], this.bounds[group * 2 + 1]]);
    }
    addProperty(indices, "groups", this.named(indices), DEFAULT);
    addProperty(match, "indices", indices, DEFAULT);
    return match;
  }
}

let matchShape: Shape | null = null;

/** @cold */
function makeMatchShape(): Shape {
  const indexed = shapeWithKey(shapeOf(Array), "index", DEFAULT);
  return (matchShape = shapeWithKey(shapeWithKey(indexed, "input", DEFAULT), "groups", DEFAULT));
}

/** Its first slot is `lastIndex`, which cannot be deleted. @struct */
class RegExpData extends Obj {
  constructor(
    shape: Shape,
    readonly site: RegExpSite,
  ) {
    super(shape);
    const slots = new Values(1);
    slots[0] = 0;
    installProperties(this, shapeWithKey(shape, "lastIndex", WRITABLE), slots);
  }

  moveTo(index: i32): void {
    if (attributesAt(this.shape, 0) === WRITABLE) this.overflow![0] = index;
    else setNamed(this, "lastIndex", index);
  }

  /** Matches as `exec` does, and leaves the groups in its site. @virtual */
  run(text: Str): bool {
    const site = this.site;
    const given = maxInt(toClampedInt(this.overflow![0]), 0);
    const keepsPlace = (site.bits & (Flag.Global | Flag.Sticky)) !== 0;
    const isFound = site.search(text, keepsPlace ? given : 0, site.bits);
    if (keepsPlace) this.moveTo(isFound ? site.bounds[1] : 0);
    return isFound;
  }

  override kindName(): string {
    return "RegExp";
  }
}

function regExpLiteral(site: RegExpSite): unknown {
  if (site.groupNames === null) site.analyze();
  return new RegExpData(shapeOf(RegExp), site);
}

/** @noinline */
function newRegExp(shape: Shape, source: unknown, flags: unknown): unknown {
  const site = new RegExpSite(toStr(source === undefined ? "" : source), toStr(flags === undefined ? "" : flags));
  site.analyze();
  return new RegExpData(shape, site);
}

/** Whether its methods can skip the objects and calls that only changed code could see. */
function isPristine(pattern: unknown): pattern is RegExpData {
  return (
    pattern instanceof RegExpData && pattern.shape.parent === shapeOf(RegExp) && untouched("exec") && untouched("flags")
  );
}

function thisRegExp(receiver: unknown): RegExpData {
  if (!(receiver instanceof RegExpData)) throwIncompatible("RegExp", receiver);
  return receiver;
}

function execute(pattern: any, text: Str): any {
  const exec = isPristine(pattern) ? undefined : pattern.exec;
  if (!isCallable(exec)) return thisRegExp(pattern).run(text) ? thisRegExp(pattern).site.result(text) : null;
  const match = call1(exec, pattern, text);
  return match === null ? null : requireObject(match, "exec");
}

function flagsOf(pattern: any): Str {
  return isPristine(pattern) ? pattern.site.flags : toStr(pattern.flags);
}

function hasFlag(flags: Str, letter: Str): bool {
  return indexOfStr(flags, letter, 0) >= 0;
}

function afterLetter(text: Str, index: i32, flags: Str): i32 {
  return index < text.length && codePointAt(text, index) > 0xffff && (hasFlag(flags, "u") || hasFlag(flags, "v"))
    ? index + 2
    : index + 1;
}

/** The successive matches of a pattern. @struct */
class MatchCursor extends Cursor {
  isDone: bool;
  isGlobal: bool;

  constructor(
    readonly pattern: any,
    readonly text: Str,
    readonly flags: Str,
  ) {
    super();
    this.isGlobal = hasFlag(flags, "g");
  }

  override step(): any {
    const match = this.isDone ? null : execute(this.pattern, this.text);
    this.isDone = match === null || !this.isGlobal;
    if (!this.isDone && toStr(match[0]).length === 0) {
      this.pattern.lastIndex = afterLetter(this.text, maxInt(toClampedInt(this.pattern.lastIndex), 0), this.flags);
    }
    return match ?? hole;
  }
}

function addReplacement(
  output: TextBuilder,
  replacement: unknown,
  text: Str,
  position: i32,
  captures: Arr,
  groups: unknown,
): void {
  if (replacement instanceof Str)
    return addSubstitution(
      output,
      replacement,
      text,
      position,
      captures,
      groups === undefined ? groups : toObject(groups),
    );
  append(captures, position);
  append(captures, text);
  if (groups !== undefined) append(captures, groups);
  output.add(toStr(applyList(replacement, undefined, undefined, captures)));
}

function replacePristine(pattern: RegExpData, text: Str, replacement: unknown): Str {
  const site = pattern.site;
  const isGlobal = (site.bits & Flag.Global) !== 0;
  if (isGlobal) pattern.moveTo(0);
  if (!pattern.run(text)) return text;
  const output = new TextBuilder();
  const isPlain = replacement instanceof Str && indexOfStr(replacement, "$", 0) < 0;
  let done: i32 = 0;
  for (let isFound: bool = true; isFound;) {
    const start = site.bounds[0];
    output.addPart(text, done, start);
    done = site.bounds[1];
    if (isPlain) output.add(replacement as Str);
    else {
      const captures = site.captures(text, 2);
      addReplacement(output, replacement, text, start, captures, site.named(captures));
    }
    isFound = isGlobal && site.search(text, done === start ? afterLetter(text, done, site.flags) : done, site.bits);
  }
  if (isGlobal) pattern.moveTo(0);
  output.addPart(text, done, text.length);
  return output.finish();
}

/** @cold */
function replaceByProtocol(pattern: unknown, text: Str, flags: Str, replacement: unknown): Str {
  const output = new TextBuilder();
  let done: i32 = 0;
  for (const match of remainingValues(undefined, 0, new MatchCursor(pattern, text, flags))) {
    const count = lengthOf(match);
    const captures = [toStr(match[0])] as Arr;
    const position = clampedIndex(match.index, text.length, 0);
    for (let group: i32 = 1; group < count; group++)
      append(captures, match[group] === undefined ? undefined : toStr(match[group]));
    const piece = new TextBuilder();
    addReplacement(piece, replacement, text, position, captures, match.groups);
    if (position < done) continue;
    output.addPart(text, done, position);
    output.add(piece.finish());
    done = position + (captures.elements[0] as Str).length;
  }
  output.addPart(text, done, text.length);
  return output.finish();
}

function splitByPattern(pattern: any, text: Str, givenLimit: unknown): Arr {
  const flags = flagsOf(pattern);
  const site: RegExpSite | null = isPristine(pattern) ? pattern.site : null;
  const sticky =
    site !== null
      ? undefined
      : new (speciesConstructor(pattern, RegExp))(pattern, hasFlag(flags, "y") ? flags : `${flags}y`);
  const limit = splitLimit(givenLimit);
  const parts = newList();
  let done: i32 = 0;
  for (let at: i32 = 0; at < maxInt(text.length, 1) && parts.length < limit;) {
    let match;
    let end: i32 = -1;
    if (site === null) {
      sticky.lastIndex = at;
      match = execute(sticky, text);
      if (match !== null) end = clampedIndex(sticky.lastIndex, text.length, 0);
    } else if (site.search(text, at, site.bits & ~Flag.Sticky) && site.bounds[0] < maxInt(text.length, 1)) {
      at = site.bounds[0];
      end = site.bounds[1];
      match = site.captures(text, 0);
    } else break;
    if (text.length === 0 && end === 0) return parts;
    if (end < 0 || end === done) {
      at = afterLetter(text, at, flags);
      continue;
    }
    append(parts, substring(text, done, at));
    for (let group: i32 = 1; group < lengthOf(match) && parts.length < limit; group++) append(parts, match[group]);
    at = done = end;
  }
  if (parts.length < limit) append(parts, substring(text, done, text.length));
  return parts;
}

function flagOf(receiver: unknown, bit: i32): unknown {
  return receiver === RegExp.prototype ? undefined : (thisRegExp(receiver).site.bits & bit) !== 0;
}

/** A pattern as it would be written between slashes. */
function escapedSource(source: Str): Str {
  const output = new TextBuilder();
  for (let index: i32 = 0, inClass: bool = false, isEscaped: bool = false; index < source.length; index++) {
    const unit = unitAt(source, index);
    const breaks = unit === 0x0a || unit === 0x0d;
    if (!isEscaped && (breaks || (unit === 0x2f && !inClass))) output.addUnit(0x5c);
    output.addUnit(breaks ? (unit === 0x0a ? 0x6e : 0x72) : unit);
    if (!isEscaped && (unit === 0x5b || unit === 0x5d)) inClass = unit === 0x5b;
    isEscaped = !isEscaped && unit === 0x5c;
  }
  return source.length === 0 ? "(?:)" : output.finish();
}

function hexDigits(number: i32, count: i32): Str {
  const output = new TextBuilder();
  for (let shift = count * 4 - 4; shift >= 0; shift -= 4) output.add(digitText((number >> shift) & 15));
  return output.finish();
}

/** @callable @native */
class RegExp {
  constructor(pattern: any, flags: unknown) {
    const isLike = isRegExp(pattern);
    if (new.target === undefined && isLike && flags === undefined && pattern.constructor === RegExp) return pattern;
    const source = pattern instanceof RegExpData ? pattern.site.source : isLike ? pattern.source : pattern;
    const letters =
      flags !== undefined ? flags : pattern instanceof RegExpData ? pattern.site.flags : isLike ? pattern.flags : "";
    return newRegExp(instanceShape(new.target, shapeOf(RegExp)), source, letters);
  }

  static escape(given: unknown) {
    if (!isText(given)) throwTypeError("Input argument must be a string");
    const text = flatten(given);
    let escaped = "";
    for (let index: i32 = 0; index < text.length; index++) {
      const unit = unitAt(text, index);
      const letter = strOfUnit(unit);
      const needsCode =
        (index === 0 && digitValue(unit) < 36) ||
        hasFlag(",-=<>#&!%:;@~'`\"", letter) ||
        isSpace(unit) ||
        isLoneSurrogateAt(text, index);
      if (hasFlag("^$\\.*+?()[]{}|/", letter)) escaped += `\\${letter}`;
      else if (isBelow(unit - 9, 5)) escaped += `\\${"tnvfr"[unit - 9]}`;
      else escaped += !needsCode ? letter : unit < 256 ? `\\x${hexDigits(unit, 2)}` : `\\u${hexDigits(unit, 4)}`;
    }
    return escaped;
  }

  static get [Symbol.species]() {
    return this;
  }

  get source() {
    return escapedSource(this === RegExp.prototype ? "" : thisRegExp(this).site.source);
  }

  get flags() {
    requireObject(this, "RegExp.prototype.flags");
    const present = [
      this.hasIndices,
      this.global,
      this.ignoreCase,
      this.multiline,
      this.dotAll,
      this.unicode,
      this.unicodeSets,
      this.sticky,
    ];
    let letters = "";
    for (let index = 0; index < present.length; index++) letters += present[index] ? FLAG_LETTERS[index] : "";
    return letters;
  }

  get hasIndices() {
    return flagOf(this, Flag.Indices);
  }
  get global() {
    return flagOf(this, Flag.Global);
  }
  get ignoreCase() {
    return flagOf(this, Flag.IgnoreCase);
  }
  get multiline() {
    return flagOf(this, Flag.Multiline);
  }
  get dotAll() {
    return flagOf(this, Flag.DotAll);
  }
  get unicode() {
    return flagOf(this, Flag.Unicode);
  }
  get unicodeSets() {
    return flagOf(this, Flag.UnicodeSets);
  }
  get sticky() {
    return flagOf(this, Flag.Sticky);
  }

  exec(subject: unknown) {
    const pattern = thisRegExp(this);
    const text = toStr(subject);
    return pattern.run(text) ? pattern.site.result(text) : null;
  }

  test(subject: unknown) {
    if (!isPristine(this)) return execute(requireObject(this, "test"), toStr(subject)) !== null;
    const text = toStr(subject);
    const ignoresPlace = (this.site.bits & (Flag.Global | Flag.Sticky)) === 0 && isInt(this.overflow![0]);
    return ignoresPlace ? this.site.test(text) : this.run(text);
  }

  toString() {
    requireObject(this, "RegExp.prototype.toString");
    return `/${this.source}/${this.flags}`;
  }

  [Symbol.match](this: any, subject: unknown) {
    requireObject(this, "match");
    const text = toStr(subject);
    const flags = flagsOf(this);
    if (!hasFlag(flags, "g")) return execute(this, text);
    this.lastIndex = 0;
    const found = newList();
    if (isPristine(this)) {
      const site = this.site;
      for (let at: i32 = 0; site.search(text, at, site.bits);) {
        append(found, site.capture(text, 0));
        at = site.bounds[1] === site.bounds[0] ? afterLetter(text, site.bounds[1], flags) : site.bounds[1];
      }
      return found.length === 0 ? null : found;
    }
    const matches = new MatchCursor(this, text, flags);
    for (let match = matches.step(); match !== hole; match = matches.step()) append(found, toStr(match[0]));
    return found.length === 0 ? null : found;
  }

  [Symbol.matchAll](this: any, subject: unknown) {
    requireObject(this, "matchAll");
    const text = toStr(subject);
    const flags = flagsOf(this);
    const copy = isPristine(this) ? regExpLiteral(this.site) : new (speciesConstructor(this, RegExp))(this, flags);
    copy.lastIndex = maxInt(toClampedInt(this.lastIndex), 0);
    return newIterator(shapeOf(RegExpStringIterator), new MatchCursor(copy, text, flags));
  }

  [Symbol.replace](this: any, subject: unknown, given: unknown) {
    requireObject(this, "replace");
    const text = toStr(subject);
    const replacement = isCallable(given) ? given : toStr(given);
    if (isPristine(this)) return replacePristine(this, text, replacement);
    const flags = flagsOf(this);
    if (hasFlag(flags, "g")) this.lastIndex = 0;
    return replaceByProtocol(this, text, flags, replacement);
  }

  [Symbol.search](this: any, subject: unknown) {
    requireObject(this, "search");
    const text = toStr(subject);
    const earlier = this.lastIndex;
    if (!sameValue(earlier, 0)) this.lastIndex = 0;
    const match = execute(this, text);
    if (!sameValue(this.lastIndex, earlier)) this.lastIndex = earlier;
    return match === null ? -1 : match.index;
  }

  [Symbol.split](subject: unknown, limit: unknown) {
    return splitByPattern(requireObject(this, "split"), toStr(subject), limit);
  }
}

/** @detached @exotic */
class RegExpStringIterator extends Iterator {
  next() {
    return nextOfIterator(this, RegExpStringIterator.prototype);
  }

  /** @shared */
  [Symbol.toStringTag] = "RegExp String Iterator";
}
