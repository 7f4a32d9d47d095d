// Evaluates modules where the order is not known at build time: with top-level `await`, `import()` or `require`.

/** @struct */
class ModuleRecord {
  body: unknown;
  imports: Values;
  path: Str;
  isAsync: bool;
  isMain: bool;
  isCommonJs: bool;
  isStarted: bool;
  /** Rejected if it failed, and pending while it or an import waits. Null if it finished at once. */
  outcome: PromiseData | null;
  /** How many imports it still waits for, and the modules that wait for it. */
  waitingFor: i32;
  waiters: Arr | null;
  /** `import.meta`, or CommonJS's `module`. */
  object: Obj | null;
  /** What the variable `exports` holds. */
  exports: unknown;
  /** How the other kind of module sees it. */
  facade: Obj | null;

  /** Runs it and its imports as far as they go without waiting. Throws what they throw. */
  evaluate(): void {
    if (this.isStarted) {
      if (this.outcome !== null && this.outcome.state === PromiseState.Rejected) throw this.outcome.value;
      return;
    }
    this.isStarted = true;
    try {
      for (let index: i32 = 0; index < this.imports.length; index++) {
        const imported = this.imports[index] as ModuleRecord;
        imported.evaluate();
        if (imported.outcome === null || imported.outcome.state !== PromiseState.Pending) continue;
        append((imported.waiters ??= newList()), this);
        this.waitingFor++;
      }
      if (this.waitingFor > 0 || this.isAsync) this.outcome = newPromise();
      if (this.waitingFor === 0) this.runBody();
    } catch (exception: Thrown) {
      this.fail(exception.value());
      raise(exception);
    }
  }

  runBody(): void {
    const result = call0(this.body, undefined);
    if (this.isCommonJs) commonJsModule(this).loaded = true;
    if (this.isAsync)
      whenSettled(
        result,
        () => this.finish(),
        (error: unknown) => this.fail(error),
      );
  }

  finish(): void {
    this.outcome!.resolve(undefined);
    for (const value of this.waiters ?? newList()) {
      const waiter = value as ModuleRecord;
      if (--waiter.waitingFor > 0 || waiter.outcome!.state !== PromiseState.Pending) continue;
      try {
        waiter.runBody();
        if (!waiter.isAsync) waiter.finish();
      } catch (error) {
        waiter.fail(error);
      }
    }
  }

  fail(error: unknown): void {
    const outcome = (this.outcome ??= newPromise());
    if (outcome.state !== PromiseState.Pending) return;
    outcome.isHandled = true;
    outcome.reject(error);
    for (const waiter of this.waiters ?? newList()) (waiter as ModuleRecord).fail(error);
  }
}

const UNSETTLED_AWAIT = 13;

function runEntryModule(entry: ModuleRecord): void {
  entry.evaluate();
  if (entry.outcome !== null) {
    defaultExitCode = UNSETTLED_AWAIT;
    whenSettled(
      entry.outcome,
      () => void (defaultExitCode = 0),
      (error: unknown) => {
        defaultExitCode = 0;
        reportUncaught(new ThrownByProgram(error), "unhandledRejection");
      },
    );
  }
  finishEntryModule();
}

/** `import()`. The record is undefined for one of Node's modules, and the namespace for a CommonJS one. */
function importModule(record: unknown, namespace: unknown): unknown {
  return loadLater(record, namespace);
}

async function loadLater(record: unknown, namespace: unknown) {
  // Loading is asynchronous even when the code is at hand.
  await new Promise((resolve: unknown) => scheduleCompletion(resolve));
  if (!(record instanceof ModuleRecord)) return namespace;
  record.evaluate();
  await record.outcome;
  return namespace ?? commonJsNamespace(record);
}

function importMissingModule(message: string): unknown {
  return Promise.reject(codedError(Error, "ERR_MODULE_NOT_FOUND", message));
}

function throwMissingModule(message: string): never {
  throw codedError(Error, "MODULE_NOT_FOUND", message);
}

function moduleFile(record: ModuleRecord): unknown {
  return record.path;
}

function moduleFolder(record: ModuleRecord): unknown {
  const path = record.path as any;
  return path.slice(0, path.lastIndexOf("/")) || "/";
}

function importMeta(record: ModuleRecord): unknown {
  const url = `file://${encodeURI(record.path)}`;
  return (record.object ??= { dirname: moduleFolder(record), filename: record.path, main: record.isMain, url } as Obj);
}

let mainModule: unknown;

function openCommonJs(record: ModuleRecord): void {
  if (record.object !== null) return;
  record.exports = {};
  record.object = {
    id: record.isMain ? "." : record.path,
    path: moduleFolder(record),
    exports: record.exports,
    filename: record.path,
    loaded: false,
  } as Obj;
  if (record.isMain) mainModule = record.object;
}

/** A module that one of its own imports asks for has not begun to run. @cold */
function openEarly(record: ModuleRecord): void {
  openCommonJs(record);
}

function commonJsModule(record: ModuleRecord): any {
  return record.object!;
}

function commonJsExports(record: ModuleRecord): unknown {
  return record.exports;
}

function replaceExportsAlias(record: ModuleRecord, value: unknown): void {
  record.exports = value;
}

/** `require` as a value. Calls with a literal name never reach it. */
function commonJsRequire(): unknown {
  const require: any = (name: unknown) =>
    throwMissingModule(`Cannot find module '${name}': only a literal name is built in`);
  require.resolve = require;
  require.main = mainModule;
  return require;
}

/** @inline */
function requireModule(record: ModuleRecord): any {
  if (record.object === null || record.outcome !== null) loadCommonJs(record);
  return commonJsModule(record).exports;
}

/** @noinline */
function loadCommonJs(record: ModuleRecord): void {
  record.evaluate();
  if (record.object === null) openEarly(record);
}

function evaluateRequired(record: ModuleRecord): void {
  record.evaluate();
  if (record.outcome !== null && record.outcome.state === PromiseState.Pending)
    throw codedError(Error, "ERR_REQUIRE_ASYNC_MODULE", "require() cannot load a module that has a top-level await");
}

/** What `require` gives for an ES module with a default export, so that transpiled code finds that. */
function markedAsModule(record: ModuleRecord, namespace: any): unknown {
  if (record.facade !== null) return record.facade;
  const facade: any = { __proto__: null, __esModule: true };
  for (const name of Object.keys(namespace))
    Object.defineProperty(facade, name, { enumerable: true, get: () => namespace[name] });
  return (record.facade = facade as Obj);
}

function commonJsNamespace(record: ModuleRecord): unknown {
  const exports = requireModule(record);
  const named = exports instanceof Obj ? exports : undefined;
  return (record.facade ??= { __proto__: null, ...named, default: exports, "module.exports": exports } as Obj);
}

function throwUnsupported(message: string): never {
  throw codedError(Error, "ERR_NOT_BUILT_IN", message);
}

/** Stands for one of Node's modules that the library lacks. Its members can be read, and throw when they are called. */
function unsupportedModule(message: string): unknown {
  const fail = () => throwUnsupported(message);
  const get = (target: any, key: unknown) =>
    key === "prototype" ? target.prototype : isText(key) && key !== "then" && key !== "__esModule" ? module : undefined;
  const module: unknown = new Proxy(Object, { get, apply: fail, construct: fail });
  return module;
}

/** What `import * as` gives. Each module has a subclass that reads its bindings. @struct */
abstract class ModuleNamespace extends Obj {
  names: Values;

  abstract read(index: i32): any;

  override ownProperty(key: Key): Property | null {
    if (sameBits(key, Symbol.toStringTag)) return new Property("Module", 0);
    for (let index: i32 = 0; index < this.names.length; index++) {
      if (!sameBits(toKey(this.names[index]), key)) continue;
      const value = this.read(index);
      if (value === hole) throwUninitialized(key);
      return new Property(value, WRITABLE | ENUMERABLE);
    }
    return null;
  }

  override ownKeys(): Arr {
    const keys = newList();
    for (let index: i32 = 0; index < this.names.length; index++) append(keys, toKey(this.names[index]));
    append(keys, Symbol.toStringTag);
    return keys;
  }

  override putOwn(key: Key, value: unknown, attributes: i32): bool {
    const current = this.ownProperty(key)!;
    return attributes === current.attributes && sameValue(value, current.value);
  }

  override set(key: Key, value: unknown, receiver: unknown): bool {
    return false;
  }

  override isExtensible(): bool {
    return false;
  }

  override preventExtensions(): bool {
    return true;
  }
}
