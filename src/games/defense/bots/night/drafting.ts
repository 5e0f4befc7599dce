import type { UpgradeId } from '../../content/ids';
import type { School } from '../../content/night/ids';
import { upgradeOf } from '../../rules/ruleSet';
import { recipeWith } from '../../rules/upgrades';
import type { Sight } from '../bot';

const RARITY_WORTH: Readonly<Record<string, number>> = { common: 1, rare: 2, legendary: 3, evolution: 10 };
const SCHOOL_WORTH = 3;
const RECIPE_WORTH = 2;

function worthOf({ rules, stacks }: Sight, id: UpgradeId, build?: School): number {
  const { pool, school } = upgradeOf(rules, id);
  const partner = recipeWith(rules, id)?.partner;
  const completesRecipe = partner && stacks[partner] && !stacks[id];
  return RARITY_WORTH[pool]! + (school === build ? SCHOOL_WORTH : 0) + (completesRecipe ? RECIPE_WORTH : 0);
}

/** Takes the rarest card of its school, and rerolls when there is none. It knows no card's measured strength. */
export function draft(sight: Sight, build?: School): string {
  const worths = sight.offers.map((id) => worthOf(sight, id, build));
  const best = Math.max(...worths);
  return build && best < SCHOOL_WORTH && sight.night?.rerolls
    ? 'reroll'
    : sight.offers[worths.indexOf(best)]!;
}
