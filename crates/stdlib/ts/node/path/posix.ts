// node:path/posix

export * from "../path.ts";
