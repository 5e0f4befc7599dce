import { RAMPS, type Colour, type Pixels, type Ramp } from '../../../../../artkit/pixels';
import { inked } from '../plants';
import { chance, swell, tone, wrap } from '../texture';
import { site, type Block } from './site';

const { darkWood, gold, plaster, snow } = RAMPS;

export interface Roofing {
  readonly ramp: Ramp;
  readonly ridge: Colour;
  /** How far the corners turn up. */
  readonly lift: number;
  readonly thatch?: boolean;
  readonly snowy?: boolean;
}

interface Patch {
  readonly fromEave: number;
  readonly alongEave: number;
  readonly shaded: boolean;
}

const GABLE_INSET = 10;
const STEP = 0.5;

function surface(
  { ramp, thatch, snowy }: Roofing,
  { fromEave, alongEave, shaded }: Patch,
  x: number,
  y: number,
): Colour {
  // Rows are ruled on the screen, where they stay clean diagonals however the roof curves.
  const row = shaded ? x - y : x + y;
  const shade = shaded ? 1 : 0;
  if (snowy && fromEave > 0.5 + swell(alongEave / 4, 3) * 2.5) {
    return tone(snow, (wrap(row, 4) === 0 && swell(x / 7, y / 5) > 0.55 ? 3 : 4) - shade * 2);
  }
  if (thatch) {
    const course = wrap(fromEave + chance(row, 1) * 2.2, 7);
    return tone(
      ramp,
      (course > 5.8 ? 2 : course < 2 ? 4 : 3) - shade - (chance(row, fromEave / 7) < 0.2 ? 1 : 0),
    );
  }
  if (fromEave < 1) return tone(ramp, (wrap(x, 3) ? 4 : 2) - shade);
  const rib = [3, 2, 2, 1][wrap(row, 4)]!;
  return tone(ramp, rib - shade + (rib === 3 && wrap(y + (row >> 2), 4) === 0 ? 1 : 0));
}

/** A hip-and-gable roof over `eaves`, or only a skirt round a storey if it has a short `reach`. */
export function roof(picture: Pixels, eaves: Block, base: number, roofing: Roofing, reach = Infinity): void {
  const { left, right, front, back } = eaves;
  const { thatch, ramp, lift, snowy } = roofing;
  const ridge = snowy ? snow[3] : roofing.ridge;
  const rise = (run: number): number =>
    thatch ? run * 1.05 - run * run * 0.01 : run * 0.36 + run * run * 0.024;
  const half = (front - back) / 2;
  const inset = thatch ? half - 5 : GABLE_INSET;

  inked(picture, (layer) => {
    for (let out = back; out <= front; out += STEP) {
      for (let along = left; along <= right; along += STEP) {
        const [toEnd, toSide] = [Math.min(along - left, right - along), Math.min(out - back, front - out)];
        const run = thatch
          ? Math.min(toSide, (toEnd * half) / inset)
          : toEnd < inset
            ? Math.min(toEnd, toSide)
            : toSide;
        // The far corner would poke up behind the ridge.
        if (run > reach || (out < back + half && along < (left + right) / 2)) continue;
        const curl = lift * Math.max(0, 1 - Math.max(toEnd, toSide) / 13) ** 2;
        const [atX, atY] = site(along, out, base + rise(run) + curl);
        const [x, y] = [Math.floor(atX), Math.floor(atY)];
        const shaded = run < toSide ? along > (left + right) / 2 : out < back + half;
        const patch = { fromEave: run, alongEave: run < toSide ? out : along, shaded };
        if (run === 0)
          layer.rect(
            x,
            y,
            1,
            thatch ? 3 + Math.round(chance(x, 2)) : 3,
            thatch ? ramp[shaded ? 1 : 2] : darkWood[x % 2 ? 1 : 3],
          );
        if (!thatch && along === right - inset && toSide > inset) {
          const height = Math.ceil(rise(toSide) - rise(inset));
          layer.rect(x, y, 1, height + 2, (_, down) =>
            down - y < 4 ? RAMPS.red[1] : x % 3 ? plaster[1] : darkWood[2],
          );
        }
        layer.rect(x, y, 1, run === 0 ? 1 : 2, (_, down) => surface(roofing, patch, x, down));
        const onHip =
          toEnd < inset ? toEnd === toSide : toEnd >= inset && toEnd < inset + 1 && toSide >= inset;
        if (onHip && !thatch) layer.rect(x, y - 1, 1, 2, ramp[0]).dot(x, y - 1, ridge);
      }
    }
    if (reach < Infinity) return;
    for (let along = left + inset; along <= right - inset; along++) {
      const [x, y] = site(along, back + half, base + rise(half));
      const body = thatch && along % 4 ? ramp[2] : ramp[1];
      layer.rect(x, Math.floor(y) - 2, 1, 3, body).dot(x, Math.floor(y) - 2, ridge);
    }
    if (thatch) return;
    const legend = { r: ridge, d: ridge === gold[3] ? gold[1] : ramp[2] };
    const [leftX, leftY] = site(left + inset, back + half, base + rise(half));
    const [rightX, rightY] = site(right - inset, back + half, base + rise(half));
    layer.stamp(leftX - 1, Math.floor(leftY) - 6, ['.rr', 'rd.', 'rd.', 'rdd', '.dd'], legend);
    layer.stamp(rightX - 1, Math.floor(rightY) - 6, ['rr.', '.rd', '.rd', 'rrd', 'dd.'], legend);
  });
}
