export interface ParsedPath {
  root: string;
  dir: string;
  base: string;
  name: string;
  ext: string;
}

export const sep: "/" | "\\";
export const delimiter: ":" | ";";
/** The parts with separators between them, normalised. */
export function join(...parts: string[]): string;
/** The absolute path reached by following each part from the current folder. */
export function resolve(...parts: string[]): string;
export function normalize(path: string): string;
export function relative(from: string, to: string): string;
export function isAbsolute(path: string): boolean;
export function dirname(path: string): string;
export function basename(path: string, suffix?: string): string;
/** The extension, with its dot. */
export function extname(path: string): string;
export function parse(path: string): ParsedPath;
export function format(parts: Partial<ParsedPath>): string;
export * as posix from "node:path";
