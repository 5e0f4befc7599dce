import { FOODS, tableOf } from '../../../content/ids';
import type { CartId, CartLevel } from '../../../content/night/service';
import type { CharmId } from '../../../content/night/tour';
import { stockOf, storeFood } from '../../booths';
import { hooksOf } from '../../parts';
import { entryOf, idsOf, type Choice } from '../../ruleSet';
import { startNextWave } from '../../upgrades';
import { streamOf } from '../setup';
import { isOpen } from '../wares';
import { system } from './definitions';
import type { Goods } from './events';
import type { PlacedCart, Purse, ServiceRun } from './run';
import { highestStreak } from './streak';

/** The counter's picks follow the picker's four. A cart has one for each spot, and a charm one to buy or sell it. */
const PICKS = { leave: 4, undo: 5, reroll: 6, firstFood: 7, firstCart: 10 };

export interface Sale extends Choice {
  /** Less what a cart that it displaces fetches. */
  readonly price: number;
  /** It moves a cart that he has. */
  readonly moves?: boolean;
  readonly after: Purse;
}

/** What he is asked for a ware of this listed price. */
export function asking(run: ServiceRun, goods: Goods, listed: number): number {
  return Math.round(hooksOf(run, 'priceFactor').reduce((price, hook) => price * hook(goods), listed));
}

export function priceOf(run: ServiceRun, ware: 'food' | 'reroll'): number {
  const { base, perWave } = run.rules.service.counter[ware];
  return asking(run, ware, base + perWave * run.wave);
}

/** Those that he came with, and a few that he lacks. */
export function cartsOnSale({ rules, service, seed, wave, night }: ServiceRun): CartId[] {
  const all = idsOf(rules.carts);
  const owned = all.filter((id) => service.carts.some((placed) => placed?.id === id));
  const lacked = streamOf(seed, 'carts', wave)
    .shuffled(all)
    .filter((id) => !owned.includes(id) && isOpen({ rules, night }, id));
  return [...lacked.slice(0, rules.service.counter.cartsOnSale), ...owned];
}

function tradeInOf({ rules }: ServiceRun, placed: PlacedCart | null): number {
  if (!placed) return 0;
  const paid = entryOf(rules.carts, placed.id).prices.slice(0, placed.level);
  return Math.floor(paid.reduce((sum, price) => sum + price) * rules.service.counter.tradeIn);
}

/** On its own spot a cart is improved. On another it is moved, or else bought. */
function cartSale(run: ServiceRun, purse: Purse, id: CartId, spot: number): Sale[] {
  const prices = entryOf(run.rules.carts, id).prices.map((price) => asking(run, 'cart', price));
  const from = purse.carts.findIndex((placed) => placed?.id === id);
  const there = purse.carts[spot] ?? null;
  const pick = PICKS.firstCart + idsOf(run.rules.carts).indexOf(id) * purse.carts.length + spot;
  const sale = (price: number, carts: Purse['carts'], moves?: boolean): Sale[] => [
    { id: `cart:${id}:${spot}`, pick, price, moves, after: { ...purse, tips: purse.tips - price, carts } },
  ];
  const placing = (level: CartLevel): Purse['carts'] => purse.carts.with(spot, { id, level });
  if (from === spot) return there!.level === 1 ? sale(prices[1]!, placing(2)) : [];
  if (from < 0) return sale(prices[0]! - tradeInOf(run, there), placing(1));
  return sale(0, placing(purse.carts[from]!.level).with(from, there), true);
}

/** A few that he did not come with. */
export function charmsOnSale({ rules, service, seed, wave, night }: ServiceRun): CharmId[] {
  const { onSale, fromWave } = rules.service.charms;
  return streamOf(seed, 'charms', wave)
    .shuffled(idsOf(rules.charms))
    .filter((id) => !service.charms.includes(id) && isOpen({ rules, night }, id))
    .slice(0, wave < fromWave ? 0 : onSale);
}

/** He can sell those that he came with, and buy while he has a slot. */
function charmSales(run: ServiceRun, purse: Purse): Sale[] {
  const { rules, service } = run;
  const { slots, resale } = rules.service.charms;
  const firstPick = PICKS.firstCart + rules.carts.length * purse.carts.length;
  const sale = (deed: string, id: CharmId, price: number, charms: Purse['charms']): Sale => ({
    id: `${deed}:${id}`,
    pick: firstPick + idsOf(rules.charms).indexOf(id),
    price,
    after: { ...purse, tips: purse.tips - price, charms },
  });
  const listed = (id: CharmId): number => entryOf(rules.charms, id).price;
  return [
    ...charmsOnSale(run)
      .filter((id) => !purse.charms.includes(id) && purse.charms.length < slots)
      .map((id) => sale('charm', id, asking(run, 'charm', listed(id)), [...purse.charms, id])),
    ...service.charms
      .filter((id) => purse.charms.includes(id))
      .map((id) =>
        sale(
          'sell',
          id,
          -Math.floor(listed(id) * resale),
          purse.charms.filter((kept) => kept !== id),
        ),
      ),
  ];
}

/** All that could be sold to this purse, whether or not it can pay. */
export function salesTo(run: ServiceRun, purse: Purse): Sale[] {
  const [food, reroll] = [priceOf(run, 'food'), priceOf(run, 'reroll')];
  const foods = FOODS.map((id, index) => ({
    id: `food:${id}`,
    pick: PICKS.firstFood + index,
    price: food,
    after: { ...purse, tips: purse.tips - food, stock: { ...purse.stock, [id]: purse.stock[id] + 1 } },
  }));
  return [
    ...foods.filter((_, index) => purse.stock[FOODS[index]!] < run.rules.street.boothSlots),
    ...cartsOnSale(run).flatMap((id) => purse.carts.flatMap((_, spot) => cartSale(run, purse, id, spot))),
    ...charmSales(run, purse),
    {
      id: 'buyReroll',
      pick: PICKS.reroll,
      price: reroll,
      after: { ...purse, tips: purse.tips - reroll, rerolls: purse.rerolls + 1 },
    },
  ];
}

/** Nothing changes hands until he leaves, so any sale can be undone. */
export function purseOf({ service }: ServiceRun): Purse {
  return service.visit!.purses.at(-1)!;
}

export function counterChoices(run: ServiceRun): (Choice & Partial<Sale>)[] {
  const { purses, changesLeft } = run.service.visit!;
  return [
    ...salesTo(run, purseOf(run)).filter(
      ({ after, moves }) => after.tips >= 0 && (!moves || changesLeft > 0),
    ),
    ...(purses.length > 1 && changesLeft > 0 ? [{ id: 'undo', pick: PICKS.undo }] : []),
    { id: 'leave', pick: PICKS.leave },
  ];
}

function leave(run: ServiceRun): void {
  const { service, night } = run;
  const { tips, stock, rerolls, carts, charms } = purseOf(run);
  night.tally.charmsBought += charms.filter((id) => !service.charms.includes(id)).length;
  Object.assign(service, { tips, carts, charms, visit: null });
  night.rerolls = rerolls;
  for (const food of FOODS) while (stockOf(run, food) < stock[food]) storeFood(run, food);
  startNextWave(run);
  service.streak = Math.min(service.streak, highestStreak(run));
}

/** Returns false for a pick that is not on offer. */
export function answerCounter(run: ServiceRun, pick: number): boolean {
  const visit = run.service.visit!;
  const choice = counterChoices(run).find((each) => each.pick === pick);
  if (!choice) return false;
  if (pick === PICKS.leave) {
    leave(run);
    return true;
  }
  const undone = pick === PICKS.undo;
  if (undone || choice.moves) visit.changesLeft--;
  if (choice.after) visit.purses.push(choice.after);
  else visit.purses.pop();
  run.events.publish('Sold', { undone });
  return true;
}

export function openCounter(run: ServiceRun): void {
  for (const hook of hooksOf(run, 'counterOpens')) hook();
  const { service, night, rules } = run;
  const { tips, carts, charms } = service;
  const stock = tableOf(FOODS, (food) => stockOf(run, food));
  const purse = { tips, stock, rerolls: night.rerolls, carts, charms };
  service.visit = { purses: [purse], changesLeft: rules.service.counter.changesOfMind };
}

export const counter = system({
  id: 'counter',
  hooks: (run) => ({
    delaysNextWave() {
      openCounter(run);
      return true;
    },
  }),
});
