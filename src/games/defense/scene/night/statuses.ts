import { FIELD } from '../../content/field';
import type { Enemy } from '../../rules/entities';
import { clamp } from '../../rules/geometry';
import type { Run } from '../../rules/run';
import { looped } from '../atlas';
import { COLOURS } from '../colours';
import { CHARACTER_FPS, type Frame } from '../frame';

/** A ghost fades in over this many pixels at the edge of the light. */
const TWILIGHT = 70;

/** From 0 in a blackout's dark to 1 in the light. A boss is too big to hide. */
export function litShare({ night, player, stats, rules }: Run, enemy: Enemy): number {
  if (night?.twist !== 'blackout' || rules.enemies[enemy.kind].rank === 'boss') return 1;
  return clamp(1 + (stats.sightRange - Math.sqrt(enemy.squaredDistanceTo(player))) / TWILIGHT, 0, 1);
}

export function paintEyes(
  { layers, time }: Frame,
  { serial }: Enemy,
  x: number,
  y: number,
  alpha: number,
): void {
  const blinking = (time + serial * 0.77) % 3 < 0.15;
  layers.enemies.put(
    looped('fx/eyes', Number(blinking)),
    x - 15,
    y - 15 + 4 * Math.sin(time * 5 + serial),
    1,
    1,
    0,
    alpha,
  );
}

/** The clip to show in place of the usual one, if any. */
export function nightPose({ kind, status }: Enemy, isBoss: boolean): string | null {
  if (status.loot.length > 0) return 'thief/flee';
  if (!isBoss) return null;
  if (status.windup) return `${kind}/${status.raging ? 'windup' : 'maskedWindup'}`;
  // Under constant fire, a hit pose would be all that is seen of it.
  return `${kind}/${status.raging ? 'walk' : 'masked'}`;
}

export function paintStatus(
  frame: Frame,
  enemy: Enemy,
  x: number,
  y: number,
  wide: number,
  tall: number,
): void {
  const { run, layers, throng } = frame;
  const { status, kind, half } = enemy;
  const beat = frame.time * CHARACTER_FPS + enemy.serial;
  const bulk = half / 77;
  const top = Math.max(FIELD.top + 24, y - half);
  if (status.hiddenKind && enemy.hp < enemy.maxHp)
    layers.enemies.put(looped('paperFace/cracks', Number(enemy.hp <= 1)), x, y, wide, tall);
  if (status.frozenUntilTick > run.tick) layers.enemies.put(looped('fx/ice'), x, y, bulk, bulk, 0, 0.85);
  else if (status.heldUntilTick > run.tick) layers.effects.put(looped('fx/dizzy', beat), x, top, 0.8 * bulk);
  if (status.burn > 0) layers.enemies.put(looped('fx/flame', beat), x + 25, y + half - 45 * bulk, 0.9 * bulk);
  if (status.raging) layers.ground.put(looped('glow'), x, y, 4.4, 4.4, 0, 0.9, COLOURS.danger);
  if (kind === 'dodger') {
    const ready = run.tick >= status.nextTrickTick && enemy.pace === 1;
    layers.effects.put(
      looped('fx/chevron'),
      x - 70,
      y + status.dodge * 62,
      0.45,
      0.45,
      (-status.dodge * Math.PI) / 2,
      ready ? 1 : 0.3,
      COLOURS.gold,
    );
  }
  if (status.sheltered) layers.effects.put(looped('fx/ward'), x - 48, top + 22);
  if (throng) return;
  if (status.hastened) layers.enemies.put(looped('fx/haste', beat), x + half + 10, y + 20);
  if (kind === 'drummer') {
    const pulse = (frame.time * 1.5) % 1;
    const ring = looped('fx/ring');
    const size = (pulse * 2 * (run.rules.night?.tricks.drummer.range ?? 0)) / ring.width;
    layers.ground.put(ring, x, y, size, size, 0, 0.45 * (1 - pulse), COLOURS.danger);
  }
}
