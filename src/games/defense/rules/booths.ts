import type { Vector } from '../../../kernel/Vector';
import { BOOTH_SLOTS, FIELD } from '../content/field';
import { FOODS, type FoodId } from '../content/ids';
import { happens } from './chance';
import type { GameEvents } from './events';
import type { Run } from './run';

const LANE_HEIGHT = (FIELD.bottom - FIELD.top) / FOODS.length;

function boothIdOf(food: FoodId): string {
  return String(FOODS.indexOf(food) + 1);
}

export function boothInLane(y: number): FoodId {
  return y < FIELD.top + LANE_HEIGHT ? 'pearl' : y < FIELD.bottom - LANE_HEIGHT ? 'tofu' : 'bloodCake';
}

export function stockOf(run: Run, food: FoodId): number {
  return run.booths[food].length;
}

export function storeFood(run: Run, foodType: FoodId, from: Vector | null = null): void {
  if (stockOf(run, foodType) === BOOTH_SLOTS) {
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

export function connectBooths(run: Run): void {
  run.events.subscribe('EnemyDeath', ({ enemyId, kind, position }) => {
    const { drops } = run.rules.enemies[kind];
    if (drops && run.enemies.findActive(enemyId) && !happens(run, run.stats.dropLoss))
      storeFood(run, drops, position);
  });
  run.events.subscribe('EnemyReachedEnd', ({ enemyId, position }) => {
    if (run.enemies.findActive(enemyId)) consumeFood(run, boothInLane(position.y), 1, 'theft');
  });
}
