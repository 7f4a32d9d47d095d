// node:crypto: random values, and the digests MD5, SHA-1 and SHA-2.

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

const DIGEST_LENGTHS: any = { __proto__: null, md5: 16, sha1: 20, sha224: 28, sha256: 32, sha384: 48, sha512: 64 };

function digestLength(algorithm: string): i32 {
  const length = DIGEST_LENGTHS[algorithm.toLowerCase().replace("-", "")];
  if (length === undefined) throw new Error(`Digest method not supported: ${algorithm}`);
  return length as i32;
}

class Hash {
  #digest: unknown;

  constructor(algorithm: string) {
    this.#digest = new Digest(digestLength(algorithm));
  }

  #unfinished() {
    if (this.#digest === null) throw codedError(Error, "ERR_CRYPTO_HASH_FINALIZED", "Digest already called");
    return this.#digest;
  }

  update(data: unknown, encoding?: string) {
    (this.#unfinished() as Digest).add(viewOf(asBytes(data, encoding)));
    return this;
  }

  digest(encoding?: string) {
    const digest = (this.#unfinished() as Digest).finish();
    this.#digest = null;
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
    const size = digestLength(algorithm) > 32 ? 128 : 64;
    const block = Buffer.concat([key.length > size ? hash(algorithm, key, "buffer") : key], size);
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
