import { clsx } from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { DISHES } from '../../content/ids';
import { playOf } from '../../play/modes';
import { isUnfinished } from '../../play/outcomes';
import type { Score } from '../../rules/snapshot';
import type { Result } from '../../store';
import { Picture } from '../Picture';
import { useText } from '../text';
import { CardsTaken } from './CardsTaken';
import { CartDeeds } from './CartDeeds';
import { CountUp } from './CountUp';
import { assistsLine, clockTime, headlineFigures, summaryOf } from './summary';
import './results.css';
import './touch.css';
import './takings.css';

function Figures({ score }: { score: Score }): ReactElement {
  const t = useText();
  const takings = score.service?.takings;
  return (
    <dl className={takings === undefined ? 'figures' : 'figures with-takings'}>
      {headlineFigures(score, t).map(([label, value], index) =>
        index === 0 && takings !== undefined ? (
          <div key={label} style={{ '--digits': value.length } as CSSProperties}>
            <dt>
              <Picture name="tips" />
              {label}
            </dt>
            <dd>
              <CountUp amount={takings} />
            </dd>
          </div>
        ) : (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ),
      )}
    </dl>
  );
}

export function ScoreSheet({
  run,
  ranked,
  newRecord,
  stallName,
}: Result & { stallName?: string }): ReactElement {
  const t = useText();
  const { score } = run;
  const { setup, portrait } = summaryOf(score, t);
  const tags = [
    setup,
    // The takings have its place among the figures.
    score.service && clockTime(score.ticks),
    score.service?.route.map((id) => t(`market.${id}.name`)).join(' → '),
    t('pause.seed', { seed: run.seed }),
    assistsLine(run.assists, t),
    isUnfinished(run) && t('results.unfinished'),
    !ranked && t('results.unranked'),
  ].filter(Boolean);
  return (
    <>
      <div className="score-sheet">
        <div
          className={clsx(
            'score-portrait',
            playOf(run).hasWon(run) ? 'at-dawn' : score.night && 'before-dawn',
          )}
        >
          <Picture name={portrait} />
          {stallName && <bdi className="stall-name">{stallName}</bdi>}
          {newRecord && <strong className="stamp">{t('results.newRecord')}</strong>}
        </div>
        <div className="stack">
          <Figures score={score} />
          <ul className="dishes-used" aria-label={t('results.dishes')}>
            {DISHES.map((dish) => (
              <li key={dish} className={score.dishes[dish] > 0 ? undefined : 'unused'}>
                <Picture name={`dish-${dish}`} alt={t(`dish.${dish}.name`)} />
                <b>{`×${score.dishes[dish]}`}</b>
              </li>
            ))}
          </ul>
          <CardsTaken run={run} />
          <p className="note centred">{tags.join(' · ')}</p>
        </div>
      </div>
      <CartDeeds run={run} />
    </>
  );
}
