import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { moneyText } from '../money';
import { Picture } from '../Picture';
import { useText } from '../text';
import { useHud } from './slice';
import './earnings.css';

function Tips(): ReactElement {
  const t = useText();
  const tips = useHud((hud) => hud.earnings?.tips ?? 0);
  return (
    <div className="tips" role="group" aria-label={t('service.tips')}>
      <Picture name="tips" />
      <b key={tips}>{moneyText(tips, 10_000)}</b>
    </div>
  );
}

function Streak(): ReactElement {
  const t = useText();
  const streak = useHud((hud) => hud.earnings?.streak ?? 1);
  return (
    <div
      className={clsx('streak', streak > 1 && 'lit', streak > 9 && 'long-streak')}
      role="group"
      aria-label={t('service.streak')}
    >
      <Picture name="streak" />
      <b key={streak}>{`×${streak}`}</b>
    </div>
  );
}

/** His purse and his streak, on a night with customers. A new `key` makes a number jump as it changes. */
export function Earnings(): ReactElement | null {
  return useHud((hud) => hud.earnings !== undefined) ? (
    <div className="earnings">
      <Tips />
      <Streak />
    </div>
  ) : null;
}
