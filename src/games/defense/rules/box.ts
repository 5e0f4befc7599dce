import { FOODS, type FoodId } from '../content/ids';
import { boothInLane, consumeFood, stockOf } from './booths';
import { hooksOf, type Part } from './parts';
import type { Run } from './run';

/** The booth in the enemy's lane or, if that is empty, the fullest; the topmost wins a tie. */
export function boothThatPays(run: Run, y: number): FoodId {
  const inLane = boothInLane(run.rules.street, y);
  if (stockOf(run, inLane) > 0) return inLane;
  return FOODS.reduce((fullest, food) => (stockOf(run, food) > stockOf(run, fullest) ? food : fullest));
}

function followStock(run: Run): void {
  const stood = run.boxDurability > 0;
  run.boxDurability = FOODS.reduce((total, food) => total + stockOf(run, food), 0);
  if (stood !== run.boxDurability > 0) run.events.publish('BoxChanged', { standing: !stood });
}

export const box: Part = {
  id: 'box',
  hooks: (run) => ({
    on: {
      FoodStored: () => followStock(run),
      FoodConsumed: () => followStock(run),
      EnemyBlocked: ({ enemyId, position }) => {
        if (run.enemies.findActive(enemyId) && !hooksOf(run, 'blockIsFree').some((hook) => hook()))
          consumeFood(run, boothThatPays(run, position.y), 1, 'block');
      },
    },
  }),
};
