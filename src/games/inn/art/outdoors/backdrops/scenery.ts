import { Pixels, RAMPS, type Colour, type Ramp } from '../../../../../artkit/pixels';
import { clamp } from '../../../../../kernel/numbers';
import { peak, type Tones } from '../peaks';
import { crown } from '../plants';
import { tuft, turf } from '../seasons';
import { chance, flagstone, strew, swell, wrap } from '../texture';

const { earth, plaster, stone } = RAMPS;

export const [WIDTH, HEIGHT, HORIZON] = [320, 180, 99];
export const MIST = 0xe4ecd8;
export const DAY_SKY = [0x9cccd8, 0xbcdcdc, MIST, plaster[4]];
export const HAZY_LEAF: Ramp = [0x54888c, 0x54888c, 0x6ca498, 0x90c0a0, 0xbcd6d4];

/** Bands from top to bottom, which meet in long streaks. */
export function sky(bands: readonly Colour[]): Pixels {
  return new Pixels(WIDTH, HEIGHT).mapped((_, x, y) => {
    const band = Math.floor(((y + (swell(x / 46, y / 2) - 0.5) * 13) / 84) * bands.length);
    return bands[clamp(band, 0, bands.length - 1)]!;
  });
}

/** Each peak is `[x, top, halfWidth]`. */
export function range(
  picture: Pixels,
  tones: Tones,
  peaks: readonly (readonly [number, number, number])[],
): void {
  for (const [x, top, wide] of peaks) peak(picture, x, top, wide, HORIZON + 4, tones);
}

export function mist(picture: Pixels, y: number, colour: Colour = MIST): void {
  strew(y, 20, [0, y - 5, WIDTH, 11], (x, atY) =>
    picture.ellipse(x, atY, 20 + chance(x, y) * 22, 1.4 + chance(y, x) * 1.6, colour),
  );
}

export function geese(picture: Pixels, x: number, y: number): void {
  for (const [across, down] of [
    [0, 0],
    [8, -4],
    [9, 4],
    [18, -7],
    [19, 7],
  ] as const) {
    picture.stamp(x + across, y + down, ['ww.ww', '..w..'], { w: stone[1] });
  }
}

export function hedge(picture: Pixels, seed: number, y: number, count: number, ramp: Ramp): void {
  strew(seed, count, [0, y - 3, WIDTH, 6], (x, atY, index) =>
    crown(picture, x, atY, 7 + (index % 5), 3 + (index % 3), ramp),
  );
}

export function meadow(picture: Pixels, grass: Ramp): void {
  picture.rect(0, HORIZON, WIDTH, HEIGHT, (x, y) =>
    y < HORIZON + 2 + swell(x / 6, 1) * 5 ? grass[1] : turf(grass, x * 0.6, y * 1.3),
  );
  strew(6, 150, [0, HORIZON + 5, WIDTH, 78], (x, y) => tuft(picture, x, y, grass));
}

/** Bare earth across the picture, with ruts and pebbles. */
export function track(picture: Pixels, middle: number, half: number): void {
  picture.rect(0, HORIZON, WIDTH, HEIGHT, (x, y) => {
    const across = y - middle - Math.sin(x / 60) * 3;
    const inside = half - Math.abs(across) - swell(x / 9, y / 3) * 6;
    if (inside < 0) return null;
    if (inside < 2) return earth[across < 0 ? 2 : 3];
    if (Math.abs(Math.abs(across) - 7) < 0.8 && swell(x / 11, across > 0 ? 1 : 5) > 0.4) return earth[3];
    return swell(x / 20, y / 3) > 0.7 ? plaster[2] : earth[4];
  });
  strew(9, 30, [0, middle - half + 8, WIDTH, half * 2 - 18], (x, y) =>
    picture.stamp(x, y, ['ll.', 'mmd'], { l: plaster[3], m: plaster[1], d: earth[2] }),
  );
}

/** Flagstones in perspective. */
export function paving(picture: Pixels): void {
  picture.rect(0, HORIZON, WIDTH, HEIGHT, (x, y) => {
    const near = y - 20;
    const row = Math.log(near) * 15;
    const colour = flagstone(((x - WIDTH / 2) / near) * 5, row, 15 / near);
    if (y < HORIZON + 4) return plaster[wrap(x, 16) ? 1 : 0];
    // Softer than the road outside, so that figures stand clear of it.
    return colour === plaster[0] ? plaster[1] : colour === plaster[1] ? plaster[3] : colour;
  });
}
