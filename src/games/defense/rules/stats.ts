import { ALL_UPGRADE_IDS, type Stacks, type UpgradeId } from '../content/ids';
import type { RuleSet } from '../content/ruleSets';
import { STAT_LIMITS, type Stats } from '../content/stats';
import type { Effect } from '../content/effects';
import type { Upgrade } from '../content/upgrades';
import { clamp } from './geometry';

/** The upgrades that these rules deal. */
export function deckOf(rules: RuleSet): UpgradeId[] {
  return ALL_UPGRADE_IDS.filter((id) => id in rules.upgrades);
}

export function upgradeOf(rules: RuleSet, id: UpgradeId): Upgrade {
  const upgrade = rules.upgrades[id];
  if (!upgrade) throw new RangeError(`Rule set ${rules.id} has no upgrade "${id}".`);
  return upgrade;
}

/** The stats after one more stack of `upgrade`. */
export function upgraded(stats: Stats, { effects }: Pick<Upgrade, 'effects'>): Stats {
  const next = { ...stats };
  for (const { stat, change, by } of effects) {
    const { least, most, whole } = STAT_LIMITS[stat];
    const value = clamp(change === 'add' ? next[stat] + by : next[stat] * by, least, most);
    next[stat] = whole ? Math.round(value) : value;
  }
  return next;
}

/** `conditions` are a night's mask, difficulty and twist. They apply after the cards. */
export function statsFrom(
  rules: RuleSet,
  stacks: Readonly<Stacks>,
  conditions: readonly Effect[] = [],
): Stats {
  let { stats } = rules;
  for (const id of deckOf(rules)) {
    for (let stack = 0; stack < (stacks[id] ?? 0); stack++) stats = upgraded(stats, upgradeOf(rules, id));
  }
  return upgraded(stats, { effects: conditions });
}
