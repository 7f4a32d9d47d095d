interface TimerOptions {
  signal?: AbortSignal;
  ref?: boolean;
}

export function setTimeout<T = void>(
  milliseconds?: number,
  value?: T,
  options?: TimerOptions,
): Promise<T>;
export function setImmediate<T = void>(
  value?: T,
  options?: TimerOptions,
): Promise<T>;
export function setInterval<T = void>(
  milliseconds?: number,
  value?: T,
  options?: TimerOptions,
): AsyncIterableIterator<T>;
