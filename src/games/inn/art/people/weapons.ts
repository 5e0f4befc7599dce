import { RAMPS, type Pixels, type Point } from '../../../../artkit/pixels';
import { art, put } from './look';
import type { Held } from './pose';
import { shaft } from './things';

/** `aim` is one step along the weapon, away from the hand. */
export type Weapon = (aim: Point) => Held;

const along = ([x, y]: Point, length: number): Point => [Math.round(x * length), Math.round(y * length)];

/** A strip from `start` to `end` along the weapon, `side` pixels off its middle. */
function strip(
  layer: Pixels,
  [x, y]: Point,
  aim: Point,
  [start, end]: Point,
  side: number,
  colour: number,
): void {
  const isUpright = Math.abs(aim[1]) > Math.abs(aim[0]);
  shaft(layer, isUpright ? [x + side - 1, y] : [x, y + side - 1], along(aim, start), along(aim, end), colour);
}

export const blade =
  (length: number, isBroad = false): Weapon =>
  (aim) =>
  (layer, hand) => {
    strip(layer, hand, aim, [2, length], 0, RAMPS.snow[4]);
    strip(layer, hand, aim, [2, length - 1], 1, RAMPS.snow[1]);
    if (isBroad) strip(layer, hand, aim, [length - 5, length - 1], -1, RAMPS.snow[3]);
    for (const side of [-1, 0, 1, 2]) strip(layer, hand, aim, [2, 2], side, RAMPS.gold[2]);
    strip(layer, hand, aim, [-3, -2], 1, RAMPS.red[2]);
  };

export const club: Weapon = (aim) => (layer, hand) => {
  strip(layer, hand, aim, [-2, 9], 0, RAMPS.wood[2]);
  strip(layer, hand, aim, [4, 8], -1, RAMPS.wood[3]);
  strip(layer, hand, aim, [3, 9], 1, RAMPS.wood[1]);
};

export const axe: Weapon = (aim) => (layer, hand) => {
  strip(layer, hand, aim, [-4, 10], 0, RAMPS.wood[2]);
  strip(layer, hand, aim, [6, 8], -1, RAMPS.stone[2]);
  strip(layer, hand, aim, [5, 9], -2, RAMPS.stone[3]);
  strip(layer, hand, aim, [4, 10], -3, RAMPS.snow[4]);
  strip(layer, hand, aim, [6, 8], 1, RAMPS.stone[2]);
  strip(layer, hand, aim, [5, 9], 2, RAMPS.snow[3]);
};

export const spear: Weapon = (aim) => (layer, hand) => {
  strip(layer, hand, aim, [-8, 7], 0, RAMPS.wood[3]);
  strip(layer, hand, aim, [7, 11], 0, RAMPS.snow[4]);
  strip(layer, hand, aim, [7, 9], -1, RAMPS.snow[2]);
  for (const side of [-1, 0, 1]) strip(layer, hand, aim, [5, 6], side, RAMPS.red[2]);
};

const BOW = art(
  -3,
  -8,
  `....Z ...Z. ..Z.. .Zo.. .Z... Zo... Zo... Zo... rr... Zo... Zo... Zo... .Z... .Zo.. ..Z.. ...Z. ....Z`,
);
const ARROW = art(-7, 0, `wnzzzzzzzzzzrr`);

export const bow: Held = (layer, hand) => put(layer, hand, BOW);

/** Drawn without an outline, to keep it thin. `pull` is how far back the arrow is held. */
export const bowstring =
  (pull: number): Held =>
  (layer, [x, y]) => {
    const nock: Point = [x + 1 + pull, y];
    layer.line([x + 1, y - 7], nock, RAMPS.plaster[3]).line(nock, [x + 1, y + 7], RAMPS.plaster[3]);
    if (pull > 0) put(layer, [nock[0] - 6, y], ARROW);
  };
