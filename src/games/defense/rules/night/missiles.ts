import { launchBullet } from '../bullets';
import { muzzleX } from '../combat';
import type { Bullet, Enemy, Spot } from '../entities';
import { frontmost } from './harm';
import type { NightRun } from './run';

/** One that homes on `target`, or on whatever is nearest. */
export function throwSeeker(
  run: NightRun,
  kind: string,
  { x, y }: Spot,
  damage: number,
  target?: Enemy,
  degrees = 0,
): void {
  const missile = launchBullet(run, kind, x, y, degrees, damage);
  missile.seeks = true;
  missile.target = target ?? null;
  missile.targetSerial = target?.serial ?? 0;
}

/** Seekers from the vendor, shared out among the ghosts in front. */
export function throwFan(run: NightRun, kind: string, count: number, damage: number): void {
  const targets = frontmost(run, count);
  for (let index = 0; index < count; index++) {
    const degrees = ((index + 0.5) / count - 0.5) * run.rules.kit.fanDegrees;
    throwSeeker(run, kind, run.player, damage, targets[index % targets.length], degrees);
  }
  if (count > 0) run.events.publish('MissilesThrown', { kind });
}

/** One that flies down the vendor's row, through everything. */
export function throwDownRow(run: NightRun, kind: string, damage: number, half: number): Bullet {
  return Object.assign(launchBullet(run, kind, muzzleX(run), run.player.y, 0, damage), {
    half,
    unstoppable: true,
  });
}
