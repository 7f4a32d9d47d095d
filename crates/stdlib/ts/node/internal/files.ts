// The synchronous file functions, which the other forms are built on.

import { basename, dirname, join, resolve } from "../path.ts";
import { expandBraces, matchesGlob } from "./glob.ts";
import { fileURLToPath } from "../url.ts";

const TYPE_BITS = 0o170000;
const NOT_FOUND = -2;
const NOT_FOLDER = -20;

export const constants = {
  F_OK: 0,
  R_OK: 4,
  W_OK: 2,
  X_OK: 1,
  COPYFILE_EXCL: 1,
  O_RDONLY: 0,
  O_WRONLY: 1,
  O_RDWR: 2,
  O_CREAT: 0o100,
  O_EXCL: 0o200,
  O_TRUNC: 0o1000,
  O_APPEND: 0o2000,
  S_IRWXU: 0o700,
  S_IRUSR: 0o400,
  S_IWUSR: 0o200,
  S_IXUSR: 0o100,
  S_IRGRP: 0o40,
  S_IWGRP: 0o20,
  S_IXGRP: 0o10,
  S_IROTH: 4,
  S_IWOTH: 2,
  S_IXOTH: 1,
  S_IFMT: TYPE_BITS,
  S_IFREG: 0o100000,
  S_IFDIR: 0o40000,
  S_IFLNK: 0o120000,
};

function pathOf(given: any): Str {
  const path = given instanceof TypedArrayData ? `${given}` : given?.href === undefined ? given : fileURLToPath(given);
  if (!isText(path)) throw invalidArgument("path", "of type string or an instance of Buffer or URL", path);
  return flatten(path);
}

function settingsOf(options: any): any {
  return isText(options) ? { encoding: options } : (options ?? {});
}

class Typed {
  declare mode: number;

  isFile() {
    return (this.mode & TYPE_BITS) === constants.S_IFREG;
  }
  isDirectory() {
    return (this.mode & TYPE_BITS) === constants.S_IFDIR;
  }
  isSymbolicLink() {
    return (this.mode & TYPE_BITS) === constants.S_IFLNK;
  }
  isFIFO() {
    return (this.mode & TYPE_BITS) === 0o10000;
  }
  isCharacterDevice() {
    return (this.mode & TYPE_BITS) === 0o20000;
  }
  isBlockDevice() {
    return (this.mode & TYPE_BITS) === 0o60000;
  }
  isSocket() {
    return (this.mode & TYPE_BITS) === 0o140000;
  }
}

const STATUS_FIELDS = [
  "dev",
  "mode",
  "nlink",
  "uid",
  "gid",
  "rdev",
  "blksize",
  "ino",
  "size",
  "blocks",
  "atimeMs",
  "mtimeMs",
  "ctimeMs",
  "birthtimeMs",
];

export class Stats extends Typed {
  get atime() {
    return new Date(Math.round(this.atimeMs));
  }
  get mtime() {
    return new Date(Math.round(this.mtimeMs));
  }
  get ctime() {
    return new Date(Math.round(this.ctimeMs));
  }
  get birthtime() {
    return new Date(Math.round(this.birthtimeMs));
  }
}

export class Dirent extends Typed {
  constructor(
    public name: string,
    public parentPath: string,
  ) {
    super();
    defineWith(this, "mode", lstatSync(join(parentPath, name), { throwIfNoEntry: false })?.mode, HIDDEN);
  }
}

function status(descriptor: i32, path: Str, followsLinks: bool, options: any): any {
  if (options?.bigint) throwUnsupported("The `bigint` option of `stat` is not supported");
  const found = new Doubles((STATUS_FIELDS as Arr).length);
  const result = fileStatus(descriptor, path, followsLinks, found);
  if ((result === NOT_FOUND || result === NOT_FOLDER) && options?.throwIfNoEntry === false) return undefined;
  if (descriptor >= 0) checkedCall(result, "fstat");
  checkedCall(result, followsLinks ? "stat" : "lstat", path);
  const stats: any = new Stats();
  for (let index: i32 = 0; index < found.length; index++) stats[STATUS_FIELDS[index]] = found[index];
  return stats;
}

/** A path to the file that a descriptor has open. */
const throughDescriptor = (descriptor: number) => `/proc/self/fd/${descriptor}`;

export function statSync(path: unknown, options?: unknown) {
  return status(-1, pathOf(path), true, options);
}
export function lstatSync(path: unknown, options?: unknown) {
  return status(-1, pathOf(path), false, options);
}
export function fstatSync(descriptor: number, options?: unknown) {
  return status(toInt32(descriptor), "", true, options);
}
export function fsyncSync(descriptor: number) {
  checkedCall(syncFile(toInt32(descriptor)), "fsync");
}
export function fchmodSync(descriptor: number, mode: unknown) {
  chmodSync(throughDescriptor(descriptor), mode);
}
export function futimesSync(descriptor: number, accessed: unknown, modified: unknown) {
  utimesSync(throughDescriptor(descriptor), accessed, modified);
}
export function linkSync(existing: unknown, path: unknown) {
  checkedCall(createHardLink(pathOf(existing), pathOf(path)), "link", pathOf(existing), pathOf(path));
}
export function chownSync(path: unknown, user: number, group: number) {
  checkedCall(setFileOwner(pathOf(path), toInt32(user), toInt32(group)), "chown", pathOf(path));
}
export function writevSync(descriptor: number, parts: Uint8Array[], position?: number) {
  return writeSync(descriptor, Buffer.concat(parts), 0, undefined, position);
}
export function existsSync(path: unknown) {
  return path != null && accessFile(pathOf(path), 0) === 0;
}
export function accessSync(path: unknown, mode?: number) {
  checkedCall(accessFile(pathOf(path), toInt32(mode)), "access", pathOf(path));
}
export function closeSync(descriptor: number) {
  closeDescriptor(toInt32(descriptor));
}
export function unlinkSync(path: unknown) {
  checkedCall(removeEntry(pathOf(path), false), "unlink", pathOf(path));
}
export function rmdirSync(path: unknown) {
  checkedCall(removeEntry(pathOf(path), true), "rmdir", pathOf(path));
}
export function renameSync(from: unknown, to: unknown) {
  checkedCall(renameFile(pathOf(from), pathOf(to)), "rename", pathOf(from), pathOf(to));
}
export function symlinkSync(target: unknown, path: unknown) {
  checkedCall(createLink(pathOf(target), pathOf(path)), "symlink", pathOf(target), pathOf(path));
}
export function chmodSync(path: unknown, mode: any) {
  checkedCall(setFileMode(pathOf(path), toInt32(isText(mode) ? parseInt(mode, 8) : mode)), "chmod", pathOf(path));
}
export function ftruncateSync(descriptor: number, length = 0) {
  checkedCall(truncateFile(toInt32(descriptor), toInteger(length) as i64), "ftruncate");
}
export function truncateSync(path: unknown, length?: number) {
  withFile(path, "r+", undefined, (descriptor: number) => ftruncateSync(descriptor, length));
}

export function utimesSync(path: unknown, accessed: any, modified: any) {
  const milliseconds = (time: any) => (time instanceof DateData ? time.time : time * 1000);
  checkedCall(
    setFileTimes(pathOf(path), toDouble(milliseconds(accessed)), toDouble(milliseconds(modified))),
    "utime",
    pathOf(path),
  );
}

function openingBits(flags: any): number {
  if (isNumber(flags)) {
    const when = (flag: number, bit: number) => (flags & flag ? bit : 0);
    const { O_CREAT, O_EXCL, O_TRUNC, O_APPEND } = constants;
    return (
      ((toInt32(flags) & 3) + 1) |
      when(O_CREAT, Open.Create) |
      when(O_EXCL, Open.Exclusive) |
      when(O_TRUNC, Open.Truncate) |
      when(O_APPEND, Open.Append)
    );
  }
  const has = (letter: string, bits: number) => (requireString(flags, "flags").includes(letter) ? bits : 0);
  return (
    has("r", Open.Read) |
    has("w", Open.Write | Open.Create | Open.Truncate) |
    has("a", Open.Write | Open.Create | Open.Append) |
    has("+", Open.Read | Open.Write) |
    has("x", Open.Exclusive)
  );
}

export function openSync(path: unknown, flags?: string | number, mode?: number): number {
  return checkedCall(
    openFile(pathOf(path), toInt32(openingBits(flags ?? "r")), toInt32(mode ?? 0o666)),
    "open",
    pathOf(path),
  );
}

function withFile(file: unknown, flags: string, mode: number | undefined, act: (descriptor: number) => unknown): any {
  if (isNumber(file)) return act(file);
  const descriptor = openSync(file, flags, mode);
  try {
    return act(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Reads or writes part of a buffer. With a position, the file's own offset is left as it was. */
function transfer(
  descriptor: i32,
  view: TypedArrayData,
  offset: unknown,
  length: unknown,
  position: any,
  writes: bool,
): number {
  const size = view.length << view.shift;
  const start = clampedIndex(offset, size, 0);
  const count = clampedIndex(length ?? undefined, size - start, size - start);
  const isPlaced = position != null && position >= 0;
  const home = isPlaced ? seekFile(descriptor, 0, 1) : (0 as i64);
  if (isPlaced) checkedCall(seekFile(descriptor, toInteger(Number(position)) as i64, 0), writes ? "write" : "read");
  const result = writes
    ? writeBytes(descriptor, view.data + start, count)
    : readBytes(descriptor, view.data + start, count);
  if (isPlaced) seekFile(descriptor, home, 0);
  checkedCall(result, writes ? "write" : "read");
  return writes ? count : (result as i32);
}

export function readSync(
  descriptor: number,
  buffer: unknown,
  offset?: any,
  length?: number,
  position?: unknown,
): number {
  const part = offset instanceof Obj ? (offset as any) : { offset, length, position };
  return transfer(toInt32(descriptor), viewOf(buffer), part.offset, part.length, part.position, false);
}

export function writeSync(
  descriptor: number,
  data: unknown,
  offset?: unknown,
  length?: unknown,
  position?: unknown,
): number {
  if (isText(data)) return transfer(toInt32(descriptor), viewOf(asBytes(data, length)), 0, undefined, offset, true);
  return transfer(toInt32(descriptor), viewOf(data), offset, length, position, true);
}

export function readFileSync(file: unknown, options?: unknown) {
  const { encoding, flag = "r" } = settingsOf(options);
  const bytes = withFile(file, flag, undefined, (descriptor: number) => readToEnd(toInt32(descriptor))) as Bytes;
  return encoding ? decodeText(bytes, 0, bytes.length, encoding) : bufferOfBytes(bytes);
}

export function writeFileSync(file: unknown, data: unknown, options?: unknown) {
  const { encoding, flag = "w", mode } = settingsOf(options);
  const bytes = viewOf(asBytes(data, encoding));
  withFile(file, flag, mode, (descriptor: number) => writeSync(descriptor, bytes));
}

export function appendFileSync(file: unknown, data: unknown, options?: unknown) {
  writeFileSync(file, data, { flag: "a", ...settingsOf(options) });
}

export function copyFileSync(from: unknown, to: unknown, flags = 0) {
  writeFileSync(to, readFileSync(from), {
    flag: flags & constants.COPYFILE_EXCL ? "wx" : "w",
    mode: statSync(from).mode,
  });
}

export function mkdirSync(given: unknown, options?: any): string | undefined {
  const path = pathOf(given);
  if (options?.recursive && statSync(path, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  const first = options?.recursive && !existsSync(dirname(path)) ? mkdirSync(dirname(path), options) : undefined;
  checkedCall(createFolder(path, toInt32(isNumber(options) ? options : (options?.mode ?? 0o777))), "mkdir", path);
  return options?.recursive ? (first ?? resolve(path)) : undefined;
}

export function mkdtempSync(prefix: string): string {
  const path = prefix + Array.from({ length: 6 }, () => BASE64[Math.floor(Math.random() * 62)]).join("");
  if (existsSync(path)) return mkdtempSync(prefix);
  checkedCall(createFolder(toStr(path), 0o700), "mkdtemp", `${prefix}XXXXXX`);
  return path;
}

export function readdirSync(given: unknown, options?: any): any[] {
  const path = pathOf(given);
  const descriptor = checkedCall(openFile(path, Open.Read, 0), "scandir", path) as i32;
  const listing: any = listFolder(descriptor);
  closeDescriptor(descriptor);
  if (listing === null) throw systemError(NOT_FOLDER, "scandir", path);
  const names: string[] = listing.split("/").slice(0, -1).sort();
  const entries: unknown[] = options?.withFileTypes ? names.map((name) => new Dirent(name, path)) : [...names];
  for (const name of options?.recursive ? names : []) {
    if (!lstatSync(join(path, name)).isDirectory()) continue;
    for (const inner of readdirSync(join(path, name), options)) entries.push(isText(inner) ? join(name, inner) : inner);
  }
  return entries;
}

export class Dir {
  #entries: unknown[];

  constructor(
    public path: unknown,
    entries: unknown[],
  ) {
    this.#entries = entries.reverse();
  }

  readSync() {
    return this.#entries.pop() ?? null;
  }
  closeSync() {
    this.#entries = [];
  }
  async read() {
    return this.readSync();
  }
  async close() {
    this.closeSync();
  }

  async *[Symbol.asyncIterator]() {
    while (this.#entries.length > 0) yield this.readSync();
  }
}

export function opendirSync(path: unknown, options?: any) {
  return new Dir(path, readdirSync(path, { recursive: options?.recursive, withFileTypes: true }));
}

export function globSync(given: string | string[], options?: any): unknown[] {
  const [root, found] = [pathOf(options?.cwd ?? "."), new Set<string>()];
  const { exclude = [], withFileTypes } = options ?? {};
  const entryOf = (path: string) => (withFileTypes ? new Dirent(basename(path), dirname(resolve(root, path))) : path);
  const isExcluded = (path: string) =>
    isCallable(exclude) ? exclude(entryOf(path)) : exclude.some((pattern: string) => matchesGlob(path, pattern));
  const kindOf = (path: string) => lstatSync(resolve(root, path), { throwIfNoEntry: false });
  const visit = (path: string, [part, ...rest]: string[]) => {
    if (path !== "" && isExcluded(path)) return;
    if (part === undefined) return void (kindOf(path) && found.add(path || "."));
    if (!/[*?[]/.test(part)) return visit(join(path, part), rest);
    if (part === "**") visit(path, rest);
    const isFolder = (
      part === "**" ? kindOf(path) : statSync(resolve(root, path), { throwIfNoEntry: false })
    )?.isDirectory();
    for (const name of isFolder ? readdirSync(resolve(root, path)) : []) {
      if (matchesGlob(name, part)) visit(join(path, name), part === "**" ? [part, ...rest] : rest);
    }
  };
  for (const pattern of [given].flat().flatMap(expandBraces))
    visit(pattern.startsWith("/") ? "/" : "", pattern.split("/").filter(Boolean));
  return [...found].map(entryOf);
}

export function readlinkSync(path: unknown): string {
  lstatSync(path);
  return linkTarget(pathOf(path)) ?? rethrow(systemError(-22, "readlink", pathOf(path)));
}

export function realpathSync(given: unknown): string {
  const path = resolve(pathOf(given));
  statSync(path);
  if (path === "/") return path;
  const folder = realpathSync(dirname(path));
  const target: any = linkTarget(toStr(path));
  return target === null ? join(folder, basename(path)) : realpathSync(resolve(folder, target));
}

export function rmSync(given: unknown, options?: any) {
  const path = pathOf(given);
  const found = lstatSync(path, { throwIfNoEntry: !options?.force });
  if (found === undefined) return;
  if (!found.isDirectory()) return unlinkSync(path);
  if (!options?.recursive)
    throw codedError(Error, "ERR_FS_EISDIR", `Path is a directory: rm returned EISDIR (is a directory) ${path}`);
  for (const name of readdirSync(path)) rmSync(join(path, name), options);
  rmdirSync(path);
}

export function cpSync(givenFrom: unknown, givenTo: unknown, options?: any) {
  const [from, to] = [pathOf(givenFrom), pathOf(givenTo)];
  if (options?.filter?.(from, to) === false) return;
  const found = lstatSync(from);
  if (found.isDirectory() && !options?.recursive)
    throw codedError(Error, "ERR_FS_EISDIR", `Recursive option not enabled, cannot copy a directory: ${from}`);
  mkdirSync(found.isDirectory() ? to : dirname(to), { recursive: true });
  if (found.isDirectory()) readdirSync(from).forEach((name) => cpSync(join(from, name), join(to, name), options));
  else if (found.isSymbolicLink())
    symlinkSync(options?.verbatimSymlinks ? readlinkSync(from) : resolve(dirname(from), readlinkSync(from)), to);
  else if (options?.force !== false || !existsSync(to)) copyFileSync(from, to);
}
