// node:fs/promises. The work is done at once, and its result is delivered through the event loop.

import { createReadStream, createWriteStream } from "../fs.ts";
import { createInterface } from "../readline.ts";
import * as files from "../internal/files.ts";

export { constants } from "../internal/files.ts";

function later(action: any, values: unknown[]): Promise<any> {
  return new Promise((resolve, reject) => {
    try {
      const result = action(...values);
      scheduleCompletion(() => resolve(result));
    } catch (error) {
      scheduleCompletion(() => reject(error));
    }
  });
}

export const access = (...values: unknown[]) => later(files.accessSync, values);
export const appendFile = (...values: unknown[]) => later(files.appendFileSync, values);
export const chmod = (...values: unknown[]) => later(files.chmodSync, values);
export const chown = (...values: unknown[]) => later(files.chownSync, values);
export const link = (...values: unknown[]) => later(files.linkSync, values);
export const opendir = (...values: unknown[]) => later(files.opendirSync, values);
export const copyFile = (...values: unknown[]) => later(files.copyFileSync, values);
export const cp = (...values: unknown[]) => later(files.cpSync, values);
export const lstat = (...values: unknown[]) => later(files.lstatSync, values);
export const mkdir = (...values: unknown[]) => later(files.mkdirSync, values);
export const mkdtemp = (...values: unknown[]) => later(files.mkdtempSync, values);
export const readdir = (...values: unknown[]) => later(files.readdirSync, values);
export const readFile = (...values: unknown[]) => later(files.readFileSync, values);
export const readlink = (...values: unknown[]) => later(files.readlinkSync, values);
export const realpath = (...values: unknown[]) => later(files.realpathSync, values);
export const rename = (...values: unknown[]) => later(files.renameSync, values);
export const rm = (...values: unknown[]) => later(files.rmSync, values);
export const rmdir = (...values: unknown[]) => later(files.rmdirSync, values);
export const stat = (...values: unknown[]) => later(files.statSync, values);
export const symlink = (...values: unknown[]) => later(files.symlinkSync, values);
export const truncate = (...values: unknown[]) => later(files.truncateSync, values);
export const unlink = (...values: unknown[]) => later(files.unlinkSync, values);
export const utimes = (...values: unknown[]) => later(files.utimesSync, values);

export async function writeFile(file: any, data: any, options?: unknown) {
  const isStreamed = data instanceof Obj && !ArrayBuffer.isView(data);
  const whole = isStreamed ? Buffer.concat(await Array.fromAsync(data, (part) => asBytes(part, undefined))) : data;
  await later(files.writeFileSync, [file instanceof FileHandle ? file.fd : file, whole, options]);
}

class FileHandle {
  constructor(public fd: number) {}

  async read(buffer: any = Buffer.alloc(16384), ...part: unknown[]) {
    return { bytesRead: await later(files.readSync, [this.fd, buffer, ...part]), buffer };
  }

  async write(buffer: unknown, ...part: unknown[]) {
    return { bytesWritten: await later(files.writeSync, [this.fd, buffer, ...part]), buffer };
  }

  readFile(options?: unknown) {
    return readFile(this.fd, options);
  }
  writeFile(data: unknown, options?: unknown) {
    return writeFile(this.fd, data, options);
  }
  appendFile(data: unknown, options?: unknown) {
    return writeFile(this.fd, data, options);
  }
  stat() {
    return later(files.fstatSync, [this.fd]);
  }
  sync() {
    return later(files.fsyncSync, [this.fd]);
  }
  datasync() {
    return this.sync();
  }
  chmod(mode: number) {
    return later(files.fchmodSync, [this.fd, mode]);
  }
  createReadStream(options?: any) {
    return createReadStream(undefined, { ...options, fd: this });
  }
  createWriteStream(options?: any) {
    return createWriteStream(undefined, { ...options, fd: this });
  }
  readLines(options?: unknown) {
    return createInterface({ input: this.createReadStream(options) });
  }
  truncate(length?: number) {
    return later(files.ftruncateSync, [this.fd, length]);
  }
  [Symbol.asyncDispose]() {
    return this.close();
  }

  async close() {
    const descriptor = this.fd;
    this.fd = -1;
    if (descriptor >= 0) await later(files.closeSync, [descriptor]);
  }
}

export async function open(...values: unknown[]) {
  return new FileHandle(await later(files.openSync, values));
}

export async function* glob(...values: unknown[]) {
  yield* await later(files.globSync, values);
}
