import type { EmployeeId } from '../content/ids';
import { loverFlag, SWEETHEARTS } from '../content/stories/people/hearts';
import type { Inn } from '../state';

export function loverOf(inn: Inn): EmployeeId | null {
  return SWEETHEARTS.find((who) => inn.tales.flags.includes(loverFlag(who))) ?? null;
}
