// node:net, for TCP over IPv4. The only name that it resolves is `localhost`.

import { EventEmitter } from "./events.ts";
import { pushAvailable, WOULD_BLOCK } from "./internal/descriptors.ts";
import type { Callback } from "./internal/stream-end.ts";
import { Duplex } from "./internal/writable.ts";

export { connect as createConnection };

export function isIPv4(text: string): boolean {
  const parts = `${text}`.split(".");
  return parts.length === 4 && parts.every((part) => `${+part & 255}` === part);
}

export function isIPv6(text: string): boolean {
  const halves = `${text}`
    .replace(/%[\w.-]+$/, "")
    .replace(/(?<=:)[\d.]{7,}$/, (tail) => (isIPv4(tail) ? "0:0" : tail))
    .split("::");
  const groups = halves.flatMap((half) => (half === "" ? [] : half.split(":")));
  const isWhole = halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  return isWhole && groups.every((group) => /^[\da-f]{1,4}$/i.test(group));
}

export const isIP = (text: string) => (isIPv4(text) ? 4 : isIPv6(text) ? 6 : 0);

/** A host as a number, or undefined. */
function addressOfHost(host: string): number | undefined {
  const dotted = host === "localhost" || host === "::1" ? "127.0.0.1" : host === "::" ? "0.0.0.0" : host;
  return isIPv4(dotted) ? dotted.split(".").reduce((address, part) => (address << 8) | +part, 0) : undefined;
}

/** Opens a socket by `open`, and gives its descriptor or an error. */
function openSocket(syscall: string, host: string, port: unknown, open: (address: number) => number): any {
  const address = addressOfHost(host);
  if (address === undefined) return codedError(Error, "ENOTFOUND", `getaddrinfo ENOTFOUND ${host}`);
  const descriptor = open(address);
  if (descriptor >= 0) return descriptor;
  const error = systemError(descriptor, syscall);
  return Object.assign(error, { message: `${syscall} ${error.code} ${host}:${port}`, address: host, port });
}

function endpointOf(watch: unknown, isRemote: bool): any {
  if (!(watch instanceof Watch)) return undefined;
  const found = socketEndpoint(watch.descriptor, isRemote);
  const address = (found >> 16) as i32;
  return {
    address: `${address >>> 24}.${(address >> 16) & 255}.${(address >> 8) & 255}.${address & 255}`,
    family: "IPv4",
    port: (found as i32) & 0xffff,
  };
}

function closeWatch(watch: unknown): void {
  if (!(watch instanceof Watch)) return;
  setWatchEvents(watch, 0);
  closeDescriptor(watch.descriptor);
}

function keepAlive(watch: unknown, keepsAlive: bool): void {
  if (watch instanceof Watch) watch.keepsAlive = keepsAlive;
}

export class Socket extends Duplex {
  connecting = false;
  bytesRead = 0;
  bytesWritten = 0;
  #watch: unknown;
  #wantsInput = false;
  /** Goes on with a write that did not fit. */
  #resumeWrite: (() => void) | undefined;
  #idleTimer: any;

  constructor(options?: any) {
    super({ allowHalfOpen: false, ...options });
    if (options?.fd !== undefined) this.#attach(options.fd);
  }

  #attach(descriptor: number) {
    setNonBlocking(toInt32(descriptor));
    this.#watch = new Watch(toInt32(descriptor), () => {
      this.#idleTimer?.refresh();
      this.#resumeWrite?.();
      if (this.#wantsInput && !this.destroyed) this.#wantsInput = pushAvailable(toInt32(descriptor), this);
      this.#updateWatch();
    });
    this.read(0);
    this.#updateWatch();
  }

  #updateWatch() {
    const watch = this.#watch;
    if (watch instanceof Watch)
      setWatchEvents(watch, (this.#wantsInput ? READABLE : 0) | (this.#resumeWrite ? WRITABLE_EVENT : 0));
  }

  connect(...values: any[]) {
    const { port, host = "localhost" } =
      values[0] instanceof Obj
        ? values[0]
        : { port: values[0], host: values.find((value, index) => index > 0 && isText(value)) };
    if (isCallable(values.at(-1))) this.once("connect", values.at(-1));
    this.connecting = true;
    this.cork();
    scheduleCompletion(() => {
      if (this.destroyed) return;
      const outcome = openSocket("connect", host, port, (address) => connectSocket(toInt32(address), toInt32(port)));
      this.connecting = false;
      if (!isNumber(outcome)) return void this.destroy(outcome);
      this.#attach(outcome);
      this.uncork();
      this.emit("connect");
      this.emit("ready");
    });
    return this;
  }

  push(chunk: any, encoding?: string) {
    this.bytesRead += chunk?.length ?? 0;
    return super.push(chunk, encoding);
  }

  _read() {
    this.#wantsInput = true;
    this.#updateWatch();
  }

  _write(chunk: Uint8Array, encoding: string, done: Callback) {
    const watch = this.#watch;
    if (!(watch instanceof Watch)) return this.once("connect", () => this._write(chunk, encoding, done));
    const sent = sendBytes(watch.descriptor, viewOf(chunk).data, viewOf(chunk).length) as i32;
    this.bytesWritten += maxInt(sent, 0);
    const isFinished = sent === chunk.length || (sent < 0 && sent !== WOULD_BLOCK);
    this.#resumeWrite = isFinished ? undefined : () => this._write(chunk.subarray(maxInt(sent, 0)), encoding, done);
    this.#updateWatch();
    return isFinished && done(sent < 0 ? systemError(sent, "write") : undefined);
  }

  _final(done: Callback) {
    const watch = this.#watch;
    if (!(watch instanceof Watch)) return this.once("connect", () => this._final(done));
    shutDownSocket(watch.descriptor, 1);
    return done();
  }

  _destroy(error: unknown, done: Callback) {
    clearTimeout(this.#idleTimer);
    closeWatch(this.#watch);
    this.#watch = undefined;
    done(error);
  }

  address() {
    return endpointOf(this.#watch, false) ?? {};
  }
  get localPort() {
    return this.address().port;
  }
  get localAddress() {
    return this.address().address;
  }
  get remoteFamily() {
    return endpointOf(this.#watch, true)?.family;
  }
  get pending() {
    return this.#watch === undefined;
  }
  get readyState() {
    if (this.connecting) return "opening";
    return this.readable ? (this.writable ? "open" : "readOnly") : this.writable ? "writeOnly" : "closed";
  }
  destroySoon() {
    this.end(() => this.destroy());
  }
  get remoteAddress() {
    return endpointOf(this.#watch, true)?.address;
  }
  get remotePort() {
    return endpointOf(this.#watch, true)?.port;
  }
  ref() {
    return keepAlive(this.#watch, true) ?? this;
  }
  unref() {
    return keepAlive(this.#watch, false) ?? this;
  }

  setNoDelay(isOn = true) {
    const watch = this.#watch;
    if (watch instanceof Watch) setNoDelay(watch.descriptor, !!isOn);
    return this;
  }

  setKeepAlive(isOn = false) {
    const watch = this.#watch;
    if (watch instanceof Watch) setKeepAlive(watch.descriptor, !!isOn);
    return this;
  }

  setTimeout(delay: number, listener?: any) {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = delay > 0 ? setTimeout(() => this.emit("timeout"), delay).unref() : undefined;
    return listener ? this.once("timeout", listener) : this;
  }
}

export function connect(...values: any[]) {
  return new Socket({ allowHalfOpen: !!values[0]?.allowHalfOpen }).connect(...values);
}

export class Server extends EventEmitter {
  #watch: unknown;
  #allowHalfOpen: boolean;
  #connections = 0;

  constructor(options?: any, listener: any = options) {
    super();
    this.#allowHalfOpen = !!options?.allowHalfOpen;
    if (isCallable(listener)) this.on("connection", listener);
  }

  listen(...values: any[]) {
    const given =
      values[0] instanceof Obj
        ? values[0]
        : { port: values[0], host: values.find((value, index) => index > 0 && isText(value)) };
    const { port = 0, host = "0.0.0.0" } = isCallable(values[0]) ? {} : given;
    if (isCallable(values.at(-1))) this.once("listening", values.at(-1));
    const outcome = openSocket("listen", host, port, (address) => listenSocket(toInt32(address), toInt32(port), 511));
    if (isNumber(outcome)) {
      setNonBlocking(toInt32(outcome));
      this.#watch = new Watch(toInt32(outcome), () => this.#accept(acceptSocket(toInt32(outcome))));
      setWatchEvents(this.#watch as Watch, READABLE);
    }
    nextTick(() => (this.listening ? this.emit("listening") : isNumber(outcome) || this.emit("error", outcome)));
    return this;
  }

  #accept(descriptor: number) {
    if (descriptor < 0) return;
    this.#connections++;
    const socket = new Socket({ fd: descriptor, allowHalfOpen: this.#allowHalfOpen });
    socket.on("close", () => --this.#connections === 0 && !this.listening && this.emit("close"));
    this.emit("connection", socket);
  }

  close(callback?: any) {
    if (callback) this.once("close", callback);
    closeWatch(this.#watch);
    this.#watch = undefined;
    if (this.#connections === 0) nextTick(() => this.emit("close"));
    return this;
  }

  getConnections(callback: Callback) {
    nextTick(callback, null, this.#connections);
    return this;
  }
  get listening() {
    return this.#watch !== undefined;
  }
  address() {
    return endpointOf(this.#watch, false) ?? null;
  }
  ref() {
    return keepAlive(this.#watch, true) ?? this;
  }
  unref() {
    return keepAlive(this.#watch, false) ?? this;
  }
  [Symbol.asyncDispose]() {
    return new Promise((resolve) => this.close(resolve));
  }
}

export function createServer(options?: unknown, listener?: unknown) {
  return new Server(options, listener);
}
