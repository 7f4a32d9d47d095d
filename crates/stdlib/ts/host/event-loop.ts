// The event loop: timers, completed and pending input and output, then immediates, as Node orders them.

/** Waits for `struct pollfd`s, two `i32`s each, or for so many milliseconds. @runtime ark_js_poll fills thread */
declare function pollDescriptors(requests: Ints, count: i32, timeout: i32): void;

const READABLE = 1;
const WRITABLE_EVENT = 4;

/** An error with one of Node's codes. */
function codedError(kind: any, code: string, message: string): any {
  const error = new kind(message);
  error.code = code;
  return error;
}

function requireCallback(callback: unknown): unknown {
  if (!isCallable(callback))
    throw codedError(
      TypeError,
      "ERR_INVALID_ARG_TYPE",
      `The "callback" argument must be of type function. Received ${describe(callback)}`,
    );
  return callback;
}

/** @struct */
class TickQueue extends JobQueue {
  override run(): void {
    do {
      this.drain();
      microtaskStage?.run();
    } while (this.first !== null);
  }
}

const ticks: TickQueue = {};

function nextTick(callback: unknown, ...values: unknown[]) {
  tickStage = ticks;
  ticks.add(new CallbackJob(requireCallback(callback), values as Arr));
}

function queueMicrotask(callback: unknown): void {
  enqueue(new CallbackJob(requireCallback(callback), newList()));
}

/** A timeout, an interval or an immediate. @struct */
class Timer extends Obj {
  isActive: bool;
  keepsAlive: bool = true;
  id: i32 = ++eventLoop.timerCount;
  /** The order of its latest entry in the queue. Earlier entries are stale. */
  turn: f64;

  constructor(
    shape: Shape,
    readonly callback: unknown,
    readonly values: Arr,
    readonly delay: f64,
    readonly repeats: bool,
  ) {
    super(shape);
  }

  setState(isActive: bool, keepsAlive: bool): void {
    eventLoopStage = eventLoop;
    if (this.isActive && this.keepsAlive) eventLoop.liveTimers--;
    this.isActive = isActive;
    this.keepsAlive = keepsAlive;
    if (isActive && keepsAlive) eventLoop.liveTimers++;
    if (!isActive) eventLoop.byNumber?.unlink(this.id);
  }

  start(): Timer {
    this.setState(true, this.keepsAlive);
    this.turn = ++eventLoop.turnCount;
    eventLoop.schedule(new Deadline(this, eventLoop.now() + this.delay, this.turn));
    return this;
  }

  fire(): void {
    if (this.repeats) this.start();
    else this.setState(false, this.keepsAlive);
    applyList(this.callback, this, undefined, this.values);
    runPendingJobs();
  }
}

/** @struct */
class Deadline {
  constructor(
    readonly timer: Timer,
    readonly time: f64,
    readonly turn: f64,
  ) {}

  isStale(): bool {
    return !this.timer.isActive || this.timer.turn !== this.turn;
  }
}

function isSooner(left: unknown, right: unknown): bool {
  const first = left as Deadline;
  const second = right as Deadline;
  return first.time < second.time || (first.time === second.time && first.turn < second.turn);
}

/** A descriptor that something waits to read or write. @struct */
class Watch {
  events: i32;
  keepsAlive: bool = true;

  constructor(
    readonly descriptor: i32,
    readonly onReady: unknown,
  ) {}
}

/** @struct */
class EventLoop extends Stage {
  /** A binary heap. */
  deadlines: Arr;
  immediates: Arr;
  nextImmediate: i32;
  completions: JobQueue;
  watches: Arr;
  /** The timers that have been turned into numbers. */
  byNumber: MapData | null;
  liveTimers: i32;
  timerCount: i32;
  turnCount: f64;
  /** In milliseconds. Timers that are set in one turn count from one moment, so their order is that of their delays. */
  clock: f64;

  now(): f64 {
    const exact = (monotonicNanoseconds() as f64) / 1e6;
    if (exact - this.clock > 1) this.clock = exact;
    return this.clock;
  }

  schedule(deadline: Deadline): void {
    const heap = this.deadlines;
    append(heap, deadline);
    for (let at = heap.length - 1; at > 0 && isSooner(deadline, heap.elements[(at - 1) >> 1]); at = (at - 1) >> 1) {
      heap.elements[at] = heap.elements[(at - 1) >> 1];
      heap.elements[(at - 1) >> 1] = deadline;
    }
  }

  dropSoonest(): void {
    const heap = this.deadlines;
    const last = heap.elements[--heap.length];
    heap.elements[heap.length] = undefined;
    let at: i32 = 0;
    for (let child: i32 = 1; child < heap.length; child = at * 2 + 1) {
      if (child + 1 < heap.length && isSooner(heap.elements[child + 1], heap.elements[child])) child++;
      if (!isSooner(heap.elements[child], last)) break;
      heap.elements[at] = heap.elements[child];
      at = child;
    }
    if (heap.length > 0) heap.elements[at] = last;
  }

  soonest(): Deadline | null {
    while (this.deadlines.length > 0 && (this.deadlines.elements[0] as Deadline).isStale()) this.dropSoonest();
    return this.deadlines.length > 0 ? (this.deadlines.elements[0] as Deadline) : null;
  }

  isAlive(): bool {
    for (let index: i32 = 0; index < this.watches.length; index++) {
      if ((this.watches.elements[index] as Watch).keepsAlive) return true;
    }
    return this.liveTimers > 0 || this.completions.first !== null;
  }

  override run(): void {
    for (let isFirst: bool = true; this.isAlive(); isFirst = false) {
      // Node takes a while to start, so a timer of one millisecond is due by its first turn.
      const time = (this.clock = (monotonicNanoseconds() as f64) / 1e6) + (isFirst ? 1 : 0);
      const lastTurn = this.turnCount;
      for (
        let next = this.soonest();
        next !== null && next.time <= time && next.turn <= lastTurn;
        next = this.soonest()
      ) {
        this.dropSoonest();
        next.timer.fire();
      }
      if (this.isAlive()) this.poll();
      this.runImmediates();
    }
  }

  poll(): void {
    const next = this.soonest();
    const isBusy = this.immediates.length > 0 || this.completions.first !== null;
    const timeout = isBusy
      ? 0
      : next === null
        ? -1
        : maxInt(ceiling(next.time - (monotonicNanoseconds() as f64) / 1e6) as i32, 0);
    const watches = copyOfList(this.watches, 0, this.watches.length);
    const requests = new Ints(watches.length * 2);
    for (let index: i32 = 0; index < watches.length; index++) {
      requests[index * 2] = (watches.elements[index] as Watch).descriptor;
      requests[index * 2 + 1] = (watches.elements[index] as Watch).events;
    }
    if (timeout !== 0 || watches.length > 0) pollDescriptors(requests, watches.length, timeout);
    for (let index: i32 = 0; index < watches.length; index++) {
      const watch = watches.elements[index] as Watch;
      if (requests[index * 2 + 1] >>> 16 === 0 || watch.events === 0) continue;
      call0(watch.onReady, undefined);
      runPendingJobs();
    }
    for (let last = this.completions.last, job: Job | null = null; job !== last; runPendingJobs()) {
      job = this.completions.first!;
      this.completions.first = job.next;
      if (job.next === null) this.completions.last = null;
      job.run();
    }
  }

  runImmediates(): void {
    for (const end = this.immediates.length; this.nextImmediate < end;) {
      const timer = this.immediates.elements[this.nextImmediate++] as Timer;
      if (timer.isActive) timer.fire();
    }
    this.immediates = copyOfList(this.immediates, this.nextImmediate, this.immediates.length);
    this.nextImmediate = 0;
  }
}

const eventLoop: EventLoop = { deadlines: noDeadlines, immediates: noImmediates, watches: noWatches, completions: {} };
const noDeadlines = [];
const noImmediates = [];
const noWatches = [];

/** Calls back in the loop's phase for input and output. */
function scheduleCompletion(callback: unknown): void {
  eventLoopStage = eventLoop;
  eventLoop.completions.add(new CallbackJob(callback, newList()));
}

/** Sets which events a watch waits for. With none, the loop forgets it. */
function setWatchEvents(watch: Watch, events: i32): void {
  eventLoopStage = eventLoop;
  const watches = eventLoop.watches;
  if (watch.events === 0 && events !== 0) append(watches, watch);
  for (let index: i32 = 0; watch.events !== 0 && events === 0 && index < watches.length; index++) {
    if (sameBits(watches.elements[index], watch)) watches.elements[index] = watches.elements[--watches.length];
  }
  watch.events = events;
}

function newTimeout(callback: unknown, givenDelay: unknown, values: unknown, repeats: bool): unknown {
  const delay = toDouble(givenDelay ?? 1);
  return new Timer(
    shapeOf(Timeout),
    requireCallback(callback),
    values as Arr,
    delay >= 1 && delay <= MAX_INT ? floor(delay) : 1,
    repeats,
  ).start();
}

function setTimeout(callback: unknown, delay: unknown, ...values: unknown[]) {
  return newTimeout(callback, delay, values, false);
}

function setInterval(callback: unknown, delay: unknown, ...values: unknown[]) {
  return newTimeout(callback, delay, values, true);
}

function setImmediate(callback: unknown, ...values: unknown[]) {
  const timer = new Timer(shapeOf(Immediate), requireCallback(callback), values as Arr, 0, false);
  timer.setState(true, true);
  append(eventLoop.immediates, timer);
  return timer;
}

function clearTimeout(given: unknown): void {
  const timer = given instanceof Obj ? (given as unknown) : eventLoop.byNumber?.lookUp(toDouble(given));
  if (timer instanceof Timer) timer.setState(false, timer.keepsAlive);
}

function thisTimer(receiver: unknown): Timer {
  if (!(receiver instanceof Timer)) throwIncompatible("Timeout", receiver);
  return receiver;
}

/** @native */
class Immediate {
  ref() {
    thisTimer(this).setState(thisTimer(this).isActive, true);
    return this;
  }

  unref() {
    thisTimer(this).setState(thisTimer(this).isActive, false);
    return this;
  }

  hasRef() {
    return thisTimer(this).keepsAlive;
  }

  [Symbol.dispose]() {
    clearTimeout(this);
  }
}

/** @native */
class Timeout extends Immediate {
  refresh() {
    return thisTimer(this).start();
  }

  close() {
    clearTimeout(this);
    return this;
  }

  [Symbol.toPrimitive]() {
    (eventLoop.byNumber ??= new MapData(shapeOf(Map))).put(thisTimer(this).id, this);
    return thisTimer(this).id;
  }
}
