import { clamp } from '../../../../kernel/numbers';
import type { EnemyKind } from '../../content/ids';
import { spawnEnemy } from '../enemies';
import type { Spot } from '../entities';
import { hooksOf } from '../parts';
import { system } from './definitions';
import { NO_TRICK, type Ghost } from './Ghost';
import type { NightRun } from './run';

export interface Brood {
  readonly kind: EnemyKind;
  readonly count: number;
  /** Every other one starts this far behind. */
  readonly stagger: number;
}

/** They burst out in a column, one to a row. */
export function release(run: NightRun, { x, y }: Spot, { kind, count, stagger }: Brood): Ghost[] {
  const { reach, rowHeight } = run.rules.street;
  return Array.from({ length: count }, (_, index) => {
    const ghost = spawnEnemy(run, kind, x + (index % 2) * stagger, y) as Ghost;
    ghost.status.goalY = clamp(y + (index - (count - 1) / 2) * rowHeight, reach.top, reach.bottom);
    return ghost;
  });
}

export function castAuras(run: NightRun): void {
  if (run.tick % run.rules.kit.auraTicks !== 1) return;
  for (const { status } of run.enemies.items) status.exposure = status.haste = 1;
  for (const hook of hooksOf(run, 'castAura')) hook();
}

/** Gives each ghost its kind's trick, and tells that what befalls it. */
export const tricks = system({
  id: 'tricks',
  hooks: (run) => ({
    enemyBecame(ghost: Ghost) {
      ghost.trick = run.parts.get(ghost.kind)!.hooks.trick ?? NO_TRICK;
      ghost.own = ghost.trick.own?.(ghost);
    },
    survives: (ghost: Ghost) => ghost.trick.survives?.(ghost) ?? false,
    on: {
      EnemySpawned: ({ enemyId }) => {
        const ghost = run.enemies.findActive(enemyId);
        ghost?.trick.spawned?.(ghost);
      },
      EnemyDeath: ({ enemyId, position }) => {
        const ghost = run.enemies.findActive(enemyId);
        ghost?.trick.died?.(ghost, position);
      },
    },
  }),
});
