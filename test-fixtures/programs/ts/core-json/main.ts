// The parser and the printer reuse their buffers and what they know of keys, so calls nest, fail and change alphabet.
const rows = [{ id: 1, 'quo"te': "a\n", "\u00e9": -0 }, { id: 2.5, "\u4e16": "\ud800", skipped: undefined }, { id: 1e21 }];
for (const indent of [undefined, 1, "\u4e16"]) console.log(JSON.stringify(JSON.stringify(rows, null, indent)));

const nesting = { before: "x", inner: { toJSON: () => JSON.stringify({ before: [JSON.parse('{"before":"\\u4e16"}')] }) }, after: 1 };
console.log(JSON.stringify(nesting));

const cycle: Record<string, unknown> = { first: "long enough to leave something behind" };
cycle.self = cycle;
const shrinking: Record<string, unknown> = { a: { toJSON: () => delete shrinking.b }, b: 2, c: 3 };
for (const value of [cycle, { big: 1n }, shrinking, { first: 1 }]) {
  try {
    console.log(JSON.stringify(value));
  } catch (error) {
    console.log((error as Error).name);
  }
}

const texts = ['{"ab":1,"c":2}', '{"ab":1,"cd":2}', '{"a\\u0062":1,"ab":3}', '{"a":1,"0":2,"__proto__":3}', '{"ab":1,"c', '{"ab" : -0.5e1}', "[01]"];
for (const text of texts) {
  try {
    console.log(JSON.stringify(JSON.parse(text, (key, value) => (key === "c" ? JSON.parse('{"ab":[]}') : value))));
    console.log(Object.keys(JSON.parse(text)).join());
  } catch (error) {
    console.log((error as Error).name);
  }
}
