// node:stream/consumers

export async function buffer(source: AsyncIterable<unknown>) {
  return Buffer.concat(await Array.fromAsync(source, (chunk: unknown) => asBytes(chunk, undefined)));
}

export async function text(source: AsyncIterable<unknown>) {
  return (await buffer(source)).toString();
}

export async function json(source: AsyncIterable<unknown>) {
  return JSON.parse(await text(source));
}
