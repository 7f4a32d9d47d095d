// node:crypto: random values, and the digests MD5 (RFC 1321), SHA-1 and SHA-256 (FIPS 180-4).

export { fillRandomly as getRandomValues, fillRandomly as randomFillSync, randomUUID, crypto as webcrypto };

export function randomBytes(size: number) {
  return fillRandomly(Buffer.alloc(size));
}

export function randomInt(first: number, second?: number): number {
  const [least, range] = second === undefined ? [0, first] : [first, second - first];
  if (!Number.isSafeInteger(range) || range < 1 || range > 2 ** 48)
    throw outOfRange("max", least + 1, least + 2 ** 48, second ?? first);
  for (;;) {
    const value = (randomBytes(6) as any).reduce((total: number, byte: number) => total * 256 + byte, 0);
    if (value < 2 ** 48 - (2 ** 48 % range)) return least + (value % range);
  }
}

/** @inline */
function rotated(word: number, left: number): number {
  return (word << left) | (word >>> (32 - left));
}

const MD5_SHIFTS = [7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21];

function md5Block([a, b, c, d]: number[], words: number[]): number[] {
  for (let step = 0; step < 64; step++) {
    const round = step >> 4;
    const mixed =
      round === 0 ? (b & c) | (~b & d) : round === 1 ? (d & b) | (~d & c) : round === 2 ? b ^ c ^ d : c ^ (b | ~d);
    const word = words[[step, 5 * step + 1, 3 * step + 5, 7 * step][round] & 15];
    const sum = (a + mixed + word + Math.floor(Math.abs(Math.sin(step + 1)) * 2 ** 32)) | 0;
    [a, b, c, d] = [d, (b + rotated(sum, MD5_SHIFTS[round * 4 + (step & 3)])) | 0, b, c];
  }
  return [a, b, c, d];
}

function sha1Block([a, b, c, d, e]: number[], words: number[]): number[] {
  for (let step = 0; step < 80; step++) {
    if (step >= 16) words.push(rotated(words[step - 3] ^ words[step - 8] ^ words[step - 14] ^ words[step - 16], 1));
    const round = Math.floor(step / 20);
    const mixed = round === 0 ? (b & c) | (~b & d) : round === 2 ? (b & c) | (b & d) | (c & d) : b ^ c ^ d;
    const constant = Math.floor(Math.sqrt([2, 3, 5, 10][round]) * 2 ** 30);
    [a, b, c, d, e] = [(rotated(a, 5) + mixed + e + constant + words[step]) | 0, a, rotated(b, 30), c, d];
  }
  return [a, b, c, d, e];
}

/** The first 32 bits of the fractions of a root of the first primes. */
function rootFractions(count: number, root: (prime: number) => number): number[] {
  const primes: number[] = [];
  for (let number = 2; primes.length < count; number++) {
    if (primes.every((prime) => number % prime !== 0)) primes.push(number);
  }
  return primes.map((prime) => ((root(prime) % 1) * 2 ** 32) | 0);
}

let sha256Constants: number[] | undefined;

function sha256Block([a, b, c, d, e, f, g, h]: number[], words: number[]): number[] {
  const constants = (sha256Constants ??= rootFractions(64, Math.cbrt));
  for (let step = 0; step < 64; step++) {
    if (step >= 16) {
      const [early, late] = [words[step - 15], words[step - 2]];
      const spread =
        (rotated(early, 25) ^ rotated(early, 14) ^ (early >>> 3)) +
        (rotated(late, 15) ^ rotated(late, 13) ^ (late >>> 10));
      words.push((words[step - 16] + words[step - 7] + spread) | 0);
    }
    const first =
      h + (rotated(e, 26) ^ rotated(e, 21) ^ rotated(e, 7)) + ((e & f) ^ (~e & g)) + constants[step] + words[step];
    const second = (rotated(a, 30) ^ rotated(a, 19) ^ rotated(a, 10)) + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h];
}

const FIRST_STATE = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0];
const BLOCK_FUNCTIONS: any = { __proto__: null, md5: md5Block, sha1: sha1Block, sha256: sha256Block };

function digestOf(algorithm: string, parts: Uint8Array[]) {
  const isLittleEndian = algorithm === "md5";
  const size = parts.reduce((total, part) => total + part.length, 0);
  const padded = Buffer.concat([...parts, Uint8Array.of(0x80)], Math.ceil((size + 9) / 64) * 64);
  const view = new DataView(padded.buffer);
  view.setUint32(padded.length - (isLittleEndian ? 8 : 4), size * 8, isLittleEndian);
  view.setUint32(padded.length - (isLittleEndian ? 4 : 8), size / 2 ** 29, isLittleEndian);
  let state =
    algorithm === "sha256"
      ? rootFractions(8, Math.sqrt)
      : FIRST_STATE.slice(0, isLittleEndian ? 4 : 5).map((word) => word | 0);
  for (let at = 0; at < padded.length; at += 64) {
    const mixed = BLOCK_FUNCTIONS[algorithm](
      state,
      Array.from({ length: 16 }, (_, index) => view.getInt32(at + index * 4, isLittleEndian)),
    );
    state = state.map((word, index) => (word + mixed[index]) | 0);
  }
  state.forEach((word, index) => view.setInt32(index * 4, word, isLittleEndian));
  return Buffer.from(padded.subarray(0, state.length * 4));
}

class Hash {
  #algorithm: string;
  #parts: Uint8Array[] = [];

  constructor(algorithm: string) {
    this.#algorithm = algorithm.toLowerCase().replace("-", "");
    if (!(this.#algorithm in BLOCK_FUNCTIONS)) throw new Error(`Digest method not supported: ${algorithm}`);
  }

  update(data: unknown, encoding?: string) {
    const view: any = viewOf(asBytes(data, encoding));
    this.#parts.push(new Uint8Array(view.buffer, view.byteOffset, view.byteLength).slice());
    return this;
  }

  digest(encoding?: string) {
    const digest = digestOf(this.#algorithm, this.#parts);
    return encoding === undefined ? digest : digest.toString(encoding);
  }
}

export function createHash(algorithm: string) {
  return new Hash(algorithm);
}

/** RFC 2104. */
class Hmac {
  #inner: Hash;
  #outer: Hash;

  constructor(algorithm: string, given: unknown) {
    const key = asBytes(given, undefined);
    const block = Buffer.concat([key.length > 64 ? hash(algorithm, key, "buffer") : key], 64);
    [this.#inner, this.#outer] = [0x36, 0x5c].map((pad) =>
      new Hash(algorithm).update(block.map((byte: number) => byte ^ pad)),
    );
  }

  update(data: unknown, encoding?: string) {
    this.#inner.update(data, encoding);
    return this;
  }

  digest(encoding?: string) {
    return this.#outer.update(this.#inner.digest()).digest(encoding);
  }
}

export function createHmac(algorithm: string, key: unknown) {
  return new Hmac(algorithm, key);
}

export function timingSafeEqual(left: Uint8Array, right: Uint8Array): boolean {
  if (left.length !== right.length)
    throw codedError(RangeError, "ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH", "Input buffers must have the same byte length");
  return left.reduce((difference, byte, index) => difference | (byte ^ right[index]), 0) === 0;
}

export function hash(algorithm: string, data: unknown, encoding = "hex") {
  return createHash(algorithm)
    .update(data)
    .digest(encoding === "buffer" ? undefined : encoding);
}
