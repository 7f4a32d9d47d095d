// The hash tables behind shapes, keys, weak collections and sparse elements.

/** Strings that make a chain this long are no accident. */
const FLOODED_CHAIN = 32;

/** @struct */
class WeakEntry {
  /** @weak */
  target: Ref | null;

  /** A `WeakMap`'s value. The collector keeps it for as long as the target lives. @weak */
  value: Cell | null;

  constructor(
    readonly hash: i32,
    public next: WeakEntry | null,
  ) {}
}

/** Chains of entries that do not keep their targets alive. Dead ones are dropped whenever it fills. @struct */
class WeakTable {
  buckets: Refs | null;
  count: i32;

  first(hash: i32): WeakEntry | null {
    const buckets = this.buckets;
    if (buckets === null) return null;
    return buckets[hash & (buckets.length - 1)] as WeakEntry | null;
  }

  /** @noinline */
  add(hash: i32, target: Ref): WeakEntry {
    if (this.buckets === null || this.count >= this.buckets.length) this.rebuild();
    const entry = new WeakEntry(hash, this.first(hash));
    entry.target = target;
    this.buckets![hash & (this.buckets!.length - 1)] = entry;
    this.count++;
    return entry;
  }

  /** @cold */
  rebuild(): void {
    let live: WeakEntry | null = null;
    this.count = 0;
    for (let bucket: i32 = 0; this.buckets !== null && bucket < this.buckets.length; bucket++) {
      for (let entry = this.first(bucket); entry !== null;) {
        const next = entry.next;
        if (entry.target !== null) {
          entry.next = live;
          live = entry;
          this.count++;
        }
        entry = next;
      }
    }
    const buckets = new Refs(1 << (33 - leadingZeros(maxInt(this.count - 1, 2))));
    this.buckets = buckets;
    while (live !== null) {
      const next = live.next;
      live.next = this.first(live.hash);
      buckets[live.hash & (buckets.length - 1)] = live;
      live = next;
    }
  }
}

/** Properties by array index, in an open hash table. A deleted one keeps its place, with a hole. @struct */
class IndexTable {
  /** Each index with its bits flipped, so that zero is free. */
  indexes: Ints = new Ints(8);
  values: Values = new Values(8);
  attributes: Bytes = new Bytes(8);
  used: i32;

  /** The place of an index, or the free place where it would go. Neighbours start side by side, and strays jump away. */
  placeOf(index: i32): i32 {
    const mask = this.indexes.length - 1;
    let place = index & mask;
    while (this.indexes[place] !== ~index && this.indexes[place] !== 0)
      place = (place + (placeAmong(index, mask + 1) | 1)) & mask;
    return place;
  }

  valueAt(place: i32): any {
    return this.indexes[place] === 0 ? hole : this.values[place];
  }

  /** @noinline */
  put(index: i32, value: unknown, attributes: i32): void {
    if (this.used * 2 >= this.indexes.length) this.rebuild();
    const place = this.placeOf(index);
    if (this.indexes[place] === 0) this.used++;
    this.indexes[place] = ~index;
    this.values[place] = value;
    this.attributes[place] = attributes;
  }

  /** @cold */
  rebuild(): void {
    const indexes = this.indexes;
    const values = this.values;
    const attributes = this.attributes;
    let live: i32 = 2;
    for (let place: i32 = 0; place < indexes.length; place++) {
      if (this.valueAt(place) !== hole) live++;
    }
    const size = 1 << (32 - leadingZeros(live * 3));
    this.indexes = new Ints(size);
    this.values = new Values(size);
    this.attributes = new Bytes(size);
    this.used = 0;
    for (let place: i32 = 0; place < indexes.length; place++) {
      if (indexes[place] !== 0 && values[place] !== hole) this.put(~indexes[place], values[place], attributes[place]);
    }
  }

  /** Appends the indexes in ascending order. @cold */
  list(keys: Arr): void {
    const start = keys.length;
    for (let place: i32 = 0; place < this.indexes.length; place++) {
      if (this.valueAt(place) !== hole) append(keys, ~this.indexes[place]);
    }
    sortValues(keys.elements, start, keys.length, compareIndexes);
  }
}

/** @cold */
function listHighIndexes(shape: Shape, keys: Arr): void {
  const start = keys.length;
  for (let index: i32 = 0; index < shape.count; index++) {
    const name = shape.keys[index];
    if (name instanceof Str && isHighIndex(name)) append(keys, name);
  }
  sortValues(keys.elements, start, keys.length, compareIndexes);
}

/** High indexes are texts of one length. */
function compareIndexes(left: unknown, right: unknown): unknown {
  return isInt(left) ? left - (right as i32) : compareStr(left as Str, right as Str);
}
