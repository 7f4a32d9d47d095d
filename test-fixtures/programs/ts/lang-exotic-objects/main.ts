function attempt(action: () => unknown) {
  try {
    console.log(action());
  } catch (error) {
    console.log((error as Error).name);
  }
}

function gather(..._values: unknown[]): any {
  return arguments;
}

const gathered = gather(1, 2);
attempt(() => gathered.callee);
attempt(() => (gathered.callee = 1));
attempt(() => Reflect.deleteProperty(gathered, "callee"));
const { get, set, ...attributes } = Object.getOwnPropertyDescriptor(gathered, "callee")!;
console.log(get === set, attributes, Object.getOwnPropertyNames(gathered));
console.log(gathered, { ...gathered }, [...gathered], JSON.stringify(gathered));

const prototype: unknown = Array.prototype;
console.log(Array.isArray(prototype), Array.isArray(new Proxy(Array.prototype, {})), Array.isArray(Object.prototype));
console.log(Object.prototype.toString.call(prototype), JSON.stringify(prototype));
console.log([1].concat(Array.prototype), [[1], Array.prototype].flat(), Array.prototype.concat(2, [3]));
console.log(Array.prototype.slice(), Array.prototype.map(String));

export {};
