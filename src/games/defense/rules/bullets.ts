import { TICKS_PER_SECOND } from '../../../kernel/FixedClock';
import { FIELD } from '../content/field';
import type { ShotKind } from '../content/ids';
import type { Bullet } from './entities';
import { nearestEnemy, sineOfDegrees } from './geometry';
import type { Run } from './run';

export function launchBullet(run: Run, kind: ShotKind, x: number, y: number, degrees = 0): void {
  const stride = run.rules.bullet.speed / TICKS_PER_SECOND;
  const sine = sineOfDegrees(degrees);
  const bullet = run.bullets.acquire();
  bullet.kind = kind;
  bullet.firedAtTick = run.tick;
  bullet.placeAt(x, y);
  bullet.velocityX = stride * Math.sqrt(1 - sine * sine);
  bullet.velocityY = stride * sine;
}

function home(run: Run, bullet: Bullet): void {
  const { lockOnRange, steering } = run.rules.dishes.bloodCake;
  if (!bullet.target?.active || bullet.target.serial !== bullet.targetSerial) {
    bullet.target = nearestEnemy(run.enemies.items, bullet, lockOnRange * run.stats.homingRange);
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
  for (const bullet of run.bullets.items) {
    if (bullet.kind === 'bloodCake') home(run, bullet);
    bullet.moveTo(bullet.x + bullet.velocityX, bullet.y + bullet.velocityY);
    const { x, y } = bullet;
    if (x < FIELD.left || x > FIELD.right || y < FIELD.top || y > FIELD.bottom) bullet.deactivate();
  }
}
