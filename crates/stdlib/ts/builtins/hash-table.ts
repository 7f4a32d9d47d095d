// The ordered hash table behind Map and Set. Entries lie in the order they were added, and a deleted
// one leaves a hole until the table is next rebuilt.

/** What a rebuild did, so that a cursor from before it can find its place. @struct */
class Rebuild {
  oldKeys: Values | null;
  next: Rebuild | null;
}

/** A key in the one form that all equal keys have, apart from strings and bigints. @inline */
function normalKey(key: unknown): any {
  if (isInt(key)) return key;
  if (isText(key)) return flatten(key);
  if (!isNumber(key)) return key;
  return key !== key ? NaN : key + 0;
}

/** Of any key but a string. @inline */
function hashOfKey(key: unknown): i32 {
  if (isInt(key)) return key;
  const bits = key instanceof Big ? lowLong(key) : bitsOfValue(key);
  return hashOfInt((bits as i32) ^ hashOfInt((bits >>> 32) as i32));
}

const noLinks: Ints = [0];

/** @struct */
class HashTable extends Obj {
  /** For each entry, its hash and the next entry of its chain plus one. Then the buckets: each chain's first, plus one. */
  links: Ints = noLinks;
  keys: Values = noValues;
  used: i32;
  count: i32;
  /** No entry before this one is left. A cache drops its oldest again and again, and then asks for the next. */
  oldest: i32;
  rebuild: Rebuild | null;
  /** Whether strings are placed by their secret hashes. */
  isFlooded: bool;

  /** @inline */
  bucketOf(hash: i32): i32 {
    const count = this.links.length >> 1;
    return count + placeAmong(hash, count);
  }

  /** The entry whose key has the same bits, or -1. @inline */
  entryByBits(key: unknown, hash: i32): i32 {
    let entry = this.links[this.bucketOf(hash)] - 1;
    while (entry >= 0 && !sameBits(this.keys[entry], key)) entry = this.links[entry * 2 + 1] - 1;
    return entry;
  }

  /** @inline */
  hashOfText(key: Str): i32 {
    return this.isFlooded ? secretHash(key) : hashOfStr(key);
  }

  /** Chains the entries anew, by secret hashes. None moves, so cursors keep their places. @cold */
  scatterAndFind(wanted: Str): i32 {
    const used = this.used;
    this.isFlooded = true;
    const links = this.links;
    this.links = new Ints(links.length);
    for (let entry: i32 = 0; entry < used; entry++) {
      const key = this.keys[entry];
      this.used = entry;
      if (key !== hole) this.link(key, isText(key) ? secretHash(key as Str) : links[entry * 2]);
    }
    this.used = used;
    return this.entryOfStr(wanted);
  }

  /** @noinline */
  entryOfStr(key: Str): i32 {
    const hash = this.hashOfText(key);
    let entry = this.links[this.bucketOf(hash)] - 1;
    for (let length: i32 = 0; entry >= 0; entry = this.links[entry * 2 + 1] - 1) {
      if (++length === FLOODED_CHAIN && !this.isFlooded) return this.scatterAndFind(key);
      const known = this.keys[entry];
      if (sameBits(known, key) || (this.links[entry * 2] === hash && isText(known) && sameStr(key, known as Str)))
        break;
    }
    return entry;
  }

  /** @noinline */
  entryOfOther(given: unknown): i32 {
    const key = normalKey(given);
    if (isText(key)) return this.entryOfStr(key as Str);
    if (!(key instanceof Big)) return this.entryByBits(key, hashOfKey(key));
    let entry = this.links[this.bucketOf(hashOfKey(key))] - 1;
    for (; entry >= 0; entry = this.links[entry * 2 + 1] - 1) {
      const known = this.keys[entry];
      if (known instanceof Big && compareBig(key, known) === 0) break;
    }
    return entry;
  }

  /** The key's entry, or -1. @inline */
  find(key: unknown): i32 {
    if (isInt(key)) return this.entryByBits(key, key);
    if (key instanceof Obj) return this.entryByBits(key, hashOfKey(key));
    return key instanceof Str ? this.entryOfStr(key) : this.entryOfOther(key);
  }

  /** The key's entry, which is added if need be. @inline */
  enter(given: unknown): i32 {
    const known = this.find(given);
    return known >= 0 ? known : this.addKey(given);
  }

  /** @inline */
  addKey(given: unknown): i32 {
    if (this.used === this.keys.length) this.resize(this.count * 2 > this.used ? this.used * 2 : maxInt(this.used, 4));
    const key = normalKey(given);
    if (!isNumber(key) && !isText(key)) pin(key);
    this.count++;
    return this.link(key, isText(key) ? this.hashOfText(key as Str) : hashOfKey(key));
  }

  /** @inline */
  link(key: unknown, hash: i32): i32 {
    const entry = this.used++;
    const bucket = this.bucketOf(hash);
    this.keys[entry] = key;
    this.links[entry * 2] = hash;
    this.links[entry * 2 + 1] = this.links[bucket];
    this.links[bucket] = entry + 1;
    return entry;
  }

  /** Removes a key, and gives the entry that it had, or -1. @inline */
  unlink(key: unknown): i32 {
    const entry = this.find(key);
    if (entry < 0) return entry;
    const bucket = this.bucketOf(this.links[entry * 2]);
    let earlier = this.links[bucket] - 1;
    if (earlier === entry) {
      this.links[bucket] = this.links[entry * 2 + 1];
    } else {
      while (this.links[earlier * 2 + 1] !== entry + 1) earlier = this.links[earlier * 2 + 1] - 1;
      this.links[earlier * 2 + 1] = this.links[entry * 2 + 1];
    }
    this.keys[entry] = hole;
    this.count--;
    return entry;
  }

  /** @inline */
  firstEntry(): i32 {
    while (this.oldest < this.used && this.keys[this.oldest] === hole) this.oldest++;
    return this.oldest;
  }

  /** @inline */
  shrinkIfSparse(): void {
    if (this.count * 8 < this.used && this.used > 32) this.resize(this.keys.length >> 1);
  }

  /** Moves what the entries hold besides their keys. @virtual */
  resizeValues(room: i32): void {}

  /** @noinline */
  resize(room: i32): void {
    const keys = this.keys;
    const links = this.links;
    const used = this.used;
    this.resizeValues(room);
    if (this.rebuild !== null && used !== this.count) {
      this.rebuild.oldKeys = keys;
      this.rebuild.next = new Rebuild();
      this.rebuild = this.rebuild.next;
    }
    this.keys = new Values(room);
    this.links = new Ints(room * 4);
    this.used = 0;
    this.oldest = 0;
    for (let entry: i32 = 0; entry < used; entry++) {
      if (keys[entry] !== hole) this.link(keys[entry], links[entry * 2]);
    }
  }

  removeAll(): void {
    if (this.used === 0) return;
    for (let entry: i32 = 0; entry < this.used; entry++) this.keys[entry] = hole;
    this.count = 0;
    this.resize(4);
  }
}

const enum Yields {
  Keys,
  Values,
  Entries,
}

/** @struct */
abstract class TableCursor extends Cursor {
  position: i32;
  rebuild: Rebuild;

  constructor(public table: HashTable | null) {
    super();
    this.rebuild = table!.rebuild ??= new Rebuild();
    this.position = table!.firstEntry();
  }

  /** @virtual */
  yields(): i32 {
    return Yields.Entries;
  }

  /** @inline */
  override step(): any {
    const entry = this.advance();
    return entry < 0 ? hole : this.table!.keys[entry];
  }

  /** The next entry, or -1. @inline */
  advance(): i32 {
    const table = this.table;
    if (table === null) return -1;
    if (this.rebuild.next !== null) this.catchUp();
    while (this.position < table.used) {
      if (table.keys[this.position++] !== hole) return this.position - 1;
    }
    this.table = null;
    return -1;
  }

  /** @cold */
  catchUp(): void {
    for (; this.rebuild.next !== null; this.rebuild = this.rebuild.next!) {
      for (let entry = this.position - 1; entry >= 0; entry--) {
        if (this.rebuild.oldKeys![entry] === hole) this.position--;
      }
    }
  }
}
