import { EventEmitter } from "node:events";
import { Duplex } from "node:stream";

export interface AddressInfo {
  address: string;
  family: string;
  port: number;
}

export class Socket extends Duplex {
  readonly remoteAddress: string | undefined;
  readonly remotePort: number | undefined;
  setNoDelay(enabled?: boolean): this;
  setTimeout(milliseconds: number, onTimeout?: () => void): this;
}

export class Server extends EventEmitter {
  readonly listening: boolean;
  /** Port 0 takes any free one, which `address` then tells. */
  listen(
    port?: number | string | object,
    host?: string | (() => void),
    onListening?: () => void,
  ): this;
  address(): AddressInfo | string | null;
  close(onClosed?: (error?: Error) => void): this;
}

export function createServer(onConnection?: (socket: Socket) => void): Server;
export function createServer(
  options: object,
  onConnection?: (socket: Socket) => void,
): Server;
export function connect(
  port: number | string | object,
  host?: string | (() => void),
  onConnected?: () => void,
): Socket;
export { connect as createConnection };
/** 4, 6, or 0 if the text is no address. */
export function isIP(text: string): number;
