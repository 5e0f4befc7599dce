import { TICKS_PER_SECOND } from '../../../../kernel/FixedClock';
import { clamp } from '../../../../kernel/numbers';
import { announce, walk, type Crossing } from '../enemies';
import { hooksOf } from '../parts';
import { bite, breakIn } from './bosses';
import type { Ghost } from './Ghost';
import type { NightRun } from './run';

/** The share of its speed at which it walks now. */
function hurryOf(run: NightRun, ghost: Ghost, footings: readonly ((ghost: Ghost) => number)[]): number {
  const { status, trick } = ghost;
  if (status.heldUntilTick > run.tick || status.windup || status.push !== 0) return 0;
  let share = run.stats.enemyPace * status.haste;
  if (status.raging) share *= run.rules.bossFight.rage.pace;
  for (const hook of footings) share *= hook(ghost);
  return trick.hurry ? trick.hurry(ghost, share) : share;
}

export function march(run: NightRun): void {
  const { slide, hopSpeed } = run.rules.kit;
  const hop = hopSpeed / TICKS_PER_SECOND;
  const footings = hooksOf(run, 'footing');
  const onlookers = hooksOf(run, 'marched');
  for (const ghost of run.enemies.items) {
    if (!ghost.active) continue;
    const { status } = ghost;
    walk(run, ghost, hurryOf(run, ghost, footings));
    if (status.push !== 0) {
      const slid = clamp(status.push, -slide, slide);
      status.push -= slid;
      ghost.x += slid;
    }
    if (status.goalY !== null) {
      ghost.y = clamp(status.goalY, ghost.y - hop, ghost.y + hop);
      if (ghost.y === status.goalY) status.goalY = null;
    }
    for (const hook of onlookers) hook(ghost);
    ghost.trick.marched?.(ghost);
  }
}

/** A ghost meets the crates or the line. Bosses, and some others, do not end there. */
export function crossAtNight(run: NightRun, crossing: Crossing, ghost: Ghost): void {
  const atCrates = crossing === 'EnemyBlocked';
  if (ghost.isBoss) (atCrates ? bite : breakIn)(run, ghost);
  else if (atCrates && ghost.trick.atCrates) ghost.trick.atCrates(ghost);
  else announce(run, crossing, ghost);
}
