// node:module. The compiler resolves each call of a `require` that has a literal name.

export const createRequire = () => commonJsRequire();
