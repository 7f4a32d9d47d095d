// URL and URLSearchParams. Host names are lower-cased, but not converted to Punycode.

const DEFAULT_PORTS: any = {
  __proto__: null,
  "http:": "80",
  "https:": "443",
  "ws:": "80",
  "wss:": "443",
  "ftp:": "21",
  "file:": "",
};
/** The marks that each part of a URL keeps unescaped. */
const USER_MARKS = "!$%&'()*+,-._~";
const PATH_MARKS = "!$%&'()*+,-./:;=@[\\]_|~";
const QUERY_MARKS = "!$%&()*+,-./:;=?@[\\]^_`{|}~";
const FRAGMENT_MARKS = "!#$%&'()*+,-./:;=?@[\\]^_{|}~";

/** The text before the first mark, and the text after it or undefined. */
function cutAt(text: string, mark: string): [string, string | undefined] {
  const at = text.indexOf(mark);
  return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + mark.length)];
}

function escapeWith(text: unknown, marks: string): string {
  return percentEncode(toStr(text), toStr(marks));
}

function parseQuery(query: string): [string, string][] {
  const decode = (part = "") => percentDecode(toStr(part.replaceAll("+", " ")), "", false) as any;
  return query
    .split("&")
    .filter((pair) => pair !== "")
    .map((pair) => cutAt(pair, "=").map((part) => decode(part)) as [string, string]);
}

function withoutDots(path: string): string {
  const kept: string[] = [];
  path
    .slice(1)
    .split("/")
    .forEach((segment, index, all) => {
      const dots = segment.toLowerCase().replaceAll("%2e", ".");
      if (dots === "..") kept.pop();
      if (dots !== "." && dots !== "..") kept.push(segment);
      else if (index === all.length - 1) kept.push("");
    });
  return `/${escapeWith(kept.join("/"), PATH_MARKS)}`;
}

const linkQuery: Sym = { description: "link" };

class URLSearchParams {
  #pairs: [string, string][];
  #onChange: ((query: string) => void) | undefined;

  constructor(source: any = "") {
    if (!(source instanceof Obj))
      this.#pairs = parseQuery(`${source}`.startsWith("?") ? `${source}`.slice(1) : `${source}`);
    else
      this.#pairs = (getNamed(source, iteratorSymbol) ? [...source] : Object.entries(source)).map(([name, value]) => [
        `${name}`,
        `${value}`,
      ]);
  }

  [linkQuery](query: string, onChange: (query: string) => void) {
    this.#pairs = parseQuery(query);
    this.#onChange = onChange;
  }

  #replace(pairs: [string, string][]) {
    this.#pairs = pairs;
    this.#onChange?.(this.toString());
  }

  get size() {
    return this.#pairs.length;
  }
  get(name: string) {
    return this.getAll(name)[0] ?? null;
  }
  getAll(name: string) {
    return this.#pairs.filter((pair) => pair[0] === `${name}`).map((pair) => pair[1]);
  }
  has(name: string, value?: string) {
    return this.getAll(name).some((known) => value === undefined || known === `${value}`);
  }
  append(name: string, value: string) {
    this.#replace([...this.#pairs, [`${name}`, `${value}`]]);
  }
  delete(name: string, value?: string) {
    this.#replace(
      this.#pairs.filter((pair) => pair[0] !== `${name}` || (value !== undefined && pair[1] !== `${value}`)),
    );
  }
  sort() {
    this.#replace(this.#pairs.toSorted((left, right) => compareAsText(left[0], right[0]) as number));
  }
  keys() {
    return this.#pairs.map((pair) => pair[0]).values();
  }
  values() {
    return this.#pairs.map((pair) => pair[1]).values();
  }
  entries() {
    return this.#pairs.map((pair) => [...pair]).values();
  }
  [Symbol.iterator]() {
    return this.entries();
  }

  set(name: string, value: string) {
    const first = this.#pairs.findIndex((pair) => pair[0] === `${name}`);
    if (first < 0) return this.append(name, value);
    this.#replace(
      this.#pairs.with(first, [`${name}`, `${value}`]).filter((pair, index) => index <= first || pair[0] !== `${name}`),
    );
  }

  forEach(visit: unknown, receiver?: unknown) {
    for (const [name, value] of this.#pairs) call3(visit, receiver, value, name, this);
  }

  toString() {
    return this.#pairs
      .map((pair) => pair.map((part) => escapeWith(part, "*-._ ").replaceAll(" ", "+")).join("="))
      .join("&");
  }

  [customInspection]() {
    const pairs = this.#pairs.map((pair) => pair.map((part) => inspectValue(part, undefined)).join(" => "));
    return pairs.length === 0 ? "URLSearchParams {}" : `URLSearchParams { ${pairs.join(", ")} }`;
  }
}

function invalidUrl(input: string): unknown {
  return Object.assign(codedError(TypeError, "ERR_INVALID_URL", "Invalid URL"), { input });
}

class URL {
  #protocol = "";
  #username = "";
  #password = "";
  /** Undefined if it has no authority. */
  #hostname: string | undefined;
  #port = "";
  #path = "";
  #query: string | undefined;
  #fragment: string | undefined;
  #parameters: URLSearchParams | undefined;

  constructor(input: unknown, base?: unknown) {
    this.#parse(`${input}`, base === undefined ? undefined : new URL(base));
  }

  static canParse(input: unknown, base?: unknown) {
    return URL.parse(input, base) !== null;
  }

  static parse(input: unknown, base?: unknown) {
    try {
      return new URL(input, base);
    } catch {
      return null;
    }
  }

  #parse(input: string, givenBase: URL | undefined) {
    const [beforeFragment, fragment] = cutAt(
      [...input.trim()].filter((letter) => !"\t\n\r".includes(letter)).join(""),
      "#",
    );
    const [whole, query] = cutAt(beforeFragment, "?");
    const [scheme, afterScheme] = cutAt(whole, ":");
    const isSchemeLetter = (letter: string, index: number) =>
      digitValue(unitAt(toStr(letter), 0)) < 36 ? index > 0 || letter > "9" : index > 0 && "+-.".includes(letter);
    const hasScheme = afterScheme !== undefined && scheme !== "" && [...scheme].every(isSchemeLetter);
    if (!hasScheme && givenBase === undefined) throw invalidUrl(input);
    this.#protocol = hasScheme ? `${scheme.toLowerCase()}:` : givenBase!.#protocol;
    const isSpecial = this.#protocol in DEFAULT_PORTS;
    const base = hasScheme && !(isSpecial && givenBase?.protocol === this.#protocol) ? undefined : givenBase;
    let rest = (hasScheme ? afterScheme! : whole).replaceAll("\\", isSpecial ? "/" : "\\");
    this.#query = query && escapeWith(query, QUERY_MARKS);
    this.#fragment = fragment && escapeWith(fragment, FRAGMENT_MARKS);
    const needsHost = isSpecial && this.#protocol !== "file:";
    if (rest.startsWith("//") || (needsHost && base === undefined)) {
      if (!needsHost) rest = rest.slice(2);
      while (needsHost && rest.startsWith("/")) rest = rest.slice(1);
      const [authority, path] = cutAt(rest, "/");
      const [username, password = ""] = cutAt(authority.slice(0, Math.max(authority.lastIndexOf("@"), 0)), ":");
      this.username = username;
      this.password = password;
      this.#port = "";
      if (!this.#setHost(authority.slice(authority.lastIndexOf("@") + 1))) throw invalidUrl(input);
      rest = path === undefined && !isSpecial ? "" : `/${path ?? ""}`;
    } else if (base !== undefined) {
      if (base.#hostname === undefined && !base.#path.startsWith("/") && beforeFragment !== "") throw invalidUrl(input);
      [this.#username, this.#password, this.#hostname, this.#port] = [
        base.#username,
        base.#password,
        base.#hostname,
        base.#port,
      ];
      if (rest === "") this.#query ??= base.#query;
      if (!rest.startsWith("/"))
        rest = rest === "" ? base.#path : base.#path.slice(0, base.#path.lastIndexOf("/")) + "/" + rest;
    } else this.#hostname = isSpecial ? "" : undefined;
    this.#path = rest.startsWith("/") ? withoutDots(rest) : rest;
    this.#refreshParameters();
  }

  #setHost(text: string): boolean {
    const colon = text.indexOf(":", text.indexOf("]") + 1);
    const [name, port] = colon < 0 ? [text, this.#port] : [text.slice(0, colon), text.slice(colon + 1)];
    const isValidPort = [...port].every((digit) => digit >= "0" && digit <= "9") && +port < 65536;
    const isMissing = name === "" && this.#protocol in DEFAULT_PORTS && this.#protocol !== "file:";
    if (!isValidPort || isMissing || [...name].some((letter) => " <>^|%".includes(letter))) return false;
    this.#hostname = name.toLowerCase();
    this.#port = port === "" || `${+port}` === DEFAULT_PORTS[this.#protocol] ? "" : `${+port}`;
    return true;
  }

  #refreshParameters() {
    this.#parameters?.[linkQuery](this.#query ?? "", (query: string) => (this.#query = query || undefined));
  }

  get href() {
    const user = this.#username + (this.#password && `:${this.#password}`);
    const authority = this.#hostname === undefined ? "" : `//${user && `${user}@`}${this.host}`;
    return `${this.#protocol}${authority}${this.#path}${this.#query === undefined ? "" : `?${this.#query}`}${this.#fragment === undefined ? "" : `#${this.#fragment}`}`;
  }

  set href(text: string) {
    this.#parse(`${text}`, undefined);
  }
  get origin() {
    return DEFAULT_PORTS[this.#protocol] ? `${this.#protocol}//${this.host}` : "null";
  }
  get protocol() {
    return this.#protocol;
  }
  set protocol(text: string) {
    this.#protocol = `${cutAt(text, ":")[0].toLowerCase()}:`;
    this.port = this.#port;
  }
  get username() {
    return this.#username;
  }
  set username(text: string) {
    this.#username = escapeWith(text, USER_MARKS);
  }
  get password() {
    return this.#password;
  }
  set password(text: string) {
    this.#password = escapeWith(text, USER_MARKS);
  }
  get host() {
    return this.hostname + (this.#port && `:${this.#port}`);
  }
  set host(text: string) {
    this.#setHost(`${text}`);
  }
  get hostname() {
    return this.#hostname ?? "";
  }
  set hostname(text: string) {
    this.#setHost(`${text}:${this.#port}`);
  }
  get port() {
    return this.#port;
  }
  set port(text: string) {
    this.#setHost(`${this.hostname}:${text}`);
  }
  get pathname() {
    return this.#path;
  }
  set pathname(text: string) {
    this.#path = withoutDots(text.startsWith("/") ? text : `/${text}`);
  }
  get search() {
    return this.#query ? `?${this.#query}` : "";
  }
  set search(text: string) {
    this.#query = escapeWith(text.startsWith("?") ? text.slice(1) : text, QUERY_MARKS) || undefined;
    this.#refreshParameters();
  }
  get hash() {
    return this.#fragment ? `#${this.#fragment}` : "";
  }
  set hash(text: string) {
    this.#fragment = escapeWith(text.startsWith("#") ? text.slice(1) : text, FRAGMENT_MARKS) || undefined;
  }

  get searchParams() {
    if (this.#parameters === undefined) {
      this.#parameters = new URLSearchParams();
      this.#refreshParameters();
    }
    return this.#parameters;
  }

  toString() {
    return this.href;
  }
  toJSON() {
    return this.href;
  }

  [customInspection](_depth: number, options: unknown) {
    const { href, origin, protocol, username, password, host, hostname, port, pathname, search, searchParams, hash } =
      this;
    return `URL ${inspectValue({ href, origin, protocol, username, password, host, hostname, port, pathname, search, searchParams, hash }, options)}`;
  }
}
