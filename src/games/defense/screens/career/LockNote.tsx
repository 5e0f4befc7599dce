import type { ReactElement } from 'react';
import { useSection } from '../../../../platform/save';
import { featNeededFor } from '../../rules/night/unlocks';
import { useRules } from '../../rulesStore';
import { DEFENSE } from '../../saveSection';
import { aboutFeat } from '../night/describe';
import { Picture } from '../Picture';
import { useText } from '../text';
import './career.css';

/** What opens a card, cart or charm, if the player has yet to earn it. */
export function LockNote({ id }: { id: string }): ReactElement | null {
  const t = useText();
  const rules = useRules(({ night }) => night);
  const feat = useSection(DEFENSE, ({ night }) => featNeededFor(rules, night, id));
  return feat ? (
    <strong className="career-lock">
      <Picture name="lock" />
      {t('unlock.how', { feat: aboutFeat(feat, t) })}
    </strong>
  ) : null;
}
