import * as z from 'zod/mini';
import { between, Name } from '../../../kernel/fields';
import { SPOT_BY_ID } from '../content/spots';

export function amount(least: number, most: number): z.ZodMiniNumber<number> {
  return z.number().check(z.minimum(least), z.maximum(most));
}

export function list<Item extends z.ZodMiniType>(item: Item, most: number): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(most));
}

export const Percent = amount(0, 100);
/** Game minutes since the first midnight, or days since the first day. */
export const When = between(0, 1e10);
export const Whole = between(0, 1e12);
export const Names = list(Name, 1000);

const SpotId = z.enum([...SPOT_BY_ID.keys()]);
/** Someone who stands still has finished their last walk. */
export const Walk = z.object({ from: SpotId, to: SpotId, start: When, end: When });
