// node:url

import { resolve } from "./path.ts";

export { URL, URLSearchParams };

export function fileURLToPath(given: unknown): string {
  const url = new URL(given);
  if (url.protocol !== "file:") throw codedError(TypeError, "ERR_INVALID_URL_SCHEME", "The URL must be of scheme file");
  return decodeURIComponent(url.pathname);
}

export function pathToFileURL(path: string): URL {
  const absolute = resolve(path) + (path.endsWith("/") && resolve(path) !== "/" ? "/" : "");
  return new URL(`file://${escapeWith(absolute, "!$&'()*+,-./:;=@_~")}`);
}
