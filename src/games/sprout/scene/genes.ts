import { Random } from '../../../kernel/Random';
import { FLOWER_COLOURS } from '../content/growth';
import type { Plant } from '../rules/garden';
import { mix } from './curves';
import type { Tone } from './parts';

export const LEAF_COUNT = 7;

const GREENS: readonly Tone[] = [
  { fill: 0x7ddc52, shade: 0x2fa065 },
  { fill: 0x5fd078, shade: 0x1f9070 },
  { fill: 0xa2dc46, shade: 0x4ca648 },
  { fill: 0x58c84e, shade: 0x228a58 },
];
const PETAL_SHAPES = ['round', 'pointed', 'notched'] as const;

/** What makes one plant unlike another. Album pictures are drawn from it, so new draws go last. */
export interface Genes {
  /** 1 or -1: the side of its first leaf. */
  hand: number;
  height: number;
  /** How far the stem's two control points and its tip lie off centre, as shares of its height. */
  bends: readonly [number, number, number];
  leafWidth: number;
  leafCurl: number;
  leaves: readonly { size: number; angle: number }[];
  branches: readonly { at: number; reach: number }[];
  petals: number;
  petalShape: (typeof PETAL_SHAPES)[number];
  green: Tone;
  flower: Tone;
}

export function genesOf({ seed, flower }: Plant): Genes {
  const random = new Random(seed);
  const range = (low: number, high: number): number => mix(low, high, random.next());
  const hand = random.pick([1, -1]);
  return {
    hand,
    height: range(0.86, 1),
    bends: [hand * range(0.04, 0.3), -hand * range(0.02, 0.3), range(-0.14, 0.14)],
    leafWidth: range(0.3, 0.5),
    leafCurl: range(0.02, 0.22),
    leaves: Array.from({ length: LEAF_COUNT }, () => ({
      size: range(0.86, 1.12),
      angle: range(-0.16, 0.16),
    })),
    branches: [
      { at: range(0.26, 0.38), reach: range(0.85, 1.15) },
      { at: range(0.42, 0.54), reach: range(0.75, 1.05) },
    ],
    petals: random.between(5, 9),
    petalShape: random.pick(PETAL_SHAPES),
    green: random.pick(GREENS),
    flower: FLOWER_COLOURS[flower],
  };
}
