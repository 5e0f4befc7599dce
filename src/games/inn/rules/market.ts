import { Random } from '../../../kernel/Random';
import { GOODS_IDS, type GoodsId } from '../content/ids';
import { GOODS, MARKET } from '../content/items';
import { SEASONS, YEAR_DAYS } from '../content/time';
import type { Inn } from '../state';
import { dayOf } from './calendar';
import { sumOf } from './numbers';
import { boostOf } from './perks';

/** From -1 to 1, and always the same for one inn, so the history needs no saving. */
function markOf(seed: number, goods: GoodsId, mark: number): number {
  return (
    2 *
      new Random(
        (seed + Math.imul(mark * GOODS_IDS.length + GOODS_IDS.indexOf(goods), 0x9e3779b9)) >>> 0,
      ).next() -
    1
  );
}

/** The town's price on any day, before the player's own dealings. */
export function goingRate({ seed }: Pick<Inn, 'seed'>, goods: GoodsId, day: number): number {
  const { price, dear } = GOODS[goods];
  const peak = (SEASONS.indexOf(dear) + 0.5) / SEASONS.length;
  const apart = Math.abs(((((day / YEAR_DAYS - peak) % 1) + 1) % 1) - 0.5);
  const mark = Math.floor(day / MARKET.wanderDays);
  const part = day / MARKET.wanderDays - mark;
  const wander = markOf(seed, goods, mark) * (1 - part) + markOf(seed, goods, mark + 1) * part;
  return price * (1 + MARKET.swing * (4 * apart - 1)) * (1 + MARKET.wander * wander);
}

function rateAt(inn: Inn, goods: GoodsId, pressure: number): number {
  return goingRate(inn, goods, dayOf(inn)) * Math.max(0.1, 1 + MARKET.push * pressure);
}

const cutOf = (inn: Inn): number => MARKET.spread * boostOf(inn, 'spread');

export function buyingPrice(inn: Inn, goods: GoodsId): number {
  return Math.ceil(rateAt(inn, goods, inn.goods[goods].pressure) * (1 + cutOf(inn)));
}

/** A lot sells at the rate that it would just have been bought at, less both cuts, so selling back always loses. */
export function sellingPrice(inn: Inn, goods: GoodsId): number {
  return Math.floor(rateAt(inn, goods, inn.goods[goods].pressure - 1) * (1 - cutOf(inn)));
}

export function priceAbroad(inn: Inn, goods: GoodsId): number {
  return Math.floor(goingRate(inn, goods, dayOf(inn)) * MARKET.abroad);
}

export const lotsHeld = (inn: Inn): number => sumOf(GOODS_IDS, (goods) => inn.goods[goods].held);
export const lotSpace = (inn: Inn): number => MARKET.lotsEachLevel * inn.levels.storage;

export function takeLots(inn: Inn, goods: GoodsId, lots: number): void {
  const holding = inn.goods[goods];
  holding.paid -= Math.round((holding.paid * lots) / (holding.held || 1));
  holding.held -= lots;
}

export function settleMarket(inn: Inn): void {
  for (const goods of GOODS_IDS) inn.goods[goods].pressure *= 1 - MARKET.settles;
}
