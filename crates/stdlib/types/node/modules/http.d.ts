import { Server as NetServer, type Socket } from "node:net";
import { Readable, Writable } from "node:stream";

/** Names are in lower case. Only `set-cookie` has a list. */
export interface IncomingHttpHeaders extends NodeJS.Dict<any> {
  "content-length"?: string;
  "content-type"?: string;
  "set-cookie"?: string[];
}

export interface OutgoingHttpHeaders extends NodeJS.Dict<
  number | string | string[]
> {}

export class IncomingMessage extends Readable {
  method?: string;
  url?: string;
  statusCode?: number;
  statusMessage?: string;
  httpVersion: string;
  headers: IncomingHttpHeaders;
  socket: Socket;
}

export class OutgoingMessage extends Writable {
  readonly headersSent: boolean;
  setHeader(name: string, value: number | string | readonly string[]): this;
  getHeader(name: string): number | string | string[] | undefined;
  removeHeader(name: string): void;
}

export class ServerResponse<
  Request extends IncomingMessage = IncomingMessage,
> extends OutgoingMessage {
  statusCode: number;
  statusMessage: string;
  readonly req: Request;
  writeHead(
    status: number,
    message?: string | OutgoingHttpHeaders,
    headers?: OutgoingHttpHeaders,
  ): this;
}

export class ClientRequest extends OutgoingMessage {}

export class Server extends NetServer {
  closeAllConnections(): void;
}

export type RequestListener = (
  request: IncomingMessage,
  response: ServerResponse,
) => void;
type ResponseListener = (response: IncomingMessage) => void;

export interface RequestOptions {
  host?: string;
  hostname?: string;
  port?: number | string;
  path?: string;
  method?: string;
  headers?: OutgoingHttpHeaders;
}

export const STATUS_CODES: { [status: number | string]: string | undefined };
export function createServer(onRequest?: RequestListener): Server;
export function createServer(
  options: object,
  onRequest?: RequestListener,
): Server;
export function request(
  target: RequestOptions | string | URL,
  onResponse?: ResponseListener,
): ClientRequest;
export function request(
  url: string | URL,
  options: RequestOptions,
  onResponse?: ResponseListener,
): ClientRequest;
/** Like `request`, and it ends the request at once. */
export const get: typeof request;
