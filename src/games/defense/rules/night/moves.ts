import { TICKS_PER_SECOND } from '../../../../kernel/FixedClock';
import { FIELD, MUZZLE_OFFSET } from '../../content/field';
import type { MaskId } from '../../content/night/ids';
import { launchBullet } from '../bullets';
import { hpAtWave } from '../enemies';
import type { Enemy } from '../entities';
import type { NightRun } from '../run';
import { enemiesWithin, frontmost, harm, hold, push } from './harm';
import { throwFan } from './helpers';
import { tickAfter, ticksOf } from './time';

/** Each does its work, and returns the enemies that it hits at once. */
const MOVES: Record<MaskId, (run: NightRun, damage: number) => Enemy[]> = {
  prince: (run, damage) => {
    const { x, y } = run.player;
    launchBullet(run, 'ring', x + MUZZLE_OFFSET, y, 0, damage).half = run.rules.night.moves.ring.half;
    return [];
  },
  tiger: (run) => {
    const { roar } = run.rules.night.moves;
    const targets = enemiesWithin(run, run.player, roar.range);
    for (const enemy of targets) push(run, enemy, roar.push);
    return targets;
  },
  earthGod: (run) => {
    const { count, stunSeconds } = run.rules.night.moves.ingots;
    const targets = frontmost(run, count);
    for (const enemy of targets) hold(run, enemy, stunSeconds);
    return targets;
  },
  granny: (run) => {
    const { ahead, seconds } = run.rules.night.moves.umbrellas;
    run.night.umbrellas = {
      x: Math.min(run.player.x + ahead, FIELD.right - ahead),
      untilTick: tickAfter(run, seconds),
    };
    return [];
  },
  farSight: ({ enemies, player, rules }) =>
    enemies.items.filter(
      ({ x, y, half }) => x > player.x && Math.abs(y - player.y) < half + rules.night.moves.gaze.half,
    ),
  zhongKui: (run, damage) => {
    throwFan(run, 'bat', run.rules.night.moves.bats.count, damage);
    return [];
  },
};

export function makeMove(run: NightRun): void {
  const { night, rules } = run;
  if (night.charge < 1) return;
  const { mask } = night.setup;
  night.charge = 0;
  night.tally.moves++;
  const damage = rules.night.masks[mask].move.might * hpAtWave(rules.enemies.ghost, run.wave);
  const targets = MOVES[mask](run, damage);
  run.events.publish('MoveUsed', { mask, targets: targets.map(({ position }) => position) });
  for (const enemy of targets) harm(run, enemy, 'move', damage);
}

export function chargeMove(run: NightRun): void {
  const { night, rules, stats } = run;
  if (night.charge === 1) return;
  night.charge += stats.moveRate / ticksOf(rules.night.masks[night.setup.mask].move.everySeconds);
  // Sums of fractions fall a hair short.
  if (night.charge < 1 - 1e-9) return;
  night.charge = 1;
  run.events.publish('MoveReady', {});
}

/** The prince's ring slows to a stop, then flies back to him, and hits everything both ways. */
export function steerRings(run: NightRun): void {
  if (run.night.setup.mask !== 'prince') return;
  const { speed, outSeconds, half } = run.rules.night.moves.ring;
  const [stride, outTicks] = [speed / TICKS_PER_SECOND, ticksOf(outSeconds)];
  for (const ring of run.bullets.items) {
    if (ring.kind !== 'ring') continue;
    const age = run.tick - ring.firedAtTick;
    if (age <= outTicks) {
      ring.velocityX = Math.min(stride * (1 - age / outTicks), Math.max(0, FIELD.right - half - ring.x));
      if (age === outTicks) ring.pierced.length = 0;
      continue;
    }
    const distance = Math.sqrt(ring.squaredDistanceTo(run.player));
    if (distance < half) {
      ring.deactivate();
      continue;
    }
    const share = (stride * Math.min(1, (age - outTicks) / outTicks)) / distance;
    ring.velocityX = (run.player.x - ring.x) * share;
    ring.velocityY = (run.player.y - ring.y) * share;
  }
}
