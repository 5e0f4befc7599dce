import type { DishId } from '../content/ids';
import { clamp } from '../../../kernel/numbers';
import { hpAtWave } from '../rules/enemies';
import { sineOfDegrees } from '../rules/geometry';
import { enemyOf } from '../rules/ruleSet';
import type { Spot } from '../rules/snapshot';
import { inLineFrom, muzzleOf, touchingIn, type Target } from './aiming';
import type { Sight } from './bot';

/** An omelette costs no shield, but kills are slow to earn: it waits for what it would do to this many elites. */
const OMELETTE_CROWD = 2.4;
/** As shares of an elite's HP. */
const FOOD_WORTH = { spare: 0.1, needed: 0.6 };

function isNear(a: Spot, b: Spot, range: number): boolean {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= range * range;
}

function totalHp(targets: readonly Target[]): number {
  return targets.reduce((sum, { hp }) => sum + hp, 0);
}

/** The damage that `shots` rounds of a dish would do from here, overkill left out. */
function damageOf(
  sight: Sight,
  dish: DishId,
  targets: readonly Target[],
  first: Target,
  shots: number,
): number {
  const { stats, rules } = sight;
  const muzzle = muzzleOf(sight);
  const touching = touchingIn(sight.rules.street);
  const inLine = inLineFrom(sight, muzzle, targets);
  switch (dish) {
    case 'platter': {
      const chain = [first];
      let [each, total] = [rules.dishes.platter.damage, 0];
      for (let last = chain[0]; last; last = chain[chain.indexOf(last) + 1]) {
        total += Math.min(last.hp, each * shots);
        each *= stats.chainKeptPercent / 100;
        const from = last;
        const next = targets.find(
          (to) => !chain.includes(to) && isNear(from, to, rules.dishes.platter.jumpRange),
        );
        if (next && chain.length < stats.chainTargets) chain.push(next);
      }
      return total;
    }
    case 'stinkyTofu':
      return Math.min(totalHp(inLine), shots * stats.tofuDamage * Math.min(inLine.length, 2));
    case 'bubbleTea': {
      const halfFan = sineOfDegrees(rules.dishes.bubbleTea.fanDegrees / 2);
      const share = Math.min(1, touching / Math.max(1, (first.x - touching - muzzle.x) * halfFan));
      return Math.min(totalHp(inLine), shots * Math.max(1, stats.teaPellets * share));
    }
    case 'bloodCake':
      // The slow is not counted: a bot that paid food for it lasted fewer waves.
      return Math.min(totalHp(targets), shots * rules.dishes.bloodCake.damage);
    case 'omelette': {
      const { radius, percent } = rules.dishes.omelette;
      return targets
        .filter((target) => isNear(first, target, radius))
        .reduce((sum, { hp, kind }) => {
          return sum + Math.ceil((hp * (percent[enemyOf(rules, kind).rank] + stats.omeletteBonus)) / 100);
        }, 0);
    }
  }
}

/** What a dish costs, in HP. A food stops one enemy at the box, unless drops on their way would spill it. */
function priceOf({ rules, stats, stock, wave, enemies }: Sight, dish: DishId): number {
  const eliteHp = hpAtWave(enemyOf(rules, 'red'), wave);
  return rules.recipes[dish].reduce((price, { currency, amount }) => {
    if (currency === 'kills') {
      const share = (rules.dishes.omelette.percent.elite + stats.omeletteBonus) / 100;
      return price + OMELETTE_CROWD * eliteHp * share;
    }
    const need = amount === 'portion' ? stats.portion : amount;
    const coming = enemies.filter(({ kind }) => enemyOf(rules, kind).drops === currency).length;
    const spare = clamp(stock[currency] + coming - rules.street.boothSlots, 0, need);
    return price + (spare * FOOD_WORTH.spare + (need - spare) * FOOD_WORTH.needed) * eliteHp;
  }, 0);
}

/** The dish that gains most over plain shots at `first`, if any gains more than it costs. */
export function bestDish(
  sight: Sight,
  menu: readonly DishId[],
  targets: readonly Target[],
  first: Target,
): DishId | null {
  const { ammo, stats, rules } = sight;
  const shots = Math.min(ammo, Math.floor((stats.buffSeconds * 1000) / rules.fireEveryMs));
  let best: DishId | null = null;
  let bestProfit = 0;
  for (const dish of sight.ready.filter((ready) => menu.includes(ready))) {
    const plain = dish === 'omelette' ? 0 : shots * rules.bullet.damage;
    const profit = damageOf(sight, dish, targets, first, shots) - plain - priceOf(sight, dish);
    if (profit > bestProfit) [best, bestProfit] = [dish, profit];
  }
  return best;
}
