import { TICKS_PER_SECOND } from '../../../kernel/FixedClock';
import type { Bullet, BulletKind, Enemy, Spot } from './entities';
import { nearestEnemy, sineOfDegrees } from './geometry';
import { hooksOf } from './parts';
import type { Run } from './run';

export function launchBullet(
  run: Run,
  kind: BulletKind,
  x: number,
  y: number,
  degrees = 0,
  power = 1,
): Bullet {
  const stride = run.rules.bullet.speed / TICKS_PER_SECOND;
  const sine = sineOfDegrees(degrees);
  const bullet = run.bullets.acquire();
  bullet.kind = kind;
  bullet.half = run.rules.street.bulletHalf;
  bullet.power = power;
  bullet.bounced = 0;
  bullet.startX = x;
  bullet.firedAtTick = run.tick;
  bullet.placeAt(x, y);
  bullet.velocityX = stride * Math.sqrt(1 - sine * sine);
  bullet.velocityY = stride * sine;
  return bullet;
}

/** What a bullet of this kind homes on, or jumps to. */
export function seek(
  run: Run,
  kind: BulletKind,
  from: Spot,
  range: number,
  except: readonly Enemy[] = [],
): Enemy | null {
  const [hook] = hooksOf(run, 'seek');
  return hook ? hook(kind, from, range, except) : nearestEnemy(run.enemies.items, from, range, except);
}

function home(run: Run, bullet: Bullet, range: number): void {
  const { steering } = run.rules.dishes.bloodCake;
  if (!bullet.target?.active || bullet.target.serial !== bullet.targetSerial) {
    bullet.target = seek(run, bullet.kind, bullet, range);
    bullet.targetSerial = bullet.target?.serial ?? 0;
  }
  const { target } = bullet;
  const speed = run.rules.bullet.speed / TICKS_PER_SECOND;
  // With no target it steers along its own course, which wins back the speed lost in a turn.
  const wantX = target ? target.x - bullet.x : bullet.velocityX;
  const wantY = target ? target.y - bullet.y : bullet.velocityY;
  const length = Math.sqrt(wantX * wantX + wantY * wantY);
  if (length === 0) return;
  bullet.velocityX += ((wantX / length) * speed - bullet.velocityX) * steering;
  bullet.velocityY += ((wantY / length) * speed - bullet.velocityY) * steering;
}

export function moveBullets(run: Run): void {
  const { left, right, top, bottom } = run.rules.street;
  const lockOnRange = run.rules.dishes.bloodCake.lockOnRange * run.stats.homingRange;
  for (const bullet of run.bullets.items) {
    // One that has gone through its target flies on, or it would circle it for ever.
    if (bullet.pierced.length === 0) {
      if (bullet.kind === 'bloodCake') home(run, bullet, lockOnRange);
      else if (bullet.seeks) home(run, bullet, right);
    }
    bullet.moveTo(bullet.x + bullet.velocityX, bullet.y + bullet.velocityY);
    const { x, y } = bullet;
    if (x < left || x > right || y < top || y > bottom) bullet.deactivate();
  }
}
