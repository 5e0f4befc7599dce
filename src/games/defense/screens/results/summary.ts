import { TICKS_PER_SECOND } from '../../../../kernel/FixedClock';
import { DISHES, type ModeId } from '../../content/ids';
import { modeOf } from '../../play/modes';
import { isAssisted, type Assists } from '../../replay/replay';
import type { Score } from '../../rules/snapshot';
import { moneyText } from '../money';
import { nightSummary } from '../night/summary';
import type { Text } from '../text';

export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The first is the score itself. */
export function headlineFigures(score: Score, t: Text): [label: string, value: string][] {
  const { service } = score;
  if (service)
    return [
      [t('service.takings'), moneyText(service.takings)],
      [t('results.waves'), String(score.waves)],
      [t('service.bestStreak'), `×${service.bestStreak}`],
      [t('service.served'), moneyText(service.served, 10_000)],
    ];
  return [
    [t('results.waves'), String(score.waves)],
    [t('results.kills'), String(score.kills)],
    [t('results.dishes'), String(DISHES.reduce((sum, dish) => sum + score.dishes[dish], 0))],
    [t('results.time'), clockTime(score.ticks)],
  ];
}

export function scoreLine({ waves, kills, service }: Score, t: Text): string {
  const lasted = t('score.waves', { count: waves });
  return service
    ? `${t('score.takings', { amount: moneyText(service.takings, 1e6) })} · ${lasted}`
    : `${lasted} · ${t('score.kills', { count: kills })}`;
}

interface Summary {
  /** The mode's name, where it has to be told. */
  title?: string;
  sawDawn?: boolean;
  /** What it was begun with, and how it ended. Empty if there is nothing to say. */
  setup: string;
  /** The same, for a narrow list. */
  notes: string[];
  portrait: string;
  face?: { name: string; alt: string };
}

export type RunSummary = (score: Score, t: Text) => Summary;

const SUMMARIES: Record<ModeId, RunSummary> = {
  classic: () => ({ setup: '', notes: [], portrait: 'portrait-vendor' }),
  night: nightSummary,
};

export const summaryOf: RunSummary = (score, t) => SUMMARIES[modeOf({ score })](score, t);

/** Empty when the run had none. */
export function assistsLine(assists: Assists, t: Text): string {
  const used = [
    assists.autoFire && t('assists.autoFire'),
    assists.speedPercent < 100 && t('results.speed', { percent: assists.speedPercent }),
  ];
  return isAssisted(assists)
    ? t('results.assisted', { list: used.filter(Boolean).join(t('list.separator')) })
    : '';
}
