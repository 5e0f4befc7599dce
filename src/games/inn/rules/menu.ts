import { DISHES, SPECIAL, TIERS } from '../content/dishes';
import { GUESTS } from '../content/guests';
import type { DishId, GuestKind } from '../content/ids';
import { CRAVING, SEASON_WAYS } from '../content/seasons';
import type { Guest, Inn } from '../state';
import { dayOf, seasonOn } from './calendar';
import { pickWeighted } from './dice';
import type { Draft } from './news';
import { canCook } from './quality';
import { isInStock } from './stock';
import { attributeOf, crewAtHome } from './workers';

const LIKING = 3;

export function hasCookFor(inn: Inn, dish: DishId): boolean {
  return inn.staff.some((worker) => worker.station === 'stove' && !worker.away && canCook(worker, dish));
}

export function dishesOnOffer(inn: Inn): DishId[] {
  return [...inn.menu, SPECIAL].filter((dish) => isInStock(inn, dish) && hasCookFor(inn, dish));
}

/** Guests lean to the dearest dishes that they can afford, to the course that they like, and to the season's. */
export function appetite(inn: Inn, kind: GuestKind, dish: DishId): number {
  const { price, course } = DISHES[dish];
  const { purse, likes } = GUESTS[kind];
  const craved = course === SEASON_WAYS[seasonOn(dayOf(inn))].craves ? CRAVING : 1;
  return price > purse ? 0 : price * price * (course === likes ? LIKING : 1) * craved;
}

export function chooseDish(inn: Inn, guest: Guest): DishId | undefined {
  return pickWeighted(inn, dishesOnOffer(inn), (dish) => appetite(inn, guest.kind, dish));
}

/** The cleverest person in the kitchen leads it. */
export function researchADay(inn: Inn): number {
  return Math.max(
    0,
    ...[...crewAtHome(inn, 'stove'), ...crewAtHome(inn, 'prep')].map((cook) =>
      attributeOf(cook, 'intelligence'),
    ),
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
