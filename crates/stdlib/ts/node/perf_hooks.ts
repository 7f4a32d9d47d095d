// node:perf_hooks

export { performance };
