import { TICKS_PER_SECOND } from '../../../../kernel/FixedClock';
import { DISHES } from '../../content/ids';
import { isAssisted, type Assists } from '../../replay/replay';
import { DAY_MS } from '../../rules/night/setup';
import type { Score } from '../../rules/snapshot';
import type { Text } from '../text';

export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function headlineFigures(score: Score, t: Text): [label: string, value: string][] {
  return [
    [t('results.waves'), String(score.waves)],
    [t('results.kills'), String(score.kills)],
    [t('results.dishes'), String(DISHES.reduce((sum, dish) => sum + score.dishes[dish], 0))],
    [t('results.time'), clockTime(score.ticks)],
  ];
}

export function scoreLine({ waves, kills }: Score, t: Text): string {
  return `${t('score.waves', { count: waves })} · ${t('score.kills', { count: kills })}`;
}

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Which night it was. Empty for Classic. */
export function nightLine({ night }: Score, t: Text): string {
  if (!night) return '';
  const kind =
    night.day === null
      ? t(`difficulty.${night.difficulty}`)
      : t('results.daily', { date: dateOf(night.day) });
  return [t(`mask.${night.mask}.name`), kind, night.dawn && t('results.sawDawn')].filter(Boolean).join(' · ');
}

export function portraitOf({ night }: Score): string {
  return night ? `mask-${night.mask}` : 'portrait-vendor';
}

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
