import type { Body } from '../rules/entities';
import { looped } from './atlas';
import { COLOURS } from './colours';
import type { Frame } from './frame';

const LINE = 5;

function paintBar(
  { layers }: Frame,
  x: number,
  y: number,
  width: number,
  height: number,
  tint: number,
): void {
  const bar = looped('gauge/fill');
  layers.marks.put(bar, x, y, width / bar.width, height / bar.height, 0, 1, tint);
}

function paintBox(frame: Frame, { x, y }: Body, half: number, tint: number): void {
  for (const side of [-half, half]) {
    paintBar(frame, x + side, y, LINE, 2 * half, tint);
    paintBar(frame, x, y + side, 2 * half, LINE, tint);
  }
}

/** The workbench's view of what the rules collide. */
export function paintHitBoxes(frame: Frame): void {
  const { player, enemies, bullets } = frame.run;
  const { street } = frame.run.rules;
  const [middle, height] = [(street.top + street.bottom) / 2, street.bottom - street.top];
  paintBar(frame, street.left, middle, LINE, height, COLOURS.danger);
  paintBar(frame, street.boxFront, middle, LINE, height, COLOURS.gold);
  paintBox(frame, player, street.bodyHalf * frame.scenery.scale, COLOURS.cold);
  for (const enemy of enemies.items) paintBox(frame, enemy, enemy.half, COLOURS.boss);
  for (const bullet of bullets.items) paintBox(frame, bullet, bullet.half, COLOURS.danger);
}
