import type { UpgradeId } from '../content/ids';
import type { Upgrade } from '../content/upgrades';
import { ruleSet, type RuleSet } from '../rules/ruleSet';

/** Plain data, so that it can be sent to a worker. */
export type Tweak = Pick<Upgrade, 'maxStacks' | 'effects'>;
export type Tweaks = Readonly<Partial<Record<UpgradeId, Tweak>>>;

export function tweaked(rules: RuleSet, tweaks: Tweaks): RuleSet {
  return ruleSet({
    ...rules,
    upgrades: rules.upgrades.map((upgrade) => ({ ...upgrade, ...tweaks[upgrade.id] })),
  });
}
