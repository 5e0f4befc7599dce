import { TICKS_PER_SECOND } from '../../../kernel/FixedClock';
import { REACH } from '../content/field';
import type { Command } from './command';
import { clamp } from './geometry';
import type { Run } from './run';

export function movePlayer({ player, rules }: Run, { moveX, moveY }: Command): void {
  const stride = (rules.playerSpeed / TICKS_PER_SECOND) * (moveX && moveY ? Math.SQRT1_2 : 1);
  player.moveTo(
    clamp(player.x + moveX * stride, REACH.left, REACH.right),
    clamp(player.y + moveY * stride, REACH.top, REACH.bottom),
  );
}

export function connectLives(run: Run): void {
  run.events.subscribe('EnemyReachedEnd', ({ enemyId }) => {
    if (run.enemies.findActive(enemyId) && --run.lives === 0) run.events.publish('PlayerDeath', {});
  });
  run.events.subscribe('PlayerDeath', () => {
    run.phase = 'over';
  });
}
