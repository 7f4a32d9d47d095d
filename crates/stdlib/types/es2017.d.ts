// What ECMAScript 2017 added.

interface ObjectConstructor {
  /** The values of the object's own enumerable string keys. */
  values<T>(object: { [key: string]: T } | ArrayLike<T>): T[];
  values(object: {}): any[];
  /** The object's own enumerable string keys, each with its value. */
  entries<T>(object: { [key: string]: T } | ArrayLike<T>): [string, T][];
  entries(object: {}): [string, any][];
  getOwnPropertyDescriptors<T>(
    object: T,
  ): { [P in keyof T]: TypedPropertyDescriptor<T[P]> } & {
    [key: string]: PropertyDescriptor;
  };
}

interface String {
  /** The string with `filler`, or spaces, before it up to `length`. */
  padStart(length: number, filler?: string): string;
  /** The string with `filler`, or spaces, after it up to `length`. */
  padEnd(length: number, filler?: string): string;
}

interface SharedArrayBuffer {
  readonly byteLength: number;
  slice(start?: number, end?: number): SharedArrayBuffer;
  readonly [Symbol.toStringTag]: "SharedArrayBuffer";
}

interface SharedArrayBufferConstructor {
  new (byteLength?: number): SharedArrayBuffer;
  readonly prototype: SharedArrayBuffer;
}
declare var SharedArrayBuffer: SharedArrayBufferConstructor;

interface ArrayBufferTypes {
  SharedArrayBuffer: SharedArrayBuffer;
}

interface Atomics {
  [operation: string]: (...args: any[]) => any;
}
declare var Atomics: Atomics;
