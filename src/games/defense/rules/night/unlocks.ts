import { FEAT_IDS, FEATS, type Counts, type FeatId } from '../../content/night/feats';
import { UNLOCKS } from '../../content/night/unlocks';
import { careerMeasures, type Progress } from './progress';
import type { NightRuleSet } from './run';
import type { NightSetup } from './setup';
import { waresIn, type Ware } from './wares';

export type Prize = Ware | { readonly id: string; readonly kind: 'mask' };

/** What a feat opens under these rules, less the cards that this player has always had. */
export function prizesOf(
  rules: NightRuleSet,
  { allCards }: Pick<Progress, 'allCards'>,
  feat: FeatId,
): Prize[] {
  return [
    ...rules.masks.filter(({ earnedBy }) => earnedBy === feat).map(({ id }): Prize => ({ id, kind: 'mask' })),
    ...waresIn(rules).filter(
      ({ id, kind }) => UNLOCKS[feat]?.includes(id) && !(allCards && kind === 'upgrade'),
    ),
  ];
}

function unearned({ feats }: Progress): FeatId[] {
  return FEAT_IDS.filter((feat) => !feats.includes(feat));
}

/** The feat that this player has yet to earn for a card, cart or charm. */
export function featNeededFor(rules: NightRuleSet, progress: Progress, id: string): FeatId | undefined {
  const feat = unearned(progress).find((each) => UNLOCKS[each]?.includes(id));
  return feat && prizesOf(rules, progress, feat).some((prize) => prize.id === id) ? feat : undefined;
}

/** A night of the player's own, which leaves out what they have not earned. */
export function ownNight(
  rules: NightRuleSet,
  progress: Progress,
  { mask, difficulty }: Pick<NightSetup, 'mask' | 'difficulty'>,
): NightSetup {
  const locked = waresIn(rules).flatMap(({ id }) => (featNeededFor(rules, progress, id) ? id : []));
  return { mask, difficulty, day: null, ...(locked.length > 0 && { locked }) };
}

export interface Standing {
  feat: FeatId;
  have: number;
  goal: number;
}

/** How far each unearned feat has come, of those that build up over a career. */
export function standingsOf(progress: Progress, open: readonly Counts[] = []): Standing[] {
  const measures: Partial<Record<string, number>> = careerMeasures(progress, open);
  return unearned(progress).flatMap((feat) => {
    const { measure, goal } = FEATS[feat];
    const have = measures[measure];
    return have === undefined ? [] : { feat, have: Math.min(have, goal), goal };
  });
}

/** The nearest feat that opens something. Undefined once all is open. */
export function nextUnlock(
  rules: NightRuleSet,
  progress: Progress,
  open: readonly Counts[] = [],
): Standing | undefined {
  return standingsOf(progress, open)
    .filter(({ feat }) => prizesOf(rules, progress, feat).length > 0)
    .toSorted((a, b) => b.have / b.goal - a.have / a.goal)[0];
}
