// Identity outlasts the moving of young objects.
interface Token {
  number: number;
  text: string;
  bytes: Uint8Array;
  symbol: symbol;
  next?: Token;
}

const tokens: Token[] = [];
const [map, weakMap, set] = [new Map<unknown, number>(), new WeakMap<object, number>(), new Set<unknown>()];
const references: WeakRef<Token>[] = [];
const table: Record<string | symbol, number> = {};
export let litter: Float64Array;
for (let i = 0; i < 140; i++) {
  const token: Token = { number: i, text: `token ${i}`, bytes: new Uint8Array([i, 1]), symbol: Symbol(), next: tokens[i >> 1] };
  tokens.push(token);
  if (i % 7 === 0) map.set(token, i);
  if (i % 7 === 1) weakMap.set(token, i);
  if (i % 7 === 2) set.add(token.symbol);
  if (i % 7 === 3) references[i] = new WeakRef(token);
  if (i % 7 === 4) table[token.text] = i;
  if (i % 7 === 5) table[token.symbol] = i;
  litter = new Float64Array(16000);
}

function isFound(token: Token, i: number): boolean {
  const answers = [map.get(token), weakMap.get(token), set.has(token.symbol) && i, references[i]?.deref() === token && i];
  answers.push(table[`token ${i}`], table[token.symbol], i);
  return answers[i % 7] === i && token.bytes[0] === i && (i === 0 || token.next === tokens[i >> 1]);
}
console.log(`${tokens.filter(isFound).length}`);
