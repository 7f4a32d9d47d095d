// `process` and `performance`.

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

function writeToStandard(descriptor: i32, chunk: unknown, encoding: unknown, callback: unknown): boolean {
  if (chunk instanceof TypedArrayData) writeBytes(descriptor, chunk.data, chunk.length << chunk.shift);
  else if (isText(chunk)) writeOutput(descriptor, chunk);
  else throw invalidArgument("chunk", "of type string or an instance of Buffer", chunk);
  const done = isCallable(encoding) ? encoding : callback;
  if (isCallable(done)) nextTick(done);
  return true;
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
    return terminalColumns(toInt32(this.fd)) || undefined;
  }

  get writable() {
    return true;
  }

  write(chunk: unknown, encoding: unknown, callback: unknown) {
    return writeToStandard(toInt32(this.fd), chunk, encoding, callback);
  }

  end(chunk: unknown) {
    if (chunk != null && !isCallable(chunk)) this.write(chunk, undefined, undefined);
    return this;
  }
}

function residentBytes(): number {
  const bytes = readFileIfPresent("/proc/self/statm");
  if (bytes === null) return 0;
  const text = decodeUtf8(bytes, 0, bytes.length);
  return parseInt(substring(text, indexOfStr(text, " ", 0) + 1, text.length), 10) * 4096;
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
  execArgv: [],
  stdout: { __proto__: StandardStream.prototype, fd: STDOUT },
  stderr: { __proto__: StandardStream.prototype, fd: STDERR },
  nextTick,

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
  get env() {
    return environmentObject();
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

  memoryUsage() {
    const rss = residentBytes();
    return { rss, heapTotal: rss, heapUsed: rss, external: 0, arrayBuffers: 0 };
  },
};

const performance = {
  now: () => millisecondsSinceStart(),

  get timeOrigin() {
    return currentTime() - millisecondsSinceStart();
  },
};
