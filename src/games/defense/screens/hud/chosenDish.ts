import { create } from 'zustand';
import type { DishId } from '../../content/ids';
import { useDefense } from '../../store';

/** The dish that the mouse's wheel has been turned to. The next shot cooks it. */
export const useChosenDish = create<DishId | null>(() => null);

const readyDishes = (): DishId[] =>
  useDefense
    .getState()
    .dishes.filter(({ state }) => state === 'ready')
    .map(({ dish }) => dish);

/** Goes round the dishes that can be cooked, and none. */
export function chooseNextDish(step: number): void {
  const round = [null, ...readyDishes()];
  const now = Math.max(0, round.indexOf(useChosenDish.getState()));
  useChosenDish.setState(round.at((now + step) % round.length) ?? null, true);
}

export function takeChosenDish(): DishId | null {
  const dish = useChosenDish.getState();
  useChosenDish.setState(null, true);
  return dish && readyDishes().includes(dish) ? dish : null;
}
