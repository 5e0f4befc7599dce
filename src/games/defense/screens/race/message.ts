import type { SavedRun } from '../../saveSection';
import { assistsLine, scoreLine, summaryOf } from '../results/summary';
import type { Text } from '../text';

/** The lowest of the eight block characters that follow one another in Unicode. */
const LOWEST_BAR = 0x2581;

/** A bar for each wave, as high as what it took. */
function barsOf(byWave: readonly number[]): string {
  const gains = byWave.map((sum, index) => sum - (byWave[index - 1] ?? 0));
  const most = Math.max(0, ...gains);
  return most > 0
    ? String.fromCodePoint(...gains.map((gain) => LOWEST_BAR + Math.round((7 * gain) / most)))
    : '';
}

/** A few lines for a chat. The link comes last and alone, where no app takes other words for part of it. */
export function messageOf({ score, assists }: SavedRun, link: string, t: Text): string {
  return [
    t('share.heading'),
    summaryOf(score, t).setup,
    `${scoreLine(score, t)} · ${t('share.streak', { streak: score.service?.bestStreak ?? 1 })}`,
    assistsLine(assists, t),
    barsOf(score.night?.byWave ?? []),
    t('share.dare'),
    link,
  ]
    .filter(Boolean)
    .join('\n');
}
