// node:util

import { deeplyEqual } from "./internal/equality.ts";
import { setImmediate as nextTurn, setTimeout as delay } from "./timers/promises.ts";

export { parseArgs } from "./internal/parse-args.ts";
export * as types from "./util/types.ts";
export {
  TextDecoder,
  TextEncoder,
  Inspect as inspect,
  Promisify as promisify,
  debuglog as debug,
  parseEnvironment as parseEnv,
};

export const format = (...values: unknown[]) => formatValues(values as Arr, undefined);
export const formatWithOptions = (options: unknown, ...values: unknown[]) => formatValues(values as Arr, options);
export const toUSVString = (text: unknown) => `${text}`.toWellFormed();
export const getSystemErrorName = (errno: number) => systemError(errno, "").code;
export const isDeepStrictEqual = (left: unknown, right: unknown) => deeplyEqual(left, right, true);

/** A class only so that it can be a static function with properties. @callable @factory @name inspect */
class Inspect {
  constructor(value: unknown, options?: unknown, depth?: unknown, colors?: unknown) {
    return inspectValue(value, options instanceof Obj ? options : { showHidden: options, depth, colors });
  }

  static custom = customInspection;
}

function withPromise(original: any) {
  if (original === setTimeout || original === setImmediate) return original === setTimeout ? delay : nextTurn;
  return (
    (requireCallback(original) as any)[customPromisification] ??
    function (this: unknown, ...values: unknown[]) {
      return new Promise((resolve, reject) =>
        original.call(this, ...values, (error: unknown, result: unknown) => (error ? reject(error) : resolve(result))),
      );
    }
  );
}

/** A class only so that it can be a static function with properties. @callable @factory @name promisify */
class Promisify {
  constructor(original: unknown) {
    return withPromise(original);
  }

  static custom = customPromisification;
}

export function debuglog(section: string) {
  const isEnabled = (process.env.NODE_DEBUG ?? "").toLowerCase().split(",").includes(section.toLowerCase());
  const log = (...values: unknown[]) =>
    void (isEnabled && logTo(STDERR, [`${section.toUpperCase()} ${process.pid}: ${format(...values)}`]));
  return Object.assign(log, { enabled: isEnabled });
}

export function aborted(signal: AbortSignal) {
  return new Promise((resolve) => watchSignal(signal, () => resolve(undefined)));
}

export function callbackify(original: any) {
  return function (this: unknown, ...values: unknown[]) {
    const callback = requireCallback(values.pop());
    original.apply(this, values).then(
      (result: unknown) => nextTick(callback, null, result),
      (error: unknown) => nextTick(callback, error),
    );
  };
}

export function inherits(derived: any, base: any) {
  defineWith(derived, "super_", base, HIDDEN);
  Object.setPrototypeOf(derived.prototype, base.prototype);
}

export function deprecate(original: any, message: string) {
  let hasWarned = false;
  return function (this: unknown, ...values: unknown[]) {
    if (!hasWarned) process.emitWarning(message);
    hasWarned = true;
    return original.apply(this, values);
  };
}

export function stripVTControlCharacters(text: string): string {
  return text.replace(/\x1b\[[0-9;?]*[ -/]*[@-~]/g, "");
}

const COLOUR_NAMES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const STYLES: any = {
  reset: [0, 0],
  bold: [1, 22],
  dim: [2, 22],
  italic: [3, 23],
  underline: [4, 24],
  inverse: [7, 27],
  strikethrough: [9, 29],
  gray: [90, 39],
  grey: [90, 39],
};

function styleCodes(style: string): number[] {
  const isBackground = style.startsWith("bg");
  const colour = COLOUR_NAMES.indexOf(
    style
      .slice(isBackground ? 2 : 0)
      .replace("Bright", "")
      .toLowerCase(),
  );
  if (colour >= 0)
    return [colour + (style.endsWith("Bright") ? 90 : 30) + (isBackground ? 10 : 0), isBackground ? 49 : 39];
  return (
    STYLES[style] ??
    rethrow(codedError(TypeError, "ERR_INVALID_ARG_VALUE", `The argument 'format' is not a style. Received '${style}'`))
  );
}

export function styleText(styles: string | string[], text: string, options?: any): string {
  const codes = [styles].flat().map(styleCodes);
  const showsColour =
    options?.validateStream === false ||
    process.env.FORCE_COLOR ||
    ((options?.stream ?? process.stdout).isTTY && !process.env.NO_COLOR);
  return showsColour ? codes.reduceRight((inner, [open, close]) => `\x1b[${open}m${inner}\x1b[${close}m`, text) : text;
}
