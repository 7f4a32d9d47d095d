// node:readline/promises

import { Interface as CallbackInterface } from "../readline.ts";

export class Interface extends CallbackInterface {
  question(query: string, options?: any) {
    return new Promise((resolve, reject) => {
      watchSignal(options?.signal, reject);
      super.question(query, resolve);
    });
  }
}

export function createInterface(options: unknown, output?: unknown) {
  return new Interface(options, output);
}
