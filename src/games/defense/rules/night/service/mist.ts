import type { Ghost } from '../Ghost';
import { system } from './definitions';

/** Ghosts are seen in the gate's mist before they can be fought. */
export const mist = system({
  id: 'mist',
  hooks: (run) => {
    const { x, bossPace } = run.rules.service.mist;
    const veil = (ghost: Ghost | undefined): void => {
      if (ghost) ghost.veiled = ghost.x > x || ghost.status.awayUntilTick > run.tick;
    };
    return {
      marched: veil,
      footing: (ghost) => (ghost.isBoss && ghost.x > x ? bossPace : 1),
      on: { EnemySpawned: ({ enemyId }) => veil(run.enemies.findActive(enemyId)) },
    };
  },
});
