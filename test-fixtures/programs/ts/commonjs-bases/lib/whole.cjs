class Counter {
  count = 0;
  step() { return ++this.count; }
}
module.exports = Counter;
