/** Decodes bytes that come in pieces, without splitting a character. */
export class StringDecoder {
  constructor(encoding?: BufferEncoding);
  write(bytes: string | ArrayBufferView): string;
  end(bytes?: string | ArrayBufferView): string;
}
