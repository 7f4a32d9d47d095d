// node:fs/promises. The work is done at once, and its result is delivered through the event loop.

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
export const writeFile = (...values: unknown[]) => later(files.writeFileSync, values);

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

class Dir {
  #entries: unknown[];

  constructor(
    public path: unknown,
    entries: unknown[],
  ) {
    this.#entries = entries.reverse();
  }

  async read() {
    return this.#entries.pop() ?? null;
  }
  async close() {
    this.#entries = [];
  }

  async *[Symbol.asyncIterator]() {
    while (this.#entries.length > 0) yield this.#entries.pop();
  }
}

export async function opendir(path: unknown, options?: any) {
  return new Dir(path, await readdir(path, { recursive: options?.recursive, withFileTypes: true }));
}
