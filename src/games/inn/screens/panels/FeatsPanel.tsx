import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { FEATS, MEASURES, MOST_PLAQUES } from '../../content/feats';
import { PANEL_NAMES } from '../../content/text/house';
import { PLAQUES } from '../../content/text/progress';
import { measuresOf } from '../../rules/feats';
import { entriesOf } from '../../rules/numbers';
import { useInn } from '../../store';
import { Act, Bar } from '../parts';
import { figure, perkText, useSay } from '../text';
import './ventures.css';

export function FeatsPanel(): ReactElement {
  const say = useSay();
  const inn = useInn();
  const measures = measuresOf(inn);
  const feats = entriesOf(FEATS);
  return (
    <>
      <h2>
        {say(PANEL_NAMES.feats)}
        <small>
          {say(PLAQUES.about, {
            count: inn.feats.length,
            all: feats.length,

            most: MOST_PLAQUES,
          })}
        </small>
      </h2>
      <ul className="inn-plaques">
        {feats.map(([feat, { name, measure, goal, perk }]) => {
          const earned = inn.feats.includes(feat);
          const hung = inn.plaques.includes(feat);
          const task = say(MEASURES[measure], { count: goal });
          return (
            <li key={feat} aria-label={say(name)} className={clsx(earned && 'earned')}>
              <b>{say(name)}</b>
              {earned ? (
                <Act command={{ type: 'hangPlaque', feat, on: !hung }} aria-pressed={hung}>
                  {say(hung ? PLAQUES.hung : PLAQUES.hang)}
                </Act>
              ) : (
                <span className="progress">
                  {figure(measures[measure])}
                  <Bar label={task} value={measures[measure]} most={goal} tone="warm" />
                </span>
              )}
              <span>{`${task} · ${perkText(say, perk)}`}</span>
            </li>
          );
        })}
      </ul>
    </>
  );
}
