import type { Run } from './run';

/** What cannot happen draws no number, so Classic's seeds are untouched by Mask Night's chances. */
export function happens(run: Run, percent: number): boolean {
  return percent > 0 && run.random.next() * 100 < percent;
}
