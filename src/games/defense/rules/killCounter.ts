import type { Run } from './run';

export function connectKillCounter(run: Run): void {
  run.events.subscribe('EnemyDeath', ({ enemyId }) => {
    if (!run.enemies.findActive(enemyId)) return;
    run.kills++;
    run.spendableKills = Math.min(run.spendableKills + 1, run.rules.night?.kit.killsBanked ?? Infinity);
  });
}
