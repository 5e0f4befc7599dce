import { TICKS_PER_SECOND } from '../../../../kernel/FixedClock';
import type { Run } from '../run';

export function ticksOf(seconds: number): number {
  return Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
}

export function tickAfter(run: Run, seconds: number): number {
  return run.tick + ticksOf(seconds);
}
