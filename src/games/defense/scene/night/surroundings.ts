import { STAGE } from '../../../../platform/viewport';
import type { Ghost } from '../../rules/night/Ghost';
import type { NightRun } from '../../rules/night/run';
import { hasService } from '../../rules/night/service/run';
import { looped } from '../atlas';
import { COLOURS } from '../colours';
import { CHARACTER_FPS, drawnX, drawnY, type Frame } from '../frame';
import type { Layer } from '../layers';
import { fraction } from '../street';
import { ghostLook, type Lane } from './ghostLooks';

const DAYLIGHT = 0xff5c8a;
const RAINDROPS = 170;
const CONFETTI = [0xffc23c, 0xff4f9a, 0x5fdcff, 0x8ee85c];
const CHEVRON_GAP = 130;

const NOISE = Array.from({ length: 1024 }, (_, index) => fraction(Math.sin(index * 127.1) * 43_758.5));

/** From 0 to 1, and the same in every frame, so that weather needs no state. */
function noise(index: number): number {
  return NOISE[index % NOISE.length]!;
}

export function fill(
  layer: Layer,
  left: number,
  y: number,
  width: number,
  height: number,
  alpha: number,
  tint: number,
): void {
  const solid = looped('fx/solid');
  layer.put(solid, left + width / 2, y, width / solid.width, height / solid.height, 0, alpha, tint);
}

/** Whoever is on the vendor's side stands in warm light, as ghosts do in cold. */
export function paintFriendsRing(layer: Layer, x: number, y: number, width: number): void {
  const [glow, ring] = [looped('glow'), looped('fx/ring')];
  layer.put(glow, x, y - width / 4, (2 * width) / glow.width, undefined, 0, 0.6, COLOURS.warm);
  layer.put(ring, x, y, width / ring.width, (0.36 * width) / ring.height, 0, 0.95, COLOURS.gold);
}

/** A little larger than the stage, since a stretched sprite has soft edges. */
export function wash(layer: Layer, alpha: number, tint: number): void {
  fill(layer, -100, STAGE.height / 2, STAGE.width + 200, STAGE.height + 100, alpha, tint);
}

/** The lane that a boss's move will strike. It fills as the wind-up runs out. */
export function paintWarning({ layers, time }: Frame, run: NightRun, boss: Ghost): void {
  const {
    x,
    status: { windup },
  } = boss;
  if (!windup) return;
  const { boxFront, rowHeight } = run.rules.street;
  const due = (run.tick - windup.fromTick) / (windup.untilTick - windup.fromTick);
  const { left, height, inhales }: Lane = ghostLook(boss.kind).lane?.(run, boss) ?? {
    left: boxFront,
    height: rowHeight,
  };
  const length = x - left;
  const tint = inhales ? COLOURS.cold : COLOURS.danger;
  for (const y of windup.rows) {
    fill(layers.ground, left, y, length, height, 0.28, tint);
    fill(layers.ground, x - length * due, y, length * due, height, 0.3, tint);
    for (let along = fraction(time * 2) * CHEVRON_GAP; along < length; along += CHEVRON_GAP) {
      if (inhales)
        layers.effects.put(
          looped('fx/gust', time * CHARACTER_FPS + along),
          left + along,
          y,
          0.6,
          0.6,
          0,
          0.7,
        );
      else layers.front.put(looped('fx/chevron'), x - along, y, 0.8, 0.8, 0, 0.8, COLOURS.gold);
    }
  }
}

function paintDarkness(frame: Frame, { player, stats: { sightRange = 0 } }: NightRun): void {
  const { ground } = frame.layers;
  const glow = looped('glow');
  const size = (2.6 * sightRange) / glow.width;
  wash(ground, 0.86, COLOURS.ink);
  ground.put(glow, drawnX(player, frame), drawnY(player, frame), size, size, 0, 0.55, COLOURS.warm);
}

function paintRain({ layers, time }: Frame): void {
  const rain = looped('fx/rain');
  for (let drop = 0; drop < RAINDROPS; drop++) {
    const fall = fraction(time * 1.4 + noise(drop));
    const [x, y] = [noise(drop + 500) * 2100, 300 + noise(drop + 900) * 660];
    if (fall < 0.75) layers.marks.put(rain, x + (0.75 - fall) * 200, y - (0.75 - fall) * 1100, 1, 1, 0, 0.6);
    else layers.ground.put(looped('fx/splash', (fall - 0.75) * 12), x, y, 1, 1, 0, 0.6);
  }
}

function paintConfetti({ run, layers, time }: Frame, count: number): void {
  const { street } = run.rules;
  for (let bit = 0; bit < count; bit++) {
    const x = noise(bit) * STAGE.width + 40 * Math.sin(time * 2 + bit);
    const y = street.top + fraction(time * 0.18 + noise(bit + 300)) * (street.bottom - street.top);
    layers.marks.put(
      looped('fx/confetti', bit),
      x,
      y,
      1,
      Math.cos(time * 5 + bit),
      time + bit,
      0.85,
      CONFETTI[bit % CONFETTI.length],
    );
  }
}

interface TwistLook {
  under?(frame: Frame, run: NightRun): void;
  /** Left out on a weak GPU, and under reduced motion. */
  over?(frame: Frame): void;
}

export const TWIST_LOOKS: Readonly<Partial<Record<string, TwistLook>>> = {
  rain: { under: ({ layers }) => wash(layers.ground, 0.42, 0x0c2a58), over: paintRain },
  blackout: { under: paintDarkness },
  rush: { over: (frame) => paintConfetti(frame, 70) },
};

/** The light that grows through the finale. A tour has a sky of its own. */
export function paintDawn(frame: Frame, { night, wave, phase, rules, unspawned }: NightRun): void {
  if (phase === 'dawn' && frame.looks.rich && frame.looks.motion) paintConfetti(frame, 90);
  if (wave >= rules.march.dawnWave && !hasService(rules))
    wash(frame.layers.ground, 0.22 * (night.dawned ? 1 : 1 / (1 + unspawned / 25)), DAYLIGHT);
}
