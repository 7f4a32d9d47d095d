// node:http. A client request has a connection of its own.

import { IncomingMessage, MessageReader, OutgoingMessage } from "./internal/http-messages.ts";
import { STATUS_CODES } from "./internal/http-statuses.ts";
import { connect, Server as NetServer } from "./net.ts";

export { IncomingMessage, OutgoingMessage, STATUS_CODES };

export const METHODS = ["CONNECT", "DELETE", "GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT", "TRACE"];

const KEEP_ALIVE_SECONDS = 5;

function statusHasBody(code: number): boolean {
  return code >= 200 && code !== 204 && code !== 304;
}

const pairsOf = (list: unknown[]) => list.flatMap((name, index) => (index % 2 === 0 ? [[name, list[index + 1]]] : []));

export class ServerResponse extends OutgoingMessage {
  statusCode = 200;
  statusMessage: string | undefined;
  sendDate = true;
  shouldKeepAlive: boolean;

  constructor(public req: IncomingMessage) {
    super(req.socket);
    this.shouldKeepAlive = req.httpVersion === "1.1" && req.headers.connection?.toLowerCase() !== "close";
  }

  startLine() {
    return `HTTP/1.1 ${this.statusCode} ${(this.statusMessage ??= (STATUS_CODES as any)[this.statusCode] ?? "unknown")}`;
  }

  defaultHeaders(): [string, string][] {
    const headers: [string, string][] = this.sendDate ? [["Date", new Date().toUTCString()]] : [];
    this.shouldKeepAlive &&= this.getHeader("connection") !== "close";
    if (!this.shouldKeepAlive) return [...headers, ["Connection", "close"]];
    return [...headers, ["Connection", "keep-alive"], ["Keep-Alive", `timeout=${KEEP_ALIVE_SECONDS}`]];
  }

  allowsBody() {
    return this.req.method !== "HEAD" && statusHasBody(this.statusCode);
  }

  writeHead(code: number, ...rest: any[]) {
    if (this.headersSent)
      throw codedError(Error, "ERR_HTTP_HEADERS_SENT", "Cannot write headers after they are sent to the client");
    this.statusCode = code;
    if (isText(rest[0])) this.statusMessage = rest.shift();
    for (const [name, value] of isArray(rest[0]) ? pairsOf(rest[0].flat()) : Object.entries(rest[0] ?? {}))
      this.setHeader(name, value);
    this.fixHead();
    return this;
  }
}

export class Server extends NetServer {
  /** Each connection's responses that are not finished. Only the first may write. */
  #responses = new Map<any, ServerResponse[]>();

  constructor(options?: any, listener: any = options) {
    super({ allowHalfOpen: true }, (socket: unknown) => this.#serve(socket));
    if (isCallable(listener)) this.on("request", listener);
  }

  #serve(socket: any) {
    const queue: ServerResponse[] = [];
    this.#responses.set(socket.setNoDelay(), queue);
    socket.on("error", () => {}).on("end", () => queue.length === 0 && socket.end());
    socket.on("close", () => {
      this.#responses.delete(socket);
      for (const response of queue) response.destroy();
    });
    const onHead = (message: IncomingMessage, [method, url]: string[]) =>
      Object.assign(message, { method, url }) && "sized";
    const onRequest = (request: IncomingMessage) => {
      const response = new ServerResponse(request);
      if (queue.push(response) > 1) response.cork();
      response.on("finish", () => {
        queue.shift();
        queue[0]?.uncork();
        if (request.readableFlowing === null) request.resume();
        if (!response.shouldKeepAlive || (queue.length === 0 && (socket.readableEnded || !this.listening)))
          socket.end(() => socket.destroy());
      });
      this.emit("request", request, response);
    };
    new MessageReader(socket, onHead, onRequest, () =>
      socket.pause().end("HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\n", () => socket.destroy()),
    );
  }

  setTimeout(delay: number, listener?: any) {
    this.on("connection", (socket: any) =>
      socket.setTimeout(delay, () => this.emit("timeout", socket) || socket.destroy()),
    );
    return listener ? this.on("timeout", listener) : this;
  }

  closeIdleConnections() {
    for (const [socket, queue] of this.#responses) if (queue.length === 0) socket.destroy();
  }

  closeAllConnections() {
    for (const socket of this.#responses.keys()) socket.destroy();
  }

  close(callback?: unknown) {
    this.closeIdleConnections();
    return super.close(callback);
  }
}

export function createServer(options?: unknown, listener?: unknown) {
  return new Server(options, listener);
}

/** It holds options only, since no connection is used twice. */
export class Agent {
  constructor(public options: unknown = {}) {}

  destroy() {}
}

export class ClientRequest extends OutgoingMessage {
  method: string;
  path: string;
  #hasBody = false;

  constructor(options: any) {
    const [host, port] = [options.hostname ?? options.host ?? "localhost", +(options.port || 80)];
    super(connect(port, host));
    this.method = (options.method ?? "GET").toUpperCase();
    this.path = options.path ?? "/";
    for (const [name, value] of Object.entries(options.headers ?? {})) this.setHeader(name, value);
    if (!this.hasHeader("host")) this.setHeader("Host", port === 80 ? host : `${host}:${port}`);
    if (options.agent === false && !this.hasHeader("connection")) this.setHeader("Connection", "close");
    if (options.auth) this.setHeader("Authorization", `Basic ${Buffer.from(options.auth).toString("base64")}`);
    let isAnswered = false;
    const fail = (error: unknown) => {
      this.socket.destroy();
      if (!isAnswered) (isAnswered = true) && this.emit("error", error);
    };
    const onHead = (response: IncomingMessage, [, code, ...words]: string[]) => {
      Object.assign(response, { statusCode: +code, statusMessage: words.join(" ") });
      return this.method !== "HEAD" && statusHasBody(+code) ? "open" : "none";
    };
    const onResponse = (response: IncomingMessage) => {
      if (response.statusCode! < 200) return;
      isAnswered = true;
      watchSignal(options.signal, (error) => response.complete || response.destroy(error));
      response.on("close", () => this.socket.destroy());
      this.socket.on("data", () => response.complete && this.socket.destroy());
      nextTick(() => response.complete && this.socket.destroy());
      if (!this.emit("response", response)) response.resume();
    };
    new MessageReader(this.socket, onHead, onResponse, fail);
    this.socket.on("connect", () => this.socket.setNoDelay()).on("error", fail);
    this.socket.on("close", () => fail(codedError(Error, "ECONNRESET", "socket hang up")));
    watchSignal(options.signal, fail);
    if (options.timeout) this.setTimeout(options.timeout);
  }

  startLine() {
    return `${this.method} ${this.path} HTTP/1.1`;
  }
  defaultHeaders(): [string, string][] {
    return [["Connection", "keep-alive"]];
  }
  allowsBody() {
    return this.#hasBody || !["GET", "HEAD", "DELETE", "OPTIONS"].includes(this.method);
  }

  fixHead(length?: number) {
    this.#hasBody ||= length !== 0;
    super.fixHead(length);
  }

  abort() {
    this.destroy();
  }

  destroy(error?: unknown) {
    // Having sent everything does not end the exchange.
    if (error !== undefined || !this.writableFinished) this.socket.destroy(error);
    return this;
  }
}

export function request(...values: any[]) {
  const url = isText(values[0]) || values[0] instanceof URL ? new URL(values.shift()) : undefined;
  if (url !== undefined && url.protocol !== "http:")
    throw codedError(TypeError, "ERR_INVALID_PROTOCOL", `Protocol "${url.protocol}" not supported. Expected "http:"`);
  const target = url && { hostname: url.hostname, port: url.port, path: url.pathname + url.search };
  const outgoing = new ClientRequest({ ...target, ...(isCallable(values[0]) ? undefined : values[0]) });
  return isCallable(values.at(-1)) ? outgoing.once("response", values.at(-1)) : outgoing;
}

export function get(...values: unknown[]) {
  return request(...values).end();
}
