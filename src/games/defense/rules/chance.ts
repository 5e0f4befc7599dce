import type { Run } from './run';

/** What cannot happen draws no number, so that it shifts no later draw. */
export function happens(run: Run, percent: number): boolean {
  return percent > 0 && run.random.next() * 100 < percent;
}
