// node:stream/promises

import { pipeline as startPipeline } from "../internal/pipeline.ts";
import { finished as watchEnd } from "../internal/stream-end.ts";

export function pipeline(...stages: unknown[]) {
  return new Promise((resolve, reject) =>
    startPipeline(...stages, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value))),
  );
}

export function finished(stream: unknown, options?: unknown) {
  return new Promise<void>((resolve, reject) =>
    watchEnd(stream, options, (error) => (error ? reject(error) : resolve())),
  );
}
