// Starts a child process. Its piped streams are sockets, as they are under Node.

import { closeSync, constants, openSync, statSync } from "./files.ts";
import { resolve } from "../path.ts";
import { fileURLToPath } from "../url.ts";

const NOT_FOUND = -2;
const BY_SIGNAL = 256;
const UNSUPPORTED_OPTIONS = ["uid", "gid", "detached"];

export interface Command {
  file: string;
  /** With the program's name first. */
  args: string[];
  options: any;
}

/** Reads the arguments of `spawn`, of which the second may be left out. */
export function commandOf(file: string, givenArgs: any, givenOptions: any): Command {
  const args = isArray(givenArgs) ? givenArgs.map((value: unknown) => `${value}`) : [];
  const options = (isArray(givenArgs) ? givenOptions : (givenArgs ?? givenOptions)) ?? {};
  for (const name of UNSUPPORTED_OPTIONS) {
    if ((options[name] ?? false) !== false)
      throwUnsupported(`The \`${name}\` option of a child process is not supported`);
  }
  if (!options.shell) return { file: requireString(file, "file"), args: [options.argv0 ?? file, ...args], options };
  const shell = isText(options.shell) ? options.shell : "/bin/sh";
  return { file: shell, args: [shell, "-c", [file, ...args].join(" ")], options };
}

function findProgram(file: string, folder: string, searchPath = "/usr/bin:/bin"): string | undefined {
  if (file.includes("/")) return file;
  const isProgram = (path: string) => accessFile(toStr(path), toInt32(constants.X_OK)) === 0 && statSync(path).isFile();
  return searchPath
    .split(":")
    .map((entry) => resolve(folder, entry, file))
    .find(isProgram);
}

function terminated(texts: string[]): Str {
  if (texts.some((text) => text.includes("\0")))
    throw codedError(TypeError, "ERR_INVALID_ARG_VALUE", "An argument must be a string without null bytes");
  return toStr(texts.map((text) => `${text}\0`).join(""));
}

export class Child {
  pid: number | undefined;
  error: unknown;
  /** Our end of each stream that is piped. */
  pipes: (number | undefined)[] = [undefined, undefined, undefined];
  /** Readable once it has ended. */
  ending = -1;

  constructor({ file, args, options }: Command, syscall: string) {
    const variables = options.env ?? process.env;
    const entries = Object.entries(variables).flatMap(([name, value]) =>
      value === undefined ? [] : [`${name}=${value}`],
    );
    const [folder, values, environment] = [
      options.cwd instanceof URL ? fileURLToPath(options.cwd) : (options.cwd ?? ""),
      terminated(args),
      terminated(entries),
    ];
    const path = findProgram(file, folder, variables.PATH);
    const [streams, opened] = [new Ints(3) as unknown, [] as number[]];
    for (let index: i32 = 0; index < 3; index++)
      (streams as Ints)[index] = toInt32(this.#stream(index, options.stdio, opened));
    const result =
      path === undefined
        ? (NOT_FOUND as i64)
        : spawnChild(toStr(path), toStr(values), toStr(environment), toStr(folder), streams as Ints);
    opened.forEach((descriptor) => closeSync(descriptor));
    if (result >= 0) {
      this.pid = result as i32;
      this.ending = checkedCall(childDescriptor(result as i32), syscall);
    } else this.error = spawnError(result, syscall, file, args);
  }

  #stream(index: number, stdio: any, opened: number[]): number {
    if (isArray(stdio) && stdio.length > 3)
      throwUnsupported("A child process can have only its three standard streams");
    const wanted = (isArray(stdio) ? stdio[index] : stdio) ?? "pipe";
    if (wanted === "inherit") return index;
    if (!isText(wanted))
      return isInt(wanted) ? wanted : (wanted.fd ?? throwUnsupported("A child's stream needs a descriptor"));
    if (wanted === "ignore") opened.push(openSync("/dev/null", "r+"));
    else {
      const pair = socketPair();
      checkedCall(pair, "socketpair");
      this.pipes[index] = (pair >> 32) as i32;
      opened.push(pair as i32);
    }
    return opened.at(-1)!;
  }

  /** Waits for its end, and gives its exit code and its signal, of which one is null. */
  reap(): [number | null, string | null] {
    const status = awaitChild(toInt32(this.pid)) as i32;
    closeSync(this.ending);
    return status >= BY_SIGNAL ? [null, signalName(status - BY_SIGNAL) ?? null] : [status, null];
  }
}

export function spawnError(errno: number, syscall: string, path: string, args: string[]): unknown {
  const { code } = systemError(errno, syscall);
  return Object.assign(new Error(`${syscall} ${path} ${code}`), {
    errno,
    code,
    syscall: `${syscall} ${path}`,
    path,
    spawnargs: args.slice(1),
  });
}
