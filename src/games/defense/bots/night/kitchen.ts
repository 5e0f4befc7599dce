import { FOODS, type DishId, type FoodId } from '../../content/ids';
import { plainGhostHp } from '../../rules/enemies';
import type { Spot } from '../../rules/snapshot';
import type { Target } from '../aiming';
import type { Sight } from '../bot';
import type { Style } from './styles';

/** It cooks only with this many ghosts' worth of HP in the street. */
const WORTH_COOKING = 5;
/** It keeps this much food for the crates, unless the ghosts are already close. */
const RESERVE = 12;
const CLOSE_X = 1050;
const OMELETTE_CROWD = 5;

function countNear(targets: readonly Target[], to: Spot, range: number): number {
  return targets.filter(({ x, y }) => (x - to.x) * (x - to.x) + (y - to.y) * (y - to.y) <= range * range)
    .length;
}

/** The damage of one round of each dish, with `inLine` in front of the cannon. */
function damageOf({ stats, rules, enemies }: Sight, dish: DishId, inLine: readonly Target[]): number {
  const { platter, stinkyTofu, bloodCake } = rules.dishes;
  const { tofuBurn = 0, pearlBounces = 0 } = stats;
  switch (dish) {
    case 'platter': {
      const links = Math.min(stats.chainTargets, countNear(enemies, inLine[0]!, 1.5 * platter.jumpRange));
      return platter.damage * (1 + ((links - 1) * stats.chainKeptPercent) / 100);
    }
    case 'stinkyTofu':
      return (
        (stats.tofuDamage + tofuBurn / 2) * Math.min(inLine.length, stinkyTofu.maxHits + stats.tofuPierce)
      );
    case 'bubbleTea':
      return stats.teaPellets * (1 + pearlBounces / 2);
    default:
      return bloodCake.damage * stats.cakePower;
  }
}

/** The food that the tables in sight are going to need. */
function promised({ night, rules, stats }: Sight, food: FoodId): number {
  return (night?.tables ?? [])
    .flatMap(({ order }) => rules.recipes[order ?? 'platter'])
    .reduce(
      (sum, { currency, amount }) =>
        sum + (currency !== food ? 0 : amount === 'portion' ? stats.portion : amount),
      0,
    );
}

/** A dish to fight with: the Omelette for a crowd and, for a planner, food that it can spare. */
export function chooseDish(
  sight: Sight,
  style: Style,
  rabble: readonly Target[],
  inLine: readonly Target[],
): DishId | null {
  const { ready, rules, stock, stats, wave, buff } = sight;
  const [first] = inLine;
  if (!first || !rabble.includes(first) || ready.length === 0) return null;
  if (ready.includes('omelette') && countNear(rabble, first, rules.dishes.omelette.radius) >= OMELETTE_CROWD)
    return 'omelette';

  const pressure = rabble.reduce((sum, { hp }) => sum + hp, 0) / plainGhostHp({ rules, wave });
  if (!style.plans || buff || pressure < WORTH_COOKING || sight.ammo === 0) return null;
  const total = FOODS.reduce((sum, food) => sum + stock[food], 0);
  const pressed = rabble.some(({ x }) => x < CLOSE_X) && pressure >= 2 * WORTH_COOKING;
  const affordable = ready.filter((dish) => {
    const foods = rules.recipes[dish].flatMap(({ currency }) => (currency === 'kills' ? [] : [currency]));
    const isSpare = foods.every((food) => stock[food] - promised(sight, food) >= stats.portion);
    const spills = foods.some((food) => stock[food] === rules.street.boothSlots);
    return dish !== 'omelette' && isSpare && (pressed || (spills && total - stats.portion >= RESERVE));
  });
  return affordable.toSorted((a, b) => damageOf(sight, b, inLine) - damageOf(sight, a, inLine))[0] ?? null;
}
