export class Stack<T> {
  private items: T[] = [];
  readonly limit = 3;
  push(item: T) {
    this.items.push(item);
  }
}
export const repeat = (text: string, times = 2) => text.repeat(times);
export const each = (action: (text: string) => boolean) => action("");
export const wrong: number = "one"; // error
