import type { Say } from '../../../../platform/language';
import type { Stacks, UpgradeId } from '../../content/ids';
import type { Effect } from '../../content/effects';
import { upgradeOf, type RuleSet } from '../../rules/ruleSet';
import { statsFrom } from '../../rules/stats';
import { recipeWith } from '../../rules/upgrades';
import { quotesOf } from '../quotes';
import { readoutsOf } from '../statText';
import type { Text } from '../text';
import type { UpgradeCardProps } from './UpgradeCard';

/** For a card that has a rarity and a school. */
function familyProps(id: UpgradeId, rules: RuleSet, owned: Stacks, t: Text): Partial<UpgradeCardProps> {
  const { pool, school, evolves } = upgradeOf(rules, id);
  if (pool === 'normal' || pool === 'boss') return {};
  const nameOf = (card: UpgradeId): string => t(`upgrade.${card}.name`);
  const part = recipeWith(rules, id);
  const recipe = evolves
    ? t('card.recipeOf', { first: nameOf(evolves.recipe[0]), second: nameOf(evolves.recipe[1]) })
    : part && t('card.recipeWith', { partner: nameOf(part.partner), evolution: nameOf(part.evolution) });
  return {
    rarity: pool,
    tag: [t(`pool.${pool}`), evolves ? t(`dish.${evolves.dish}.name`) : school && t(`school.${school}`)].join(
      ' · ',
    ),
    recipe: recipe ?? '',
    completesRecipe: Boolean(part && owned[part.partner] && !owned[id]),
  };
}

interface Changed {
  label: string;
  now: string;
  next: string;
}

/** The numbers that a card moves, as they stand with `from` of it and with `to`. */
export function changesOf(
  id: UpgradeId,
  [from, to]: readonly [number, number],
  rules: RuleSet,
  owned: Stacks,
  t: Text,
  conditions: readonly Effect[],
): Changed[] {
  const { effects } = upgradeOf(rules, id);
  const now = statsFrom(rules, { ...owned, [id]: from }, conditions);
  const next = statsFrom(rules, { ...owned, [id]: to }, conditions);
  // A card has two lines, so one of two effects shows only its last number.
  return effects.flatMap(({ stat }) =>
    readoutsOf(stat, rules, t)
      .slice(effects.length > 1 ? -1 : 0)
      .map(([label, format]) => ({ label, now: format(now[stat]!), next: format(next[stat]!) })),
  );
}

/** A card's props, worked out by the same functions that apply the upgrade. */
export function describeUpgrade(
  id: UpgradeId,
  rules: RuleSet,
  owned: Stacks,
  t: Text,
  say: Say,
  conditions: readonly Effect[] = [],
): UpgradeCardProps {
  const upgrade = upgradeOf(rules, id);
  const { pool, maxStacks = 0 } = upgrade;
  const stacks = owned[id] ?? 0;
  const [first, second] = changesOf(id, [stacks, stacks + 1], rules, owned, t, conditions);
  return {
    name: say(upgrade.name),
    blurb: say(upgrade.blurb, quotesOf(upgrade, rules)),
    picture: id,
    boss: pool === 'boss',
    stacks,
    maxStacks,
    stat: first?.label ?? '',
    now: first?.now ?? '',
    next: first?.next ?? '',
    secondStat: second?.label ?? '',
    secondNow: second?.now ?? '',
    secondNext: second?.next ?? '',
    ...familyProps(id, rules, owned, t),
  };
}
