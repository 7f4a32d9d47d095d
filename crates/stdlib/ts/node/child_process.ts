// node:child_process, without `fork`.

import { EventEmitter } from "./events.ts";
import { pushAvailable, WOULD_BLOCK } from "./internal/descriptors.ts";
import { Child, type Command, commandOf, spawnError } from "./internal/spawning.ts";
import type { Callback } from "./internal/stream-end.ts";
import { Socket } from "./net.ts";

const MOST_OUTPUT = 1024 * 1024;
const TIMED_OUT = -110;
const NO_BUFFER_SPACE = -105;

export class ChildProcess extends EventEmitter {
  exitCode: number | null = null;
  signalCode: string | null = null;
  killed = false;
  #watch: unknown;

  constructor(command: Command) {
    super();
    const [child, { timeout, killSignal, signal }] = [new Child(command, "spawn"), command.options];
    const stdio = child.pipes.map((fd, index) =>
      fd === undefined ? null : new Socket({ fd, allowHalfOpen: index === 0 }),
    );
    Object.assign(this, {
      pid: child.pid,
      spawnfile: command.file,
      spawnargs: command.args,
      stdio,
      stdin: stdio[0],
      stdout: stdio[1],
      stderr: stdio[2],
    });
    // Only a pipe that the program is reading may keep it running.
    stdio[0]?.unref();
    const outputs = stdio.slice(1).filter((stream) => stream !== null);
    let unclosed = outputs.length + 1;
    const onClose = () => --unclosed === 0 && this.emit("close", this.exitCode, this.signalCode);
    const timer = timeout > 0 ? setTimeout(() => this.kill(killSignal), timeout) : undefined;
    const finish = (name: string, ...values: unknown[]) => {
      clearTimeout(timer);
      stdio[0]?.destroy();
      this.emit(name, ...values);
      nextTick(() => outputs.forEach((stream) => stream.listenerCount("readable") > 0 || stream.resume()));
      onClose();
    };
    outputs.forEach((stream) => stream.on("close", onClose));
    if (child.error !== undefined) {
      this.exitCode = (child.error as any).errno;
      nextTick(finish, "error", child.error);
      return;
    }
    this.#watch = new Watch(toInt32(child.ending), () => {
      setWatchEvents(this.#watch as Watch, 0);
      this.#watch = undefined;
      [this.exitCode, this.signalCode] = child.reap();
      finish("exit", this.exitCode, this.signalCode);
    });
    setWatchEvents(this.#watch as Watch, READABLE);
    nextTick(() => {
      this.emit("spawn");
      watchSignal(signal, (error) => this.kill(killSignal) && this.emit("error", error));
    });
  }

  kill(signal?: unknown) {
    return this.#watch !== undefined && (this.killed = killProcess(this.pid, signal));
  }

  ref() {
    if (this.#watch !== undefined) (this.#watch as Watch).keepsAlive = true;
  }

  unref() {
    if (this.#watch !== undefined) (this.#watch as Watch).keepsAlive = false;
  }

  [Symbol.dispose]() {
    this.kill();
  }
}

export function spawn(file: string, args?: unknown, options?: unknown) {
  return new ChildProcess(commandOf(file, args, options));
}

/** What a child writes to one stream. */
class Output {
  chunks: Uint8Array[] = [];
  size = 0;

  /** As a stream's `push`: gives whether more is wanted. */
  push(chunk: Uint8Array | null) {
    this.size += chunk?.length ?? 0;
    return chunk !== null && this.chunks.push(chunk) > 0;
  }

  /** A child that ends with input unread resets its sockets, which ends this one too. */
  destroy() {
    return this;
  }

  result(encoding: string | null | undefined) {
    const bytes = Buffer.concat(this.chunks);
    return Buffer.isEncoding(encoding) ? bytes.toString(encoding) : bytes;
  }
}

function failure(commandLine: string, errors: unknown): Error {
  return new Error(`Command failed: ${commandLine}${errors === undefined ? "" : `\n${errors}`}`);
}

function startCollecting(file: string, values: any[]): any {
  const callback: any = values.find((value) => isCallable(value));
  const args = isArray(values[0]) ? values.shift() : [];
  const {
    encoding = "utf8",
    maxBuffer = MOST_OUTPUT,
    ...options
  } = (isCallable(values[0]) ? undefined : values[0]) ?? {};
  const [child, outputs, cmd] = [
    spawn(file, args, { ...options, stdio: "pipe" }) as any,
    [new Output(), new Output()],
    [file, ...args].join(" "),
  ];
  let problem: any;
  ["stdout", "stderr"].forEach((name, index) => {
    if (Buffer.isEncoding(encoding)) child[name].setEncoding(encoding);
    child[name].on("data", (chunk: unknown) => {
      outputs[index].push(asBytes(chunk, encoding));
      if (outputs[index].size <= maxBuffer) return;
      problem ??= codedError(RangeError, "ERR_CHILD_PROCESS_STDIO_MAXBUFFER", `${name} maxBuffer length exceeded`);
      child[name].destroy();
      child.kill(options.killSignal);
    });
  });
  child.on("error", (error: unknown) => (problem ??= error));
  return child.on("close", (code: number | null, signal: string | null) => {
    const [output, errors] = outputs.map((each) => each.result(encoding));
    if (code !== 0) problem ??= Object.assign(failure(cmd, errors), { code, killed: child.killed, signal });
    callback?.(problem === undefined ? null : Object.assign(problem, { cmd }), output, errors);
  });
}

function promised(start: any, values: unknown[]): unknown {
  const { promise, resolve, reject } = Promise.withResolvers();
  const settle = (error: any, stdout: unknown, stderr: unknown) =>
    error ? reject(Object.assign(error, { stdout, stderr })) : resolve({ stdout, stderr });
  return Object.assign(promise, { child: start(...values, settle) });
}

/** A class only so that it can be a static function with properties. @callable @factory @name execFile */
class ExecFile {
  constructor(file: string, ...values: unknown[]) {
    return startCollecting(file, values);
  }

  static [customPromisification](...values: unknown[]) {
    return promised(ExecFile, values);
  }
}

/** @callable @factory @name exec */
class Exec {
  constructor(commandLine: string, options?: any, callback?: Callback) {
    return startCollecting(
      commandLine,
      isCallable(options) ? [{ shell: true }, options] : [{ shell: true, ...options }, callback],
    );
  }

  static [customPromisification](...values: unknown[]) {
    return promised(Exec, values);
  }
}

export { Exec as exec, ExecFile as execFile };

/** Feeds and drains a child's pipes until it ends. Gives the number of the error for which it had to be stopped. */
function exchange(child: Child, outputs: Output[], options: any): number | undefined {
  const { timeout, maxBuffer = MOST_OUTPUT } = options;
  const [open, deadline] = [
    [...child.pipes, child.ending],
    timeout > 0 ? millisecondsSinceStart() + timeout : Infinity,
  ];
  let input = Buffer.from(asBytes(options.input ?? "", undefined));
  const feed = (socket: number) => {
    const sent = sendBytes(toInt32(socket), viewOf(input).data, viewOf(input).length) as i32;
    input = input.subarray(maxInt(sent, 0));
    return sent === WOULD_BLOCK || (sent >= 0 && input.length > 0) || shutDownSocket(toInt32(socket), 1) > 0;
  };
  while (open.some((descriptor, index) => index > 0 && descriptor !== undefined)) {
    if (millisecondsSinceStart() >= deadline) return TIMED_OUT;
    const watched = open.flatMap((descriptor, index) => (descriptor === undefined ? [] : [index]));
    const requests = new Ints(8);
    for (let at: i32 = 0; at < watched.length; at++) {
      requests[at * 2] = toInt32(open[watched[at]]);
      requests[at * 2 + 1] = watched[at] === 0 ? WRITABLE_EVENT : READABLE;
    }
    pollDescriptors(
      requests,
      toInt32(watched.length),
      deadline === Infinity ? -1 : toInt32(Math.max(deadline - millisecondsSinceStart() + 1, 0)),
    );
    for (let at: i32 = 0; at < watched.length; at++) {
      const index = watched[at];
      if (requests[at * 2 + 1] >>> 16 === 0) continue;
      const goesOn =
        index === 0 ? !!feed(requests[at * 2]) : index < 3 && pushAvailable(requests[at * 2], outputs[index]);
      if (!goesOn) open[index] = undefined;
    }
    if (outputs.some((output) => output.size > maxBuffer)) return NO_BUFFER_SPACE;
  }
  return undefined;
}

function runToEnd({ file, args, options }: Command): any {
  const stdio =
    options.input === undefined || isArray(options.stdio) ? options.stdio : ["pipe", options.stdio, options.stdio];
  const child = new Child({ file, args, options: { ...options, stdio } }, "spawnSync");
  const [outputs, pipes] = [child.pipes.map(() => new Output()), child.pipes.filter((pipe) => pipe !== undefined)];
  pipes.forEach((pipe) => setNonBlocking(toInt32(pipe)));
  const errno = child.error === undefined ? exchange(child, outputs, options) : undefined;
  pipes.forEach((pipe) => closeDescriptor(toInt32(pipe)));
  if (child.error !== undefined)
    return {
      error: child.error,
      status: null,
      signal: null,
      output: null,
      pid: 0,
      stdout: undefined,
      stderr: undefined,
    };
  if (errno !== undefined) killProcess(child.pid, options.killSignal);
  const [status, signal] = child.reap();
  const output = outputs.map((each, index) =>
    index === 0 || child.pipes[index] === undefined ? null : each.result(options.encoding),
  );
  const problem = errno && { error: spawnError(errno, "spawnSync", file, args) };
  return { ...problem, status, signal, output, pid: child.pid, stdout: output[1], stderr: output[2] };
}

export function spawnSync(file: string, args?: unknown, options?: unknown) {
  return runToEnd(commandOf(file, args, options));
}

export function execFileSync(file: string, args?: any, options?: unknown) {
  const command = commandOf(file, args, options);
  const result = runToEnd(command);
  if (command.options.stdio === undefined && result.stderr?.length > 0) process.stderr.write(result.stderr);
  if (result.error === undefined && result.status === 0) return result.stdout;
  throw Object.assign(
    result.error ??
      failure([file, ...(isArray(args) ? args : [])].join(" "), result.stderr?.length > 0 ? result.stderr : undefined),
    result,
  );
}

export function execSync(commandLine: string, options?: any) {
  return execFileSync(commandLine, { shell: true, ...options });
}
