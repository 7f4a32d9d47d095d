declare module "c:zlib" {
  type int = number;
  type uint = number;
  type ulong = number;

  export function compressBound(size: ulong): ulong;
  export function compress(target: Uint8Array, targetSize: BigUint64Array, source: Uint8Array, sourceSize: ulong): int;
  export function uncompress(target: Uint8Array, targetSize: BigUint64Array, source: Uint8Array, sourceSize: ulong): int;
  export function crc32(crc: ulong, bytes: Uint8Array, size: uint): ulong;
}
