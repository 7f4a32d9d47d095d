declare module "c:native" {
  type int = number;
  type u32 = number;
  type f32 = number;
  type size_t = number;
  type u64 = bigint;

  export function add(left: int, right: int): int;
  export function flip(bits: u32): u32;
  export function twice(value: u64): u64;
  export function length(text: string | null): size_t;
  export function sign(value: number): string | null;
  export function scale(values: Float32Array, count: size_t, factor: f32): void;
}
