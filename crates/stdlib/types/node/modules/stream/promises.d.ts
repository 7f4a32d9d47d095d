import type { Stage } from "node:stream";

/** Pipes each stage into the next, and destroys them all if one fails. */
export function pipeline(
  ...stages: (
    Stage | readonly Stage[] | { signal?: AbortSignal; end?: boolean }
  )[]
): Promise<any>;
export function finished(stream: object, options?: object): Promise<void>;
