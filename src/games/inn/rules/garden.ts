import { BASKET, CROPS } from '../content/foods';
import type { Inn } from '../state';
import { payUpTo } from './ledger';
import type { Draft } from './news';
import { addStock, freeSlots } from './stock';
import { crewOf } from './workers';

export function ripenessOf({ crop, grown }: Inn['plots'][number]): number {
  return crop ? Math.min(1, grown / CROPS[crop].days) : 0;
}

/** A ripe crop waits for room in the store. It is fine, or premium under a gardener, and the bed is sown again. */
export function growCrops(inn: Draft): void {
  for (const plot of inn.plots) {
    if (!plot.crop) continue;
    const { days, portions, seed } = CROPS[plot.crop];
    plot.grown = Math.min(days, plot.grown + 1);
    if (plot.grown < days || freeSlots(inn) < portions / BASKET) continue;
    addStock(inn, plot.crop, portions, crewOf(inn, 'garden').length > 0 ? 2 : 1);
    plot.grown = 0;
    payUpTo(inn, 'food', seed);
    inn.tally.harvests++;
    inn.news.push({ what: 'harvested', crop: plot.crop });
  }
}
