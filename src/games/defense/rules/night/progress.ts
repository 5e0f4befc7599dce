import { newlyEarned } from '../../../../kernel/achievements';
import { tableOf } from '../../content/ids';
import { COUNTS, FEATS, type CareerMeasure, type Counts, type FeatId } from '../../content/night/feats';
import { DIFFICULTIES, type Difficulty, type MaskId } from '../../content/night/ids';
import type { Mask } from './definitions';
import { measuresOf } from './feats';
import type { NightRun } from './run';

/** What a player has earned over all nights. */
export interface Progress {
  /** The hardest difficulty at which each mask has seen dawn. */
  dawns: Partial<Record<MaskId, Difficulty>>;
  feats: FeatId[];
  /** Added up over the nights that are closed. */
  career?: Counts;
  /** The challenge nights that have been won. */
  challenges?: string[];
  /** The latest daily night played, and how many days running that made. */
  dailies?: { last: number; running: number };
  /** From before cards had to be earned. */
  allCards?: boolean;
}

export function isMaskOpen({ feats }: Progress, { earnedBy }: Mask): boolean {
  return !earnedBy || feats.includes(earnedBy);
}

/** Seeing dawn at one level, in any mask, opens the next. */
export function isDifficultyOpen({ dawns }: Progress, difficulty: Difficulty): boolean {
  return difficulty <= DIFFICULTIES[0] + Math.max(0, ...Object.values(dawns).map(Number));
}

/** A run of days stands until a whole day has gone by unplayed. */
export function daysRunning({ dailies }: Progress, today: number): number {
  return dailies && dailies.last >= today - 1 ? dailies.running : 0;
}

/** What this night adds to a career. */
export function countsOf(run: NightRun): Counts {
  const measures = measuresOf(run);
  return Object.fromEntries(
    COUNTS.flatMap((id) => (measures[id] > 0 ? [[id, countable(measures[id])]] : [])),
  );
}

/** Tips can outgrow what a save holds, long after dawn. */
function countable(amount: number): number {
  return Math.min(amount, Number.MAX_SAFE_INTEGER);
}

export function sumOf(...nights: readonly (Counts | undefined)[]): Required<Counts> {
  return tableOf(COUNTS, (id) => countable(nights.reduce((sum, counts) => sum + (counts?.[id] ?? 0), 0)));
}

/** `open` is what the nights that are not yet closed have counted. */
export function careerMeasures(progress: Progress, open: readonly Counts[]): Record<CareerMeasure, number> {
  const totals = Object.entries(sumOf(progress.career, ...open)).map(([id, sum]) => [`total.${id}`, sum]);
  return {
    ...(Object.fromEntries(totals) as Record<CareerMeasure, number>),
    dawnMasks: Object.keys(progress.dawns).length,
    challengesWon: progress.challenges?.length ?? 0,
    daysRunning: progress.dailies?.running ?? 0,
  };
}

/** A challenge night has its own stamp, and opens no difficulty. */
function stamped<Own extends Progress>(progress: Own, { night }: NightRun): Own {
  const { mask, difficulty, challenge } = night.setup;
  const { dawns, challenges = [] } = progress;
  if (!night.dawned) return progress;
  if (challenge !== undefined)
    return challenges.includes(challenge)
      ? progress
      : { ...progress, challenges: [...challenges, challenge] };
  return difficulty > (dawns[mask] ?? 0)
    ? { ...progress, dawns: { ...dawns, [mask]: difficulty } }
    : progress;
}

/** A daily night counts from its first wave cleared, which may come just after midnight. */
function withDay<Own extends Progress>(progress: Own, run: NightRun, today: number | undefined): Own {
  const { day } = run.night.setup;
  const { last = -Infinity, running = 0 } = progress.dailies ?? {};
  if (day === null || (day !== today && day + 1 !== today)) return progress;
  if (day <= last || measuresOf(run).waves === 0) return progress;
  return { ...progress, dailies: { last: day, running: day === last + 1 ? running + 1 : 1 } };
}

interface Circumstances {
  /** What other nights have counted that are not yet closed. */
  others?: readonly Counts[];
  today?: number;
}

/** Adds what this night has earned so far. It returns the same object if that is nothing. */
export function progressAfter<Own extends Progress>(
  before: Own,
  run: NightRun,
  { others = [], today }: Circumstances = {},
): Own {
  const progress = withDay(stamped(before, run), run, today);
  const earned = newlyEarned(FEATS, progress.feats, {
    ...measuresOf(run),
    ...careerMeasures(progress, [...others, countsOf(run)]),
  });
  return earned.length > 0 ? { ...progress, feats: [...progress.feats, ...earned] } : progress;
}
