// Spread, rest, bound functions and implicit constructors, in loops so that they get fast code.

function last(make: (index: number) => unknown) {
  let result;
  for (let index = 0; index < 3; index++) result = make(index);
  console.log(JSON.stringify(result));
}

const defaults = Object.freeze({ size: 1, name: "job" });
const sources = [{ x: 1.5, y: "a" }, { y: 2 }, { x: 1, y: null }];
last((index) => ({ ...sources[index], x: "text" }));
last((index) => ({ id: index, ...defaults, ...sources[index], ...(null as unknown as object), ...[7] }));
last((index) => {
  const { x, ["0"]: first, ...others } = { x: index, 0: "zero", z: 2, [Symbol.iterator]: 3 };
  return [x, first, others, others[Symbol.iterator], { ...others, added: 1 }];
});
last(() => {
  const source: Record<string, number> = { a: 1, b: 2, c: 3 };
  const target = {
    set a(_: number) {
      delete source.b;
      source.c = 4;
    },
  };
  return Object.assign(target, source, { d: 5 }, undefined);
});
last((index) => {
  const copy = { ...defaults };
  (copy as any).size = index;
  return copy;
});

class Base {
  text: string;
  constructor(first: unknown = "none", second?: unknown) {
    this.text = `${first} ${second} ${new.target.name}`;
  }
}
class Heir extends Base {}
class Grandchild extends Heir {}
class Counting {
  all: unknown[];
  constructor(...all: unknown[]) {
    this.all = all;
  }
}
class CountingHeir extends Counting {}
last((index) => [new Grandchild(), new Grandchild(index), new Heir(undefined, 0.5), new (Heir as any)(1, 2, 3)]);
last((index) => [new CountingHeir(), new CountingHeir(index, undefined)]);

const three = (a?: number, b?: number, c?: number) => [a, b, c];
last((index) => [three(...[1, 2, 3, 4].slice(index + 1)), three(...([] as []))]);

const owner = {
  id: 7,
  list(this: { id: number }, ...values: unknown[]) {
    return [this.id, ...values];
  },
};
const bound = owner.list.bind({ id: 8 });
last((index) => [bound(), bound(index), bound(1, 2), bound(1, 2, 3), bound.bind(owner, 4)(5), bound.call(owner)]);
console.log(bound.name, bound.length, three.bind(null).length, String(bound), "prototype" in bound);

class Stack<T> {
  private items: T[] = [];
  push(item: T) {
    this.items.push(item);
  }
  pop() {
    return this.items.pop();
  }
}
const stacks = [new Stack<any>(), new Stack<any>()];
last((index) => {
  stacks[0].push(index / 2);
  stacks[1].push({ index });
  stacks[0].push(stacks[1].pop());
  stacks[1].push(`${index}`);
  return [stacks[0].pop(), stacks[0].pop(), stacks[1].pop()];
});

let state = 2 ** 53 - 2 ** 32;
last(() => [(state += 0x6d2b79f5), state | 0]);

export {};
