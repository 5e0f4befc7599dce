import type { Currency } from '../content/dishes';
import type { DishId } from '../content/ids';
import { consumeFood, stockOf } from './booths';
import { shoot } from './combat';
import type { Command } from './command';
import { hooksOf } from './parts';
import type { Run } from './run';

export type DishState = 'ready' | 'short' | 'active' | 'locked';

export interface Need {
  readonly currency: Currency;
  readonly have: number;
  readonly need: number;
}

export function needsOf(run: Run, dish: DishId): Need[] {
  return run.rules.recipes[dish].map(({ currency, amount }) => ({
    currency,
    have: currency === 'kills' ? run.spendableKills : stockOf(run, currency),
    need:
      amount === 'portion'
        ? run.stats.portion
        : amount - (currency === 'kills' ? run.stats.killsDiscount : 0),
  }));
}

export function canAfford(run: Run, dish: DishId): boolean {
  return needsOf(run, dish).every(({ have, need }) => have >= need);
}

export function dishState(run: Run, dish: DishId): DishState {
  if (run.buff === dish) return 'active';
  if (run.buff && !hooksOf(run, 'wokIsFree').some((hook) => hook())) return 'locked';
  return canAfford(run, dish) ? 'ready' : 'short';
}

export function cookOrder(run: Run, { dish }: Command): void {
  if (!dish) return;
  const state = dishState(run, dish);
  if (state === 'short') run.events.publish('DishRefused', { recipeId: dish });
  if (state !== 'ready') return;

  for (const { currency, need } of needsOf(run, dish)) {
    if (currency === 'kills') run.spendableKills -= need;
    else consumeFood(run, currency, need, 'dish');
  }
  run.dishesUsed[dish]++;
  run.events.publish('SynthesisTriggered', { recipeId: dish });
  if (dish === 'omelette') shoot(run, dish);
}
