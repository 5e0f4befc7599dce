import type { Random } from '../../../../kernel/Random';
import { FOODS, tableOf, type FoodId } from '../../content/ids';
import type { CartId } from '../../content/night/service';
import type { CounterView } from '../../rules/night/service/view';
import type { Sight } from '../bot';
import type { Style } from './styles';

type Wares = Omit<CounterView, 'picks'>;

/** The spots that a planner likes for each cart, best first. They are numbered from the stalls. */
export const GOOD_SPOTS: Readonly<Record<CartId, readonly number[]>> = {
  grill: [2, 1, 3],
  iceCart: [0, 1],
  bench: [0, 1],
  barker: [3, 2],
  till: [1, 2],
  grocer: [2, 3, 1],
  neonSign: [1, 0],
};

/** The first food that the forecast finds missing. A hidden order counts as one of each. */
function foodWanted({ rules, stats }: Sight, { forecast, stock }: Wares): FoodId | undefined {
  const needed = tableOf(FOODS, () => 0);
  for (const order of forecast) {
    for (const { currency, amount } of rules.recipes[order ?? 'platter'])
      if (currency !== 'kills') needed[currency] += amount === 'portion' ? stats.portion : amount;
    const short = FOODS.find((food) => stock[food] < Math.min(needed[food], rules.street.boothSlots));
    if (short) return short;
  }
  return undefined;
}

/** New carts for the free spots, and then second levels. It never trades one in. */
function cartsWanted({ onSale, carts }: Wares, style: Style, random: Random): string[] {
  const anySpot = random.shuffled([...carts.keys()]);
  const lacked = onSale.filter((id) => !carts.some((placed) => placed?.id === id));
  return [
    ...lacked.flatMap((id) =>
      (style.plans ? GOOD_SPOTS[id]! : anySpot)
        .filter((spot) => !carts[spot])
        .map((spot) => `cart:${id}:${spot}`),
    ),
    ...carts.flatMap((placed, spot) => (placed ? [`cart:${placed.id}:${spot}`] : [])),
  ];
}

/** Food for the forecast comes first, then carts and charms, and then food for the crates. It knows no ware's measured worth. */
export function shop(sight: Sight, wares: Wares, style: Style, random: Random): string {
  if (style.buys === 'nothing') return 'leave';
  const food = style.ignoresOrders ? undefined : foodWanted(sight, wares);
  const scarcest = FOODS.toSorted((a, b) => wares.stock[a] - wares.stock[b])[0]!;
  const isRich = wares.tips > 3 * wares.foodPrice + 50 || style.buys === 'food' || style.ignoresOrders;
  const wishes = [
    ...(food ? [`food:${food}`] : []),
    ...(style.buys === 'food' ? [] : cartsWanted(wares, style, random)),
    ...(style.buys ? [] : wares.charmsOnSale.map((id) => `charm:${id}`)),
    ...(isRich ? [`food:${scarcest}`] : []),
  ];
  return wishes.find((id) => sight.choices.includes(id)) ?? 'leave';
}
