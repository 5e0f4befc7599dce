import { DISHES, tableOf } from '../content/ids';
import { looped } from './atlas';
import { SHOT_COLOURS } from './colours';
import { drawnX, drawnY, EFFECT_FPS, MUZZLE_DROP, type Frame } from './frame';

const SHOTS = tableOf(['normal', ...DISHES], (kind) => `shot/${kind}`);
/** Beyond this many bullets, their glows would only be overdraw. */
const VOLLEY = 24;
/** A shot starts small, or its trail would cover the cannon. */
const GROWTH_TICKS = 12;

export function paintBullets(frame: Frame): void {
  const { run, layers, looks, time } = frame;
  const glowing = looks.rich && run.bullets.items.length <= VOLLEY;
  for (const bullet of run.bullets.items) {
    const [x, y] = [drawnX(bullet, frame), drawnY(bullet, frame) + MUZZLE_DROP];
    const size = Math.min(1, 0.4 + (0.6 * (run.tick - bullet.firedAtTick)) / GROWTH_TICKS);
    const heading =
      bullet.velocityY === 0 && bullet.velocityX > 0 ? 0 : Math.atan2(bullet.velocityY, bullet.velocityX);
    if (glowing)
      layers.ground.put(looped('glow'), x - 10, y, 1.4, 1, heading, 0.55, SHOT_COLOURS[bullet.kind]);
    if (bullet.kind === 'platter') {
      const bolt = looped('fx/bolt', looks.flashing ? time * EFFECT_FPS : 0);
      layers.bullets.put(bolt, x, y, -0.55 * size, 1.5 * size);
    }
    layers.bullets.put(looped(SHOTS[bullet.kind], time * EFFECT_FPS), x, y, size, size, heading);
  }
}
