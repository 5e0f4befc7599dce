import type { Part } from './parts';

export const killCounter: Part = {
  id: 'killCounter',
  hooks: (run) => ({
    on: {
      EnemyDeath: ({ enemyId }) => {
        if (!run.enemies.findActive(enemyId)) return;
        run.kills++;
        run.spendableKills = Math.min(run.spendableKills + 1, run.rules.killsBanked ?? Infinity);
      },
    },
  }),
};
