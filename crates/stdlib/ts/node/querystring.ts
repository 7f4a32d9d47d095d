// node:querystring

export { parse as decode, stringify as encode };

export function escape(text: unknown): string {
  return encodeURIComponent(text);
}

export function unescape(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
}

export function parse(query: unknown, separator?: string, equals?: string, options?: any) {
  const [values, decode] = [Object.create(null), options?.decodeURIComponent ?? unescape];
  const pairs = isText(query) ? (query as any).split(separator || "&", (options?.maxKeys ?? 1000) || undefined) : [];
  for (const pair of pairs.filter((pair: string) => pair !== "")) {
    const [name, ...rest] = pair.replaceAll("+", " ").split(equals || "=");
    const [key, value] = [decode(name), decode(rest.join(equals || "="))];
    values[key] = key in values ? [values[key], value].flat() : value;
  }
  return values;
}

export function stringify(values: unknown, separator?: string, equals?: string, options?: any): string {
  const encode = options?.encodeURIComponent ?? escape;
  const isShown = (value: any) => Number.isFinite(value) || ["string", "boolean", "bigint"].includes(typeof value);
  const pairs = Object.entries(values instanceof Obj ? values : {}).flatMap(([name, all]) =>
    [all].flat().map((value) => encode(name) + (equals || "=") + encode(isShown(value) ? `${value}` : "")),
  );
  return pairs.join(separator || "&");
}
