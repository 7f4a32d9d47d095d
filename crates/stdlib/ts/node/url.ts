// node:url

import { resolve as resolvePath } from "./path.ts";
import * as querystring from "./querystring.ts";

export { URL, URLSearchParams };

export function fileURLToPath(given: unknown): string {
  const url = new URL(given);
  if (url.protocol !== "file:") throw codedError(TypeError, "ERR_INVALID_URL_SCHEME", "The URL must be of scheme file");
  return decodeURIComponent(url.pathname);
}

export function pathToFileURL(path: string): URL {
  const absolute = resolvePath(path) + (path.endsWith("/") && resolvePath(path) !== "/" ? "/" : "");
  return new URL(`file://${escapeWith(absolute, "!$&'()*+,-./:;=@_~")}`);
}

/** What the older `parse` gives. */
export class Url {
  protocol: string | null = null;
  slashes: boolean | null = null;
  auth: string | null = null;
  host: string | null = null;
  port: string | null = null;
  hostname: string | null = null;
  hash: string | null = null;
  search: string | null = null;
  query: unknown = null;
  pathname: string | null = null;
  path: string | null = null;
  href: string | null = null;

  format() {
    return format(this);
  }
}

export function parse(text: string, parsesQuery = false): Url {
  const escaped = requireString(text, "url")
    .trim()
    .replace(/[ "'<>^`{|}]/g, (letter) => escapeWith(letter, ""));
  const [, protocol, authority, pathname, search, hash] =
    /^(?:([a-z][a-z\d+.-]*:)(?:\/\/([^/?#]*))?)?([^?#]*)(\?[^#]*)?(#.*)?$/is.exec(escaped)!;
  const url = new Url();
  if (authority !== undefined) {
    const [, auth, hostname, port] = /^(?:(.*)@)?(.*?)(?::(\d*))?$/.exec(authority)!;
    url.slashes = true;
    url.auth = auth === undefined ? null : decodeURIComponent(auth);
    url.host = hostname.toLowerCase() + (port ? `:${port}` : "");
    url.port = port || null;
    url.hostname = hostname.toLowerCase().replace(/^\[|\]$/g, "");
  }
  url.protocol = protocol?.toLowerCase() ?? null;
  url.hash = hash ?? null;
  url.search = search ?? null;
  url.query = parsesQuery ? querystring.parse(search?.slice(1)) : (search?.slice(1) ?? null);
  url.pathname = pathname || (authority ? "/" : null);
  url.path = (url.pathname ?? "") + (search ?? "") || null;
  url.href = format(url);
  return url;
}

export function format(given: any): string {
  if (given instanceof URL) return given.href;
  const url = isText(given) ? parse(given) : given;
  const prefixed = (mark: string, part: string) => (!part ? "" : part.startsWith(mark) ? part : mark + part);
  const protocol = url.protocol ? url.protocol.replace(/:?$/, ":") : "";
  const host = url.host ?? (url.hostname ? url.hostname + prefixed(":", `${url.port ?? ""}`) : "");
  const auth = url.auth ? `${encodeURIComponent(url.auth).replace("%3A", ":")}@` : "";
  const hasSlashes = url.slashes || (host && /^(https?|ftp|file|wss?):$/.test(protocol));
  const path = hasSlashes ? `//${auth}${host}${prefixed("/", url.pathname)}` : auth + host + (url.pathname ?? "");
  return protocol + path + prefixed("?", url.search ?? querystring.stringify(url.query)) + prefixed("#", url.hash);
}

export function resolve(from: string, to: string): string {
  const url = new URL(to, new URL(from, "relative://"));
  return url.protocol === "relative:" ? url.pathname + url.search + url.hash : url.href;
}
