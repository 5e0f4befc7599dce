import { frames, type Sprite } from '../../../../artkit/pixels';
import { drawFigure, FEET } from './figure';
import { GUESTS } from './guests';
import type { Look } from './look';
import { COOK, EAT, HAMMER, IDLE, SEATED, STRIKE, SWEEP, TEA_BREAK, WALK } from './motions';
import type { Pose } from './pose';
import { drawSleeper } from './sleeper';
import { STAFF } from './staff';

const WALK_AWAY = WALK.map((pose) => ({ ...pose, away: true }));

function person(name: string, look: Look, motions: Record<string, readonly Pose[]>): Sprite[] {
  const animate = (motion: string, poses: readonly Pose[]): Sprite[] =>
    frames(`${name}/${motion}`, poses.length, (frame) => drawFigure(look, poses[frame]!), FEET);
  const mirror = (sprite: Sprite): Sprite => ({ ...sprite, pixels: sprite.pixels.mirrored() });
  return [
    ...Object.entries(motions).flatMap(([motion, poses]) => animate(motion, poses)),
    ...animate('down', WALK),
    ...animate('right', WALK).map(mirror),
    ...animate('up', WALK_AWAY).map(mirror),
    ...animate('left', WALK_AWAY),
    ...frames(`${name}/sleep`, 1, () => drawSleeper(look), FEET),
  ];
}

export const sprites: Sprite[] = [
  ...Object.entries(STAFF).flatMap(([name, worker]) =>
    person(name, worker, {
      idle: IDLE,
      work: worker.work,
      cook: COOK,
      sweep: SWEEP,
      hammer: HAMMER,
      strike: STRIKE,
      sit: TEA_BREAK,
    }),
  ),
  ...GUESTS.flatMap(({ name, look }) =>
    person(name, look, { idle: IDLE.slice(0, 2), sit: SEATED, eat: EAT }),
  ),
];
