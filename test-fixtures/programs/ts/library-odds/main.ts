// Quick paths in the library that must agree with the general ones, and the wording of errors.
import { createHash } from "node:crypto";

for (const algorithm of ["md5", "sha1", "sha256"]) {
  const digest = (text: string) => createHash(algorithm).update(text).digest("hex");
  console.log(`${digest("")} ${digest("é".repeat(100))}`);
}

let fixed = "";
for (let step = 0; step < 3000; step++) {
  const side = (step - 500) * 1.37;
  fixed += ((side * side * side) / 800).toFixed(step % 11) + (step / 8).toFixed(step % 3);
}
console.log(`${createHash("md5").update(fixed).digest("hex")} ${[0, 0.5, 1.005, 9.995, 99.9999, -0.001].map((n) => n.toFixed(2))}`);

console.log(`${21187295.83740234375.toFixed(10)} ${[0.5, 1.5, 2.5, 9.5].map((n) => n.toFixed())} ${2.5.toExponential(0)} ${1.125.toPrecision(3)}`);
console.log(`${1.07 ** 30} ${10 ** -5} ${(-3) ** 5} ${0 ** -1} ${1e200 ** 3} ${2 ** 0.5}`);

console.log(`${["b", "B", "a b", "ab", "Ab", "aB", "a-b", "a_b", "é", "10", "9", ""].sort((x, y) => x.localeCompare(y))}`);

const queue = Array.from({ length: 2100 }, (_, index) => index);
let total = 0;
for (let turn = 0; queue.length > 0; turn++) {
  total = (total * 31 + queue.shift()!) | 0;
  if (turn % 3 === 0) queue.push(turn);
}
console.log(`${total} ${"a1b22".match(/\d*/g)}`);

const missing: any = {};
const faults = [
  () => missing.run(),
  () => new missing.Thing(),
  () => {
    for (const _ of missing);
  },
  () => {
    const { part } = missing.whole;
    return part;
  },
];
for (const fault of faults) {
  try {
    fault();
  } catch (error) {
    console.log(`${(error as Error).message}`);
  }
}
console.log(escape("e\u0301\ud800e\u0301".normalize()));

const byHash: Record<string, number> = { name: 0, 4294967295: 0, 4000000000: 1, "0000000001": 0 };
for (const hash of [3000000000, 7, 2147483647, 4294967294]) byHash[hash] = 2;
console.log(Object.keys(byHash).join(), JSON.stringify(JSON.parse('{"a":1,"3000000001":2,"3000000000":3}')), { ...byHash });
