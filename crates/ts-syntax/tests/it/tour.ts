#!/usr/bin/env node
import first, { type A, b as c, "d e" as f } from "./a.json" with { type: "json" };
import legacy = require("b");
export * as all from "c";
declare global { interface Array<T> { last?(): T } }
namespace Outer.Inner { export const enum Color { Red = 1, "é" } }
type Keys<T> = { -readonly [K in keyof T as `get${K & string}`]+?: T[K] };
type Head<T> = T extends readonly [infer H extends string, ...rest: unknown[]] ? H : typeof import("d").e;
type Make = abstract new <const T,>(this: T, { a }: T) => asserts a is T;
@sealed() export default abstract class Box<in out T> extends Base<T> implements I {
  static { init(); }
  static #count = 0n;
  accessor size!: number;
  [key: string]: unknown;
  constructor(private readonly value?: T) { super(); }
  get has() { return #count in this; }
  async *[Symbol.asyncIterator]() { for await (const [, x = 1, ...y] of z) yield* x?.[0]!.y?.(); }
}
outer: for (let i = 0; i < n; i++) switch (i) { case 1: continue outer; default: break; }
try { await using r = open(); } catch { /* none */ } finally { do x; while (0) }
const o = { a, get b() { return tag<T>`x${1}y` }, ...c, [d]: async <T,>(e: T) => e satisfies T as const };
type Same<A, B> = (<V>() => V extends A ? 1 : 2) extends <V>() => V extends B ? 1 : 2 ? true : false;
