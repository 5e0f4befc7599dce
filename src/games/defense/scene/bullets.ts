import { DISHES, type ShotKind } from '../content/ids';
import { looped } from './atlas';
import { COLOURS, SHOT_COLOURS } from './colours';
import { drawnX, drawnY, EFFECT_FPS, MUZZLE_DROP, type Frame } from './frame';
import type { BulletLook } from './scenery';

const PLAIN: BulletLook = { clip: 'shot/normal' };
const SHOTS = Object.fromEntries(
  DISHES.map((kind): [string, BulletLook] => [kind, { clip: `shot/${kind}` }]),
);
/** Beyond this many bullets, their glows would only be overdraw. */
const VOLLEY = 48;
const MOST_BULK = 2.2;
/** A shot starts small, or its trail would cover the cannon. */
const GROWTH_PIXELS = 80;

export function paintBullets(frame: Frame): void {
  const { run, scenery, layers, looks, time } = frame;
  const glowing = looks.rich && run.bullets.items.length <= VOLLEY;
  const special = scenery.bulletLooks(run);
  const shotBulk = scenery.shotBulk(run);
  const growthTicks = (60 * GROWTH_PIXELS) / run.rules.bullet.speed;
  const plain = looped(PLAIN.clip, time * EFFECT_FPS);
  for (const bullet of run.bullets.items) {
    const { kind, power, velocityX, velocityY } = bullet;
    const look = kind === 'normal' ? PLAIN : (special[kind] ?? SHOTS[kind] ?? PLAIN);
    const bulk = look.bulk ?? Math.min(MOST_BULK, shotBulk * Math.sqrt(power));
    const x = drawnX(bullet, frame);
    const y = drawnY(bullet, frame) + MUZZLE_DROP * scenery.scale;
    const size =
      scenery.scale * bulk * Math.min(1, 0.4 + (0.6 * (run.tick - bullet.firedAtTick)) / growthTicks);
    const heading = (velocityY === 0 && velocityX > 0) || look.upright ? 0 : Math.atan2(velocityY, velocityX);
    if (glowing) {
      layers.ground.put(
        looped('glow'),
        x - 10 * shotBulk,
        y,
        1.4 * shotBulk,
        1,
        heading,
        0.55,
        SHOT_COLOURS[kind as ShotKind] ?? COLOURS.gold,
      );
    }
    if (kind === 'platter') {
      const bolt = looped('fx/bolt', looks.flashing ? time * EFFECT_FPS : 0);
      layers.bullets.put(bolt, x, y, -0.55 * size, 1.5 * size, heading);
    }
    layers.bullets.put(
      kind === 'normal' ? plain : looped(look.clip, time * EFFECT_FPS),
      x,
      y,
      size,
      size,
      heading,
    );
  }
}
