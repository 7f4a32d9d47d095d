var exports = exports || {};
var util = require("util");
var EventEmitter = require("events");
var Transform = require("stream").Transform;

exports.twice = function (value) {
  return value * 2;
};

leaked = 010;
console.log(globalThis.leaked, delete leaked, typeof leaked);

function receiver() {
  return this;
}
console.log(receiver() === globalThis, typeof receiver.call(1), (function () { "use strict"; return this; })());

var frozen = Object.freeze({ size: 1 });
frozen.size = frozen["new" + "Key"] = receiver.name = "text".length = 2;
console.log(frozen, receiver.name, delete frozen.size);
try {
  ({ set size(value) { "use strict"; frozen.size = value; } }).size = 3;
} catch (error) {
  console.log(error.name);
}

function aliases(first, second) {
  first = "changed";
  arguments[1] = "too";
  return [arguments[0], second, arguments.length, arguments.callee === aliases];
}
console.log(aliases(1, 2), aliases(1));

console.log(typeof inBlock);
if (frozen) {
  function inBlock() {}
}
console.log(typeof inBlock);

function Upper() {
  Transform.call(this, { encoding: "utf8" });
}
util.inherits(Upper, Transform);
Upper.prototype._transform = function (chunk, encoding, done) {
  done(null, chunk.toString().toUpperCase());
};
new Upper().on("data", console.log).end("streamed");

function Bell() {
  EventEmitter.call(this);
}
util.inherits(Bell, EventEmitter);
new Bell().on("ring", console.log).emit("ring", "rung");

class Late extends Bell {
  field = () => this.constructor.name;
  constructor() {
    const start = () => super();
    start();
  }
}
console.log(new Late().field());

var modern = require("./modern.mjs");
console.log(modern.default, modern.year, modern.__esModule, module.loaded);
try {
  require("absent-package");
} catch (error) {
  console.log(error.code);
}
