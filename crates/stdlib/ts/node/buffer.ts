// node:buffer

export { Buffer, atob, btoa };
export const kMaxLength = MAX_INT;
export const constants = { MAX_LENGTH: MAX_INT };
export const isAscii = (bytes: Uint8Array) => bytes.every((byte) => byte < 0x80);

export function isUtf8(bytes: unknown): boolean {
  const decoder = new ChunkDecoder("utf8");
  decoder.decode(bytes, true);
  return decoder.isValid;
}
