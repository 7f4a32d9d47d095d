// `process` and `navigator`.

let processEvents: any;
let programArguments: unknown;
let exitCode: unknown;
let isExiting: bool = false;

function emitOnProcess(name: string, first: unknown, second: unknown): bool {
  return processEvents !== undefined && !!process.emit(name, first, second);
}

/** @struct */
class ProcessLifecycle extends Lifecycle {
  override absorb(error: unknown, origin: string): bool {
    return emitOnProcess("uncaughtException", error, origin);
  }

  override absorbRejection(reason: unknown, promise: unknown): bool {
    return emitOnProcess("unhandledRejection", reason, promise);
  }

  override beforeExit(): void {
    if (processEvents !== undefined) process.emit("beforeExit", exitCode ?? defaultExitCode);
  }

  override exit(code: unknown): never {
    exitCode = code ?? exitCode;
    const emits = !isExiting && processEvents !== undefined;
    isExiting = true;
    if (emits) process.emit("exit", toInt32(exitCode ?? defaultExitCode));
    exitProcess(toInt32(exitCode ?? defaultExitCode));
  }
}

const processLifecycle: ProcessLifecycle = {};

function writeToStandard(stream: any, chunk: unknown, encoding: unknown, callback: unknown): boolean {
  const descriptor = toInt32(stream.fd);
  let status: i64 = 0;
  if (chunk instanceof TypedArrayData) status = writeBytes(descriptor, chunk.data, chunk.length << chunk.shift);
  else if (isText(chunk)) status = writeOutput(descriptor, chunk);
  else throw invalidArgument("chunk", "of type string or an instance of Buffer", chunk);
  const done = isCallable(encoding) ? encoding : callback;
  if (status < 0) reportFailedWrite(stream, systemError(status, "write"), done);
  else if (isCallable(done)) nextTick(done);
  return status === 0;
}

/** @cold */
function reportFailedWrite(stream: any, error: any, done: any): void {
  error.message = `write ${error.code}`;
  nextTick(() => {
    if (isCallable(done)) done(error);
    stream.emit("error", error);
  });
}

function invalidArgument(name: string, expected: string, received: unknown): unknown {
  const shown =
    received == null || received instanceof Obj
      ? describe(received)
      : `type ${typeof received} (${describe(received)})`;
  return codedError(TypeError, "ERR_INVALID_ARG_TYPE", `The "${name}" argument must be ${expected}. Received ${shown}`);
}

function requireString(value: unknown, name: string): string {
  if (!isText(value)) throw invalidArgument(name, "of type string", value);
  return value as unknown;
}

/** Standard output or error. Writes to either finish at once. */
class StandardStream extends EventEmitter {
  declare fd: number;

  get isTTY() {
    return isTerminal(toInt32(this.fd)) ? true : undefined;
  }

  get columns() {
    return terminalSize(toInt32(this.fd)) & 0xffff || undefined;
  }

  get rows() {
    return terminalSize(toInt32(this.fd)) >>> 16 || undefined;
  }

  clearLine(direction: number, callback?: unknown) {
    return clearTerminalLine(this, direction, callback);
  }

  cursorTo(column: number, row?: number, callback?: unknown) {
    return placeCursor(this, column, row, callback);
  }

  moveCursor(right: number, down: number, callback?: unknown) {
    return shiftCursor(this, right, down, callback);
  }

  get writable() {
    return true;
  }

  write(chunk: unknown, encoding: unknown, callback: unknown) {
    return writeToStandard(this, chunk, encoding, callback);
  }

  end(chunk: unknown) {
    if (chunk != null && !isCallable(chunk)) this.write(chunk, undefined, undefined);
    return this;
  }
}

const ownStatus = (label: string) => systemFigures("/proc/self/status", label);

/** Microseconds of processor time, which the kernel counts in hundredths of a second. */
function processorTime(earlier?: any) {
  const status = systemText("/proc/self/stat");
  const [user, system] = status.slice(status.lastIndexOf(")")).split(" ").slice(12, 14);
  return { user: +user * 1e4 - (earlier?.user ?? 0), system: +system * 1e4 - (earlier?.system ?? 0) };
}

function highResolutionTime(earlier?: number[]): number[] {
  const time = monotonicNanoseconds() - (toDouble((earlier?.[0] ?? 0) * 1e9 + (earlier?.[1] ?? 0)) as i64);
  return [((time - (time % 1e9)) as f64) / 1e9, time % 1e9];
}

let hrtime: any;

const process = {
  __proto__: EventEmitter.prototype,
  platform: "linux",
  title: "node",
  version: "v26.0.0",
  versions: { node: "26.0.0" },
  release: { name: "node" },
  execArgv: [],
  stdout: { __proto__: StandardStream.prototype, fd: STDOUT },
  stderr: { __proto__: StandardStream.prototype, fd: STDERR },
  nextTick,
  kill: killProcess,

  on(name: PropertyKey, listener: unknown) {
    EventEmitter.prototype.on.call(this, name, listener);
    updateSignals(name);
    return this;
  },

  removeListener(name: PropertyKey, listener: unknown) {
    EventEmitter.prototype.removeListener.call(this, name, listener);
    updateSignals(name);
    return this;
  },

  prependListener(name: PropertyKey, listener: unknown) {
    EventEmitter.prototype.prependListener.call(this, name, listener);
    updateSignals(name);
    return this;
  },

  /** Listeners are kept here, so a program that has one also has the code that calls it. */
  get _events() {
    lifecycle = processLifecycle;
    return (processEvents ??= newObject(null));
  },

  get argv() {
    if (programArguments !== undefined) return programArguments;
    const list = [argumentAt(0)] as Arr;
    for (let index: i32 = 0; argumentAt(index) !== null; index++) append(list, argumentAt(index));
    return (programArguments = list);
  },

  set argv(list: unknown) {
    programArguments = list;
  },

  get exitCode() {
    return exitCode;
  },

  set exitCode(code: unknown) {
    lifecycle = processLifecycle;
    exitCode = code;
  },

  get execPath() {
    return argumentAt(0);
  },
  get argv0() {
    return argumentAt(0);
  },
  get ppid() {
    return ownStatus("PPid:")[0];
  },
  get env() {
    return environmentObject();
  },
  set env(variables: unknown) {
    environment = toObject(variables);
  },
  get pid() {
    return processId();
  },
  get arch() {
    return isAarch64() ? "arm64" : "x64";
  },
  get stdin() {
    return standardInput();
  },

  get hrtime() {
    if (hrtime === undefined) {
      hrtime = (earlier?: number[]) => highResolutionTime(earlier);
      hrtime.bigint = () => bigOfLong(monotonicNanoseconds(), false);
    }
    return hrtime;
  },

  exit: (code?: unknown) => endProgram(code === undefined ? code : toInt32(code)),
  cwd: () => currentFolder() ?? rethrow(systemError(-2, "uv_cwd")),
  chdir: (path: unknown) => void checkedCall(changeFolder(toStr(requireString(path, "directory"))), "chdir", path),
  uptime: () => millisecondsSinceStart() / 1000,
  emitWarning: (warning: any) =>
    printLineTo(STDERR, toText(`(node:${processId()}) ${isText(warning) ? `Warning: ${warning}` : warning}`)),

  getuid: () => ownStatus("Uid:")[0],
  geteuid: () => ownStatus("Uid:")[1],
  getgid: () => ownStatus("Gid:")[0],
  getegid: () => ownStatus("Gid:")[1],
  cpuUsage: processorTime,

  memoryUsage() {
    const rss = ownStatus("VmRSS:")[0] * 1024;
    return { rss, heapTotal: heapBytesTaken() as f64, heapUsed: heapBytesUsed() as f64, external: 0, arrayBuffers: 0 };
  },

  umask(mask?: any) {
    const old = setCreationMask(toInt32(isText(mask) ? parseInt(mask, 8) : mask));
    if (mask === undefined) setCreationMask(old);
    return old;
  },

  loadEnvFile(path: string = ".env") {
    const bytes = readFileIfPresent(path) ?? rethrow(systemError(-2, "open", path));
    for (const [name, value] of Object.entries(
      parseEnvironment(decodeUtf8(bytes as Bytes, 0, (bytes as Bytes).length)),
    ))
      process.env[name] ??= value;
  },
};

/** The settings in the text of a `.env` file. */
function parseEnvironment(text: string): Record<string, string> {
  const settings = text.matchAll(
    /^[ \t]*(?:export +)?([\w.-]+)[ \t]*=[ \t]*(?:"([^"]*)"|'([^']*)'|`([^`]*)`|([^#\r\n]*))/gm,
  );
  const pairs = [...settings].map(([, name, ...forms]) => [
    name,
    forms[0]?.replaceAll("\\n", "\n") ?? forms[1] ?? forms[2] ?? forms[3].trim(),
  ]);
  return {
    __proto__: null,
    ...Object.fromEntries(pairs.sort(([left], [right]) => (left < right ? -1 : +(left > right)))),
  };
}

const navigator = {
  userAgent: "Node.js/26",
  language: "en-US",

  get hardwareConcurrency() {
    return processorCount();
  },
};
