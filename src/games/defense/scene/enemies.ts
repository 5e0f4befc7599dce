import { TICKS_PER_SECOND } from '../../../kernel/FixedClock';
import { BODY_HALF, BOX_FRONT, FIELD } from '../content/field';
import { ALL_ENEMY_KINDS, tableOf } from '../content/ids';
import { isPastBox } from '../rules/enemies';
import type { Enemy } from '../rules/entities';
import { looped } from './atlas';
import { COLOURS, ENEMY_COLOURS } from './colours';
import { CHARACTER_FPS, drawnX, drawnY, FEET_DROP, type Frame } from './frame';
import { WHITE } from './layers';
import { litShare, nightPose, paintEyes, paintStatus } from './night/statuses';

export const POSES = tableOf(ALL_ENEMY_KINDS, (kind) => ({
  walk: `${kind}/walk`,
  hit: `${kind}/hit`,
  death: `${kind}/death`,
}));

const HIT_POSE_TICKS = 10;
const FLASH_TICKS = 5;
const ENTRANCE_TICKS = 40;

const WARNING_DISTANCE = 260;

/** Whether it is about to cost a life: close, with no box to stop it. */
export function isThreat(enemy: Enemy, boxStands: boolean): boolean {
  return boxStands ? isPastBox(enemy.x, enemy.half) && enemy.status.loot.length === 0 : isNear(enemy);
}

function isNear(enemy: Enemy): boolean {
  return enemy.x - enemy.half < BOX_FRONT + WARNING_DISTANCE;
}

function paintHealth(
  { layers: { effects } }: Frame,
  enemy: Enemy,
  x: number,
  y: number,
  isBoss: boolean,
): void {
  const share = enemy.hp / enemy.maxHp;
  const scale = enemy.half / BODY_HALF;
  const [size, tall] = [isBoss ? 1.5 : scale, (1 + scale) / 2];
  const top = Math.max(FIELD.top + 12, y - 140 * scale);
  effects.put(looped('gauge/frame'), x, top, size, tall);
  const colour = isBoss ? COLOURS.boss : ENEMY_COLOURS[enemy.kind];
  effects.put(looped('gauge/fill'), x - 56 * size * (1 - share), top, share * size, tall, 0, 1, colour);
}

function paintEnemy(frame: Frame, enemy: Enemy): void {
  const { run, layers, looks, time, throng } = frame;
  const { rank, speed } = run.rules.enemies[enemy.kind];
  const isBoss = rank === 'boss';
  const sinceHit = run.tick - enemy.hitAtTick;
  const reeling = Math.max(0, 1 - sinceHit / HIT_POSE_TICKS);
  const y = drawnY(enemy, frame);
  const x = drawnX(enemy, frame) + reeling * 12;
  const entering = Math.max(0, 1 - (run.tick - enemy.spawnedAtTick) / ENTRANCE_TICKS);
  const scale = enemy.half / BODY_HALF;
  const size = isBoss ? 1 + 0.6 * entering ** 2 : scale;
  const lit = run.night ? litShare(run, enemy) : 1;
  if (lit < 1) paintEyes(frame, enemy, x, y, 1 - lit);
  if (lit === 0) return;

  // The gait follows the ground covered, so a slowed enemy steps slower.
  const step = ((FIELD.right * 2 - enemy.x) / speed) * CHARACTER_FPS + enemy.serial;
  const gait = enemy.kind === 'ghost' && isNear(enemy) ? 'ghost/eager' : POSES[enemy.kind].walk;
  const pose = (run.night && nightPose(enemy, isBoss)) || (reeling > 0 ? POSES[enemy.kind].hit : gait);
  const texture = looped(pose, step);
  const [wide, tall] = [size * (1 - reeling * 0.08), size * (1 + reeling * 0.06)];

  if (!throng) {
    if (looks.rich)
      layers.ground.put(
        looped('glow'),
        x,
        y,
        3.3 * scale,
        3.3 * scale,
        0,
        0.85 * lit,
        isBoss ? COLOURS.boss : COLOURS.cold,
      );
    layers.ground.put(
      looped('glow'),
      x,
      y + (FEET_DROP + 8) * scale,
      2 * scale,
      0.5 * scale,
      0,
      0.9,
      COLOURS.ink,
    );
  }
  layers.enemies.put(texture, x, y, wide, tall, 0, lit, enemy.pace < 1 ? COLOURS.slowed : WHITE);
  if (enemy.pace < 1)
    layers.enemies.put(
      looped('fx/slow', time * CHARACTER_FPS),
      x,
      y + (FEET_DROP - 12) * scale,
      (1.5 - enemy.pace * 0.6) * scale,
    );
  if (looks.flashing && !throng && sinceHit < FLASH_TICKS)
    layers.flashes.put(texture, x, y, wide, tall, 0, 0.8 - sinceHit * 0.13);
  if (run.night) paintStatus(frame, enemy, x, y, wide, tall);
  // In a formation, full bars would only be clutter.
  if (enemy.maxHp > 1 && (!(throng || run.night) || enemy.hp < enemy.maxHp))
    paintHealth(frame, enemy, x, y, isBoss);

  if (isThreat(enemy, run.boxDurability > 0)) {
    const pulse = looks.motion ? Math.sin((run.tick / TICKS_PER_SECOND) * 9) : 0;
    layers.effects.put(
      looped('fx/warning'),
      x - enemy.half,
      Math.max(FIELD.top + 44, y - 96 * scale),
      (1.05 + 0.12 * pulse) * scale,
    );
    if (!throng)
      layers.ground.put(looped('glow'), FIELD.left + 30, y, 2.4, 4.5, 0, 0.75 + 0.2 * pulse, COLOURS.danger);
  }
}

const INDEX_BITS = 20;
/** Kept between frames, since a typed array is slow to allocate. */
let depths = new Int32Array(0);

export function paintEnemies(frame: Frame): void {
  const { items } = frame.run.enemies;
  // Back to front. Depth and index share one number, since plain numbers sort several times faster.
  if (depths.length < items.length) depths = new Int32Array(2 * items.length);
  const order = depths.subarray(0, items.length);
  for (let index = 0; index < items.length; index++) order[index] = (items[index]!.y << INDEX_BITS) | index;
  order.sort();
  for (let index = 0; index < items.length; index++)
    paintEnemy(frame, items[order[index]! & (2 ** INDEX_BITS - 1)]!);
}
