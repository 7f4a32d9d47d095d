// The edges of the library's shortcuts.
let hash = 0;
for (let number = 0; number < 200_000_000; number += 99_991) {
  for (const unit of `${number}`) hash = (Math.imul(hash, 31) + unit.charCodeAt(0)) | 0;
}
console.log(hash, [9, 10, 99, 100, 9999, 10000, 99999999, 100000000, -1, -(2 ** 31)].join(" "));
console.log([0, -0, 999, -1000, 1234567, 2 ** 53, 1e21, 1234.5678].map((number) => number.toLocaleString("en-US")));
console.log(["0x1f", "-0X1f", "0x", "12px", "9007199254740993", "123456789012345678901"].map((text) => parseInt(text)));
console.log(parseInt("zzzzzzzzzz", 36), parseInt("0x1f", 10), parseInt("-0"));
for (const numbers of [[1, 2, 3, 9, -4], [1, 2, 3, 4, 4.5, 5], [1, 2, 3, NaN, 5], [0, 0, 0, 0, -0]]) {
  console.log(Math.max(...numbers), Math.min(...numbers));
}

function keysOf(object: object): string {
  const keys: string[] = [];
  for (const key in object) keys.push(key);
  return keys.join();
}

function count(keys: string[], counts: Record<string, unknown>): object {
  for (const key of keys) counts[key] = typeof counts[key];
  return counts;
}

const names = ["a", "7", "toString", "NaN", "length", "a", "extra"];
console.log(keysOf({ a: 1, b: 2 }), count(names, {}));
(Object.prototype as any).extra = 1;
console.log(keysOf({ a: 1, b: 2 }), count(names, {}));
Object.defineProperty(Object.prototype, "extra", { enumerable: false });
console.log(keysOf({ a: 1, b: 2 }));
Object.defineProperty(Object.prototype, "extra", { enumerable: true });
console.log(keysOf({ a: 1, b: 2 }));
delete (Object.prototype as any).extra;

const shrinking: Record<string, number> = { a: 1, b: 2, c: 3 };
for (const key in shrinking) {
  delete shrinking.b;
  console.log(key);
}
try {
  count(names, Object.preventExtensions({}));
} catch (error) {
  console.log((error as Error).name);
}

export {};
