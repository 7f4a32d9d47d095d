// Node's own globals. These declarations are partial, so the checker accepts members that they lack.

declare namespace NodeJS {
  interface Dict<T> {
    [key: string]: T | undefined;
  }
  interface ProcessEnv extends Dict<string> {}

  /** An error from a system call. */
  interface ErrnoException extends Error {
    /** Such as `ENOENT`. */
    code?: string;
    errno?: number;
    path?: string;
    syscall?: string;
  }

  interface Immediate {
    /** Keeps the program running until the timer fires. */
    ref(): this;
    /** Lets the program end before the timer fires. */
    unref(): this;
    hasRef(): boolean;
    [Symbol.dispose](): void;
  }
  interface Timeout extends Immediate {
    refresh(): this;
  }

  interface CpuUsage {
    user: number;
    system: number;
  }

  type Signals = `SIG${string}`;
  type EventEmitter = import("node:events").EventEmitter;
  type ReadableStream = import("node:stream").Readable;
  type WritableStream = import("node:stream").Writable;
  type ReadStream = ReadableStream & { fd: number; isTTY: boolean };
  type WriteStream = WritableStream & {
    fd: number;
    isTTY: boolean;
    columns: number;
    rows: number;
  };

  interface Process extends EventEmitter {
    /** The executable, the script, and then the arguments. */
    argv: string[];
    env: ProcessEnv;
    /** The status to end with when the program finishes by itself. */
    exitCode: number | string | null | undefined;
    readonly pid: number;
    readonly platform: string;
    readonly arch: string;
    readonly execPath: string;
    readonly stdin: ReadStream;
    readonly stdout: WriteStream;
    readonly stderr: WriteStream;
    cwd(): string;
    exit(code?: number | string | null): never;
    /** Runs `task` before promises' callbacks, once the current code has finished. */
    nextTick(task: Function, ...args: any[]): void;
    hrtime: { (since?: [number, number]): [number, number]; bigint(): bigint };
    memoryUsage(): {
      rss: number;
      heapTotal: number;
      heapUsed: number;
      external: number;
      arrayBuffers: number;
    };
    uptime(): number;
    readonly ppid: number;
    readonly version: string;
    readonly versions: { node: string } & Dict<string>;
    chdir(folder: string): void;
    /** Microseconds of processor time, less those of an earlier reading. */
    cpuUsage(since?: CpuUsage): CpuUsage;
    /** Sends a signal, `SIGTERM` by default. */
    kill(pid: number, signal?: string | number): true;
    emitWarning(warning: string | Error, ...details: any[]): void;
    /** Adds the settings in a `.env` file to `env`. */
    loadEnvFile(path?: string): void;
  }
}
declare var process: NodeJS.Process;
declare var global: typeof globalThis;

declare function setTimeout<A extends any[]>(
  task: (...args: A) => void,
  milliseconds?: number,
  ...args: A
): NodeJS.Timeout;
declare function setTimeout(
  task: (_: void) => void,
  milliseconds?: number,
): NodeJS.Timeout;
declare function setInterval<A extends any[]>(
  task: (...args: A) => void,
  milliseconds?: number,
  ...args: A
): NodeJS.Timeout;
/** Runs `task` after the pending input and output. */
declare function setImmediate<A extends any[]>(
  task: (...args: A) => void,
  ...args: A
): NodeJS.Immediate;
declare function setImmediate(task: (_: void) => void): NodeJS.Immediate;
declare function clearTimeout(
  timer: NodeJS.Timeout | string | number | undefined,
): void;
declare function clearInterval(
  timer: NodeJS.Timeout | string | number | undefined,
): void;
declare function clearImmediate(timer: NodeJS.Immediate | undefined): void;

// Only CommonJS files have these.
declare var require: {
  (specifier: string): any;
  resolve(specifier: string): string;
  main: typeof module | undefined;
};
declare var module: { exports: any };
declare var exports: any;
declare var __filename: string;
declare var __dirname: string;

interface ImportMeta {
  url: string;
  filename: string;
  dirname: string;
  /** Whether this module is the program's entry. */
  main: boolean;
  resolve(specifier: string): string;
}

interface ErrorConstructor {
  /** Gives `target` a `stack`, leaving out `above` and the calls made from it. */
  captureStackTrace(target: object, above?: Function): void;
  stackTraceLimit: number;
}

type BufferEncoding =
  | "utf8"
  | "utf-8"
  | "utf16le"
  | "utf-16le"
  | "ucs2"
  | "ucs-2"
  | "latin1"
  | "binary"
  | "ascii"
  | "base64"
  | "base64url"
  | "hex";

/** Bytes, with conversions to and from text and numbers. */
interface Buffer<
  TArrayBuffer extends ArrayBufferLike = ArrayBufferLike,
> extends Uint8Array<TArrayBuffer> {
  toString(encoding?: BufferEncoding, start?: number, end?: number): string;
  toJSON(): { type: "Buffer"; data: number[] };
  /** A view of the same memory. */
  subarray(start?: number, end?: number): Buffer<TArrayBuffer>;
  slice(start?: number, end?: number): Buffer<ArrayBuffer>;
  write(
    text: string,
    offset?: number | BufferEncoding,
    length?: number | BufferEncoding,
    encoding?: BufferEncoding,
  ): number;
  copy(
    target: Uint8Array,
    targetStart?: number,
    start?: number,
    end?: number,
  ): number;
  fill(
    value: string | Uint8Array | number,
    start?: number | BufferEncoding,
    end?: number,
    encoding?: BufferEncoding,
  ): this;
  equals(other: Uint8Array): boolean;
  compare(other: Uint8Array): -1 | 0 | 1;
  indexOf(
    value: string | number | Uint8Array,
    from?: number,
    encoding?: BufferEncoding,
  ): number;
  lastIndexOf(
    value: string | number | Uint8Array,
    from?: number,
    encoding?: BufferEncoding,
  ): number;
  includes(
    value: string | number | Uint8Array,
    from?: number,
    encoding?: BufferEncoding,
  ): boolean;
  readIntLE(offset: number, size: number): number;
  writeIntLE(value: number, offset: number, size: number): number;
  readIntBE(offset: number, size: number): number;
  writeIntBE(value: number, offset: number, size: number): number;
  readUIntLE(offset: number, size: number): number;
  writeUIntLE(value: number, offset: number, size: number): number;
  readUIntBE(offset: number, size: number): number;
  writeUIntBE(value: number, offset: number, size: number): number;
  readUInt8(offset?: number): number;
  writeUInt8(value: number, offset?: number): number;
  readInt8(offset?: number): number;
  writeInt8(value: number, offset?: number): number;
  readUInt16LE(offset?: number): number;
  writeUInt16LE(value: number, offset?: number): number;
  readUInt16BE(offset?: number): number;
  writeUInt16BE(value: number, offset?: number): number;
  readInt16LE(offset?: number): number;
  writeInt16LE(value: number, offset?: number): number;
  readInt16BE(offset?: number): number;
  writeInt16BE(value: number, offset?: number): number;
  readUInt32LE(offset?: number): number;
  writeUInt32LE(value: number, offset?: number): number;
  readUInt32BE(offset?: number): number;
  writeUInt32BE(value: number, offset?: number): number;
  readInt32LE(offset?: number): number;
  writeInt32LE(value: number, offset?: number): number;
  readInt32BE(offset?: number): number;
  writeInt32BE(value: number, offset?: number): number;
  readFloatLE(offset?: number): number;
  writeFloatLE(value: number, offset?: number): number;
  readFloatBE(offset?: number): number;
  writeFloatBE(value: number, offset?: number): number;
  readDoubleLE(offset?: number): number;
  writeDoubleLE(value: number, offset?: number): number;
  readDoubleBE(offset?: number): number;
  writeDoubleBE(value: number, offset?: number): number;
  readBigUInt64LE(offset?: number): bigint;
  writeBigUInt64LE(value: bigint, offset?: number): number;
  readBigUInt64BE(offset?: number): bigint;
  writeBigUInt64BE(value: bigint, offset?: number): number;
  readBigInt64LE(offset?: number): bigint;
  writeBigInt64LE(value: bigint, offset?: number): number;
  readBigInt64BE(offset?: number): bigint;
  writeBigInt64BE(value: bigint, offset?: number): number;
}

interface BufferConstructor {
  new (value: any, encoding?: BufferEncoding): Buffer<ArrayBuffer>;
  readonly prototype: Buffer;
  from(
    values: string | ArrayLike<number>,
    encoding?: BufferEncoding,
  ): Buffer<ArrayBuffer>;
  /** A view of the buffer's memory. */
  from<B extends ArrayBufferLike>(
    buffer: B,
    byteOffset?: number,
    length?: number,
  ): Buffer<B>;
  alloc(
    size: number,
    fill?: string | Uint8Array | number,
    encoding?: BufferEncoding,
  ): Buffer<ArrayBuffer>;
  allocUnsafe(size: number): Buffer<ArrayBuffer>;
  concat(parts: readonly Uint8Array[], length?: number): Buffer<ArrayBuffer>;
  byteLength(
    value: string | ArrayBufferView | ArrayBufferLike,
    encoding?: BufferEncoding,
  ): number;
  compare(left: Uint8Array, right: Uint8Array): -1 | 0 | 1;
  isBuffer(value: any): value is Buffer;
}
declare var Buffer: BufferConstructor;
