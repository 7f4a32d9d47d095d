// `stream.pipeline`.

import { Readable } from "./readable.ts";
import { type Callback, finished } from "./stream-end.ts";

export function pipeline(...values: any[]) {
  const callback = requireCallback(values.pop()) as Callback;
  const stages: any[] = values.length === 1 ? [...values[0]] : values;
  const options = isCallable(stages.at(-1)) || isCallable(stages.at(-1).on) ? {} : stages.pop();
  const streams: any[] = [];
  let pending = 1;
  let result: unknown;
  const settle = (error?: unknown) => {
    if (pending === 0 || (!error && --pending > 0)) return;
    pending = 0;
    for (const stream of error ? streams : []) stream.destroy(error);
    nextTick(callback, error, result);
  };
  let source: any;
  stages.forEach((stage, index) => {
    const isLast = index === stages.length - 1;
    const made = isCallable(stage) ? (index === 0 ? stage(options) : stage(source, options)) : stage;
    if (isLast && isCallable(made?.then))
      return (pending++, made.then((value: unknown) => ((result = value), settle()), settle));
    const stream = isCallable(made.on) ? made : Readable.from(made);
    const keepsOpen = isLast && (options.end === false || !isCallable(stream.destroy));
    if (stream === stage && index > 0) source.pipe(stream, { end: !keepsOpen });
    else if (isLast) stream.resume();
    source = stream;
    if (keepsOpen) return undefined;
    streams.push(stream);
    pending++;
    return finished(stream, { readable: !isLast || stream !== stage, writable: index > 0 }, settle);
  });
  watchSignal(options.signal, settle);
  settle();
  return source;
}
