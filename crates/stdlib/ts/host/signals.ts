// Signals. One that has a listener is held back, and read from a descriptor in the event loop.

/** @runtime ark_js_catch_signals writes */
declare function catchSignals(descriptor: i32, signals: i64): i64;
/** @runtime ark_js_send_signal writes thread */
declare function sendSignal(target: i32, signal: i32): i64;

const SIGNALS: any = {
  __proto__: null,
  SIGHUP: 1,
  SIGINT: 2,
  SIGQUIT: 3,
  SIGILL: 4,
  SIGTRAP: 5,
  SIGABRT: 6,
  SIGBUS: 7,
  SIGFPE: 8,
  SIGKILL: 9,
  SIGUSR1: 10,
  SIGSEGV: 11,
  SIGUSR2: 12,
  SIGPIPE: 13,
  SIGALRM: 14,
  SIGTERM: 15,
  SIGSTKFLT: 16,
  SIGCHLD: 17,
  SIGCONT: 18,
  SIGSTOP: 19,
  SIGTSTP: 20,
  SIGTTIN: 21,
  SIGTTOU: 22,
  SIGURG: 23,
  SIGXCPU: 24,
  SIGXFSZ: 25,
  SIGVTALRM: 26,
  SIGPROF: 27,
  SIGWINCH: 28,
  SIGIO: 29,
  SIGPWR: 30,
  SIGSYS: 31,
};
const SIGNAL_RECORD_SIZE = 128;

function signalNumber(signal: any): i32 {
  return toInt32(
    isInt(signal)
      ? signal
      : (SIGNALS[signal] ?? rethrow(codedError(TypeError, "ERR_UNKNOWN_SIGNAL", `Unknown signal: ${signal}`))),
  );
}

function signalName(number: number): string | undefined {
  return Object.keys(SIGNALS).find((name) => SIGNALS[name] === number);
}

let signalWatch: Watch | null = null;

function emitSignals(): void {
  const record = new Bytes(SIGNAL_RECORD_SIZE);
  while (readBytes(signalWatch!.descriptor, addressOfByte(record, 0), record.length) > 0)
    process.emit(signalName(record[0]), signalName(record[0]), record[0]);
}

/** Follows a change to the listeners of `process` for an event. */
function updateSignals(name: PropertyKey): void {
  if (SIGNALS[name] === undefined) return;
  let wanted: i64 = 0;
  for (const each of process.eventNames()) if (each in SIGNALS) wanted |= (1 as i64) << (signalNumber(each) - 1);
  const descriptor = checkedCall(
    catchSignals(signalWatch === null ? -1 : signalWatch.descriptor, wanted),
    "uv_signal_start",
  );
  signalWatch ??= new Watch(toInt32(descriptor), emitSignals);
  signalWatch!.keepsAlive = false;
  setWatchEvents(signalWatch!, wanted === 0 ? 0 : READABLE);
}

function killProcess(target: number, signal: unknown = "SIGTERM"): boolean {
  const result = sendSignal(toInt32(target), signalNumber(signal));
  if (result >= 0) return true;
  const error = systemError(result, "kill");
  throw Object.assign(error, { message: `kill ${error.code}` });
}
