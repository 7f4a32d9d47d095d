/** A `require` for an ES module. */
export function createRequire(from: string | URL): typeof require;
