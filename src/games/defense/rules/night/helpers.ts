import { TICKS_PER_SECOND } from '../../../../kernel/FixedClock';
import { BOX_FRONT } from '../../content/field';
import { ROWS } from '../../content/night/rows';
import type { MissileKind } from '../../content/night/ids';
import { launchBullet } from '../bullets';
import type { Bullet, Enemy, Spot } from '../entities';
import { nearestEnemy, onCircle } from '../geometry';
import type { NightRun } from '../run';
import { enemiesWithin, frontmost, harm, hold } from './harm';
import type { Night } from './Night';
import { tickAfter } from './time';

const FAN_DEGREES = 80;
/** The rows in which apprentices stand, in the order that they are hired. */
const APPRENTICE_ROWS = [1, 3, 2, 0, 4] as const;

function aimAt(missile: Bullet, enemy: Enemy | undefined): void {
  missile.target = enemy ?? null;
  missile.targetSerial = enemy?.serial ?? 0;
}

/** Homing missiles from the vendor, shared out among the enemies in front. */
export function throwFan(run: NightRun, kind: MissileKind, count: number, damage: number): void {
  const { x, y } = run.player;
  const targets = frontmost(run, count);
  for (let index = 0; index < count; index++) {
    const degrees = ((index + 0.5) / count - 0.5) * FAN_DEGREES;
    aimAt(launchBullet(run, kind, x, y, degrees, damage), targets[index % targets.length]);
  }
  if (count > 0) run.events.publish('MissilesThrown', { kind });
}

export function apprenticeSpot(index: number): Spot {
  return { x: BOX_FRONT + 50, y: ROWS[APPRENTICE_ROWS[index] ?? 0] };
}

export function lanternSpot({ player, stats, rules }: NightRun, index: number, tick: number): Spot {
  const { orbit, turnSeconds } = rules.night.kit.lantern;
  const { x, y } = onCircle(360 * (tick / TICKS_PER_SECOND / turnSeconds + index / stats.lanterns));
  return { x: player.x + orbit * x, y: player.y + orbit * y };
}

function rest(run: NightRun, helper: keyof Night['readyAt'], seconds: number): void {
  run.night.readyAt[helper] = tickAfter(run, seconds / run.stats.helperRate);
}

function throwBun(run: NightRun): void {
  const { night, stats } = run;
  const [target] = frontmost(run, 1);
  if (!target) return;
  const { damage, everySeconds } = run.rules.night.kit.bun;
  night.thrower = (night.thrower + 1) % stats.apprentices;
  const { x, y } = apprenticeSpot(night.thrower);
  aimAt(launchBullet(run, 'bun', x, y, 0, damage), target);
  rest(run, 'bun', everySeconds / stats.apprentices);
}

function zap(run: NightRun): void {
  const { range, everySeconds } = run.rules.night.kit.zap;
  const target = nearestEnemy(run.enemies.items, run.player, range);
  if (!target) return;
  run.events.publish('Zapped', { from: run.player.position, to: target.position });
  harm(run, target, 'zap', run.stats.zapDamage);
  rest(run, 'zap', everySeconds);
}

function swingLanterns(run: NightRun): void {
  const { half, damage, everySeconds } = run.rules.night.kit.lantern;
  const reach = half + (run.rules.enemies.ghost.half ?? 0);
  for (let lantern = 0; lantern < run.stats.lanterns; lantern++) {
    for (const enemy of enemiesWithin(run, lanternSpot(run, lantern, run.tick), reach))
      harm(run, enemy, 'lantern', damage);
  }
  rest(run, 'lantern', everySeconds);
}

/** The dog goes for whoever is nearest the stalls. */
function runDog(run: NightRun): void {
  const { dog, readyAt } = run.night;
  const { speed, everySeconds, holdsSeconds } = run.rules.night.kit.dog;
  let target: Enemy | undefined;
  for (const enemy of run.enemies.items) if (enemy.active && (!target || enemy.x < target.x)) target = enemy;
  const goal = target ? { x: target.x - target.half, y: target.y } : dog;
  const distance = Math.sqrt(dog.squaredDistanceTo(goal));
  const share = Math.min(1, speed / TICKS_PER_SECOND / distance);
  dog.moveTo(dog.x + (goal.x - dog.x) * share, dog.y + (goal.y - dog.y) * share);
  if (!target || share < 1 || run.tick < readyAt.dog) return;
  hold(run, target, holdsSeconds);
  harm(run, target, 'bite', run.stats.dogDamage);
  rest(run, 'dog', everySeconds);
}

export function workHelpers(run: NightRun): void {
  const {
    stats,
    tick,
    night: { readyAt },
  } = run;
  if (stats.apprentices > 0 && tick >= readyAt.bun) throwBun(run);
  if (stats.zapDamage > 0 && tick >= readyAt.zap) zap(run);
  if (stats.lanterns > 0 && tick >= readyAt.lantern) swingLanterns(run);
  if (stats.dogDamage > 0) runDog(run);
}
