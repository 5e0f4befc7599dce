import { newlyEarned } from '../../../kernel/achievements';
import { FEATS, MOST_PLAQUES, type FeatId, type Measure } from '../content/feats';
import type { Inn } from '../state';
import { employeesOf, hasReached } from './affection';
import type { Draft } from './news';

export function measuresOf(inn: Inn): Record<Measure, number> {
  return {
    ...inn.tally,
    reputation: Math.floor(inn.reputation),
    gold: inn.gold,
    closest: employeesOf(inn).filter((worker) => hasReached(worker, 'closest')).length,
    techs: inn.techs.length,
    places: Object.keys(inn.visited).length,
  };
}

export function awardFeats(inn: Draft): void {
  for (const feat of newlyEarned(FEATS, inn.feats as FeatId[], measuresOf(inn))) {
    inn.feats.push(feat);
    if (inn.plaques.length < MOST_PLAQUES) inn.plaques.push(feat);
    inn.news.push({ what: 'feat', feat });
  }
}
