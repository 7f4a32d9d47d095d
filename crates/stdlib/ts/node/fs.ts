// node:fs

import { pushAvailable } from "./internal/descriptors.ts";
import * as files from "./internal/files.ts";
import { Readable } from "./internal/readable.ts";
import type { Callback } from "./internal/stream-end.ts";
import { Writable } from "./internal/writable.ts";

export * as promises from "./fs/promises.ts";
export * from "./internal/files.ts";
export { fsyncSync as fdatasyncSync } from "./internal/files.ts";
export { fsync as fdatasync };

function withCallback(action: any, values: unknown[]): void {
  const callback = requireCallback(values.pop()) as Callback;
  try {
    const result = action(...values);
    scheduleCompletion(() =>
      callback(null, result, ...(action === files.readSync || action === files.writeSync ? [values[1]] : [])),
    );
  } catch (error) {
    scheduleCompletion(() => callback(error));
  }
}

export const access = (...values: unknown[]) => withCallback(files.accessSync, values);
export const appendFile = (...values: unknown[]) => withCallback(files.appendFileSync, values);
export const chmod = (...values: unknown[]) => withCallback(files.chmodSync, values);
export const close = (...values: unknown[]) => withCallback(files.closeSync, values);
export const chown = (...values: unknown[]) => withCallback(files.chownSync, values);
export const fchmod = (...values: unknown[]) => withCallback(files.fchmodSync, values);
export const fsync = (...values: unknown[]) => withCallback(files.fsyncSync, values);
export const ftruncate = (...values: unknown[]) => withCallback(files.ftruncateSync, values);
export const futimes = (...values: unknown[]) => withCallback(files.futimesSync, values);
export const glob = (...values: unknown[]) => withCallback(files.globSync, values);
export const link = (...values: unknown[]) => withCallback(files.linkSync, values);
export const opendir = (...values: unknown[]) => withCallback(files.opendirSync, values);
export const writev = (...values: unknown[]) => withCallback(files.writevSync, values);
export const copyFile = (...values: unknown[]) => withCallback(files.copyFileSync, values);
export const cp = (...values: unknown[]) => withCallback(files.cpSync, values);
export const fstat = (...values: unknown[]) => withCallback(files.fstatSync, values);
export const lstat = (...values: unknown[]) => withCallback(files.lstatSync, values);
export const mkdir = (...values: unknown[]) => withCallback(files.mkdirSync, values);
export const mkdtemp = (...values: unknown[]) => withCallback(files.mkdtempSync, values);
export const open = (...values: unknown[]) => withCallback(files.openSync, values);
export const read = (...values: unknown[]) => withCallback(files.readSync, values);
export const readFile = (...values: unknown[]) => withCallback(files.readFileSync, values);
export const readdir = (...values: unknown[]) => withCallback(files.readdirSync, values);
export const readlink = (...values: unknown[]) => withCallback(files.readlinkSync, values);
export const realpath = (...values: unknown[]) => withCallback(files.realpathSync, values);
export const rename = (...values: unknown[]) => withCallback(files.renameSync, values);
export const rm = (...values: unknown[]) => withCallback(files.rmSync, values);
export const rmdir = (...values: unknown[]) => withCallback(files.rmdirSync, values);
export const stat = (...values: unknown[]) => withCallback(files.statSync, values);
export const symlink = (...values: unknown[]) => withCallback(files.symlinkSync, values);
export const truncate = (...values: unknown[]) => withCallback(files.truncateSync, values);
export const unlink = (...values: unknown[]) => withCallback(files.unlinkSync, values);
export const utimes = (...values: unknown[]) => withCallback(files.utimesSync, values);
export const write = (...values: unknown[]) => withCallback(files.writeSync, values);
export const writeFile = (...values: unknown[]) => withCallback(files.writeFileSync, values);

/** Opens a stream's file, and closes it with the stream. */
function attachFile(stream: any, path: unknown, flags: string, options: any): any {
  stream.path = path;
  try {
    const given = options?.fd;
    stream.fd = given?.fd ?? given ?? files.openSync(path, options?.flags ?? flags, options?.mode);
    stream.close = (done?: Callback) => (done ? stream.once("close", done) : stream).end?.() ?? stream.destroy();
    stream._destroy = (error: unknown, done: Callback) => {
      if (options?.autoClose === false) done(error);
      else if (given instanceof Obj) (given as any).close().then(() => done(error));
      else close(stream.fd, () => done(error));
    };
    scheduleCompletion(() => [stream.emit("open", stream.fd), stream.emit("ready")]);
  } catch (error) {
    stream.destroy(error);
  }
  return stream;
}

export function createReadStream(path: unknown, given?: any) {
  const options = isText(given) ? { encoding: given } : given;
  let position = options?.start;
  const readPart = (size: number) => {
    const buffer = Buffer.alloc(Math.min(size, (options?.end ?? Infinity) + 1 - (position ?? 0)));
    const count = files.readSync(stream.fd, buffer, 0, buffer.length, position);
    position = (position ?? 0) + count;
    stream.push(count === 0 ? null : buffer.subarray(0, count));
  };
  const isWhole = options?.start === undefined && options?.end === undefined && options?.highWaterMark === undefined;
  const read = (size: number) =>
    scheduleCompletion(
      () => stream.destroyed || (isWhole ? pushAvailable(toInt32(stream.fd), stream) : readPart(size)),
    );
  const stream: any = new Readable({ ...options, read });
  return attachFile(stream, path, "r", options);
}

export function createWriteStream(path: unknown, options?: any) {
  const send = (chunk: Uint8Array, _encoding: string, done: Callback) => {
    stream.bytesWritten += chunk.length;
    write(stream.fd, chunk, done);
  };
  const stream: any = new Writable({ highWaterMark: options?.highWaterMark, write: send });
  stream.bytesWritten = 0;
  return attachFile(stream, path, "w", options);
}
