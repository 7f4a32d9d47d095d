// Property keys. A key is an array index as an int, an interned string, or a symbol. A name is the
// reference in a key that is no index, so names are compared by address.

type Key = any;

/** @struct @tag symbol */
class Sym {
  isPrivate: bool;
  isRegistered: bool;
  /** For the name of a private method or accessor: the private name that its holders have. */
  brand: Sym | null;
  method: unknown;

  constructor(readonly description: unknown) {}
}

const asyncDisposeSymbol: Sym = { description: "Symbol.asyncDispose" };
const asyncIteratorSymbol: Sym = { description: "Symbol.asyncIterator" };
const disposeSymbol: Sym = { description: "Symbol.dispose" };
/** @symbol dynamic.has_instance */
const hasInstanceSymbol: Sym = { description: "Symbol.hasInstance" };
const isConcatSpreadableSymbol: Sym = { description: "Symbol.isConcatSpreadable" };
const iteratorSymbol: Sym = { description: "Symbol.iterator" };
const matchSymbol: Sym = { description: "Symbol.match" };
const matchAllSymbol: Sym = { description: "Symbol.matchAll" };
const replaceSymbol: Sym = { description: "Symbol.replace" };
const searchSymbol: Sym = { description: "Symbol.search" };
const speciesSymbol: Sym = { description: "Symbol.species" };
const splitSymbol: Sym = { description: "Symbol.split" };
const toPrimitiveSymbol: Sym = { description: "Symbol.toPrimitive" };
const toStringTagSymbol: Sym = { description: "Symbol.toStringTag" };
const unscopablesSymbol: Sym = { description: "Symbol.unscopables" };

/** Bits of an object's header. */
const INTERNED = 1 << 14;
const TOUCHED = 1 << 15;

/** @runtime ark_js_mark_key writes */
declare function markKey(key: Ref, bits: i32): void;
/** @runtime ark_js_touch_all writes */
declare function touchAllKeys(anySymbol: Sym): void;
/** @runtime ark_js_static_string pure */
declare function nextStaticString(previous: Str | null): Str | null;

/** @inline */
function hasMark(key: Ref, bit: i32): bool {
  return (loadU16(addressOf(key) + 4) & bit) !== 0;
}

/** @inline */
function nameOf(key: Key): Ref {
  return key instanceof Sym ? (key as Ref) : (key as Str as Ref);
}

/** @inline */
function keyOf(name: Ref): Key {
  return name instanceof Sym ? (name as unknown) : (name as Str);
}

/** @inline */
function isPrivateKey(key: Key): bool {
  return key instanceof Sym && key.isPrivate;
}

/** A key as programs see it. @inline */
function visibleKey(key: Key): any {
  return isInt(key) ? intToStr(key) : key;
}

/** A static object that has no enumerable keys, and has not changed since that was found. */
let unlistedHolder: Obj | null = null;

/** Tells optimised code that a static object's property is no longer what it was built with. */
function noteChange(object: Obj, key: Key): void {
  if ((object.shape.flags & WATCHED) === 0) return;
  unlistedHolder = null;
  if (!isInt(key) && !hasMark(nameOf(key), TOUCHED)) markKey(nameOf(key), TOUCHED);
  if (isInt(key) || (isText(key) && looksNumeric(key as Str))) markKey("0", TOUCHED);
}

/** Whether a name is an array index that is too large to be an integer key. Such names come before the others. @noinline */
function isHighIndex(name: Str): bool {
  let number: i64 = 0;
  for (let index: i32 = 0; index < name.length; index++) {
    if (index === 10 || !isDigit(unitAt(name, index))) return false;
    number = number * 10 + (unitAt(name, index) - 0x30);
  }
  return number >= MAX_INT && number < 0xffffffff;
}

function looksNumeric(text: Str): bool {
  if (text.length === 0) return false;
  return (
    isDigit(unitAt(text, 0)) || unitAt(text, 0) === 0x2d || (text as Ref) === "NaN" || (text as Ref) === "Infinity"
  );
}

/** The executable's strings, in an open hash table. */
let staticStrings: Refs | null = null;
const internedStrings: WeakTable = {};
/** By their secret hashes, the strings whose chains were full. */
const floodingStrings: WeakTable = {};

/** @cold */
function indexStaticStrings(): Refs {
  let count: i32 = 1;
  for (let text = nextStaticString(null); text !== null; text = nextStaticString(text)) count++;
  const table = new Refs(1 << (33 - leadingZeros(count)));
  for (let text = nextStaticString(null); text !== null; text = nextStaticString(text)) {
    let probe = hashOfInt(hashOfStr(text));
    while (table[probe & (table.length - 1)] !== null) probe++;
    table[probe & (table.length - 1)] = text;
  }
  return (staticStrings = table);
}

/** @inline */
function findInterned(table: WeakTable, hash: i32, text: Str): Str | null {
  for (let entry = table.first(hash); entry !== null; entry = entry.next) {
    const known = entry.target as Str | null;
    if (entry.hash === hash && known !== null && sameStr(known, text)) return known;
  }
  return null;
}

/** @noinline */
function intern(text: Str): Str {
  const hash = hashOfInt(hashOfStr(text));
  let interned = findInterned(internedStrings, hash, text);
  if (interned === null && floodingStrings.count > 0) interned = findInterned(floodingStrings, secretHash(text), text);
  if (interned !== null) return interned;
  const table = staticStrings ?? indexStaticStrings();
  for (let probe = hash; table[probe & (table.length - 1)] !== null; probe++) {
    const known = table[probe & (table.length - 1)] as Str;
    if (hashOfStr(known) === hashOfStr(text) && sameStr(known, text)) return known;
  }
  markKey(text, INTERNED);
  let length: i32 = 0;
  for (let entry = internedStrings.first(hash); entry !== null; entry = entry.next) length++;
  if (length < FLOODED_CHAIN) internedStrings.add(hash, text);
  else floodingStrings.add(secretHash(text), text);
  return text;
}

/** The array index that a string spells, or -1. @noinline */
function parseIndex(text: Str): i32 {
  if (text.length > 10 || (text.length > 1 && unitAt(text, 0) === 0x30)) return -1;
  let index: i64 = 0;
  for (let at: i32 = 0; at < text.length; at++) {
    if (!isDigit(unitAt(text, at))) return -1;
    index = index * 10 + (unitAt(text, at) - 0x30);
  }
  return index < MAX_INT ? (index as i32) : -1;
}

/** @noinline */
function keyOfStr(text: Str): Key {
  if (text.length > 0 && isDigit(unitAt(text, 0))) {
    const index = parseIndex(text);
    if (index >= 0) return index;
  }
  return hasMark(text, INTERNED) ? text : intern(text);
}

/** @noinline */
function toKey(value: unknown): Key {
  if (isText(value)) return keyOfStr(flatten(value));
  if (isNumber(value) && value >= 0 && value < MAX_INT && (value as i32) === value) return value as i32;
  if (value instanceof Sym) return value;
  return value instanceof Obj ? toKey(toPrimitive(value, "string")) : keyOfStr(toStr(value));
}

function newPrivateName(description: unknown, brand: unknown): Sym {
  const name = new Sym(description);
  name.isPrivate = true;
  name.brand = brand as Sym | null;
  name.method = undefined;
  return name;
}
