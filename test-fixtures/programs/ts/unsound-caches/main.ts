// Each place in the code meets one shape for long enough to cache it, and then the rules change.

function attempt(action: () => unknown): unknown {
  try {
    return action();
  } catch (error) {
    return (error as Error).name;
  }
}

function Point(this: any, x: number) {
  for (const value of [x, x + 1]) this.x = value;
  this.a = this.b = this.c = this.d = this.e = x;
}
const make = () => Array.from({ length: 3 }, (_, index) => attempt(() => JSON.stringify(new (Point as any)(index))))[2];
console.log(make());
Object.defineProperty(Point.prototype, "x", { set: () => {}, configurable: true });
console.log(make());
delete Point.prototype.x;
Object.defineProperty(Object.prototype, "e", { set: () => {}, configurable: true });
console.log(make());
delete (Object.prototype as any).e;
(Point as any).prototype = Object.freeze({ c: 0 });
console.log(make());

function mark(objects: any[]) {
  for (const object of objects) console.log(attempt(() => (object.seen = 1.5)), JSON.stringify(object));
}
const parsed = () => JSON.parse('{"id":1}');
mark([parsed(), parsed(), Object.preventExtensions(parsed()), { seen: 1 }, { seen: 2 }, Object.freeze({ seen: 3 }), 5]);

class Stamp extends (function (object: object) { return object; } as any) {
  #mark = 1;
}
const stamped = {};
for (const object of [{}, stamped, stamped]) console.log(attempt(() => typeof new (Stamp as any)(object)));

class Top {
  who() {
    return "top";
  }
  get length() {
    return 7;
  }
}
class Middle extends Top {}
class Bottom extends Middle {}
const hidden = new WeakMap<object, any>([[Top, new Bottom()]]);
function ask() {
  let answers = "";
  for (const object of [hidden.get(Top), hidden.get(Top), Object.setPrototypeOf([1], Bottom.prototype)])
    answers += `${object.who()}${object.length} `;
  return answers;
}
console.log(ask());
Middle.prototype.who = () => "middle";
Object.defineProperty(Middle.prototype, "length", { value: 8 });
console.log(ask());

const wide = JSON.parse("[{},{}]");
for (const [index, object] of wide.entries()) for (const key of "abcdefgh") object[key] = key + index;
console.log(wide.map((object: any) => object.a + object.h).join());

const sparse: Record<number, number> = {};
for (let index = 0; index < 300; index++) sparse[index] = sparse[index * 4096] = index;
delete sparse[4096];
console.log(Object.keys(sparse).length, sparse[8192], sparse[4096], sparse[4097]);
Object.preventExtensions(sparse);
console.log(attempt(() => (sparse[4096] = 1)));
Object.defineProperty(Object.prototype, 4097, { value: "inherited" });
console.log(sparse[4097]);

export {};
