/** @struct */
class ProxyData extends Obj { liveTarget(a: string): Obj { return this; } }
/** @struct */
class CallableProxy extends ProxyData { constructs: bool; invoke(a: unknown, b: unknown, c: Arr): any { return 1; } }
/** @struct */
class RegExpData extends Obj {}
function newRegExp(s: Shape, a: unknown, b: unknown): unknown { return 1; }
class RegExp {}
class Iterator { /** @shared */
 [Symbol.iterator] = iterateSelf; }
class Generator {}
class AsyncGenerator {}
function inspectValue(v: unknown, o: unknown): string { return describe(v); }
/** @runtime ark_argument reads thread */
declare function argumentAt(index: i32): Str | null;
const process = { get argv() { const l = [argumentAt(0)]; for (let i: i32 = 0; argumentAt(i) !== null; i++) append(l as Arr, argumentAt(i)); return l; } };
const console = { log(...a: unknown[]) { let s = ""; for (const v of a) s += (s === "" ? "" : " ") + describe(v); printLine(s as Text); } };
/** @hidden */
const globalObject = { Object, Function, Array, String, Number, Boolean, Symbol, BigInt, Math, JSON, Map, Set, WeakMap, WeakSet, WeakRef, Error, TypeError, RangeError, SyntaxError, ReferenceError, AggregateError, SuppressedError, FinalizationRegistry,
 ArrayBuffer, DataView, Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array, Float16Array, Float32Array, Float64Array, BigInt64Array, BigUint64Array, parseInt, parseFloat, isNaN, isFinite, console, process };
function openAsyncIterator(a: unknown): IteratorCursor { return new IteratorCursor(a, a); }
function requestNext(a: IteratorCursor): unknown { return 1; }
function requestReturn(a: IteratorCursor): unknown { return 1; }
/** @struct */
abstract class Coroutine { state: i32; signal: i32; abstract resume(mode: i32, sent: unknown): any; }
function startAsync(a: Coroutine, f: Obj): unknown { return 1; }
