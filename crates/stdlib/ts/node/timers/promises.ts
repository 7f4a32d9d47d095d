// node:timers/promises

function after(start: (done: () => void) => any, value: unknown, options: any): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = start(() => {
      stop();
      resolve(value);
    });
    if (options?.ref === false) timer.unref();
    const stop = watchSignal(options?.signal, (error) => {
      clearTimeout(timer);
      reject(error);
    });
  });
}

function delayedValue(delay?: number, value?: unknown, options?: unknown) {
  return after((done) => setTimeout(done, delay), value, options);
}

function nextTurn(value?: unknown, options?: unknown) {
  return after((done) => setImmediate(done), value, options);
}

async function* repeatedly(delay?: number, value?: unknown, options?: unknown) {
  for (;;) yield await delayedValue(delay, value, options);
}

export { delayedValue as setTimeout, nextTurn as setImmediate, repeatedly as setInterval };
export const scheduler = {
  wait: (delay: number, options?: unknown) => delayedValue(delay, undefined, options),
  yield: () => nextTurn(),
};
