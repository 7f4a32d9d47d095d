// node:readline, without line editing: a terminal's own line discipline does that.

import { EventEmitter, on } from "./events.ts";
import { StringDecoder } from "./string_decoder.ts";

export * as promises from "./readline/promises.ts";
export { clearScreenDown, clearTerminalLine as clearLine, placeCursor as cursorTo, shiftCursor as moveCursor };

export class Interface extends EventEmitter {
  input: any;
  output: any;
  closed = false;
  #prompt: string;
  #partial = "";
  #followsReturn = false;
  #answer: ((line: string) => void) | undefined;
  #stop: () => void;

  constructor(options: any, output?: unknown) {
    super();
    const settings = isCallable(options.on) ? { input: options, output } : options;
    this.input = settings.input;
    this.output = settings.output;
    this.#prompt = settings.prompt ?? "> ";
    const decoder = new StringDecoder();
    const onData = (chunk: unknown) => this.write(decoder.write(chunk));
    const onEnd = () => {
      if (this.#partial !== "") this.#deliver(this.#partial);
      this.close();
    };
    this.input
      .on("data", onData)
      .on("end", onEnd)
      .on("error", (error: unknown) => this.emit("error", error))
      .resume();
    this.#stop = () => this.input.off("data", onData).off("end", onEnd).pause();
    watchSignal(settings.signal, () => this.close());
  }

  #deliver(line: string) {
    const answer = this.#answer;
    this.#answer = undefined;
    if (answer === undefined) this.emit("line", line);
    else answer(line);
  }

  write(given: string) {
    const text = toStr(given);
    let start: i32 = 0;
    for (let index: i32 = 0; index < text.length; index++) {
      const unit = unitAt(text, index);
      if (unit !== 0x0a && unit !== 0x0d) continue;
      const isSecondHalf = unit === 0x0a && index === start && this.#followsReturn;
      this.#followsReturn = unit === 0x0d;
      const line = this.#partial + substring(text, start, index);
      this.#partial = "";
      start = index + 1;
      if (!isSecondHalf) this.#deliver(line);
    }
    if (start < text.length) this.#followsReturn = false;
    this.#partial += substring(text, start, text.length);
  }

  question(query: string, ...rest: any[]) {
    if (this.closed) throw codedError(Error, "ERR_USE_AFTER_CLOSE", "readline was closed");
    this.#answer = rest.at(-1);
    this.output?.write(query);
    this.resume();
  }

  setPrompt(prompt: string) {
    this.#prompt = prompt;
  }
  getPrompt() {
    return this.#prompt;
  }
  prompt() {
    this.resume().output?.write(this.#prompt);
  }
  pause() {
    return this.input.pause() && this;
  }
  resume() {
    return this.input.resume() && this;
  }
  [Symbol.dispose]() {
    this.close();
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.#stop();
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    const lines = on(this, "line", { close: ["close"] });
    const first = (result: any) => (result.done ? result : iteratorResult(result.value[0], false));
    return {
      __proto__: AsyncIterator.prototype,
      next: () => lines.next().then(first),
      return: () => (this.close(), lines.return!()),
    };
  }
}

export function createInterface(options: unknown, output?: unknown) {
  return new Interface(options, output);
}
