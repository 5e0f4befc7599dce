import { DISHES, tableOf, type ShotKind } from '../content/ids';
import { EVOLUTION_IDS } from '../content/night/ids';
import type { Bullet, BulletKind } from '../rules/entities';
import type { Run } from '../rules/run';
import { looped } from './atlas';
import { COLOURS, SHOT_COLOURS } from './colours';
import { drawnX, drawnY, EFFECT_FPS, MUZZLE_DROP, scaleOf, type Frame } from './frame';

const CLIPS: Record<BulletKind, string> = {
  ...tableOf(['normal', ...DISHES, 'rocket', 'slipper', 'scrap', 'bun'], (kind) => `shot/${kind}`),
  ring: 'move/prince',
  bat: 'move/zhongKui',
};
/** Beyond this many bullets, their glows would only be overdraw. */
const VOLLEY = 24;
/** A shot starts small, or its trail would cover the cannon. */
const GROWTH_PIXELS = 80;

function clipsOf({ night, rules, stacks }: Run): Record<BulletKind, string> {
  if (!night) return CLIPS;
  const clips = { ...CLIPS };
  for (const id of EVOLUTION_IDS) if (stacks[id]) clips[rules.upgrades[id]!.evolves!.dish] = `shot/${id}`;
  return clips;
}

/** A shot's size tells its power. */
function bulkOf({ kind, power }: Bullet): number {
  if (kind === 'ring') return 1.5;
  if (kind === 'bun' || kind === 'slipper') return 1.35;
  return power === 1 || !(kind in SHOT_COLOURS) ? 1 : Math.min(2.2, Math.sqrt(power));
}

export function paintBullets(frame: Frame): void {
  const { run, layers, looks, time } = frame;
  const glowing = looks.rich && run.bullets.items.length <= VOLLEY;
  const [clips, scale] = [clipsOf(run), scaleOf(run)];
  const growthTicks = (60 * GROWTH_PIXELS) / run.rules.bullet.speed;
  const plain = looped(clips.normal, time * EFFECT_FPS);
  for (const bullet of run.bullets.items) {
    const { kind, velocityX, velocityY } = bullet;
    const x = drawnX(bullet, frame);
    const y = drawnY(bullet, frame) + MUZZLE_DROP * scale;
    const size =
      scale * bulkOf(bullet) * Math.min(1, 0.4 + (0.6 * (run.tick - bullet.firedAtTick)) / growthTicks);
    const heading =
      (velocityY === 0 && velocityX > 0) || kind === 'ring' ? 0 : Math.atan2(velocityY, velocityX);
    if (glowing) {
      layers.ground.put(
        looped('glow'),
        x - 10,
        y,
        1.4,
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
      kind === 'normal' ? plain : looped(clips[kind], time * EFFECT_FPS),
      x,
      y,
      size,
      size,
      heading,
    );
  }
}
