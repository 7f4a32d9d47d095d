// Functions that take their parameters unboxed are given other kinds, and built-ins that they rely on are replaced.
function descend(depth: number, weight: number, label?: string): number {
  return depth <= 0 ? weight * 2 : descend(depth - 1, weight + 0.5, label) + descend(depth - 2, weight, label);
}

function shuffle(stack: number[], rounds: number): string {
  for (let round = 0; round < rounds; round++) {
    stack.push(Math.abs(stack.pop()! - round), Math.floor(round / 2));
    if (round === 5) (Math as any)[JSON.parse('"floor"')] = () => -1;
  }
  return stack.join();
}

const odd: any[] = JSON.parse('[3, 2.5, "4", null, true, [2], -0]');
console.log(`${descend(12, 0.25)}`);
for (const value of odd) console.log(`${descend(value, 1.5)} ${descend(2, value)} ${1 / descend(0, value)}`);
console.log(`${descend(1, odd[9])} ${descend(2 ** 53 - 2 ** 53, 2 ** 53)}`);

console.log(shuffle([1], 4));
console.log(shuffle([1], 8));
