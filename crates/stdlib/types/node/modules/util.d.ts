export interface InspectOptions {
  depth?: number | null;
  colors?: boolean;
  compact?: boolean | number;
  breakLength?: number;
  sorted?: boolean | ((a: string, b: string) => number);
}

/** A value as `console.log` prints it. */
export function inspect(
  value: any,
  options?: InspectOptions | boolean,
  depth?: number | null,
  colors?: boolean,
): string;
export namespace inspect {
  /** The key of a method by which an object prints itself. */
  const custom: unique symbol;
}
/** Fills the placeholders of a first string, such as `%s` and `%d`, and appends the other values. */
export function format(...values: any[]): string;
/** Wraps text in a terminal's codes for styles such as `red` and `bold`. */
export function styleText(
  styles: string | readonly string[],
  text: string,
  options?: object,
): string;
export function stripVTControlCharacters(text: string): string;
export function isDeepStrictEqual(left: unknown, right: unknown): boolean;
/** Turns a function whose last parameter is a callback into one that returns a promise. */
export function promisify(original: Function): (...args: any[]) => Promise<any>;

export interface ParseArgsOptionDescriptor {
  type: "string" | "boolean";
  short?: string;
  multiple?: boolean;
  default?: string | boolean | string[] | boolean[];
}

export interface ParseArgsOptionsConfig {
  [name: string]: ParseArgsOptionDescriptor;
}

export interface ParseArgsConfig {
  args?: readonly string[];
  options?: ParseArgsOptionsConfig;
  strict?: boolean;
  allowPositionals?: boolean;
}

type One<Option> = Option extends { type: "string" }
  ? string
  : Option extends { type: "boolean" }
    ? boolean
    : string | boolean;
type Given<Option> = Option extends { multiple: true }
  ? One<Option>[]
  : One<Option>;
type Values<Options> = {
  -readonly [Name in keyof Options]:
    | Given<Options[Name]>
    | (Options[Name] extends { default: {} } ? never : undefined);
};

/** Reads command-line options. */
export function parseArgs<Config extends ParseArgsConfig>(
  config?: Config,
): {
  values: Config extends { strict: false } ? any : Values<Config["options"]>;
  positionals: string[];
};

export { TextDecoder, TextEncoder };
