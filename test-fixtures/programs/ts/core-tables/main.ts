type Tree = { letter: string } | { left: Tree; right: Tree };

class Base {
  get area(): number {
    return 1;
  }
}

class Tile extends Base {
  side: number;
  isEarly = "late" in this;
  late = 1;

  constructor(side: number) {
    super();
    this.side = side;
  }
}

function keysPresent(): void {
  const trees: Tree[] = [{ letter: "a" }, { left: { letter: "b" }, right: { letter: "c" } }];
  const tiles = [new Tile(1), new Tile(2)];
  const survey = () => {
    let found = "";
    for (const tree of trees) found += `${+("letter" in tree)}${+("toString" in tree)}${+("extra" in tree)} `;
    for (const tile of tiles) found += `${+("area" in tile)}${+("side" in tile)}${+("extra" in tile)}${+tile.isEarly} `;
    return found;
  };
  const changes = [
    () => {},
    () => delete (trees[0] as any).letter,
    () => ((trees[1] as any).extra = undefined),
    () => ((Base.prototype as any).extra = 1),
    () => delete (Base.prototype as any).area,
    () => Object.setPrototypeOf(trees[0], null),
    () => ((Object.prototype as any).letter = "z"),
    () => delete (Object.prototype as any).letter,
  ];
  for (const change of changes) {
    change();
    console.log(survey());
  }
}

function fills(): void {
  for (const length of [0, 39, 40, 41, 57, 300]) {
    const values: unknown[] = new Array(length);
    const holes = length - Object.keys(values).length;
    values[0] = 7;
    values.fill(0.5);
    const first = values[0];
    for (let index = 20; index < length; index += 37) values[index] = { index };
    values.fill(true, 3, -2);
    console.log(length, holes, first, values.filter((value) => value === true).length, values.at(-1));
  }
}

/** The row that is read is replaced, by a number, through another name for its table. */
function storeOverRow(table: number[][], row: number[], count: number): string {
  let seen = "";
  for (let index = 0; index < count; index++) {
    seen += table[2][0];
    row[index] = index;
  }
  return seen;
}

function knapsack(weights: number[], room: number): number {
  const best = Array.from({ length: weights.length + 1 }, () => new Array<number>(room + 1));
  best[0].fill(0);
  weights.forEach((weight, item) => {
    for (let used = 0; used <= room; used++)
      best[item + 1][used] = used < weight ? best[item][used] : Math.max(best[item][used], best[item][used - weight] + item);
  });
  return best[weights.length][room];
}

keysPresent();
fills();
const table = [[1], [2], [3], [4], [5]];
console.log(storeOverRow(table, [0, 0], 5), storeOverRow(table, JSON.parse("0") || Reflect.get({ table }, "table"), 5));
console.log(knapsack([9, 14, 3, 27, 8, 40, 11], 70));
