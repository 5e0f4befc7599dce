import { DISHES } from '../content/dishes';
import { FOODS } from '../content/foods';
import { HOUSE } from '../content/text/house';
import { LOSSES } from '../content/text/panels';
import type { Loss } from '../rules/losses';
import type { Say } from './text';

export function lossText(say: Say, loss: Loss): string {
  if (loss.what === 'crop') return say(LOSSES.crop, { crop: FOODS[loss.crop].name });
  if (loss.what !== 'dishes') return say(LOSSES[loss.what]);
  return say(LOSSES.dishes, {
    dishes: loss.dishes.map((dish) => say(DISHES[dish].name)).join(say(HOUSE.comma)),
  });
}
