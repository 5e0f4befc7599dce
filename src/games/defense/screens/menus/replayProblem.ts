import { MAX_REPLAY_BYTES, MAX_REPLAY_HOURS } from '../../replay/codec';
import type { ReplayProblem } from '../../replay/replay';
import type { Text } from '../text';

export function describeProblem(problem: ReplayProblem, t: Text): string {
  return t(`replay.${problem}`, { megabytes: MAX_REPLAY_BYTES / 1e6, hours: MAX_REPLAY_HOURS });
}
