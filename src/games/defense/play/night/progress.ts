import { newlyEarned } from '../../../../kernel/achievements';
import { FEATS } from '../../content/night/feats';
import { DIFFICULTIES, type Difficulty } from '../../content/night/ids';
import { measuresOf } from '../../rules/night/feats';
import type { Mask } from '../../rules/night/definitions';
import type { NightRun } from '../../rules/night/run';
import type { DefenseSave } from '../../saveSection';

export type Progress = DefenseSave['night'];

export function isMaskOpen({ feats }: Progress, { earnedBy }: Mask): boolean {
  return !earnedBy || feats.includes(earnedBy);
}

/** Seeing dawn at one level, in any mask, opens the next. */
export function isDifficultyOpen({ dawns }: Progress, difficulty: Difficulty): boolean {
  return difficulty <= DIFFICULTIES[0] + Math.max(0, ...Object.values(dawns).map(Number));
}

/** Adds what this night has earned so far. It returns the same object if that is nothing. */
export function progressAfter(progress: Progress, run: NightRun): Progress {
  const { mask, difficulty } = run.night.setup;
  const harderDawn = run.night.dawned && difficulty > (progress.dawns[mask] ?? 0);
  const dawns = harderDawn ? { ...progress.dawns, [mask]: difficulty } : progress.dawns;
  const earned = newlyEarned(FEATS, progress.feats, {
    ...measuresOf(run),
    dawnMasks: Object.keys(dawns).length,
  });
  return harderDawn || earned.length > 0
    ? { ...progress, dawns, feats: [...progress.feats, ...earned] }
    : progress;
}
