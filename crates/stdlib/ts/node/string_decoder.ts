// node:string_decoder

export class StringDecoder {
  encoding: string;
  #decoder: unknown;

  constructor(encoding?: string) {
    this.encoding = encodingNamed(encoding);
    this.#decoder = new ChunkDecoder(this.encoding);
  }

  write(chunk: unknown) {
    return isText(chunk) ? chunk : (this.#decoder as ChunkDecoder).decode(chunk, false);
  }

  end(chunk?: unknown) {
    return (this.#decoder as ChunkDecoder).decode(chunk, true);
  }
}
