// Each reads a stream to its end.

export function buffer(stream: object): Promise<Buffer<ArrayBuffer>>;
export function json(stream: object): Promise<unknown>;
export function text(stream: object): Promise<string>;
