import { DAY_MS } from '../../../../kernel/days';
import type { RunSummary } from '../results/summary';

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export const nightSummary: RunSummary = ({ night }, t) => {
  const { mask, difficulty, day, dawn } = night!;
  const [wearer, level] = [t(`mask.${mask}.name`), t(`difficulty.${difficulty}`)];
  const kind = day === null ? level : t('results.daily', { date: dateOf(day) });
  return {
    title: t('night.title'),
    sawDawn: dawn,
    setup: [wearer, kind, ...(dawn ? [t('results.sawDawn')] : [])].join(' · '),
    notes: [day === null ? level : t('lobby.daily'), ...(dawn ? [t('history.dawn')] : [])],
    portrait: `mask-${mask}`,
    face: { name: `face-${mask}`, alt: wearer },
  };
};
