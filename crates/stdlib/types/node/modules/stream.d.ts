import { EventEmitter } from "node:events";

type Callback = (error?: Error | null) => void;
export type TransformCallback = (error?: Error | null, data?: any) => void;

interface StreamOptions<This> {
  /** Chunks are any values, and not bytes. */
  objectMode?: boolean;
  /** How much is buffered before a writer is asked to wait. */
  highWaterMark?: number;
  signal?: AbortSignal;
  construct?(this: This, callback: Callback): void;
  destroy?(this: This, error: Error | null, callback: Callback): void;
}

export interface ReadableOptions<This = Readable> extends StreamOptions<This> {
  read?(this: This, size: number): void;
}

export interface WritableOptions<This = Writable> extends StreamOptions<This> {
  write?(
    this: This,
    chunk: any,
    encoding: BufferEncoding,
    callback: Callback,
  ): void;
  final?(this: This, callback: Callback): void;
}

export interface DuplexOptions<This = Duplex>
  extends ReadableOptions<This>, WritableOptions<This> {}

export interface TransformOptions extends DuplexOptions<Transform> {
  transform?(
    this: Transform,
    chunk: any,
    encoding: BufferEncoding,
    callback: TransformCallback,
  ): void;
  flush?(this: Transform, callback: TransformCallback): void;
}

export class Stream extends EventEmitter {
  destroyed: boolean;
  destroy(error?: Error): this;
  pipe<Destination extends object>(
    destination: Destination,
    options?: { end?: boolean },
  ): Destination;
}

export class Readable extends Stream {
  constructor(options?: ReadableOptions);
  static from(
    source: Iterable<any> | AsyncIterable<any>,
    options?: ReadableOptions,
  ): Readable;
  readonly readable: boolean;
  readonly readableEnded: boolean;
  readonly readableLength: number;
  /** A subclass pushes more data here. */
  _read(size: number): void;
  read(size?: number): any;
  /** Adds a chunk for readers. `null` ends the stream. */
  push(chunk: any, encoding?: BufferEncoding): boolean;
  setEncoding(encoding: BufferEncoding): this;
  pause(): this;
  resume(): this;
  map(change: (chunk: any) => any, options?: object): Readable;
  filter(test: (chunk: any) => unknown, options?: object): Readable;
  toArray(options?: object): Promise<any[]>;
  [Symbol.asyncIterator](): AsyncIterableIterator<any>;
}

export class Writable extends Stream {
  constructor(options?: WritableOptions);
  readonly writable: boolean;
  readonly writableEnded: boolean;
  readonly writableLength: number;
  /** Tells whether more may be written before the `drain` event. */
  write(chunk: any, callback?: Callback): boolean;
  write(chunk: any, encoding: BufferEncoding, callback?: Callback): boolean;
  end(callback?: () => void): this;
  end(
    chunk: any,
    encoding?: BufferEncoding | (() => void),
    callback?: () => void,
  ): this;
}

export interface Duplex extends Writable {}
export class Duplex extends Readable {
  constructor(options?: DuplexOptions);
}

export class Transform extends Duplex {
  constructor(options?: TransformOptions);
}

export class PassThrough extends Transform {}

/** A stream, an iterable, or a function from the stage before to an iterable or a promise. */
export type Stage =
  | Stream
  | Iterable<any>
  | AsyncIterable<any>
  | ((source: any, options?: any) => unknown);

export function pipeline(...stages: (Stage | { signal?: AbortSignal })[]): any;
export function finished(stream: object, callback: Callback): () => void;
export * as promises from "node:stream/promises";
