import { RAMPS, type Colour, type Pixels, type Ramp } from '../../../../artkit/pixels';
import { clamp } from '../../../../kernel/numbers';
import { Random } from '../../../../kernel/Random';

/** The same number from 0 to 1 for the same cell, whatever order cells are painted in. */
export function chance(x: number, y: number): number {
  return new Random(Math.imul(Math.floor(x), 374761393) ^ Math.imul(Math.floor(y), 668265263)).next();
}

export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Smooth noise from 0 to 1, with about one swell for each unit. */
export function swell(x: number, y: number): number {
  const ease = (value: number): number => wrap(value, 1) ** 2 * (3 - 2 * wrap(value, 1));
  const row = (at: number): number => chance(x, at) + (chance(x + 1, at) - chance(x, at)) * ease(x);
  return row(y) + (row(y + 1) - row(y)) * ease(y);
}

export function tone(ramp: Ramp, step: number): Colour {
  return ramp[clamp(Math.round(step), 0, 4)]!;
}

/** Calls `draw` at `count` places in a box. */
export function strew(
  seed: number,
  count: number,
  [left, top, width, height]: readonly [number, number, number, number],
  draw: (x: number, y: number, index: number) => void,
): void {
  const random = new Random(seed);
  for (let index = 0; index < count; index++) {
    draw(left + random.between(0, width - 1), top + random.between(0, height - 1), index);
  }
}

/** Staggered flagstones, one to a unit. `joint` is the share of a unit that the gap takes. */
export function flagstone(along: number, across: number, joint: number): Colour {
  const shifted = along + (wrap(Math.floor(across), 2) ? 0.5 : 0);
  if (wrap(across, 1) < joint || wrap(shifted, 1) < joint * 0.65) return RAMPS.plaster[0];
  const kind = chance(shifted, across);
  if (kind < 0.18) return RAMPS.plaster[1];
  return kind < 0.65 ? RAMPS.stone[4] : RAMPS.plaster[2];
}

/** Stands a flat drawing on a 2:1 line from its bottom left corner. A `slope` of 1 falls to the right. */
export function shear(onto: Pixels, flat: Pixels, left: number, bottom: number, slope: 1 | -1): void {
  for (let x = 0; x < flat.width; x++) {
    const top = bottom - flat.height + slope * Math.floor(x / 2);
    onto.rect(left + x, top, 1, flat.height, (_, y) => flat.get(x, y - top));
  }
}
