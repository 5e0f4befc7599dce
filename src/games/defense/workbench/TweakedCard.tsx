import { useContext, type ReactElement } from 'react';
import { LanguageContext } from '../../../platform/language';
import type { UpgradeId } from '../content/ids';
import { blurbValues, describeUpgrade } from '../screens/picker/describeUpgrade';
import { UpgradeCard } from '../screens/picker/UpgradeCard';
import { useText } from '../screens/text';
import { useTweakedRules, useTweaks } from './tweaks';

export function TweakedCard({
  id,
  owned,
}: {
  id: UpgradeId;
  owned: Partial<Record<UpgradeId, number>>;
}): ReactElement {
  const t = useText();
  const language = useContext(LanguageContext) === 'en' ? 'en' : 'zh';
  const wording = useTweaks((tweaks) => tweaks.wording[id]);
  const rules = useTweakedRules();
  const card = describeUpgrade(id, rules, owned, t);
  const filled = (text: string): string =>
    text.replace(/{{(\w+)}}/g, (mark, name: string) => String(blurbValues(rules)[name] ?? mark));
  return (
    <UpgradeCard
      {...card}
      {...(wording && { name: wording.name[language], blurb: filled(wording.blurb[language]) })}
    />
  );
}
