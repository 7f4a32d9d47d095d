export function isatty(descriptor: number): boolean;
