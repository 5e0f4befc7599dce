import type { ReactElement } from 'react';
import { CARD_TABLE } from '../../games/cards';
import { bestNight, DEFENSE } from '../../games/defense';
import { INN } from '../../games/inn';
import { SPROUT } from '../../games/sprout';
import { sectionOf, type Save } from '../../platform/save/format';
import { SETTINGS } from '../../platform/settings';
import { useText } from '../useText';

const mostWaves = (...runs: ({ score: { waves: number } } | null | undefined)[]): number =>
  Math.max(...runs.map((run) => run?.score.waves ?? 0));

const FACTS = {
  'settings.stallName': (save) => sectionOf(save, SETTINGS).stallName,
  'save.bestClassic': (save) => mostWaves(...Object.values(sectionOf(save, DEFENSE).records)),
  'save.bestNight': (save) =>
    mostWaves(bestNight(sectionOf(save, DEFENSE)), bestNight(sectionOf(save, DEFENSE), 'bestAssisted')),
  'save.feats': (save) => sectionOf(save, DEFENSE).night.feats.length,
  'save.runs': (save) => sectionOf(save, DEFENSE).history.length,
  'save.unfinished': (save) => sectionOf(save, DEFENSE).unfinished.length,
  'save.harvests': (save) => sectionOf(save, SPROUT).harvests,
  'save.cardGames': (save) =>
    Object.values(sectionOf(save, CARD_TABLE).records).reduce((sum, { played }) => sum + played, 0),
  'save.innDays': (save) => sectionOf(save, INN)?.inn.tally.days ?? 0,
} satisfies Record<string, (save: Save) => string | number>;

/** The save in use beside the one that would replace it. */
export function Comparison({ present, incoming }: { present: Save; incoming: Save }): ReactElement {
  const t = useText();
  const cell = (fact: string | number): ReactElement => <td>{fact === '' ? t('save.none') : fact}</td>;
  return (
    <table className="facts">
      <thead>
        <tr>
          <th>{t('save.what')}</th>
          <th>{t('save.present')}</th>
          <th>{t('save.incoming')}</th>
        </tr>
      </thead>
      <tbody>
        {(Object.keys(FACTS) as (keyof typeof FACTS)[]).map((label) => (
          <tr key={label}>
            <th scope="row">{t(label)}</th>
            {cell(FACTS[label](present))}
            {cell(FACTS[label](incoming))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
