// Digests, encodings, views, and big integers at the widths where their arithmetic changes its way.
import { createHash, createHmac } from "node:crypto";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";

for (const algorithm of ["md5", "sha1", "sha224", "SHA256", "sha384", "sha512"]) {
  const hash = createHash(algorithm).update("é".repeat(100)).update(new Uint16Array([1, 2, 3]).subarray(1));
  console.log(hash.digest("base64"), createHmac(algorithm, "k".repeat(100)).update("").digest("hex").slice(0, 16));
  try {
    hash.digest();
  } catch (error) {
    console.log((error as any).code);
  }
}

for (const encoding of ["hex", "base64", "base64url", "latin1", "ascii"] as const) {
  const texts = [0, 1, 2, 3, 4].map((length) => Buffer.from([0x41, 0xfb, 0xff, 0xe1, 0xe2]).toString(encoding, 1, length + 1));
  console.log(JSON.stringify(texts), Buffer.from(texts[4], encoding));
}
console.log(["plain text", "plain tëxt", "plain texté"].map((text) => Buffer.from(text).length));

const view = new DataView(new ArrayBuffer(9));
for (const isLittle of [false, true]) {
  view.setFloat64(1, -Math.PI, isLittle);
  console.log(view.getInt16(1, isLittle), view.getUint16(7), view.getUint32(1), view.getBigInt64(1, isLittle), view.getInt8(8));
  view.setInt16(0, -2, isLittle);
  view.setFloat32(3, 1.5, isLittle);
  console.log(new Uint8Array(view.buffer).join());
}

const buffer = new ArrayBuffer(4, { maxByteLength: 4 });
new Uint8Array(buffer).fill(9).forEach((byte, index) => void (index === 1 && (buffer.resize(4), console.log(byte))));

const edges = [0, 31, 32, 63, 64, 95, 96, 127, 128].flatMap((bits) => [-1n, 0n].flatMap((by) => [2n ** BigInt(bits) + by, -(2n ** BigInt(bits)) + by]));
const results = createHash("sha1");
for (const a of edges) {
  for (const b of edges) results.update(`${[a + b, a - b, a * b, a & b, a | b, a ^ b, b && a / b, b && a % b, a < b]};`);
  for (const count of [-130n, -64n, -1n, 0n, 1n, 63n, 64n, 127n]) results.update(`${a << count},${Number(a)};`);
}
console.log(results.digest("hex"));

const chunks = Readable.from(["a\r", "\nb\r", "c", "\n\n", "d\r\r\ne"]);
for await (const line of createInterface({ input: chunks, crlfDelay: Infinity })) console.log(JSON.stringify(line));
