export function mix(state: number, input: number): number {
  return ((state ^ input) + (state >> 3)) & 0xffffff;
}

export function blend(state: number, input: number): number {
  return state * 0.5 + input;
}

export class Sum {
  total = 0;

  add(amount: number): number {
    return (this.total += amount);
  }
}
