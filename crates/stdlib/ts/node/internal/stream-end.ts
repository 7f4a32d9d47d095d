// What all streams share: destruction, and noticing that one has ended.

import { EventEmitter } from "../events.ts";

export type Callback = (error?: any, value?: any) => void;

export const DEFAULT_WATER_MARK = 65536;

export function waterMark(options: any, specific: number | undefined, objectMode: boolean): number {
  return options?.highWaterMark ?? specific ?? (objectMode ? 16 : DEFAULT_WATER_MARK);
}

/** @callable @name Stream */
export class BaseStream extends EventEmitter {
  destroyed = false;
  closed = false;
  errored: unknown = null;
  declare _readableState: any;
  declare _writableState: any;

  constructor(options?: any) {
    super();
    if (options?.destroy) this._destroy = options.destroy;
    if (options?.autoDestroy === false) this._keepsOpen = true;
    if (options?.construct) this._construct = options.construct;
    if (this._construct) this.#construct();
    if (options?.signal) watchSignal(options.signal, (error) => this.destroy(error));
  }

  /** Reads and writes wait until `_construct` has called back. */
  #construct() {
    this._isConstructing = true;
    const done = (error?: unknown) => {
      this._isConstructing = false;
      if (error) this.destroy(error);
      this._readableState?.schedule();
      this._writableState?.flush();
      this._writableState?.finishIfIdle();
    };
    nextTick(() => this._construct(done));
  }

  _destroy(error: unknown, done: Callback) {
    done(error);
  }

  destroy(error?: unknown) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this.errored ??= error ?? null;
    this._writableState?.abandon();
    this._destroy(error ?? null, (failure) => {
      this.closed = true;
      nextTick(() => {
        if (failure) this.emit("error", failure);
        this.emit("close");
      });
    });
    return this;
  }

  async [Symbol.asyncDispose]() {
    await new Promise((resolve) => finished(this.destroy(), resolve));
  }
}

/** A stream is destroyed once each of its sides has ended. */
export function destroyIfDone(stream: BaseStream): void {
  if (!stream._keepsOpen && stream._readableState?.endEmitted !== false && stream._writableState?.finished !== false)
    stream.destroy();
}

/** Calls back once the stream has ended or failed. Gives a function that stops listening. */
export function finished(stream: any, givenOptions: any, givenCallback?: Callback): () => void {
  const [options, callback] = isCallable(givenOptions) ? [{}, givenOptions] : [givenOptions ?? {}, givenCallback];
  const reads = options.readable !== false && stream._readableState !== undefined;
  const writes = options.writable !== false && stream._writableState !== undefined;
  const waitsForClose =
    !stream._keepsOpen &&
    reads === (stream._readableState !== undefined) &&
    writes === (stream._writableState !== undefined);
  const isDone = () => (!reads || stream._readableState.endEmitted) && (!writes || stream._writableState.finished);
  let isReported = false;
  const report = (error?: unknown) => {
    if (!isReported) (isReported = true) && callback(error);
  };
  const onSide = () => !waitsForClose && isDone() && report();
  const onClose = () =>
    report(
      stream.errored ?? (isDone() ? undefined : codedError(Error, "ERR_STREAM_PREMATURE_CLOSE", "Premature close")),
    );
  stream.on("end", onSide).on("finish", onSide).on("error", report).on("close", onClose);
  if (stream.closed || isDone()) nextTick(onClose);
  const stop = watchSignal(options.signal, report);
  return () => {
    stop();
    stream.off("end", onSide).off("finish", onSide).off("error", report).off("close", onClose);
  };
}
