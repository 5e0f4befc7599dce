import type { Upgrade } from '../content/upgrades';
import type { Charm } from '../rules/night/service/definitions';
import { hasService } from '../rules/night/service/run';
import { ruleSet, type RuleSet } from '../rules/ruleSet';

// Plain data, so that they can be sent to a worker.
export type CardTweak = Pick<Upgrade, 'maxStacks' | 'effects'>;
export type CharmTweak = Pick<Charm, 'price' | 'numbers'>;
export type Tweak = CardTweak | CharmTweak;
/** By the id of a card or a charm. */
export type Tweaks = Readonly<Partial<Record<string, Tweak>>>;

export function tweaked(rules: RuleSet, tweaks: Tweaks): RuleSet {
  const changed = <Each extends { id: string }>(list: readonly Each[]): Each[] =>
    list.map((each) => ({ ...each, ...tweaks[each.id] }));
  return ruleSet({
    ...rules,
    upgrades: changed(rules.upgrades),
    ...(hasService(rules) && { charms: changed(rules.charms) }),
  });
}
