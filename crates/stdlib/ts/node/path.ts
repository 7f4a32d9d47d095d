// node:path, for POSIX.

import * as posix from "./path.ts";

export { posix };
export { matchesGlob } from "./internal/glob.ts";
export const toNamespacedPath = (path: string) => path;
export const sep = "/";
export const delimiter = ":";

export function isAbsolute(path: string): boolean {
  return requireString(path, "path").startsWith("/");
}

export function normalize(path: string): string {
  const isRooted = isAbsolute(path);
  const kept: string[] = [];
  for (const segment of path.split("/")) {
    if (segment === ".." && kept.length > 0 && kept.at(-1) !== "..") kept.pop();
    else if (segment !== "" && segment !== "." && !(segment === ".." && isRooted)) kept.push(segment);
  }
  const joined = (isRooted ? "/" : "") + kept.join("/") || ".";
  return path.endsWith("/") && joined !== "/" ? `${joined}/` : joined;
}

export function join(...paths: string[]): string {
  return normalize(paths.filter((path) => requireString(path, "path") !== "").join("/"));
}

function withoutEndSlashes(path: string): string {
  let end = requireString(path, "path").length;
  while (end > 1 && path[end - 1] === "/") end--;
  return path.slice(0, end);
}

export function resolve(...paths: string[]): string {
  const root = paths.findLastIndex((path) => isAbsolute(path));
  return withoutEndSlashes(root < 0 ? join(process.cwd(), ...paths) : join(...paths.slice(root)));
}

export function relative(from: string, to: string): string {
  const [start, end] = [from, to].map((path) =>
    resolve(path)
      .split("/")
      .filter((segment) => segment !== ""),
  );
  let shared = 0;
  while (shared < start.length && start[shared] === end[shared]) shared++;
  return [...start.slice(shared).fill(".."), ...end.slice(shared)].join("/");
}

export function dirname(path: string): string {
  const slash = withoutEndSlashes(path).lastIndexOf("/");
  return slash < 0 ? "." : path.slice(0, slash) || "/";
}

export function basename(path: string, suffix?: string): string {
  const name = withoutEndSlashes(path).split("/").at(-1)!;
  return suffix && name !== suffix && name.endsWith(suffix) ? name.slice(0, -suffix.length) : name;
}

export function extname(path: string): string {
  const name = basename(path);
  return name.lastIndexOf(".") > 0 && name !== ".." ? name.slice(name.lastIndexOf(".")) : "";
}

export function parse(path: string) {
  const [base, ext] = [basename(path), extname(path)];
  const dir = withoutEndSlashes(path).includes("/") ? dirname(path) : "";
  return { root: isAbsolute(path) ? "/" : "", dir, base, ext, name: base.slice(0, base.length - ext.length) };
}

export function format({ root = "", dir = "", base = "", name = "", ext = "" }): string {
  const file = base || name + (ext === "" || ext.startsWith(".") ? ext : `.${ext}`);
  return dir === "" || dir === root ? root + file : `${dir}/${file}`;
}
