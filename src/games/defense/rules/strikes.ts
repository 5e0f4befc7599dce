import type { ShotKind } from '../content/ids';
import { announce } from './enemies';
import type { Bullet, Enemy } from './entities';
import { isWithin, nearestEnemy } from './geometry';
import type { Run } from './run';

/** HP keeps six decimals, so that 3.6 − 2 − 1.6 leaves nothing and not 4e-16. */
const HP_PRECISION = 1e6;

function damage(run: Run, bullet: Bullet, enemy: Enemy, amount: number, jumpedFrom?: Enemy): void {
  enemy.hp = Math.max(0, Math.round((enemy.hp - amount) * HP_PRECISION) / HP_PRECISION);
  enemy.hitAtTick = run.tick;
  run.events.publish('EnemyHit', {
    shot: bullet.kind,
    damage: amount,
    position: enemy.position,
    point: bullet.position,
    jumpedFrom: jumpedFrom?.position ?? null,
  });
  if (enemy.hp === 0) announce(run, 'EnemyDeath', enemy);
}

function chain(run: Run, bullet: Bullet, first: Enemy): void {
  const { platter } = run.rules.dishes;
  const struck: Enemy[] = [];
  let amount = platter.damage;
  let enemy: Enemy | null = first;
  while (enemy && struck.length < run.stats.chainTargets) {
    damage(run, bullet, enemy, amount, struck.at(-1));
    struck.push(enemy);
    amount = (amount * run.stats.chainKeptPercent) / 100;
    enemy = nearestEnemy(run.enemies.items, enemy, platter.jumpRange, struck);
  }
}

function slow(run: Run, bullet: Bullet, target: Enemy): void {
  const { bloodCake } = run.rules.dishes;
  const spread = (run.stats.homingRange - 1) * bloodCake.slowSpread;
  for (const enemy of spread > 0 ? run.enemies.items : [target]) {
    if (enemy.active && isWithin(enemy, target, spread)) {
      enemy.pace = Math.max(bloodCake.slowestFactor, enemy.pace * bloodCake.slowFactor);
    }
  }
  damage(run, bullet, target, bloodCake.damage);
}

function burst(run: Run, bullet: Bullet, target: Enemy): void {
  const { radius, percent } = run.rules.dishes.omelette;
  run.events.publish('OmeletteBurst', { position: target.position });
  for (const enemy of run.enemies.items) {
    if (!enemy.active || !isWithin(enemy, target, radius)) continue;
    const share = percent[run.rules.enemies[enemy.kind].rank] + run.stats.omeletteBonus;
    damage(run, bullet, enemy, Math.ceil((enemy.hp * share) / 100));
  }
}

const STRIKES: Record<ShotKind, (run: Run, bullet: Bullet, enemy: Enemy) => void> = {
  normal: (run, bullet, enemy) => damage(run, bullet, enemy, run.rules.bullet.damage),
  platter: chain,
  stinkyTofu: (run, bullet, enemy) => damage(run, bullet, enemy, run.stats.tofuDamage),
  bubbleTea: (run, bullet, enemy) => damage(run, bullet, enemy, run.rules.dishes.bubbleTea.damage),
  bloodCake: slow,
  omelette: burst,
};

export function strike(run: Run, bullet: Bullet, enemy: Enemy): void {
  STRIKES[bullet.kind](run, bullet, enemy);
  const maxHits = bullet.kind === 'stinkyTofu' ? run.rules.dishes.stinkyTofu.maxHits : 1;
  if (bullet.pierced.push(enemy.serial) >= maxHits) bullet.deactivate();
}
