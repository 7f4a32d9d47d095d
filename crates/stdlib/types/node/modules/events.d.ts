type Listener = (...args: any[]) => void;
type EventMap<Events> = Record<keyof Events, any[]>;
type Name<Events> = unknown extends Events
  ? string | symbol
  : keyof Events | "error" | "newListener" | "removeListener";
type Arguments<Events, K> = unknown extends Events
  ? any[]
  : K extends keyof Events
    ? Extract<Events[K], any[]>
    : any[];

/** Calls listeners by event name. `Events` may map each name to its arguments. */
export class EventEmitter<Events extends EventMap<Events> = any> {
  constructor(options?: { captureRejections?: boolean });
  on<K extends Name<Events>>(
    name: K,
    listener: (...args: Arguments<Events, K>) => void,
  ): this;
  once<K extends Name<Events>>(
    name: K,
    listener: (...args: Arguments<Events, K>) => void,
  ): this;
  addListener<K extends Name<Events>>(
    name: K,
    listener: (...args: Arguments<Events, K>) => void,
  ): this;
  prependListener<K extends Name<Events>>(
    name: K,
    listener: (...args: Arguments<Events, K>) => void,
  ): this;
  /** Calls each listener now, and tells whether there were any. An `error` that has none is thrown. */
  emit<K extends Name<Events>>(name: K, ...args: Arguments<Events, K>): boolean;
  off(name: PropertyKey, listener: Listener): this;
  removeListener(name: PropertyKey, listener: Listener): this;
  removeAllListeners(name?: PropertyKey): this;
  listenerCount(name: PropertyKey): number;
  listeners(name: PropertyKey): Listener[];
  eventNames(): (string | symbol)[];
  setMaxListeners(count: number): this;
}

/** The arguments of the next such event. */
export function once(
  source: object,
  name: string | symbol,
  options?: { signal?: AbortSignal },
): Promise<any[]>;
/** The arguments of each such event. */
export function on(
  source: object,
  name: string | symbol,
  options?: object,
): AsyncIterableIterator<any[]>;

export default EventEmitter;
