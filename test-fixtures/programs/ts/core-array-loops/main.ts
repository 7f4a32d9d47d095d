// Loops that are skimmed, tallied, unrolled or given one branch, at lengths around a vector's, and with their odd cases.
let seed = 7;
function random(bound: number): number {
  seed = (Math.imul(seed, 1103515245) + 12345) | 0;
  return (seed >>> 8) % bound;
}

function sum(bytes: Uint8Array, start: number, to: number): number {
  let total = start;
  for (let i = 0; i < to; i++) total += bytes[i];
  return total;
}

function countEqual(bytes: Int8Array, wanted: number): number {
  let count = 0;
  for (let i = 0; i < bytes.length; i++) if (bytes[i] === wanted) count++;
  return count;
}

/** Each find may make another further on, through a wider view of the same buffer. */
function spread(read: Uint8Array, written: Uint16Array, step: number): number {
  let hash = 0;
  for (let i = 0; i < read.length; i++) {
    if (read[i] === 0) {
      hash = (hash * 31 + i) | 0;
      written[(i >> 1) + step] = 0x100;
    }
  }
  return hash;
}

function dot(a: Float64Array, b: number[], to: number): number {
  let total = 0;
  for (let i = 0; i < to; i++) total += a[i] * b[i];
  return total;
}

function all(a: Uint8Array, b: Int8Array, c: Int32Array, size: number): number {
  let count = 0;
  for (let i = 0; i < size; i++) if (a[i] && !b[i + 1] && c[2 * i]) count += i + 1;
  return count;
}

for (const size of [0, 2, 14, 16, 18, 62, 64, 66, 130, 1000]) {
  const bytes = Uint8Array.from({ length: size }, () => (random(30) === 0 ? 0 : random(256)));
  const signed = Int8Array.from({ length: size }, () => random(3) - 1);
  const words = Int32Array.from({ length: size }, () => random(2));
  const totals = [sum(bytes, 0, size), sum(bytes, 2 ** 53 - 900, size), sum(bytes, 0, size + 1)];
  console.log(`${size}: ${totals} ${[-1, 255, 0].map((wanted) => countEqual(signed, wanted))}`);
  const [left, right] = [Float64Array.from(bytes, (byte) => byte / 7), Array.from(bytes, (byte) => byte + 0.1)];
  const products = [dot(left, right, size), dot(left, right, size + 1), dot(left, [...right.slice(1), JSON.parse('"2"')], size)];
  console.log(`${products}`);
  const hashes = [0, 1, 31, 32, 33].map((step) => {
    const copy = bytes.slice();
    return spread(copy, new Uint16Array(copy.buffer), step);
  });
  console.log(`${hashes} ${all(bytes, signed, words, size / 2)} ${all(bytes, signed, words, size + 9)}`);
}

function scaleBy(values: Float64Array, factor: number | string) {
  const count = values.length;
  values[0] = 1;
  if (typeof factor === "number") for (let i = 1; i < count; i++) values[i] = values[i] * factor;
}
const scaled = new Float64Array(100).fill(2);
for (const factor of [2.5, "x", 3]) scaleBy(scaled, factor);
console.log(scaled[5]);

// Queues of every size, with collections between the shifts.
for (const size of [17, 18, 40, 300, 2100]) {
  const queue: unknown[] = Array.from({ length: size }, (_, index) => (index % 3 ? { index } : index));
  delete queue[size - 2];
  let sum = 0;
  for (let turn = 0; queue.length > 0; turn++) {
    const first = queue.shift();
    sum = (sum * 31 + (typeof first === "number" ? first : ((first as { index: number })?.index ?? -1))) | 0;
    if (turn < size && turn % 2 === 0) queue.push({ index: turn });
    if (turn === 5) queue.length += 2;
  }
  console.log(size, sum, queue);
}
