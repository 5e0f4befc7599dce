import { settle, wound } from '../damage';
import { announce } from '../enemies';
import type { Enemy, Spot } from '../entities';
import type { Harm } from '../events';
import { isWithin } from '../geometry';
import type { NightRun } from '../run';
import { tickAfter, ticksOf } from './time';

/** One that has no HP is dying in this very call chain, and must not die twice. */
function isAlive(enemy: Enemy): boolean {
  return enemy.active && enemy.hp > 0;
}

/** Damage that is not one of the cannon's shots. */
export function harm(run: NightRun, enemy: Enemy, cause: Harm, amount: number): void {
  if (!isAlive(enemy)) return;
  const damage = wound(run, enemy, amount);
  if (cause !== 'burn') enemy.hitAtTick = run.tick;
  run.events.publish('EnemyHarmed', { cause, damage, position: enemy.position });
  settle(run, enemy);
}

export function enemiesWithin(run: NightRun, centre: Spot, range: number): Enemy[] {
  return run.enemies.items.filter((enemy) => isWithin(enemy, centre, range) && isAlive(enemy));
}

/** Nearest the stalls first. */
export function frontmost(run: NightRun, count: number): Enemy[] {
  return run.enemies.items
    .filter(isAlive)
    .toSorted((a, b) => a.x - b.x || a.serial - b.serial)
    .slice(0, count);
}

function felt({ rules }: NightRun, enemy: Enemy, amount: number): number {
  return rules.enemies[enemy.kind].rank === 'boss' ? amount * rules.night.kit.bossResists : amount;
}

function isInGate(run: NightRun, { x }: Enemy): boolean {
  return x > run.rules.night.kit.gateX;
}

export function hold(run: NightRun, enemy: Enemy, seconds: number): void {
  if (isInGate(run, enemy)) return;
  const { status } = enemy;
  status.heldUntilTick = Math.max(status.heldUntilTick, tickAfter(run, felt(run, enemy, seconds)));
}

export function freeze(run: NightRun, enemy: Enemy, seconds: number): void {
  if (isInGate(run, enemy)) return;
  const { status } = enemy;
  if (status.frozenUntilTick <= run.tick) announce(run, 'EnemyFrozen', enemy);
  hold(run, enemy, seconds);
  status.frozenUntilTick = Math.max(status.frozenUntilTick, tickAfter(run, felt(run, enemy, seconds)));
}

export function push(run: NightRun, enemy: Enemy, pixels: number): void {
  // Pushes do not add up, and nothing turns a charge.
  if (enemy.status.push < 0) return;
  const room = run.rules.night.kit.gateX - enemy.x;
  enemy.status.push = Math.max(enemy.status.push, Math.min(room, felt(run, enemy, pixels)));
}

/** The hotter fire wins, and burns its full time again. */
export function ignite(run: NightRun, { status }: Enemy, burn: number): void {
  status.burn = Math.max(status.burn, burn);
  status.burnsUntilTick = tickAfter(run, run.rules.night.kit.burn.seconds);
}

export function feedFires(run: NightRun): void {
  const { everySeconds } = run.rules.night.kit.burn;
  if (run.tick % ticksOf(everySeconds) !== 0) return;
  for (const enemy of run.enemies.items) {
    const { status } = enemy;
    if (status.burnsUntilTick < run.tick) status.burn = 0;
    if (status.burn > 0) harm(run, enemy, 'burn', status.burn * everySeconds);
  }
}
