// node:diagnostics_channel. The library itself publishes nothing.

type Subscriber = (message: unknown, name: PropertyKey) => void;

export class Channel {
  #subscribers: Subscriber[] = [];

  constructor(public name: PropertyKey) {}

  get hasSubscribers() {
    return this.#subscribers.length > 0;
  }

  subscribe(subscriber: Subscriber) {
    this.#subscribers = [...this.#subscribers, subscriber];
  }

  unsubscribe(subscriber: Subscriber) {
    const index = this.#subscribers.indexOf(subscriber);
    if (index >= 0) this.#subscribers = this.#subscribers.toSpliced(index, 1);
    return index >= 0;
  }

  publish(message: unknown) {
    for (const subscriber of this.#subscribers) {
      try {
        subscriber(message, this.name);
      } catch (error) {
        nextTick(() => throwValue(error));
      }
    }
  }
}

let channels: any;

export const channel = (name: PropertyKey): Channel => ((channels ??= Object.create(null))[name] ??= new Channel(name));
export const hasSubscribers = (name: PropertyKey) => channel(name).hasSubscribers;
export const subscribe = (name: PropertyKey, subscriber: Subscriber) => channel(name).subscribe(subscriber);
export const unsubscribe = (name: PropertyKey, subscriber: Subscriber) => channel(name).unsubscribe(subscriber);

const STAGES = ["start", "end", "asyncStart", "asyncEnd", "error"];

/** A channel for each stage of an operation. */
class TracingChannel {
  [stage: string]: any;

  constructor(name: string) {
    for (const stage of STAGES) this[stage] = channel(`tracing:${name}:${stage}`);
  }

  get hasSubscribers() {
    return STAGES.some((stage) => this[stage].hasSubscribers);
  }

  subscribe(subscribers: Record<string, Subscriber>) {
    for (const stage of STAGES) if (subscribers[stage]) this[stage].subscribe(subscribers[stage]);
  }
}

export const tracingChannel = (name: string) => new TracingChannel(name);
