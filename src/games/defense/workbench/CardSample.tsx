import type { ReactElement } from 'react';
import { useSay } from '../../../platform/language';
import type { Stacks, UpgradeId } from '../content/ids';
import type { RuleSet } from '../rules/ruleSet';
import { describeUpgrade } from '../screens/picker/describeUpgrade';
import { UpgradeCard } from '../screens/picker/UpgradeCard';
import { useText } from '../screens/text';

export function CardSample({
  id,
  rules,
  owned,
}: {
  id: UpgradeId;
  rules: RuleSet;
  owned: Stacks;
}): ReactElement {
  const [t, say] = [useText(), useSay()];
  return <UpgradeCard {...describeUpgrade(id, rules, owned, t, say)} />;
}
