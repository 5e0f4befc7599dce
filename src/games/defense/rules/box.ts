import { FOODS, type FoodId } from '../content/ids';
import { boothInLane, consumeFood, stockOf } from './booths';
import { happens } from './chance';
import type { Run } from './run';

/** The booth in the enemy's lane or, if that is empty, the fullest; the topmost wins a tie. */
export function boothThatPays(run: Run, y: number): FoodId {
  const inLane = boothInLane(y);
  if (stockOf(run, inLane) > 0) return inLane;
  return FOODS.reduce((fullest, food) => (stockOf(run, food) > stockOf(run, fullest) ? food : fullest));
}

export function connectBox(run: Run): void {
  const followStock = (): void => {
    const stood = run.boxDurability > 0;
    run.boxDurability = FOODS.reduce((total, food) => total + stockOf(run, food), 0);
    if (stood !== run.boxDurability > 0) run.events.publish('BoxChanged', { standing: !stood });
  };
  run.events.subscribe('FoodStored', followStock);
  run.events.subscribe('FoodConsumed', followStock);
  run.events.subscribe('EnemyBlocked', ({ enemyId, position }) => {
    if (run.enemies.findActive(enemyId) && !happens(run, run.stats.keepChance))
      consumeFood(run, boothThatPays(run, position.y), 1, 'block');
  });
}
