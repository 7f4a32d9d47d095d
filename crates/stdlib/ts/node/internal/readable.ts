// Readable streams.

import { StringDecoder } from "../string_decoder.ts";
import { BaseStream, destroyIfDone, finished, waterMark } from "./stream-end.ts";

class ReadableState {
  chunks: any[] = [];
  length = 0;
  /** Null until something says how to read. */
  flowing: boolean | null = null;
  ended = false;
  endEmitted = false;
  reading = false;
  /** `_read` is running, so what it pushes is delivered afterwards. */
  isInRead = false;
  isScheduled = false;
  decoder: StringDecoder | undefined;
  pipes: { target: unknown; stop: () => void }[] = [];

  constructor(
    readonly stream: Readable,
    readonly objectMode: boolean,
    public highWaterMark: number,
  ) {}

  /** Asks for more, tells the readers what there is, and ends the stream once it is empty. */
  schedule() {
    if (this.isScheduled) return;
    this.isScheduled = true;
    nextTick(() => {
      const stream = this.stream;
      this.isScheduled = false;
      if (
        !stream.destroyed &&
        (this.length > 0 || this.ended) &&
        !this.endEmitted &&
        stream.listenerCount("readable") > 0
      )
        stream.emit("readable");
      while (this.flowing && stream.read() !== null);
      for (let before = -1; before !== this.length && this.request();) before = this.length === 0 ? 0 : -1;
    });
  }

  request(): boolean {
    if (
      this.ended ||
      this.reading ||
      this.stream._isConstructing ||
      this.stream.destroyed ||
      (this.length > 0 && this.length >= this.highWaterMark)
    )
      return false;
    this.reading = this.isInRead = true;
    try {
      this.stream._read(this.highWaterMark);
    } catch (error) {
      this.stream.destroy(error);
    }
    this.isInRead = false;
    return true;
  }

  add(chunk: any, isFirst: boolean) {
    if (this.flowing && this.length === 0 && !this.isInRead && this.stream.listenerCount("data") > 0)
      this.stream.emit("data", chunk);
    else {
      this.length += this.objectMode ? 1 : chunk.length;
      if (isFirst) this.chunks.unshift(chunk);
      else this.chunks.push(chunk);
    }
  }

  take(size: number | undefined): unknown {
    if (this.length === 0 || (!this.objectMode && size! > this.length && !this.ended)) return null;
    if (this.objectMode || (size === undefined && this.decoder === undefined) || (size === undefined && this.flowing)) {
      this.length -= this.objectMode ? 1 : this.chunks[0].length;
      return this.chunks.shift();
    }
    const all = this.decoder === undefined ? Buffer.concat(this.chunks) : this.chunks.join("");
    const taken = all.slice(0, size);
    this.length -= taken.length;
    this.chunks = this.length === 0 ? [] : [all.slice(taken.length)];
    return taken;
  }

  endIfEmpty() {
    if (!this.ended || this.length > 0 || this.endEmitted) return;
    nextTick(() => {
      const stream: any = this.stream;
      if (this.endEmitted || this.length > 0 || stream.errored || stream.closed) return;
      this.endEmitted = true;
      stream.emit("end");
      if (stream.allowHalfOpen === false) stream.end();
      destroyIfDone(stream);
    });
  }
}

/** @callable */
export class Readable extends BaseStream {
  constructor(options?: any) {
    super(options);
    const objectMode = !!(options?.objectMode || options?.readableObjectMode);
    this._readableState = new ReadableState(
      this,
      objectMode,
      waterMark(options, options?.readableHighWaterMark, objectMode),
    );
    if (options?.read) this._read = options.read;
    if (options?.encoding) this.setEncoding(options.encoding);
  }

  static from(given: any, options?: any) {
    const source = isText(given) || Buffer.isBuffer(given) ? [given] : given;
    const iterator = (source[Symbol.asyncIterator] ?? source[Symbol.iterator]).call(source);
    const pull = async () => {
      const { value, done } = await iterator.next();
      stream.push(done ? null : await value);
    };
    const stream: Readable = new Readable({
      objectMode: true,
      highWaterMark: 1,
      ...options,
      read: () => pull().catch((error) => stream.destroy(error)),
      destroy: (error: unknown, done: any) =>
        Promise.try(() => iterator.return?.()).then(
          () => nextTick(done, error),
          (failure) => nextTick(done, failure),
        ),
    });
    return stream;
  }

  get readable() {
    return !this.destroyed && !this._readableState.endEmitted;
  }
  get readableEnded() {
    return this._readableState.endEmitted;
  }
  get readableFlowing() {
    return this._readableState.flowing;
  }
  get readableLength() {
    return this._readableState.length;
  }
  get readableHighWaterMark() {
    return this._readableState.highWaterMark;
  }
  get readableObjectMode() {
    return this._readableState.objectMode;
  }

  get readableEncoding() {
    return this._readableState.decoder?.encoding ?? null;
  }
  get readableAborted() {
    return this.destroyed && !this._readableState.endEmitted;
  }

  _read(_size: number) {
    throw codedError(Error, "ERR_METHOD_NOT_IMPLEMENTED", "The _read() method is not implemented");
  }

  push(given: any, encoding?: string) {
    const state: ReadableState = this._readableState;
    state.reading = false;
    if (state.ended && given !== null)
      this.destroy(codedError(Error, "ERR_STREAM_PUSH_AFTER_EOF", "stream.push() after EOF"));
    if (state.ended || this.destroyed) return false;
    let chunk =
      given === null || state.objectMode || Buffer.isBuffer(given) ? given : Buffer.from(given ?? "", encoding);
    if (state.decoder !== undefined && !state.objectMode)
      chunk = chunk === null ? state.decoder.end() : state.decoder.write(chunk);
    if (chunk !== null && (state.objectMode || chunk.length > 0)) state.add(chunk, false);
    state.ended = given === null;
    state.schedule();
    return !state.ended && (state.length < state.highWaterMark || state.length === 0);
  }

  unshift(chunk: unknown) {
    this._readableState.add(
      this._readableState.objectMode || this._readableState.decoder ? chunk : asBytes(chunk, undefined),
      true,
    );
  }

  read(size?: number) {
    const state: ReadableState = this._readableState;
    if (size! > state.highWaterMark && !state.objectMode) state.highWaterMark = size! * 2;
    state.request();
    const chunk = this.destroyed || size === 0 ? null : state.take(size);
    if (chunk !== null) this.emit("data", chunk);
    state.endIfEmpty();
    return chunk;
  }

  setEncoding(encoding: string) {
    const state: ReadableState = this._readableState;
    state.decoder = new StringDecoder(encoding);
    state.length = 0;
    for (const chunk of state.chunks.splice(0)) state.add(state.decoder.write(chunk), false);
    return this;
  }

  on(name: PropertyKey, listener: any) {
    super.on(name, listener);
    if (name === "data" && this._readableState.flowing !== false) this.resume();
    if (name === "readable") this.pause()._readableState.schedule();
    return this;
  }

  resume() {
    this._readableState.flowing = this.listenerCount("readable") === 0;
    this._readableState.schedule();
    return this;
  }

  pause() {
    this._readableState.flowing = false;
    this.emit("pause");
    return this;
  }

  isPaused() {
    return this._readableState.flowing === false;
  }

  pipe(target: any, options?: any) {
    const onData = (chunk: unknown) => target.write(chunk) === false && this.pause();
    const onDrain = () => this.resume();
    const onEnd = () => options?.end !== false && target.end();
    const onClose = () => this.unpipe(target);
    const stop = () =>
      this.off("data", onData).off("end", onEnd) &&
      target.off("drain", onDrain).off("close", onClose).off("finish", onClose).emit("unpipe", this);
    this._readableState.pipes.push({ target, stop });
    target.on("drain", onDrain).on("close", onClose).on("finish", onClose).emit("pipe", this);
    if (this.readableEnded) nextTick(onEnd);
    this.on("data", onData).on("end", onEnd).resume();
    return target;
  }

  unpipe(target?: unknown) {
    const state: ReadableState = this._readableState;
    state.pipes = state.pipes.filter((pipe) => (target !== undefined && pipe.target !== target) || void pipe.stop());
    return state.pipes.length === 0 ? this.pause() : this;
  }

  [Symbol.asyncIterator]() {
    return this.iterator();
  }

  async *iterator(options?: any) {
    let wake = () => {};
    let outcome: unknown[] | undefined;
    const onReadable = () => wake();
    this.on("readable", onReadable);
    const stop = finished(this, { writable: false }, (error) => (outcome = [error]) && wake());
    try {
      for (;;) {
        const chunk = this.read();
        if (chunk !== null) yield chunk;
        else if (outcome === undefined) await new Promise<void>((resolve) => (wake = resolve));
        else if (outcome[0]) throw outcome[0];
        else return;
      }
    } finally {
      if (options?.destroyOnReturn === false) this.off("readable", onReadable) && stop();
      else if (outcome === undefined) this.destroy();
    }
  }

  async toArray() {
    const chunks: unknown[] = [];
    for await (const chunk of this) chunks.push(chunk);
    return chunks;
  }

  async forEach(visit: any) {
    for await (const chunk of this) await visit(chunk);
  }

  async find(test: any) {
    for await (const chunk of this) if (await test(chunk)) return chunk;
    return undefined;
  }

  async some(test: any) {
    for await (const chunk of this) if (await test(chunk)) return true;
    return false;
  }

  async every(test: any) {
    return !(await this.some(async (chunk: unknown) => !(await test(chunk))));
  }

  compose(next: any) {
    if (isCallable(next)) return Readable.from(next(this));
    this.on("error", (error: unknown) => next.destroy(error));
    return this.pipe(next);
  }

  async reduce(combine: any, ...initial: unknown[]) {
    for await (const chunk of this) initial = [initial.length === 0 ? chunk : await combine(initial[0], chunk)];
    return initial[0];
  }

  map(transform: any) {
    return this.flatMap(async (chunk: unknown) => [await transform(chunk)]);
  }

  filter(test: any) {
    return this.flatMap(async (chunk: unknown) => ((await test(chunk)) ? [chunk] : []));
  }

  flatMap(transform: any) {
    return Readable.from(flattened(this, transform));
  }

  take(limit: number) {
    return Readable.from(firstOf(this, limit));
  }

  drop(limit: number) {
    return this.filter(() => limit-- <= 0);
  }
}

async function* flattened(source: Readable, transform: any) {
  for await (const chunk of source) yield* await transform(chunk);
}

async function* firstOf(source: Readable, limit: number) {
  for await (const chunk of source) {
    if (limit-- > 0) yield chunk;
    if (limit <= 0) return;
  }
}
