// Reading and writing HTTP/1.1 messages.

import { Readable } from "./readable.ts";
import type { Callback } from "./stream-end.ts";
import { Writable } from "./writable.ts";

const LONGEST_HEAD = 16384;

export class IncomingMessage extends Readable {
  httpVersion = "1.1";
  httpVersionMajor = 1;
  httpVersionMinor = 1;
  complete = false;
  rawHeaders: string[] = [];
  headers: any = {};
  method: string | null = null;
  url = "";
  statusCode: number | null = null;
  statusMessage: string | null = null;

  constructor(public socket: any) {
    super();
  }

  get connection() {
    return this.socket;
  }

  setTimeout(delay: number, listener?: unknown) {
    this.socket.setTimeout(delay, listener);
    return this;
  }

  _read() {
    this.socket.resume();
  }
}

function addHeader(message: IncomingMessage, line: string): void {
  const [given, rest] = cutAt(line, ":");
  if (rest === undefined || given === "" || given.trim() !== given) throw parseError("Invalid header token");
  const [name, value] = [given.toLowerCase(), rest.trim()];
  const earlier = Object.hasOwn(message.headers, name) ? message.headers[name] : undefined;
  message.rawHeaders.push(given, value);
  define(
    message.headers,
    name,
    name === "set-cookie"
      ? [...(earlier ?? []), value]
      : earlier === undefined
        ? value
        : earlier + (name === "cookie" ? "; " : ", ") + value,
  );
}

function parseError(reason: string): unknown {
  return codedError(Error, "HPE_INVALID", `Parse Error: ${reason}`);
}

/** Splits what comes from a socket into messages. */
export class MessageReader {
  #pending = Buffer.alloc(0);
  #message: IncomingMessage | undefined;
  #remaining = 0;
  /** The line that comes once the current bytes are read, if the body is chunked. */
  #expects: "size" | "blank" | "trailer" | undefined;

  /** `onHead` fills in the first line's parts, and says whether a body with no length runs to the end. */
  constructor(
    readonly socket: any,
    readonly onHead: (message: IncomingMessage, words: string[]) => "none" | "sized" | "open",
    readonly onMessage: (message: IncomingMessage) => void,
    onError: (error: unknown) => void,
  ) {
    socket.on("data", (chunk: Uint8Array) => {
      this.#pending = this.#pending.length === 0 ? chunk : Buffer.concat([this.#pending, chunk]);
      for (let fresh; !socket.destroyed;) {
        try {
          fresh = this.#step();
        } catch (error: any) {
          // Anything else came from a listener of the body.
          if (error?.code !== "HPE_INVALID") throw error;
          return onError(error);
        }
        if (fresh === false) return;
        if (fresh !== true) onMessage(fresh);
      }
    });
    socket.on("end", () => this.#remaining === Infinity && this.#finish());
    socket.on("close", () =>
      this.#message?.destroy(
        this.#message.listenerCount("error") > 0 ? codedError(Error, "ECONNRESET", "aborted") : undefined,
      ),
    );
  }

  #takeUntil(mark: string): string | undefined {
    const end = this.#pending.indexOf(mark);
    if ((end < 0 ? this.#pending.length : end) > LONGEST_HEAD) throw parseError("Header overflow");
    if (end < 0) return undefined;
    const text = this.#pending.toString("latin1", 0, end);
    this.#pending = this.#pending.subarray(end + mark.length);
    return text;
  }

  #finish(): true {
    this.#message!.complete = true;
    this.#message!.push(null);
    this.#message = this.#expects = undefined;
    this.#remaining = 0;
    return true;
  }

  /** Gives a new message, or whether it got anywhere. */
  #step(): IncomingMessage | boolean {
    if (this.#message === undefined) return this.#start();
    if (this.#remaining > 0) {
      const part = this.#pending.subarray(0, Math.min(this.#remaining, this.#pending.length));
      this.#pending = this.#pending.subarray(part.length);
      this.#remaining -= part.length;
      if (part.length > 0 && !this.#message.push(part) && this.#remaining > 0 && !this.#message.destroyed)
        this.socket.pause();
      return part.length > 0;
    }
    if (this.#expects === undefined) return this.#finish();
    const line = this.#takeUntil("\r\n");
    if (line === undefined) return false;
    if (this.#expects === "trailer") return line !== "" || this.#finish();
    if (this.#expects === "size") this.#remaining = parseInt(line, 16);
    if (!(this.#remaining >= 0)) throw parseError("Invalid character in chunk size");
    this.#expects = this.#expects === "blank" ? "size" : this.#remaining === 0 ? "trailer" : "blank";
    return true;
  }

  #start(): IncomingMessage | boolean {
    const lines = this.#takeUntil("\r\n\r\n")?.trimStart().split("\r\n");
    if (lines === undefined) return false;
    const message = new IncomingMessage(this.socket);
    const words = lines[0].split(" ");
    const version = words.find((word) => word.startsWith("HTTP/1."));
    if (version === undefined || words.length < 2) throw parseError("Expected HTTP/");
    message.httpVersion = version.slice(5);
    message.httpVersionMinor = +version.slice(7);
    for (const line of lines.slice(1)) addHeader(message, line);
    const body = this.onHead(message, words);
    const { "transfer-encoding": coding, "content-length": length } = message.headers;
    if (length !== undefined && (coding !== undefined || !Number.isSafeInteger(+length) || length < 0))
      throw parseError("Invalid Content-Length");
    if (body !== "none" && coding !== undefined) this.#expects = "size";
    else if (body !== "none") this.#remaining = length === undefined ? (body === "open" ? Infinity : 0) : +length;
    return (this.#message = message);
  }
}

export abstract class OutgoingMessage extends Writable {
  headersSent = false;
  /** By lower-case name: the name as given, and the value. */
  #headers = new Map<string, [string, any]>();
  /** The head, from when it is fixed until it is sent. */
  #head = "";
  #isChunked = false;

  constructor(public socket: any) {
    super();
  }

  abstract startLine(): string;
  /** The headers that are sent unless the program sets them. */
  abstract defaultHeaders(): [string, string][];
  abstract allowsBody(): boolean;

  setHeader(name: string, value: unknown) {
    if (this.headersSent)
      throw codedError(Error, "ERR_HTTP_HEADERS_SENT", "Cannot set headers after they are sent to the client");
    if ([name, value].flat().some((part) => `${part}`.includes("\n") || `${part}`.includes("\r"))) {
      throw codedError(TypeError, "ERR_INVALID_CHAR", `Invalid character in header content ["${name}"]`);
    }
    this.#headers.set(name.toLowerCase(), [name, value]);
    return this;
  }

  get connection() {
    return this.socket;
  }
  get finished() {
    return this.writableEnded;
  }

  setHeaders(headers: Iterable<[string, unknown]>) {
    for (const [name, value] of headers) this.setHeader(name, value);
    return this;
  }

  setTimeout(delay: number, listener?: any) {
    this.socket.setTimeout(delay, () => this.emit("timeout"));
    return listener ? this.once("timeout", listener) : this;
  }

  getRawHeaderNames() {
    return [...this.#headers.values()].map(([name]) => name);
  }
  appendHeader(name: string, value: unknown) {
    return this.setHeader(name, this.hasHeader(name) ? [this.getHeader(name), value].flat() : value);
  }
  getHeader(name: string) {
    return this.#headers.get(name.toLowerCase())?.[1];
  }
  hasHeader(name: string) {
    return this.#headers.has(name.toLowerCase());
  }
  removeHeader(name: string) {
    this.#headers.delete(name.toLowerCase());
  }
  getHeaderNames() {
    return [...this.#headers.keys()];
  }
  getHeaders() {
    return Object.assign(
      Object.create(null),
      Object.fromEntries([...this.#headers].map(([name, [, value]]) => [name, value])),
    );
  }
  flushHeaders() {
    this.write("");
  }

  /** Fixes the head. `length` is that of the whole body, if it is known. */
  fixHead(length?: number) {
    if (this.headersSent) return;
    const headers = [...this.#headers.values(), ...this.defaultHeaders().filter(([name]) => !this.hasHeader(name))];
    const needsFraming = this.allowsBody() && !this.hasHeader("content-length") && !this.hasHeader("transfer-encoding");
    if (needsFraming)
      headers.push(length === undefined ? ["Transfer-Encoding", "chunked"] : ["Content-Length", length]);
    this.#isChunked = needsFraming ? length === undefined : this.getHeader("transfer-encoding") === "chunked";
    const lines = headers.flatMap(([name, values]) => [values].flat().map((value) => `${name}: ${value}\r\n`));
    this.#head = `${this.startLine()}\r\n${lines.join("")}\r\n`;
    this.headersSent = true;
  }

  #send(before: string, body: Uint8Array, after: string, done: Callback) {
    const bytes = Buffer.concat([Buffer.from(this.#head + before, "latin1"), body, Buffer.from(after)]);
    this.#head = "";
    if (bytes.length === 0 || !this.socket.writable) done();
    else this.socket.write(bytes, () => done());
  }

  write(chunk: unknown, encoding?: unknown, callback?: unknown) {
    this.fixHead();
    return super.write(chunk, encoding, callback);
  }

  end(...values: any[]) {
    this.fixHead(
      values[0] == null || isCallable(values[0])
        ? 0
        : Buffer.byteLength(values[0], isText(values[1]) ? values[1] : undefined),
    );
    return super.end(...values);
  }

  _write(chunk: Uint8Array, _encoding: string, done: Callback) {
    if (this.#isChunked && chunk.length > 0) this.#send(`${chunk.length.toString(16)}\r\n`, chunk, "\r\n", done);
    else this.#send("", this.allowsBody() ? chunk : Buffer.alloc(0), "", done);
  }

  _final(done: Callback) {
    this.#send(this.#isChunked ? "0\r\n\r\n" : "", Buffer.alloc(0), "", done);
  }
}
