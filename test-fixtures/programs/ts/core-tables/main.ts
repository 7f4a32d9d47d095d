// The members of a `const` object are constants only if nothing can change them.
const Kind = { Leaf: 0, Branch: 1 << 2, Gap: -1, Name: "name", Leaf2: 0.5, prototype: 9 } as const;
function describe(kind: number): string {
  switch (kind) {
    case Kind.Leaf:
      return "leaf";
    case Kind.Branch:
      return Kind.Name;
    case (Kind as typeof Kind).Gap:
      return "gap";
    case Kind?.prototype:
      return "nine";
    default:
      return `${Kind.Leaf2}`;
  }
}
console.log([0, 4, -1, 9, 1].map(describe).join());

const assigned = { n: 1 }, stepped = { n: 1 }, unpacked = { n: 1 }, defaulted = { n: 1 }, looped = { n: 1 };
const deleted: { n?: number } = { n: 1 }, passed = { n: 1 }, indexed = { n: 1 }, wrapped = { n: 1 }, listed = { n: 1 };
const reached = { n: 1 }, called = { n: 1, bump() { this.n++; } }, shorthand = { n: 1 };
function change() {
  assigned.n = 2;
  stepped.n++;
  ({ n: unpacked.n } = { n: 2 });
  [defaulted.n = 2] = [] as number[];
  for (looped.n of [2]);
  delete (deleted?.n);
  Object.assign(passed, { n: 2 });
  indexed["n"] = 2;
  ((wrapped as any)!.n as number) += 1;
  [listed][0].n = 2;
  (reached.valueOf() as any).n = 2;
  called.bump();
  ({ shorthand }).shorthand.n = 2;
}
change();
console.log([assigned.n, stepped.n, unpacked.n, defaulted.n, looped.n, deleted.n, passed.n, indexed.n, wrapped.n].join());
console.log([listed.n, reached.n, called.n, shorthand.n].join());

const readEarly = () => Late.value;
try {
  console.log(`${readEarly()}`);
} catch (error) {
  console.log((error as Error).name);
}
const Late = { value: 3 };
console.log(`${readEarly()}`);
