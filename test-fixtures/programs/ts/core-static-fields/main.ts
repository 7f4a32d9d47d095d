// Static fields, which compiled code reads and writes in place, and all that can disturb their places.

const thrice = (read: () => unknown) => {
  const seen: unknown[] = [];
  for (let i = 0; i < 3; i++) {
    try {
      seen.push(read());
    } catch (error) {
      seen.push((error as Error).name);
    }
  }
  return seen.map(String).join();
};

class Stats {
  static max = 0;
  static #hidden = 1;
  static readonly LIMIT: number = 7;
  static bump() {
    return ++this.max + Stats.#hidden;
  }
}
class Heir extends Stats {
  static early = thrice(() => (Heir as any).LIMIT);
  static override readonly LIMIT = 8;
}
console.log(thrice(() => Stats.bump()), thrice(() => Heir.max), thrice(() => Heir.bump()), Stats.max, Math.max(1, 2));
console.log(Heir.early, thrice(() => Heir.LIMIT), Object.keys(Stats), Object.keys(Heir));

class Early {
  static seen = thrice(() => `${(Early as any).late} ${"late" in Early} ${Object.keys(Early)}`);
  static {
    (this as any).between = 1;
    thrice(() => ((Early as any).later = 5));
  }
  static late = 2;
  static later = 3;
}
console.log(Early.seen, thrice(() => Early.late++ + Early.later), Object.keys(Early));

class Changed {
  static frozen = 1;
  static removed = 2;
  static turned = 3;
}
const readAll = () => thrice(() => `${Changed.frozen++} ${Changed.removed} ${Changed.turned}`);
console.log(readAll(), Object.getOwnPropertyDescriptor(Changed, "frozen"));
delete (Changed as any).removed;
Object.defineProperty(Changed, "turned", { get: () => "getter" });
console.log(readAll());
Object.freeze(Changed);
console.log(readAll());

class Packed {
  static first = 1;
  static second = 2;
  static third = 3;
  static fourth = 4;
}
const readLast = () => thrice(() => Packed.fourth++);
console.log(readLast());
for (const key of ["first", "second", "third", "name", "length"]) delete (Packed as any)[key];
Object.assign(Packed, { a: 0, b: 0, c: 0, d: 0, e: 0, f: 0 });
console.log(readLast(), Object.entries(Packed).join(" "));

export {};
