import { DISHES } from '../content/dishes';
import { BASKET, FOODS, GRADES, RESALE, SEASON_SWING } from '../content/foods';
import { FOOD_IDS, GUEST_KINDS, type DishId, type FoodId } from '../content/ids';
import { YIELDS } from '../content/stations';
import { SEASONS } from '../content/time';
import { BANQUET } from '../content/guests';
import type { Inn } from '../state';
import { dayOf, seasonOn } from './calendar';
import { menuPlacesOf } from './facilities';
import { book } from './ledger';
import { appetite, hasCookFor } from './menu';
import type { Draft } from './news';
import { recordOf, sumOf } from './numbers';
import { boostOf } from './perks';
import { addStock, freeSlots, isInStock, needsOf, portionsOf } from './stock';
import { crowdOf, shareOf } from './traffic';
import { crewAtHome, efficiencyOf } from './workers';

/** Managed orders hold this many times a usual day's use. */
const MARGIN = 1.4;
const RELIEF = { below: 20, baskets: 6 };

export const isSold = (food: FoodId): boolean => food !== 'sprouts';

export function seasonFactor(food: FoodId, day: number): number {
  const { season } = FOODS[food];
  const apart = season ? Math.abs(SEASONS.indexOf(season) - SEASONS.indexOf(seasonOn(day))) : 1;
  return apart === 0 ? 1 - SEASON_SWING : apart === 2 ? 1 + SEASON_SWING : 1;
}

export function basketPrice(inn: Inn, food: FoodId, grade: number): number {
  const haggled =
    1 -
    YIELDS.discount *
      Math.min(1.5, sumOf(crewAtHome(inn, 'buying'), (buyer) => efficiencyOf(buyer, 'buying')) / 100);
  return Math.round(
    FOODS[food].price *
      GRADES[grade]!.price *
      seasonFactor(food, dayOf(inn)) *
      haggled *
      boostOf(inn, 'foodPrice'),
  );
}

/** What the market gives for some portions, whatever their grade. */
export function resaleOf(inn: Inn, food: FoodId, portions: number): number {
  const usual = FOODS[food].price * seasonFactor(food, dayOf(inn)) * RESALE;
  // However cheaply the inn buys, it never gains by selling back.
  return Math.floor((Math.min(usual, basketPrice(inn, food, 0) - 1) * portions) / BASKET);
}

export function costOf(inn: Inn, dish: DishId): number {
  return sumOf(
    needsOf(dish),
    ([food, portions]) => (basketPrice(inn, food, inn.standing[food].grade) * portions) / BASKET,
  );
}

export function buyBasket(inn: Inn, food: FoodId, grade: number): void {
  book(inn, 'food', -basketPrice(inn, food, grade));
  addStock(inn, food, BASKET, grade);
}

/** How many of each dish on the menu a day like today should sell. */
export function expectedOrders(inn: Inn): Map<DishId, number> {
  const dishes = inn.menu.filter((dish) => hasCookFor(inn, dish));
  const crowd = crowdOf(inn) + (inn.banquet?.day === dayOf(inn) ? BANQUET.guests : 0);
  const eachShare = crowd / sumOf(GUEST_KINDS, (kind) => shareOf(inn, kind));
  const perAppetite = recordOf(
    GUEST_KINDS,
    (kind) => shareOf(inn, kind) / (sumOf(dishes, (dish) => appetite(inn, kind, dish)) || 1),
  );
  return new Map(
    dishes.map((dish) => [
      dish,
      eachShare * sumOf(GUEST_KINDS, (kind) => perAppetite[kind] * appetite(inn, kind, dish)),
    ]),
  );
}

export function manageOrders(inn: Inn): void {
  if (!inn.managedOrders) return;
  const portions = recordOf(FOOD_IDS, () => 0);
  for (const [dish, orders] of expectedOrders(inn)) {
    for (const [food, each] of needsOf(dish)) portions[food] += each * Math.max(1, orders * MARGIN);
  }
  for (const food of FOOD_IDS) inn.standing[food].baskets = Math.min(40, Math.ceil(portions[food] / BASKET));
}

/** The portions that a standing order keeps in the store. However small, it is enough for any dish on the menu. */
function portionsKept(inn: Inn, food: FoodId): number {
  const { baskets } = inn.standing[food];
  return baskets && Math.max(baskets * BASKET, ...inn.menu.map((dish) => DISHES[dish].needs[food] ?? 0));
}

/** The emptiest bin is filled first, so a short purse or a small store is shared out fairly. */
export function fillStandingOrders(inn: Inn): void {
  manageOrders(inn);
  const kept = recordOf(FOOD_IDS, (food) => portionsKept(inn, food));
  const fullness = (food: FoodId): number => portionsOf(inn, food) / kept[food];
  const isWanted = (food: FoodId): boolean =>
    portionsOf(inn, food) < kept[food] && basketPrice(inn, food, inn.standing[food].grade) <= inn.gold;
  let wanted = FOOD_IDS.filter(isSold);
  for (let slots = freeSlots(inn); slots > 0; slots--) {
    wanted = wanted.filter(isWanted);
    if (wanted.length === 0) return;
    const food = wanted.reduce((emptiest, other) =>
      fullness(other) < fullness(emptiest) ? other : emptiest,
    );
    buyBasket(inn, food, inn.standing[food].grade);
  }
}

/** With no gold and nothing to cook, a neighbour brings rice, so the inn can always start again. */
export function relieve(inn: Draft): void {
  const baskets = Math.min(RELIEF.baskets, freeSlots(inn));
  if (
    inn.gold >= RELIEF.below ||
    baskets <= 0 ||
    inn.menu.some((dish) => isInStock(inn, dish) && hasCookFor(inn, dish))
  )
    return;
  addStock(inn, 'rice', baskets * BASKET, 0);
  if (!inn.menu.includes('congee')) inn.menu = ['congee' as const, ...inn.menu].slice(0, menuPlacesOf(inn));
  inn.news.push({ what: 'relief' });
}
