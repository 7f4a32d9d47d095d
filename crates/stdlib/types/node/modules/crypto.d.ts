export type BinaryLike = string | ArrayBufferView;
export type BinaryToTextEncoding = "hex" | "base64" | "base64url" | "binary";

export interface Hash {
  update(data: BinaryLike, encoding?: BufferEncoding): this;
  digest(): Buffer<ArrayBuffer>;
  digest(encoding: BinaryToTextEncoding): string;
}
export interface Hmac extends Hash {}

export function createHash(algorithm: string): Hash;
export function createHmac(algorithm: string, key: BinaryLike | object): Hmac;
export function randomBytes(size: number): Buffer<ArrayBuffer>;
/** A whole number below `limit`. */
export function randomInt(limit: number): number;
export function randomInt(least: number, limit: number): number;
export function randomUUID(): `${string}-${string}-${string}-${string}-${string}`;
/** Takes as long wherever the difference is. */
export function timingSafeEqual(
  left: ArrayBufferView,
  right: ArrayBufferView,
): boolean;
