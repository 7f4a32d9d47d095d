// Each of these has a quick way, which must give way when the program changes what it relies on.

function repeat(step: (round: number) => unknown): void {
  const results: unknown[] = [];
  for (let round = 0; round < 6; round++) results.push(step(round));
  console.log(JSON.stringify(results));
}

const digit = /\d/;
const sticky = /a/y;
repeat((round) => ["1", "a", "1", "\u0661", "a1", ""].map((text) => +digit.test(text) + 2 * +sticky.test(text)).join("") + round);

const halves = (low: number, high: number) => [Math.floor((low + high) / 2), Math.floor((low - high) / 3)];
repeat((round) => halves(round * 2 ** 49 - 7, round - 2));

const gappy = [1, , 3];
repeat((round) => {
  if (round === 3) (Array.prototype as any)[Symbol.isConcatSpreadable] = false;
  return [Object.keys([0, ...gappy]).length, ([0] as unknown[]).concat([1, 2]).length];
});
delete (Array.prototype as any)[Symbol.isConcatSpreadable];

const records: any[] = JSON.parse('[{"a":1},{"b":2},{"a":3,"7":4}]');
repeat((round) => {
  if (round === 3) (Object.prototype as any).absent = round;
  return records.map((record) => `${record.absent} ${Object.keys(record)}`);
});
delete (Object.prototype as any).absent;

class Greeter {
  greet() {
    return "hello";
  }
}
const greeter = Object.setPrototypeOf(JSON.parse("{}"), Greeter.prototype);
const twin = Object.create(Greeter.prototype);
repeat((round) => {
  if (round === 2) twin.greet = () => "own";
  if (round === 4) Greeter.prototype.greet = () => "changed";
  return [twin, greeter].map((each) => each.greet());
});

console.log(["b", "B", "a1", "A", "ab", "a", "aB", "á", "áa", "a b", "a_", "9", "10", "Z"].sort((x, y) => x.localeCompare(y)).join());
