// What ECMAScript 2018 added.

interface SymbolConstructor {
  readonly asyncIterator: unique symbol;
}

interface AsyncIterator<T, TReturn = any, TNext = any> {
  next(...[value]: [] | [TNext]): Promise<IteratorResult<T, TReturn>>;
  return?(
    value?: TReturn | PromiseLike<TReturn>,
  ): Promise<IteratorResult<T, TReturn>>;
  throw?(error?: any): Promise<IteratorResult<T, TReturn>>;
}

/** What `for await` accepts, besides ordinary iterables. */
interface AsyncIterable<T, TReturn = any, TNext = any> {
  [Symbol.asyncIterator](): AsyncIterator<T, TReturn, TNext>;
}

interface AsyncIterableIterator<
  T,
  TReturn = any,
  TNext = any,
> extends AsyncIterator<T, TReturn, TNext> {
  [Symbol.asyncIterator](): AsyncIterableIterator<T, TReturn, TNext>;
}

interface AsyncIteratorObject<
  T,
  TReturn = unknown,
  TNext = unknown,
> extends AsyncIterator<T, TReturn, TNext> {
  [Symbol.asyncIterator](): AsyncIteratorObject<T, TReturn, TNext>;
}

interface AsyncGenerator<
  T = unknown,
  TReturn = any,
  TNext = any,
> extends AsyncIteratorObject<T, TReturn, TNext> {
  next(...[value]: [] | [TNext]): Promise<IteratorResult<T, TReturn>>;
  return(
    value: TReturn | PromiseLike<TReturn>,
  ): Promise<IteratorResult<T, TReturn>>;
  throw(error: any): Promise<IteratorResult<T, TReturn>>;
  [Symbol.asyncIterator](): AsyncGenerator<T, TReturn, TNext>;
}

interface AsyncGeneratorFunction extends Function {
  (...args: any[]): AsyncGenerator;
}

interface Promise<T> {
  /** Runs `action` whatever the outcome, and passes the outcome on. */
  finally(action?: (() => void) | null): Promise<T>;
}

interface RegExp {
  readonly dotAll: boolean;
}

interface RegExpMatchArray {
  groups?: { [name: string]: string };
}

interface RegExpExecArray {
  groups?: { [name: string]: string };
}
