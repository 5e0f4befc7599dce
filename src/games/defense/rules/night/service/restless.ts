import { TICKS_PER_SECOND } from '../../../../../kernel/FixedClock';
import type { Ghost } from '../Ghost';
import { system } from './definitions';
import type { ServiceRun } from './run';

/** How long it has been out of patience. */
export function restlessSeconds({ rules, tick }: ServiceRun, { isBoss, spawnedAtTick }: Ghost): number {
  const { afterSeconds, bossAfterSeconds } = rules.service.restless;
  const patience = isBoss ? bossAfterSeconds : afterSeconds;
  return Math.max(0, (tick - spawnedAtTick) / TICKS_PER_SECOND - patience);
}

/** Nothing holds a ghost for ever, so every wave ends. */
export const restless = system({
  id: 'restless',
  hooks: (run) => ({
    grip: (ghost) => Math.max(0, 1 - restlessSeconds(run, ghost) / run.rules.service.restless.fullSeconds),
    marched(ghost) {
      const speed = restlessSeconds(run, ghost) * run.rules.service.restless.quickens;
      if (speed === 0 || ghost.status.push > 0) return;
      const stride = speed / TICKS_PER_SECOND;
      ghost.x = ghost.retreating
        ? Math.max(ghost.x, ghost.lastX + stride)
        : Math.min(ghost.x, ghost.lastX - stride);
    },
  }),
});
