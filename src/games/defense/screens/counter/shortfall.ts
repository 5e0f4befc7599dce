import { FOODS, tableOf, type FoodId } from '../../content/ids';
import type { Order } from '../../content/night/service';
import type { DishView } from '../../rules/hud';
import type { CounterView } from '../../rules/night/service/view';

export interface Ticket {
  /** Null while it is hidden. */
  order: Order | null;
  /** Each piece of food that it takes, and whether the orders before it leave him that piece. */
  pieces: { food: FoodId; inStock: boolean }[];
}

/** The next wave's orders against his stock. `wanted` is what all those that can be seen take. */
export function shortfallOf(
  { forecast, stock }: Pick<CounterView, 'forecast' | 'stock'>,
  dishes: readonly DishView[],
): { tickets: Ticket[]; wanted: Record<FoodId, number> } {
  const wanted = tableOf(FOODS, () => 0);
  const tickets = forecast.map((order) => {
    const needs = dishes.find(({ dish }) => dish === order)?.needs ?? [];
    const pieces = needs.flatMap(({ currency: food, need }) =>
      food === 'kills'
        ? []
        : Array.from({ length: need }, () => ({ food, inStock: ++wanted[food] <= stock[food] })),
    );
    return { order, pieces };
  });
  return { tickets, wanted };
}
