import { DAY_MS } from '../../../../kernel/days';
import type { NightSetup } from '../../rules/night/setup';
import type { RunSummary } from '../results/summary';
import type { Text } from '../text';

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Its mask, and what kind of night it is. */
export function setupLine({ mask, difficulty, day, challenge }: NightSetup, t: Text): string {
  const kind = day === null ? t(`difficulty.${difficulty}`) : t('results.daily', { date: dateOf(day) });
  return `${t(`mask.${mask}.name`)} · ${challenge ? t(`challenge.${challenge}.name`) : kind}`;
}

export const nightSummary: RunSummary = ({ night }, t) => {
  const { mask, difficulty, day, dawn, challenge } = night!;
  const level = t(challenge ? `challenge.${challenge}.name` : `difficulty.${difficulty}`);
  return {
    title: t('night.title'),
    sawDawn: dawn,
    setup: [setupLine(night!, t), ...(dawn ? [t('results.sawDawn')] : [])].join(' · '),
    notes: [day === null ? level : t('lobby.daily'), ...(dawn ? [t('history.dawn')] : [])],
    portrait: `mask-${mask}`,
    face: { name: `face-${mask}`, alt: t(`mask.${mask}.name`) },
  };
};
