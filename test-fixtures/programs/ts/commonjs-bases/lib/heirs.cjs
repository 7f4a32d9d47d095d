const { Shape: Base } = require("./named.cjs");
const Counter = require("./whole.cjs");
const listed = require("./listed.cjs");
const { EventEmitter } = require("node:events");

class Square extends Base {
  constructor(side) { super("square"); this.side = side; }
  area() { return this.side ** 2; }
}
class Twice extends Counter {
  step() { super.step(); return super.step(); }
}
class Kept extends listed.Kept {}
class Bell extends EventEmitter {}

function exercise(Class) {
  let text = "";
  for (let i = 0; i < 3; i++) text = JSON.stringify(new Class()) + new Class().who();
  return text;
}

const twice = new Twice();
for (let i = 0; i < 5; i++) twice.step();
console.log(new Square(3).describe(), Square.kind(), twice.count, twice instanceof Counter, exercise(Kept));
new Bell().on("ring", console.log).emit("ring", "rung");

class Swapped extends listed.Swapped {
  z = 3;
  who() { return `not ${super.who()}`; }
}
class Native extends listed.Native {
  who() { return this.set(1, 2).size; }
}
class Nothing extends listed.Nothing {}
console.log(exercise(Swapped), new Swapped() instanceof listed.Kept, exercise(Native), exercise(Kept));
console.log(Object.getPrototypeOf(Nothing.prototype), Object.getPrototypeOf(Nothing) === Function.prototype);
try {
  require("./broken.cjs");
} catch (error) {
  console.log(error.message);
}
exports.Square = Square;
