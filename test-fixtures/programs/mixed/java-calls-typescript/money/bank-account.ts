import type { Comparable } from "java:java.lang";
import type { Ledger } from "java:app";

console.log("loaded");

export const CURRENCY = "EUR";
export let opened = 0;
export enum Tier { Basic = 1, Gold = 5 }

export class Account implements Comparable<Account> {
  static bank = "First";
  balance = 0;
  constructor(readonly owner: string, private ledger?: Ledger) {
    opened++;
  }
  deposit(amount: number): this {
    if (amount < 0) throw new RangeError("negative amount");
    this.balance += amount;
    this.ledger?.record(this, amount);
    return this;
  }
  get isEmpty() {
    return this.balance === 0;
  }
  compareTo(other: Account): number {
    return Math.sign(this.balance - other.balance);
  }
  toString() {
    return `${this.owner}: ${this.balance}`;
  }
}

export class Savings extends Account {
  override deposit(amount: number): this {
    return super.deposit(amount * 2);
  }
  rate() {
    return 0.5;
  }
}

export function open(tier: Tier): Account {
  return tier === Tier.Gold ? new Savings("gold") : new Account("basic");
}
