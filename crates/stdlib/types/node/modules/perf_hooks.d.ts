export { performance };
