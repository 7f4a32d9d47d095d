// node:stream

import { pipeline } from "./internal/pipeline.ts";
import { Readable } from "./internal/readable.ts";
import { BaseStream, finished } from "./internal/stream-end.ts";
import { Duplex, PassThrough, Transform, Writable } from "./internal/writable.ts";
import * as promises from "./stream/promises.ts";

export { Duplex, PassThrough, Readable, Transform, Writable, finished, pipeline, promises };

/** The module itself is the class that the oldest streams extend. @callable */
export class Stream extends BaseStream {
  static Stream = Stream;
  static Readable = Readable;
  static Writable = Writable;
  static Duplex = Duplex;
  static Transform = Transform;
  static PassThrough = PassThrough;
  static finished = finished;
  static pipeline = pipeline;
  static promises = promises;

  static [Symbol.hasInstance](value: unknown) {
    return ordinaryHasInstance(this === Stream ? BaseStream : this, value);
  }

  static addAbortSignal(signal: AbortSignal, stream: BaseStream) {
    watchSignal(signal, (error) => stream.destroy(error));
    return stream;
  }

  static isReadable(stream: any) {
    return !!stream.readable;
  }

  static isErrored(stream: any) {
    return !!stream.errored;
  }

  pipe(target: any) {
    this.on("data", (chunk: unknown) => target.write(chunk)).on("end", () => target.end());
    target.emit("pipe", this);
    return target;
  }
}

export default Stream;
