import { clsx } from 'clsx';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { claimedBy } from '../../play/night/race';
import { liveRun } from '../../play/runs';
import type { Claim } from '../../replay/raceCode';
import { useDefense } from '../../store';
import { moneyText } from '../money';
import { useText } from '../text';
import './race.css';

const SHORT_FROM = 1e5;

interface RaceLineProps {
  rival: Claim;
  wave: number;
  takings: number;
  className?: string;
}

export function RaceLine({ rival, wave, takings, className }: RaceLineProps): ReactElement {
  const t = useText();
  const claimed = claimedBy(rival, wave);
  const lead = takings - claimed;
  const lane = (name: string, amount: number): ReactElement => (
    <p style={{ '--share': amount / Math.max(1, takings, claimed) } as CSSProperties}>
      <bdi>{name}</bdi>
      <i />
      <b>{moneyText(amount, SHORT_FROM)}</b>
    </p>
  );
  return (
    <div
      className={clsx('race-line', lead < 0 && 'race-behind', className)}
      role="group"
      aria-label={t('race.line', { wave })}
    >
      {lane(t('race.you'), takings)}
      {lane(t('race.claimOf', { name: t('race.friend') }), claimed)}
      <strong>{`${lead < 0 ? '-' : '+'}${moneyText(Math.abs(lead), SHORT_FROM)}`}</strong>
    </div>
  );
}

/** Between the waves of a friend's night. */
export function LiveRaceLine(): ReactElement | null {
  const wave = useDefense((state) => state.wave.wave);
  const takings = useDefense((state) => state.earnings?.takings ?? 0);
  const atCounter = useDefense((state) => Boolean(state.counter));
  const [missedPicker] = useState(atCounter);
  const rival = liveRun()?.rival;
  const className = clsx(atCounter && 'race-crowded', missedPicker && 'timed');
  return rival ? <RaceLine {...{ rival, wave, takings, className }} /> : null;
}
