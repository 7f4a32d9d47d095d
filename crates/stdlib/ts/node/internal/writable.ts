// Writable streams, and those that are readable too.

import { Readable } from "./readable.ts";
import { BaseStream, type Callback, destroyIfDone, finished, waterMark } from "./stream-end.ts";

interface Write {
  chunk: any;
  encoding: string;
  callback: Callback | undefined;
}

class WritableState {
  queue: Write[] = [];
  length = 0;
  corked = 0;
  writing = false;
  needDrain = false;
  ending = false;
  isFinishing = false;
  finished = false;
  objectMode: boolean;
  highWaterMark: number;
  decodeStrings: boolean;
  defaultEncoding: string;

  constructor(
    readonly stream: any,
    options: any,
  ) {
    this.objectMode = !!(options?.objectMode || options?.writableObjectMode);
    this.highWaterMark = waterMark(options, options?.writableHighWaterMark, this.objectMode);
    this.decodeStrings = options?.decodeStrings !== false;
    this.defaultEncoding = options?.defaultEncoding ?? "utf8";
    if (options?.write) stream._write = options.write;
    if (options?.writev) stream._writev = options.writev;
    if (options?.final) stream._final = options.final;
  }

  write(given: any, givenEncoding: any, givenCallback: any): boolean {
    const [encoding, callback] = isCallable(givenEncoding)
      ? [undefined, givenEncoding]
      : [givenEncoding, givenCallback];
    if (given === null) throw codedError(TypeError, "ERR_STREAM_NULL_VALUES", "May not write null values to stream");
    if (!this.objectMode && !isText(given) && !(given instanceof TypedArrayData))
      throw invalidArgument("chunk", "of type string or an instance of Buffer", given);
    if (this.ending || this.stream.destroyed) {
      const error = this.ending ? codedError(Error, "ERR_STREAM_WRITE_AFTER_END", "write after end") : destroyedError();
      if (callback) nextTick(callback, error);
      this.stream.destroy(error);
      return false;
    }
    const isKept = this.objectMode || Buffer.isBuffer(given) || (isText(given) && !this.decodeStrings);
    const chunk = isKept ? given : Buffer.from(given, isText(given) ? (encoding ?? this.defaultEncoding) : undefined);
    this.length += this.sizeOf(chunk);
    this.queue.push({
      chunk,
      encoding: Buffer.isBuffer(chunk) ? "buffer" : (encoding ?? this.defaultEncoding),
      callback,
    });
    this.flush();
    const hasRoom = this.length < this.highWaterMark || this.length === 0;
    this.needDrain ||= !hasRoom;
    return hasRoom && !this.stream.destroyed;
  }

  sizeOf(chunk: any): number {
    return this.objectMode ? 1 : chunk.length;
  }

  flush() {
    const stream = this.stream;
    while (
      !this.writing &&
      this.corked === 0 &&
      this.queue.length > 0 &&
      !stream.destroyed &&
      !stream._isConstructing
    ) {
      const batch = this.queue.splice(0, stream._writev ? this.queue.length : 1);
      let isSynchronous = true;
      const done = (error?: unknown) => {
        this.writing = false;
        for (const { chunk } of batch) this.length -= this.sizeOf(chunk);
        if (error) this.corked++;
        if (isSynchronous) return nextTick(() => this.afterWrite(batch, error));
        this.flush();
        this.afterWrite(batch, error);
      };
      this.writing = true;
      if (stream._writev && (batch.length > 1 || !stream._write)) stream._writev(batch, done);
      else if (stream._write) stream._write(batch[0].chunk, batch[0].encoding, done);
      else throw codedError(Error, "ERR_METHOD_NOT_IMPLEMENTED", "The _write() method is not implemented");
      isSynchronous = false;
    }
  }

  afterWrite(batch: Write[], error: unknown) {
    if (this.needDrain && this.length === 0 && !this.ending && !error && !this.stream.destroyed) {
      this.needDrain = false;
      this.stream.emit("drain");
    }
    for (const { callback } of batch) callback?.(error ?? null);
    if (error) this.stream.destroy(error);
    else this.finishIfIdle();
  }

  end(...values: any[]) {
    const callback = values.find((value) => isCallable(value));
    if (values[0] != null && values[0] !== callback)
      this.stream.write(values[0], values[1] === callback ? undefined : values[1]);
    if (callback) finished(this.stream, { readable: false }, callback);
    this.uncork(this.corked);
    this.ending = true;
    this.finishIfIdle();
    return this.stream;
  }

  uncork(count: number) {
    this.corked = Math.max(this.corked - count, 0);
    this.flush();
  }

  finishIfIdle() {
    const stream = this.stream;
    if (
      !this.ending ||
      this.writing ||
      this.queue.length > 0 ||
      this.corked > 0 ||
      this.isFinishing ||
      stream._isConstructing ||
      stream.destroyed
    )
      return;
    this.isFinishing = true;
    const finish = () => {
      if (stream.destroyed) return;
      this.finished = true;
      stream.emit("finish");
      destroyIfDone(stream);
    };
    const done = (error?: unknown) => (error ? stream.destroy(error) : nextTick(finish));
    if (stream._final) stream._final(done);
    else done();
  }

  abandon() {
    for (const { callback } of this.queue.splice(0))
      callback && nextTick(callback, this.stream.errored ?? destroyedError());
  }
}

function destroyedError(): unknown {
  return codedError(Error, "ERR_STREAM_DESTROYED", "Cannot call write after a stream was destroyed");
}

/** @callable */
export class Writable extends BaseStream {
  constructor(options?: any) {
    super(options);
    this._writableState = new WritableState(this, options);
  }

  static [Symbol.hasInstance](value: any) {
    return ordinaryHasInstance(this, value) || (this === Writable && ordinaryHasInstance(Duplex, value));
  }

  get writable() {
    return !this.destroyed && !this._writableState.ending;
  }
  get writableEnded() {
    return this._writableState.ending;
  }
  get writableFinished() {
    return this._writableState.finished;
  }
  get writableLength() {
    return this._writableState.length;
  }
  get writableHighWaterMark() {
    return this._writableState.highWaterMark;
  }
  get writableNeedDrain() {
    return this._writableState.needDrain;
  }
  get writableCorked() {
    return this._writableState.corked;
  }
  get writableObjectMode() {
    return this._writableState.objectMode;
  }
  setDefaultEncoding(encoding: string) {
    this._writableState.defaultEncoding = encodingNamed(encoding);
    return this;
  }
  write(chunk: unknown, encoding?: unknown, callback?: unknown) {
    return this._writableState.write(chunk, encoding, callback);
  }
  end(...values: unknown[]) {
    return this._writableState.end(...values);
  }
  cork() {
    this._writableState.corked++;
  }
  uncork() {
    this._writableState.uncork(1);
  }
}

/** @callable */
export class Duplex extends Readable {
  allowHalfOpen: boolean;

  constructor(options?: any) {
    super(options);
    this._writableState = new WritableState(this, options);
    this.allowHalfOpen = options?.allowHalfOpen !== false;
  }

  get writable() {
    return !this.destroyed && !this._writableState.ending;
  }
  get writableEnded() {
    return this._writableState.ending;
  }
  get writableFinished() {
    return this._writableState.finished;
  }
  get writableLength() {
    return this._writableState.length;
  }
  get writableHighWaterMark() {
    return this._writableState.highWaterMark;
  }
  get writableNeedDrain() {
    return this._writableState.needDrain;
  }
  get writableCorked() {
    return this._writableState.corked;
  }
  get writableObjectMode() {
    return this._writableState.objectMode;
  }
  setDefaultEncoding(encoding: string) {
    this._writableState.defaultEncoding = encodingNamed(encoding);
    return this;
  }
  write(chunk: unknown, encoding?: unknown, callback?: unknown) {
    return this._writableState.write(chunk, encoding, callback);
  }
  end(...values: unknown[]) {
    return this._writableState.end(...values);
  }
  cork() {
    this._writableState.corked++;
  }
  uncork() {
    this._writableState.uncork(1);
  }
}

/** @callable */
export class Transform extends Duplex {
  /** Lets the next write through, once what has been made is read. */
  #release: Callback | undefined;
  declare _flush: ((done: Callback) => void) | undefined;

  constructor(options?: any) {
    super(options);
    if (options?.transform) this._transform = options.transform;
    if (options?.flush) this._flush = options.flush;
  }

  _transform(_chunk: unknown, _encoding: string, _done: Callback) {
    throw codedError(Error, "ERR_METHOD_NOT_IMPLEMENTED", "The _transform() method is not implemented");
  }

  _write(chunk: unknown, encoding: string, done: Callback) {
    const before = this.readableLength;
    this._transform(chunk, encoding, (error, value) => {
      if (error) return done(error);
      if (value != null) this.push(value);
      if (this.readableLength === before || this.readableLength < this.readableHighWaterMark) done();
      else this.#release = done;
    });
  }

  _read() {
    const release = this.#release;
    this.#release = undefined;
    release?.();
  }

  _final(done: Callback) {
    const finish: Callback = (error, value) => {
      if (!error && value != null) this.push(value);
      if (!error) this.push(null);
      done(error);
    };
    if (this._flush) this._flush(finish);
    else finish();
  }
}

/** @callable */
export class PassThrough extends Transform {
  _transform(chunk: unknown, _encoding: string, done: Callback) {
    done(null, chunk);
  }
}
