export interface Point { x: number; y: number }
export interface Listener { changed(value: string): void }

export class Stack<T> {
  #items: T[] = [];
  push(...items: T[]) {
    this.#items.push(...items);
  }
  pop(): T | undefined {
    return this.#items.pop();
  }
  *[Symbol.iterator]() {
    yield* this.#items;
  }
}

export function show(value: number): string;
export function show(value: string, times?: number): string;
export function show(value: number | string, times = 1) {
  return `${typeof value} ${value}`.repeat(times);
}

export const identity = <T>(value: T): T => value;
export const origin = (): Point => ({ x: 1, y: 2 });
export const length = (point: Point) => point.x + point.y;
export const words = (text: string) => text.split(" ");
export const longest = (all: readonly string[]) => Math.max(...all.map((it) => it.length));
export const square = (value: bigint) => value * value;
export const find = (text: string | null) => (text === null ? undefined : text.length);
export const adder = (amount: number) => (value: number) => value + amount;
export const apply = (step: (value: number) => number, times: number): number => (times === 0 ? 1 : step(apply(step, times - 1)));
export const keep = (all: Iterable<string>, test: (text: string) => boolean) => [...all].filter(test).join();
export const mix = (blend: (a: string, b: string, c: number) => string) => blend("a", "b", 3);
export const notify = (listener: Listener) => listener.changed("now");
export const lie = (): number => "one" as any;

export function scale(values: Float64Array): Float64Array {
  values[0] *= 10;
  return values;
}

export function* count(limit: number) {
  for (let next = 0; next < limit; next++) yield next;
}

export function guard(action: () => void): string {
  try {
    action();
    return "fine";
  } catch (error) {
    return (error as Error).message;
  }
}

export function pass(action: () => void) {
  try {
    action();
  } finally {
    console.log("passed");
  }
}

export function later(text: string) {
  setTimeout(() => console.log(text), 1);
}
