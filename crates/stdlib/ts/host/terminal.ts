// The escape sequences that move a terminal's cursor and clear its screen.

function writeControl(stream: any, sequence: string, callback: unknown): boolean {
  return stream?.write(sequence, callback) ?? true;
}

function clearTerminalLine(stream: unknown, direction: number, callback?: unknown) {
  return writeControl(stream, `\x1b[${direction < 0 ? 1 : direction > 0 ? 0 : 2}K`, callback);
}

function clearScreenDown(stream: unknown, callback?: unknown) {
  return writeControl(stream, "\x1b[0J", callback);
}

function placeCursor(stream: unknown, column: number, row?: any, callback?: unknown) {
  if (isNumber(row)) return writeControl(stream, `\x1b[${row + 1};${column + 1}H`, callback);
  return writeControl(stream, `\x1b[${column + 1}G`, row ?? callback);
}

function shiftCursor(stream: unknown, right: number, down: number, callback?: unknown) {
  const step = (count: number, back: string, on: string) =>
    count ? `\x1b[${Math.abs(count)}${count < 0 ? back : on}` : "";
  return writeControl(stream, step(right, "D", "C") + step(down, "A", "B"), callback);
}
