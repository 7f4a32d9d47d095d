import { EventEmitter } from "node:events";
import type { Readable, Writable } from "node:stream";

export interface SpawnOptions {
  cwd?: string | URL;
  env?: NodeJS.ProcessEnv;
  shell?: boolean | string;
  stdio?: string | readonly unknown[];
  timeout?: number;
}

interface SyncOptions extends SpawnOptions {
  input?: string | ArrayBufferView;
}
type TextOptions = SyncOptions & { encoding: BufferEncoding };

export class ChildProcess extends EventEmitter {
  readonly pid: number | undefined;
  readonly exitCode: number | null;
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  kill(signal?: NodeJS.Signals | number): boolean;
}

export interface SpawnSyncReturns<Output> {
  status: number | null;
  signal: NodeJS.Signals | null;
  stdout: Output;
  stderr: Output;
  error?: Error;
}

export function spawn(
  command: string,
  args?: readonly string[] | SpawnOptions,
  options?: SpawnOptions,
): ChildProcess;
export function spawnSync(
  command: string,
  args: readonly string[],
  options: TextOptions,
): SpawnSyncReturns<string>;
export function spawnSync(
  command: string,
  options: TextOptions,
): SpawnSyncReturns<string>;
export function spawnSync(
  command: string,
  args?: readonly string[],
  options?: SyncOptions,
): SpawnSyncReturns<Buffer>;
/** Runs a shell command, and gives its output. It throws if the command fails. */
export function execSync(command: string, options: TextOptions): string;
export function execSync(command: string, options?: SyncOptions): Buffer;
export function execFileSync(
  file: string,
  args: readonly string[],
  options: TextOptions,
): string;
export function execFileSync(
  file: string,
  args?: readonly string[],
  options?: SyncOptions,
): Buffer;

export interface ExecException extends Error {
  code?: any;
  signal?: NodeJS.Signals;
  killed?: boolean;
  cmd?: string;
}
type ExecCallback = (
  error: ExecException | null,
  stdout: any,
  stderr: any,
) => void;

/** Runs a shell command, and calls back with all its output. */
export function exec(command: string, callback?: ExecCallback): ChildProcess;
export function exec(
  command: string,
  options: object | null | undefined,
  callback?: ExecCallback,
): ChildProcess;
export function execFile(file: string, callback?: ExecCallback): ChildProcess;
export function execFile(
  file: string,
  argsOrOptions: object,
  callback?: ExecCallback,
): ChildProcess;
export function execFile(
  file: string,
  args: readonly string[],
  options: object,
  callback?: ExecCallback,
): ChildProcess;
