// node:tty

export { StandardStream as WriteStream };

export function isatty(descriptor: unknown): boolean {
  return isInt(descriptor) && isTerminal(descriptor);
}
