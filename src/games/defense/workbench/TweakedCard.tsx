import { useContext, type ReactElement } from 'react';
import { LanguageContext } from '../../../platform/language';
import type { UpgradeId } from '../content/ids';
import { describeUpgrade } from '../screens/picker/describeUpgrade';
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
  const card = describeUpgrade(id, useTweakedRules(), owned, t);
  return (
    <UpgradeCard
      {...card}
      {...(wording && { name: wording.name[language], blurb: wording.blurb[language] })}
    />
  );
}
