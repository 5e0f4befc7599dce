import { TICKS_PER_SECOND } from '../../../../kernel/FixedClock';
import { SPAWN_X } from '../../content/field';
import { announce, walk, type Crossing } from '../enemies';
import type { Enemy } from '../entities';
import { clamp } from '../geometry';
import type { NightRun } from '../run';
import { bite, breakIn } from './bosses';
import { snatchFood } from './tricks';

/** Pixels a tick, for whatever is pushed or charges. */
const SLIDE = 16;

/** The share of its speed at which it walks now. Below 0, it runs away. */
function hurryOf({ tick, stats, rules }: NightRun, { status, x }: Enemy): number {
  if (status.heldUntilTick > tick || status.windup || status.push !== 0) return 0;
  const { tricks, kit, bossFight } = rules.night;
  let hurry = stats.enemyPace;
  if (status.hastened) hurry *= tricks.drummer.haste;
  if (status.raging) hurry *= bossFight.rage.pace;
  if (x < kit.jellyTo) hurry *= 1 - stats.jellySlow / 100;
  return status.loot.length > 0 ? -hurry * tricks.thief.fleeingShare : hurry;
}

export function march(run: NightRun): void {
  const { night, rules } = run;
  if (night.umbrellas && night.umbrellas.untilTick <= run.tick) night.umbrellas = null;
  const hop = rules.night.tricks.dodger.speed / TICKS_PER_SECOND;
  for (const enemy of run.enemies.items) {
    if (!enemy.active) continue;
    const { status } = enemy;
    walk(run, enemy, hurryOf(run, enemy));
    if (status.push !== 0) {
      const slide = clamp(status.push, -SLIDE, SLIDE);
      status.push -= slide;
      enemy.x += slide;
    }
    if (status.goalY !== null) {
      enemy.y = clamp(status.goalY, enemy.y - hop, enemy.y + hop);
      if (enemy.y === status.goalY) status.goalY = null;
    }
    const heldAt = night.umbrellas ? night.umbrellas.x + enemy.half : -Infinity;
    if (enemy.lastX >= heldAt) enemy.x = Math.max(enemy.x, heldAt);
    if (status.loot.length > 0 && enemy.x >= SPAWN_X) announce(run, 'EnemyEscaped', enemy);
  }
}

/** An enemy meets the crates or the line. Bosses and thieves do not end there. */
export function crossAtNight(run: NightRun, crossing: Crossing, enemy: Enemy): void {
  const atCrates = crossing === 'EnemyBlocked';
  if (run.rules.enemies[enemy.kind].rank === 'boss') (atCrates ? bite : breakIn)(run, enemy);
  else if (atCrates && enemy.kind === 'thief') snatchFood(run, enemy);
  else announce(run, crossing, enemy);
}
