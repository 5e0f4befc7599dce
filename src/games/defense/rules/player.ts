import { TICKS_PER_SECOND } from '../../../kernel/FixedClock';
import { REACH } from '../content/field';
import type { Command } from './command';
import { clamp } from './geometry';
import type { Run } from './run';

export function movePlayer({ player, rules, stats }: Run, { moveX, moveY }: Command): void {
  const stride =
    ((rules.playerSpeed * stats.footSpeed) / TICKS_PER_SECOND) * (moveX && moveY ? Math.SQRT1_2 : 1);
  player.moveTo(
    clamp(player.x + moveX * stride, REACH.left, REACH.right),
    clamp(player.y + moveY * stride, REACH.top, REACH.bottom),
  );
}

export function loseLives(run: Run, count: number): void {
  if (run.lives === 0) return;
  run.lives = Math.max(0, run.lives - count);
  if (run.lives === 0) run.events.publish('PlayerDeath', {});
}

export function connectLives(run: Run): void {
  run.events.subscribe('EnemyReachedEnd', ({ enemyId }) => {
    if (run.enemies.findActive(enemyId)) loseLives(run, 1);
  });
  run.events.subscribe('PlayerDeath', () => {
    run.phase = 'over';
  });
}
