// Message digests, which the runtime computes.

/** @runtime ark_digest_state_size pure */
declare function digestStateSize(): i32;
/** @runtime ark_digest_begin fills */
declare function beginDigest(state: Bytes, length: i32): void;
/** @runtime ark_digest_update fills */
declare function updateDigest(state: Bytes, bytes: i64, count: i32): void;
/** @runtime ark_digest_end fills */
declare function endDigest(state: Bytes, result: Bytes): void;

/** The length of its result tells the algorithm. @struct */
class Digest {
  state: Bytes = new Bytes(digestStateSize());

  constructor(readonly length: i32) {
    beginDigest(this.state, length);
  }

  add(bytes: TypedArrayData): void {
    updateDigest(this.state, bytes.data, bytes.length << bytes.shift);
  }

  finish(): any {
    const result = new Bytes(this.length);
    endDigest(this.state, result);
    return bufferOfBytes(result);
  }
}
