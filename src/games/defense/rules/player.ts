import { TICKS_PER_SECOND } from '../../../kernel/FixedClock';
import { clamp } from '../../../kernel/numbers';
import type { Command } from './command';
import type { Part } from './parts';
import type { Run } from './run';

export function movePlayer({ player, rules, stats }: Run, { moveX, moveY }: Command): void {
  const { reach } = rules.street;
  const stride =
    ((rules.playerSpeed * stats.footSpeed) / TICKS_PER_SECOND) * (moveX && moveY ? Math.SQRT1_2 : 1);
  player.moveTo(
    clamp(player.x + moveX * stride, reach.left, reach.right),
    clamp(player.y + moveY * stride, reach.top, reach.bottom),
  );
}

export function loseLives(run: Run, count: number): void {
  if (run.lives === 0) return;
  run.lives = Math.max(0, run.lives - count);
  if (run.lives === 0) run.events.publish('PlayerDeath', {});
}

export const lives: Part = {
  id: 'lives',
  hooks: (run) => ({
    on: {
      EnemyReachedEnd: ({ enemyId }) => {
        if (run.enemies.findActive(enemyId)) loseLives(run, 1);
      },
      PlayerDeath: () => {
        run.phase = 'over';
      },
    },
  }),
};
