import type { ReactElement } from 'react';
import type { Standing } from '../../rules/night/unlocks';
import { moneyText } from '../money';
import { useText } from '../text';
import './career.css';

/** How far a feat has come. */
export function Meter({ feat, have, goal }: Standing): ReactElement {
  const t = useText();
  return (
    <span className="career-meter">
      <progress aria-label={t(`feat.${feat}.label`)} value={have} max={goal} />
      {`${moneyText(have)}/${moneyText(goal)}`}
    </span>
  );
}
