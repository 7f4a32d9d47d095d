// node:timers

export {
  setTimeout,
  setInterval,
  setImmediate,
  clearTimeout,
  clearTimeout as clearInterval,
  clearTimeout as clearImmediate,
};
export * as promises from "./timers/promises.ts";
