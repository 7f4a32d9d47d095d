// Streams that read a descriptor when the event loop finds it ready.

import { Readable } from "./readable.ts";

const CHUNK_SIZE = 65536;
export const WOULD_BLOCK = -11;
let chunkSpace: Bytes | null = null;

/** Reads once, and pushes what came. Gives whether the stream wants more. */
export function pushAvailable(descriptor: i32, stream: Readable): boolean {
  const space = (chunkSpace ??= new Bytes(CHUNK_SIZE));
  const count = readBytes(descriptor, addressOfByte(space, 0), space.length) as i32;
  if (count === WOULD_BLOCK) return true;
  if (count < 0) return !stream.destroy(systemError(count, "read"));
  const bytes = new Bytes(count);
  copyBytes(space, 0, bytes, 0, count);
  return stream.push(count === 0 ? null : bufferOfBytes(bytes));
}

let input: any;

/** @global */
function standardInput(): unknown {
  if (input !== undefined) return input;
  const stop = () => setWatchEvents(watch as Watch, 0);
  const watch: unknown = new Watch(0, () => pushAvailable(0, input) || stop());
  input = new Readable({ read: () => setWatchEvents(watch as Watch, READABLE) });
  input.fd = 0;
  if (isTerminal(0)) {
    input.isTTY = true;
    input.setRawMode = (isRaw: boolean) => {
      if (isRaw && !input.isRaw) process.once("exit", () => input.setRawMode(false));
      checkedCall(setRawTerminal(0, !!isRaw), "setRawMode");
      input.isRaw = !!isRaw;
      return input;
    };
  }
  // A paused standard input must not keep the program running.
  input.on("pause", () => {
    input._readableState.reading = false;
    input._readableState.highWaterMark = 0;
    stop();
  });
  return input.on("close", stop);
}
