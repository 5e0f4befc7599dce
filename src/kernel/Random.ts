export const MAX_SEED = 0xffff_ffff;

/** Mulberry32: 32-bit integer arithmetic only, so every engine draws the same numbers. */
export class Random {
  constructor(private state: number) {}

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / (MAX_SEED + 1);
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.between(0, items.length - 1)];
    if (item === undefined) throw new RangeError('There is nothing to pick from.');
    return item;
  }

  /** `count` of the items, or all of them, in a random order. */
  shuffled<Item>(items: readonly Item[], count = items.length): Item[] {
    const left = [...items];
    return Array.from({ length: count }, () => this.take(left));
  }

  /** Removes one item from the list and returns it. */
  take<Item>(items: Item[]): Item {
    const item = this.pick(items);
    items.splice(items.indexOf(item), 1);
    return item;
  }
}
