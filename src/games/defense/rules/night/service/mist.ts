import type { Ghost } from '../Ghost';
import { system } from './definitions';

/** Ghosts are seen in the gate's mist before they can be fought. */
export const mist = system({
  id: 'mist',
  hooks: (run) => {
    const veil = (ghost: Ghost | undefined): void => {
      if (ghost) ghost.veiled = ghost.x > run.rules.service.mist.x;
    };
    return {
      marched: veil,
      footing: ({ veiled, type }) => (veiled && type.rank === 'boss' ? run.rules.service.mist.bossPace : 1),
      on: { EnemySpawned: ({ enemyId }) => veil(run.enemies.findActive(enemyId)) },
    };
  },
});
