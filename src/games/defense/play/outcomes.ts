import { EventQueue } from '../../../kernel/EventQueue';
import type { SavedRun } from '../saveSection';

/** Ranked runs that were played to their end, or at least to dawn. */
export const outcomes = new EventQueue<{ finished: { id: string; waves: number; dawn: boolean } }>();

export function outcomeIdOf({ origin, id }: SavedRun): string {
  return origin ?? id;
}

/** A night that saw dawn is a win, however it was left. */
export function isUnfinished({ ended, score }: SavedRun): boolean {
  return !ended && !score.night?.dawn;
}

export function reportClosed(run: SavedRun): void {
  const { waves, night } = run.score;
  if (!isUnfinished(run))
    outcomes.publish('finished', { id: outcomeIdOf(run), waves, dawn: night?.dawn ?? false });
}
