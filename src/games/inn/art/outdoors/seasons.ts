import { RAMPS, type Colour, type Pixels, type Ramp } from '../../../../artkit/pixels';
import { chance, swell } from './texture';

const { gold, jade, leaf, pink, red, snow, violet } = RAMPS;

export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
export type Season = (typeof SEASONS)[number];

interface Look {
  readonly grass: Ramp;
  readonly foliage: Ramp;
  readonly blossom: Ramp;
  readonly petals: readonly Colour[];
}

export const LOOKS: Record<Season, Look> = {
  spring: {
    grass: [leaf[2], 0x6cac4c, leaf[3], 0x9cca58, leaf[4]],
    foliage: [leaf[1], leaf[2], 0x6cac4c, 0x9cca58, leaf[4]],
    blossom: [pink[1], pink[2], pink[3], pink[4], snow[4]],
    petals: [pink[3], snow[4], pink[4]],
  },
  summer: {
    grass: [leaf[1], leaf[2], 0x5ca048, 0x6cac4c, 0x9cca58],
    foliage: leaf,
    blossom: leaf,
    petals: [gold[3], snow[4], violet[4]],
  },
  autumn: {
    grass: [0x7c7838, 0x9c9844, 0xb4a84c, 0xc8b85c, 0xe4d078],
    foliage: gold,
    blossom: [red[1], red[2], red[3], gold[2], gold[3]],
    petals: [red[3], gold[3], red[2]],
  },
  winter: {
    grass: [snow[1], snow[2], snow[3], snow[4], snow[4]],
    foliage: [jade[0], jade[1], snow[1], snow[3], snow[4]],
    blossom: snow,
    petals: [],
  },
};

/** Broad patches whose edges are ragged like blades of grass. */
export function turf(grass: Ramp, x: number, y: number): Colour {
  const patch = swell(x / 22, (y + chance(x, y / 5) * 2.5) / 10);
  return patch < 0.27 ? grass[1] : patch > 0.66 ? grass[3] : grass[2];
}

export function tuft(picture: Pixels, x: number, y: number, grass: Ramp): void {
  picture.stamp(x - 2, y - 2, ['..l..', 'l.d.l', '.ddd.'], { l: grass[4], d: grass[0] });
}

/** A flower, a fallen leaf or a bird's track. */
export function sprinkle(picture: Pixels, x: number, y: number, season: Season, index: number): void {
  const { petals, grass } = LOOKS[season];
  const petal = petals[index % 3];
  if (petal === undefined) picture.stamp(x, y, ['s.s', '.s.'], { s: snow[2] });
  else if (season === 'autumn') picture.stamp(x, y, ['pp.', '.pp', '.s.'], { p: petal, s: grass[0] });
  else picture.stamp(x - 1, y - 2, ['.p.', 'pcp', '.p.', '.s.'], { p: petal, c: gold[2], s: grass[0] });
}
