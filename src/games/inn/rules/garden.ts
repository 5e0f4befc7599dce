import { BASKET, CROPS } from '../content/foods';
import { FOOD_IDS, type CropId, type FoodId } from '../content/ids';
import { CROP_PACE, SEASON_WAYS } from '../content/seasons';
import type { Inn } from '../state';
import { dayOf, seasonOn } from './calendar';
import { payUpTo } from './ledger';
import type { Draft } from './news';
import { sumOf } from './numbers';
import { boostOf, perkOf } from './perks';
import { addStock, basketsOf, freeSlots } from './stock';
import { crewAtHome } from './workers';

export function ripenessOf({ crop, grown }: Inn['plots'][number]): number {
  return crop ? Math.min(1, grown / CROPS[crop].days) : 0;
}

/** Days of growth in a day. A hothouse makes every season a crop's own. */
export function growthOf(inn: Inn, crop: CropId): number {
  const season = seasonOn(dayOf(inn));
  const thrives = SEASON_WAYS[season].crops.includes(crop) || perkOf(inn, 'hothouse') > 0;
  return (thrives ? CROP_PACE.inSeason : season === 'winter' ? CROP_PACE.winter : 1) * boostOf(inn, 'crops');
}

/** A crop that nobody has ordered gets only the room that the standing orders do not need. */
function roomFor(inn: Inn, crop: CropId): number {
  const lacking = (food: FoodId): number => Math.max(0, inn.standing[food].baskets - basketsOf(inn, food));
  return freeSlots(inn) - (lacking(crop) > 0 ? 0 : sumOf(FOOD_IDS, lacking));
}

/** A ripe crop waits for room in the store. It is fine, or premium under a gardener, and the bed is sown again. */
export function growCrops(inn: Draft): void {
  for (const plot of inn.plots) {
    if (!plot.crop) continue;
    const { days, portions, seed } = CROPS[plot.crop];
    plot.grown = Math.min(days, plot.grown + growthOf(inn, plot.crop));
    if (plot.grown < days || roomFor(inn, plot.crop) < portions / BASKET) continue;
    addStock(inn, plot.crop, portions, crewAtHome(inn, 'garden').length > 0 ? 2 : 1);
    plot.grown = 0;
    payUpTo(inn, 'food', seed);
    inn.tally.harvests++;
    inn.news.push({ what: 'harvested', crop: plot.crop });
  }
}
