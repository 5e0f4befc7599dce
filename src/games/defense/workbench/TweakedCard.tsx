import type { ReactElement } from 'react';
import { useSay } from '../../../platform/language';
import type { Stacks, UpgradeId } from '../content/ids';
import { upgradeOf } from '../rules/ruleSet';
import { describeUpgrade } from '../screens/picker/describeUpgrade';
import { UpgradeCard } from '../screens/picker/UpgradeCard';
import { quotesOf } from '../screens/quotes';
import { useText } from '../screens/text';
import { useTweakedRules, useTweaks } from './tweaks';

export function TweakedCard({ id, owned }: { id: UpgradeId; owned: Stacks }): ReactElement {
  const [t, say] = [useText(), useSay()];
  const wording = useTweaks((tweaks) => tweaks.wording[id]);
  const rules = useTweakedRules();
  const quotes = quotesOf(upgradeOf(rules, id), rules);
  return (
    <UpgradeCard
      {...describeUpgrade(id, rules, owned, t, say)}
      {...(wording && { name: say(wording.name), blurb: say(wording.blurb, quotes) })}
    />
  );
}
