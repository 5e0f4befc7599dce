import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { SavedRun } from '../../saveSection';
import { moneyText } from '../money';
import { Picture } from '../Picture';
import { useText } from '../text';
import './race.css';

/** How a friend's night came out. */
export function Verdict({ run: { rival, score } }: { run: SavedRun }): ReactElement | null {
  const t = useText();
  if (!rival) return null;
  const lead = (score.service?.takings ?? 0) - rival.takings;
  const outcome = lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tied';
  const name = rival.name || t(outcome === 'lost' ? 'race.friend' : 'race.friendInSentence');
  return (
    <p className={clsx('race-verdict', lead < 0 && 'race-behind')}>
      <Picture name={lead > 0 ? 'streak' : 'tips'} />
      {t(`race.${outcome}`, { name, claim: moneyText(rival.takings), gap: moneyText(Math.abs(lead)) })}
    </p>
  );
}
