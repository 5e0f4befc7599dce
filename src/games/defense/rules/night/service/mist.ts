import type { Ghost } from '../Ghost';
import { system } from './definitions';

/** Ghosts are seen in the gate's mist before they can be fought. */
export const mist = system({
  id: 'mist',
  hooks: (run) => {
    const { x, bossPace } = run.rules.service.mist;
    const veil = (ghost: Ghost | undefined): void => {
      if (ghost) ghost.veiled = ghost.x > x;
    };
    return {
      marched: veil,
      footing: ({ veiled, isBoss }) => (veiled && isBoss ? bossPace : 1),
      on: { EnemySpawned: ({ enemyId }) => veil(run.enemies.findActive(enemyId)) },
    };
  },
});
