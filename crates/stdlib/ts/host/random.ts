// The global `crypto`: random values from the system.

function fillRandomly(target: unknown): unknown {
  const view = viewOf(target);
  const source = checkedCall(openFile("/dev/urandom", Open.Read, 0), "open", "/dev/urandom") as i32;
  try {
    for (let done: i32 = 0, size = view.length << view.shift; done < size;)
      done += checkedCall(readBytes(source, view.data + done, size - done), "read") as i32;
  } finally {
    closeDescriptor(source);
  }
  return target;
}

function randomUUID(): string {
  const bytes: any = fillRandomly(Buffer.alloc(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return [
    [0, 4],
    [4, 6],
    [6, 8],
    [8, 10],
    [10, 16],
  ]
    .map(([start, end]) => bytes.toString("hex", start, end))
    .join("-");
}

const crypto = { getRandomValues: fillRandomly, randomUUID };
