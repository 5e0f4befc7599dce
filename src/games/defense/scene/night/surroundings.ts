import { STAGE } from '../../../../platform/viewport';
import { BOX_FRONT, FIELD } from '../../content/field';
import { ROW_HEIGHT, ROWS } from '../../content/night/rows';
import type { Enemy } from '../../rules/entities';
import type { NightRun } from '../../rules/run';
import { looped } from '../atlas';
import { COLOURS } from '../colours';
import { CHARACTER_FPS, drawnX, drawnY, type Frame } from '../frame';
import type { Layer } from '../layers';

const DAYLIGHT = 0xff5c8a;
const RAINDROPS = 170;
const CONFETTI = [0xffc23c, 0xff4f9a, 0x5fdcff, 0x8ee85c];
const CHEVRON_GAP = 130;

function fraction(value: number): number {
  return value - Math.floor(value);
}

/** The same scatter every frame, so that weather needs no state. */
function scatter(index: number): number {
  return fraction(Math.sin(index * 127.1) * 43_758.5);
}

function fill(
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

/** A little larger than the stage, since a stretched sprite has soft edges. */
function wash(layer: Layer, alpha: number, tint: number): void {
  fill(layer, -100, STAGE.height / 2, STAGE.width + 200, STAGE.height + 100, alpha, tint);
}

/** The lane that a boss's move will strike. It fills as the wind-up runs out. */
function paintWarning(
  { layers, time }: Frame,
  run: NightRun,
  { status: { windup }, kind, x, half }: Enemy,
): void {
  if (!windup) return;
  const due = (run.tick - windup.fromTick) / (windup.untilTick - windup.fromTick);
  const inhales = kind === 'starved';
  const left = kind === 'baby' ? x - half - run.rules.night.bossFight.charge.distance : BOX_FRONT;
  const [length, height] = [x - left, kind === 'baby' ? 2 * half : ROW_HEIGHT];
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
      else layers.ground.put(looped('fx/chevron'), x - along, y, 0.8, 0.8, 0, 0.8, COLOURS.gold);
    }
  }
}

/** What lies under the actors: darkness, jelly and warnings. */
export function paintGround(frame: Frame, run: NightRun): void {
  const { ground } = frame.layers;
  const { night, player, stats } = run;
  if (night.twist === 'rain') wash(ground, 0.42, 0x0c2a58);
  if (night.twist === 'blackout') {
    const glow = looped('glow');
    const size = (2.6 * stats.sightRange) / glow.width;
    wash(ground, 0.86, COLOURS.ink);
    ground.put(glow, drawnX(player, frame), drawnY(player, frame), size, size, 0, 0.55, COLOURS.warm);
  }
  if (stats.jellySlow > 0) {
    ROWS.forEach((y, row) => {
      for (let x = run.rules.night.kit.jellyTo - 90 - (row % 2) * 120; x > BOX_FRONT + 60; x -= 260) {
        ground.put(looped('fx/jelly', row + x), x, y + 55, 0.8, 0.55, 0, 0.45);
      }
    });
  }
  for (const enemy of run.enemies.items) paintWarning(frame, run, enemy);
}

function paintRain({ layers, time }: Frame): void {
  for (let drop = 0; drop < RAINDROPS; drop++) {
    const fall = fraction(time * 1.4 + scatter(drop));
    const [x, y] = [scatter(drop + 500) * 2100, 300 + scatter(drop + 900) * 660];
    if (fall < 0.75)
      layers.marks.put(looped('fx/rain'), x + (0.75 - fall) * 200, y - (0.75 - fall) * 1100, 1, 1, 0, 0.6);
    else layers.ground.put(looped('fx/splash', (fall - 0.75) * 12), x, y, 1, 1, 0, 0.6);
  }
}

function paintConfetti({ layers, time }: Frame, count: number): void {
  for (let bit = 0; bit < count; bit++) {
    const x = scatter(bit) * STAGE.width + 40 * Math.sin(time * 2 + bit);
    const y = FIELD.top + fraction(time * 0.18 + scatter(bit + 300)) * (FIELD.bottom - FIELD.top);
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

/** What lies over them: rain, confetti, and the light that grows through the finale. */
export function paintSky(frame: Frame, run: NightRun): void {
  const { night, wave, phase } = run;
  const lively = frame.looks.rich && frame.looks.motion;
  if (lively && night.twist === 'rain') paintRain(frame);
  if (lively && (night.twist === 'rush' || phase === 'dawn'))
    paintConfetti(frame, phase === 'dawn' ? 90 : 70);
  if (wave < run.rules.night.march.dawnWave) return;
  const risen = night.dawned ? 1 : 1 / (1 + run.unspawned / 25);
  wash(frame.layers.ground, 0.22 * risen, DAYLIGHT);
}
