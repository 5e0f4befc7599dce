import type { Vector } from '../../../kernel/Vector';
import { FOODS, type FoodId } from '../content/ids';
import type { Street } from '../content/street';
import type { GameEvents } from './events';
import { hooksOf, type Part } from './parts';
import type { Run } from './run';

function boothIdOf(food: FoodId): string {
  return String(FOODS.indexOf(food) + 1);
}

export function boothInLane({ top, bottom }: Street, y: number): FoodId {
  const lane = (bottom - top) / FOODS.length;
  return y < top + lane ? 'pearl' : y < bottom - lane ? 'tofu' : 'bloodCake';
}

export function stockOf(run: Run, food: FoodId): number {
  return run.booths[food].length;
}

export function scarcestFood(run: Run): FoodId {
  return FOODS.reduce((scarcest, food) => (stockOf(run, food) < stockOf(run, scarcest) ? food : scarcest));
}

export function storeFood(run: Run, foodType: FoodId, from: Vector | null = null): void {
  if (stockOf(run, foodType) === run.rules.street.boothSlots) {
    run.events.publish('FoodSpilled', { foodType, from });
    return;
  }
  const food = run.food.acquire();
  food.kind = foodType;
  run.booths[foodType].push(food);
  run.events.publish('FoodStored', { boothId: boothIdOf(foodType), foodType, from });
}

/** Takes all of `amount`, or nothing. */
export function consumeFood(
  run: Run,
  foodType: FoodId,
  amount: number,
  cause: GameEvents['FoodConsumed']['cause'],
): boolean {
  if (stockOf(run, foodType) < amount) return false;
  for (const food of run.booths[foodType].splice(-amount)) food.deactivate();
  run.events.publish('FoodConsumed', { boothId: boothIdOf(foodType), foodType, amount, cause });
  return true;
}

export const booths: Part = {
  id: 'booths',
  hooks: (run) => ({
    on: {
      EnemyDeath: ({ enemyId, position }) => {
        const drops = run.enemies.findActive(enemyId)?.type.drops;
        if (drops && !hooksOf(run, 'dropIsLost').some((hook) => hook())) storeFood(run, drops, position);
      },
      EnemyReachedEnd: ({ enemyId, position }) => {
        if (run.enemies.findActive(enemyId))
          consumeFood(run, boothInLane(run.rules.street, position.y), 1, 'theft');
      },
    },
  }),
};
