import { Random } from '../../../kernel/Random';
import type { Inn } from '../state';
import { sumOf } from './numbers';

/** Odd, so the dice pass through every 32-bit number before they repeat. */
const STRIDE = 0x9e3779b9;

/** From 0 up to 1. The generator's place is part of the inn, so a reload changes no draw. */
export function roll(inn: Inn): number {
  inn.dice = (inn.dice + STRIDE) >>> 0;
  return new Random(inn.dice).next();
}

export function pickWeighted<Item>(
  inn: Inn,
  items: readonly Item[],
  weight: (item: Item) => number,
): Item | undefined {
  let left = roll(inn) * sumOf(items, weight);
  return items.find((item) => (left -= weight(item)) < 0);
}

/** Gold is whole, so 4.8 is 5 four times in five. */
export function roundByLot(inn: Inn, amount: number): number {
  return Math.floor(amount + roll(inn));
}
