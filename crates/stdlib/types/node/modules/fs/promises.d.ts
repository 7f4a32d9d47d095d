import type {
  Data,
  Dirent,
  PathLike,
  Stats,
  WithEncoding,
  WriteOptions,
} from "node:fs";

/** The whole file: as text if there is an encoding, and otherwise as bytes. */
export function readFile(
  path: PathLike,
  options: WithEncoding,
): Promise<string>;
export function readFile(
  path: PathLike,
  options?: { flag?: string } | null,
): Promise<Buffer<ArrayBuffer>>;
export function writeFile(
  path: PathLike,
  data: Data | Iterable<Data> | AsyncIterable<Data>,
  options?: WriteOptions,
): Promise<void>;
export function appendFile(
  path: PathLike,
  data: Data,
  options?: WriteOptions,
): Promise<void>;
export function stat(path: PathLike): Promise<Stats>;
export function lstat(path: PathLike): Promise<Stats>;
export function access(path: PathLike, mode?: number): Promise<void>;
export function readdir(
  path: PathLike,
  options: { withFileTypes: true; recursive?: boolean },
): Promise<Dirent[]>;
export function readdir(
  path: PathLike,
  options?: BufferEncoding | { recursive?: boolean },
): Promise<string[]>;
export function mkdir(
  path: PathLike,
  options?: number | { recursive?: boolean; mode?: number },
): Promise<string | undefined>;
export function mkdtemp(prefix: string): Promise<string>;
export function rm(
  path: PathLike,
  options?: { recursive?: boolean; force?: boolean },
): Promise<void>;
export function unlink(path: PathLike): Promise<void>;
export function rename(from: PathLike, to: PathLike): Promise<void>;
export function copyFile(
  from: PathLike,
  to: PathLike,
  mode?: number,
): Promise<void>;
export function cp(
  from: PathLike,
  to: PathLike,
  options?: { recursive?: boolean; force?: boolean },
): Promise<void>;
export function rmdir(path: PathLike): Promise<void>;
export function realpath(path: PathLike): Promise<string>;
export function readlink(path: PathLike): Promise<string>;
export function symlink(
  target: PathLike,
  path: PathLike,
  type?: string | null,
): Promise<void>;
export function opendir(path: PathLike, options?: object): Promise<Dir>;

interface Dir extends AsyncIterable<Dirent> {
  read(): Promise<Dirent | null>;
  close(): Promise<void>;
}

/** An open file. */
export interface FileHandle {
  readonly fd: number;
  readFile(options: WithEncoding): Promise<string>;
  readFile(): Promise<Buffer<ArrayBuffer>>;
  readLines(options?: object): import("node:readline").Interface;
  writeFile(data: Data, options?: WriteOptions): Promise<void>;
  write(
    data: Data,
    ...range: any[]
  ): Promise<{ bytesWritten: number; buffer: any }>;
  stat(): Promise<Stats>;
  close(): Promise<void>;
  [Symbol.asyncDispose](): Promise<void>;
}
export function open(
  path: PathLike,
  flags?: string | number,
  mode?: number,
): Promise<FileHandle>;
