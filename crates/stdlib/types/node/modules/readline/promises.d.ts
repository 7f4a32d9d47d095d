import { Interface as Lines, type ReadLineOptions } from "node:readline";

export class Interface extends Lines {
  question(prompt: string, options?: object): Promise<string>;
}

export function createInterface(
  input: ReadLineOptions | NodeJS.ReadableStream,
  output?: object,
): Interface;
