import { DISHES, SPECIAL, TIERS } from '../content/dishes';
import { GUESTS } from '../content/guests';
import type { DishId, GuestKind } from '../content/ids';
import type { Guest, Inn } from '../state';
import { pickWeighted } from './dice';
import type { Draft } from './news';
import { canCook } from './quality';
import { isInStock } from './stock';
import { attributeOf, crewOf } from './workers';

const LIKING = 3;

export function hasCookFor(inn: Inn, dish: DishId): boolean {
  return inn.staff.some((worker) => worker.station === 'stove' && canCook(worker, dish));
}

export function dishesOnOffer(inn: Inn): DishId[] {
  return [...inn.menu, SPECIAL].filter((dish) => isInStock(inn, dish) && hasCookFor(inn, dish));
}

/** Guests lean to the dearest dishes that they can afford, and to the course that they like. */
export function appetite(kind: GuestKind, dish: DishId): number {
  const { price, course } = DISHES[dish];
  const { purse, likes } = GUESTS[kind];
  return price > purse ? 0 : price * price * (course === likes ? LIKING : 1);
}

export function chooseDish(inn: Inn, guest: Guest): DishId | undefined {
  return pickWeighted(inn, dishesOnOffer(inn), (dish) => appetite(guest.kind, dish));
}

/** The cleverest person in the kitchen leads it. */
export function researchADay(inn: Inn): number {
  return Math.max(
    0,
    ...[...crewOf(inn, 'stove'), ...crewOf(inn, 'prep')].map((cook) => attributeOf(cook, 'intelligence')),
  );
}

export function advanceResearch(inn: Draft): void {
  const { research } = inn;
  if (!research) return;
  research.done += researchADay(inn);
  if (research.done < TIERS[DISHES[research.dish].difficulty].study) return;
  if (!inn.recipes.includes(research.dish)) inn.recipes.push(research.dish);
  inn.research = null;
  inn.tally.researched++;
  inn.news.push({ what: 'researched', dish: research.dish });
}
