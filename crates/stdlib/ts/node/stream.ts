// node:stream

export { pipeline } from "./internal/pipeline.ts";
export { Readable } from "./internal/readable.ts";
export { BaseStream as Stream, finished } from "./internal/stream-end.ts";
export { Duplex, PassThrough, Transform, Writable } from "./internal/writable.ts";
export * as promises from "./stream/promises.ts";
