import type { Readable, Writable } from "node:stream";

export type PathLike = string | Buffer | URL;
export type Data = string | ArrayBufferView;
export type WithEncoding =
  BufferEncoding | { encoding: BufferEncoding; flag?: string };
export type WriteOptions =
  | BufferEncoding
  | { encoding?: BufferEncoding | null; mode?: number; flag?: string }
  | null;
type Callback<Result extends any[] = []> = (
  error: NodeJS.ErrnoException | null,
  ...result: Result
) => void;

declare class Entry {
  isFile(): boolean;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}

export class Stats extends Entry {
  size: number;
  mode: number;
  ino: number;
  nlink: number;
  uid: number;
  gid: number;
  atimeMs: number;
  mtimeMs: number;
  ctimeMs: number;
  birthtimeMs: number;
  atime: Date;
  mtime: Date;
  ctime: Date;
  birthtime: Date;
}

export class Dirent extends Entry {
  name: string;
  parentPath: string;
}

export interface ReadStream extends Readable {}
export interface WriteStream extends Writable {}

/** The whole file: as text if there is an encoding, and otherwise as bytes. */
export function readFileSync(
  path: PathLike | number,
  options: WithEncoding,
): string;
export function readFileSync(
  path: PathLike | number,
  options?: { flag?: string } | null,
): Buffer<ArrayBuffer>;
export function writeFileSync(
  path: PathLike | number,
  data: Data,
  options?: WriteOptions,
): void;
export function appendFileSync(
  path: PathLike | number,
  data: Data,
  options?: WriteOptions,
): void;
export function existsSync(path: PathLike): boolean;
export function statSync(
  path: PathLike,
  options: { throwIfNoEntry: false },
): Stats | undefined;
export function statSync(path: PathLike, options?: object): Stats;
export function lstatSync(path: PathLike, options?: object): Stats;
export function readdirSync(
  path: PathLike,
  options: { withFileTypes: true; recursive?: boolean },
): Dirent[];
export function readdirSync(
  path: PathLike,
  options?: BufferEncoding | { recursive?: boolean },
): string[];
export function mkdirSync(
  path: PathLike,
  options?: number | { recursive?: boolean; mode?: number },
): string | undefined;
/** Makes a folder whose name is `prefix` and six random characters. */
export function mkdtempSync(prefix: string): string;
export function rmSync(
  path: PathLike,
  options?: { recursive?: boolean; force?: boolean },
): void;
export function rmdirSync(path: PathLike): void;
export function unlinkSync(path: PathLike): void;
export function renameSync(from: PathLike, to: PathLike): void;
export function copyFileSync(from: PathLike, to: PathLike, mode?: number): void;
export function realpathSync(path: PathLike): string;
export function readlinkSync(path: PathLike): string;
export function symlinkSync(
  target: PathLike,
  path: PathLike,
  type?: string | null,
): void;
export function linkSync(existing: PathLike, path: PathLike): void;
export function accessSync(path: PathLike, mode?: number): void;
export function chmodSync(path: PathLike, mode: number | string): void;
export function cpSync(
  from: PathLike,
  to: PathLike,
  options?: { recursive?: boolean; force?: boolean },
): void;
export function truncateSync(path: PathLike, length?: number): void;
export function fstatSync(descriptor: number): Stats;
export function globSync(
  patterns: string | readonly string[],
  options: { withFileTypes: true },
): Dirent[];
export function globSync(
  patterns: string | readonly string[],
  options?: { cwd?: string | URL },
): string[];
export function openSync(
  path: PathLike,
  flags?: string | number,
  mode?: number,
): number;
export function closeSync(descriptor: number): void;
export function readSync(
  descriptor: number,
  into: ArrayBufferView,
  ...range: any[]
): number;
export function writeSync(
  descriptor: number,
  data: Data,
  ...range: any[]
): number;

export function readFile(
  path: PathLike | number,
  options: WithEncoding,
  callback: Callback<[text: string]>,
): void;
export function readFile(
  path: PathLike | number,
  callback: Callback<[bytes: Buffer]>,
): void;
export function writeFile(
  path: PathLike | number,
  data: Data,
  callback: Callback,
): void;
export function writeFile(
  path: PathLike | number,
  data: Data,
  options: WriteOptions,
  callback: Callback,
): void;
export function stat(path: PathLike, callback: Callback<[stats: Stats]>): void;

export function createReadStream(
  path: PathLike,
  options?: BufferEncoding | object,
): ReadStream;
export function createWriteStream(
  path: PathLike,
  options?: BufferEncoding | object,
): WriteStream;
export * as promises from "node:fs/promises";
