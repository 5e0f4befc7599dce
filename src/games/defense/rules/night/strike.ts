import { TICKS_PER_SECOND } from '../../../../kernel/FixedClock';
import type { ShotKind } from '../../content/ids';
import { happens } from '../chance';
import type { Bullet, Enemy } from '../entities';
import type { NightRun } from '../run';
import { isShot, land, maxHits } from '../strikes';
import { enemiesWithin, freeze, harm, hold, ignite, push } from './harm';
import { dodge } from './tricks';

function mightOf(run: NightRun, bullet: Bullet, enemy: Enemy): number {
  const { stats } = run;
  const { closeWithin, farAt, critPower } = run.rules.night.kit;
  const flown = Math.abs(bullet.x - bullet.startX);
  const percent = (flown <= closeWithin ? stats.closeBonus : 0) + stats.farBonus * Math.min(1, flown / farAt);
  const lucky = happens(run, stats.critChance);
  if (lucky) run.events.publish('LuckyHit', { position: enemy.position });
  return bullet.power * (1 + percent / 100) * (lucky ? critPower : 1);
}

/** What the cards make a shot do to each enemy that it hurts. */
function afflict(run: NightRun, shot: ShotKind, enemy: Enemy): void {
  const { stats } = run;
  const burn = stats.burn + (shot === 'stinkyTofu' ? stats.tofuBurn : 0);
  if (burn > 0) ignite(run, enemy, burn);
  if (stats.knockback > 0) push(run, enemy, stats.knockback);
  if (shot === 'platter' && stats.chainStun > 0) hold(run, enemy, stats.chainStun);
  if (shot === 'bloodCake' && stats.cakeFreeze > 0) freeze(run, enemy, stats.cakeFreeze);
  else if (happens(run, stats.freezeChance)) freeze(run, enemy, run.rules.night.kit.freezeSeconds);
}

/** Turns a spent shot toward the nearest enemy that it has not hit. Returns false if it has no bounce or no target. */
function bounce(run: NightRun, bullet: Bullet, from: Enemy): boolean {
  const { stats, rules } = run;
  const { range, power } = rules.night.kit.bounce;
  const bounces = stats.bounces + (bullet.kind === 'bubbleTea' ? stats.pearlBounces : 0);
  if (bullet.kind === 'omelette' || bullet.bounced >= bounces) return false;
  const [next] = enemiesWithin(run, from, range)
    .filter(({ serial }) => !bullet.pierced.includes(serial))
    .toSorted((a, b) => a.squaredDistanceTo(from) - b.squaredDistanceTo(from));
  if (!next) return false;
  const share =
    rules.bullet.speed / TICKS_PER_SECOND / Math.max(1, Math.sqrt(bullet.squaredDistanceTo(next)));
  bullet.velocityX = (next.x - bullet.x) * share;
  bullet.velocityY = (next.y - bullet.y) * share;
  bullet.power *= power;
  bullet.bounced++;
  return true;
}

export function strikeAtNight(run: NightRun, bullet: Bullet, enemy: Enemy): void {
  const shot = bullet.kind;
  const hits = bullet.pierced.push(enemy.serial);
  if (!isShot(shot)) {
    harm(run, enemy, shot, bullet.power);
    if (shot !== 'ring' && shot !== 'slipper') bullet.deactivate();
    return;
  }
  const glances = shot === 'normal' && enemy.kind === 'potLid';
  if (glances) run.events.publish('ShotGlanced', { position: bullet.position });
  const might = mightOf(run, bullet, enemy) * (glances ? run.rules.night.tricks.potLid.plainShare : 1);
  land({ run, bullet, shot, might, touch: (touched) => afflict(run, shot, touched) }, enemy);
  if (enemy.active && enemy.kind === 'dodger') dodge(run, enemy);
  if ((glances || hits >= maxHits(run, shot)) && !bounce(run, bullet, enemy)) bullet.deactivate();
}
