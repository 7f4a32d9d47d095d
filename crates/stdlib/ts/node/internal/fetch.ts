// `fetch` over plain HTTP, and its classes. A body is read whole, since there are no web streams.

import { request as send } from "../http.ts";

const MOST_REDIRECTS = 20;
const REDIRECTS = [301, 302, 303, 307, 308];

/** @global */
export class Headers {
  #values = new Map<string, string[]>();

  constructor(initial?: any) {
    for (const [name, value] of initial?.[Symbol.iterator] ? initial : Object.entries(initial ?? {}))
      this.append(name, value);
  }

  append(name: string, value: unknown) {
    const key = `${name}`.toLowerCase();
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(key)) throwTypeError(`Headers.append: "${name}" is an invalid header name.`);
    this.#values.set(key, [...(this.#values.get(key) ?? []), `${value}`.trim()]);
  }

  set(name: string, value: unknown) {
    this.delete(name);
    this.append(name, value);
  }

  get(name: string) {
    return this.#values.get(name.toLowerCase())?.join(", ") ?? null;
  }
  getSetCookie() {
    return [...(this.#values.get("set-cookie") ?? [])];
  }
  has(name: string) {
    return this.#values.has(name.toLowerCase());
  }
  delete(name: string) {
    this.#values.delete(name.toLowerCase());
  }
  keys() {
    return this.entries().map(([name]) => name);
  }
  values() {
    return this.entries().map(([, value]) => value);
  }
  [Symbol.iterator]() {
    return this.entries();
  }

  *entries() {
    for (const name of [...this.#values.keys()].sort()) {
      for (const value of name === "set-cookie" ? this.getSetCookie() : [this.get(name)]) yield [name, value];
    }
  }

  forEach(visit: any, receiver?: unknown) {
    for (const [name, value] of this) visit.call(receiver, value, name, this);
  }
}

/** The key of a message's bytes, or of a promise of them. */
const content: Sym = { description: "content" };

class Message {
  headers: Headers;
  bodyUsed = false;

  constructor(body: any, headers: unknown) {
    this.headers = new Headers(headers);
    const isBinary = body instanceof BufferData || ArrayBuffer.isView(body);
    const type = body instanceof URLSearchParams ? "application/x-www-form-urlencoded" : "text/plain";
    if (body != null && !isBinary && !this.headers.has("content-type"))
      this.headers.set("content-type", `${type};charset=UTF-8`);
    const view: any = isBinary ? viewOf(body) : Buffer.from(`${body ?? ""}`);
    defineWith(this, content, Buffer.from(new Uint8Array(view.buffer, view.byteOffset, view.byteLength)), HIDDEN);
  }

  async bytes() {
    if (this.bodyUsed) throwTypeError("Body is unusable: Body has already been read");
    this.bodyUsed = true;
    return new Uint8Array(await this[content]);
  }

  async arrayBuffer() {
    return (await this.bytes()).buffer;
  }
  async text() {
    return new TextDecoder().decode(await this.bytes());
  }
  async json() {
    return JSON.parse(await this.text());
  }

  clone() {
    const copy = Object.assign(Object.create(Object.getPrototypeOf(this)), this, {
      headers: new Headers(this.headers),
    });
    defineWith(copy, content, this[content], HIDDEN);
    return copy;
  }
}

/** @global */
export class Request extends Message {
  url: string;
  method: string;
  redirect: string;
  signal: AbortSignal;

  constructor(input: any, options?: any) {
    const base = input instanceof Request ? (input as any) : { url: input };
    super(options?.body ?? base[content], options?.headers ?? base.headers);
    this.url = URL.parse(base.url)?.href ?? throwTypeError(`Failed to parse URL from ${base.url}`);
    this.method = (options?.method ?? base.method ?? "GET").toUpperCase();
    this.redirect = options?.redirect ?? base.redirect ?? "follow";
    this.signal = options?.signal ?? base.signal ?? new AbortSignal();
    if (options?.body != null && (this.method === "GET" || this.method === "HEAD"))
      throwTypeError("Request with GET/HEAD method cannot have body.");
  }
}

/** @global */
export class Response extends Message {
  url = "";
  redirected = false;
  status: number;
  statusText: string;

  constructor(body?: unknown, options?: any) {
    super(body, options?.headers);
    this.status = options?.status ?? 200;
    this.statusText = options?.statusText ?? "";
  }

  static json(value: unknown, options?: any) {
    const response = new Response(Buffer.from(JSON.stringify(value)), options);
    if (!response.headers.has("content-type")) response.headers.set("content-type", "application/json");
    return response;
  }

  static redirect(url: unknown, status = 302) {
    return new Response(null, { status, headers: { location: new URL(url).href } });
  }

  get ok() {
    return this.status >= 200 && this.status < 300;
  }
}

function exchange(request: Request): Promise<Response> {
  const { url, method, signal } = request;
  const failure = (cause: unknown) => (signal.aborted ? signal.reason : new TypeError("fetch failed", { cause }));
  const receive = (incoming: any) => {
    const response = new Response(null, { status: incoming.statusCode, statusText: incoming.statusMessage });
    for (let at = 0; at < incoming.rawHeaders.length; at += 2)
      response.headers.append(incoming.rawHeaders[at], incoming.rawHeaders[at + 1]);
    response.url = url;
    response[content] = incoming.toArray().then(Buffer.concat, (cause: unknown) => rethrow(failure(cause)));
    response[content].catch(() => {});
    return response;
  };
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const headers = { accept: "*/*", "user-agent": "node", ...Object.fromEntries(request.headers) };
    const outgoing = send(url, { method, headers, signal }, (incoming: unknown) => resolve(receive(incoming)));
    outgoing.on("error", reject).end(request[content]);
  }).catch((cause) => rethrow(failure(cause)));
}

/** @global */
export async function fetch(input: unknown, options?: unknown) {
  const request = new Request(input, options);
  for (let count = 0; count <= MOST_REDIRECTS; count++) {
    const response = await exchange(request);
    const location = response.headers.get("location");
    response.redirected = count > 0;
    if (!REDIRECTS.includes(response.status) || location === null || request.redirect === "manual") return response;
    if (request.redirect === "error") break;
    const next = new URL(location, request.url);
    if (next.origin !== new URL(request.url).origin)
      ["authorization", "cookie"].forEach((name) => request.headers.delete(name));
    request.url = next.href;
    if (response.status === 303 || (response.status < 303 && request.method === "POST")) {
      request.method = "GET";
      request[content] = Buffer.alloc(0);
      request.headers.delete("content-type");
    }
  }
  throw new TypeError("fetch failed", { cause: new Error("unexpected redirect") });
}
