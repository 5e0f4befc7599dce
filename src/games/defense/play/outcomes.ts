import { EventQueue } from '../../../kernel/EventQueue';
import type { SavedRun } from '../saveSection';
import { playOf } from './modes';

/** Ranked runs that were played to their end, or at least to dawn. */
export const outcomes = new EventQueue<{ finished: { id: string; waves: number; dawn: boolean } }>();

export function outcomeIdOf({ origin, id }: SavedRun): string {
  return origin ?? id;
}

/** A win counts, however the run was left. */
export function isUnfinished(run: SavedRun): boolean {
  return !run.ended && !playOf(run).hasWon(run);
}

export function reportClosed(run: SavedRun): void {
  if (isUnfinished(run)) return;
  outcomes.publish('finished', {
    id: outcomeIdOf(run),
    waves: run.score.waves,
    dawn: playOf(run).hasWon(run),
  });
}
