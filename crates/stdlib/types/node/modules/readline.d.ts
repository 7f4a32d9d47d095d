import { EventEmitter } from "node:events";

export interface ReadLineOptions {
  input: object;
  output?: object;
  prompt?: string;
  terminal?: boolean;
  crlfDelay?: number;
}

/** Reads a stream line by line, through its `line` event or `for await`. */
export class Interface extends EventEmitter {
  question(prompt: string, onAnswer: (answer: string) => void): void;
  prompt(): void;
  close(): void;
  [Symbol.asyncIterator](): AsyncIterableIterator<string>;
  [Symbol.dispose](): void;
}

export function createInterface(
  input: ReadLineOptions | NodeJS.ReadableStream,
  output?: object,
): Interface;
export * as promises from "node:readline/promises";
export function clearLine(
  stream: object,
  direction: -1 | 0 | 1,
  callback?: () => void,
): boolean;
export function cursorTo(
  stream: object,
  column: number,
  row?: number,
  callback?: () => void,
): boolean;
export function moveCursor(
  stream: object,
  right: number,
  down: number,
  callback?: () => void,
): boolean;
