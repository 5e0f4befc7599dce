import type { Growth } from '../rules/growth';
import { mix, type Curve } from './curves';
import { LEAF_COUNT, type Genes } from './genes';

/** A plant at one moment, as numbers that can be blended. Lengths are in scene units, up from the soil. */
export interface Pose {
  /** The stem's control points: x and y of the second, third and fourth. */
  stem: number[];
  girth: number;
  /** From 0, a whole bean, to 1, a split husk; at 2 it is gone. */
  husk: number;
  /** The length of the pair of small leaves at the tip. */
  seedLeaves: number;
  leaves: number[];
  /** How far up the stem each leaf grows, from 0 to 1. */
  nodes: number[];
  branches: number;
  bud: number;
  bloom: number;
}

interface Key extends Omit<Pose, 'stem' | 'nodes'> {
  height: number;
  /** A young stem curls more. */
  curl: number;
}

const key = (given: Partial<Key>): Key => ({
  height: 0,
  curl: 1,
  girth: 0,
  husk: 2,
  seedLeaves: 0,
  leaves: [],
  branches: 0,
  bud: 0,
  bloom: 0,
  ...given,
});

/** Each stage as it begins and as it ends. */
const KEYS: readonly (readonly [Key, Key])[] = [
  [key({ husk: 0, curl: 2 }), key({ husk: 0.45, height: 48, curl: 2, girth: 7, seedLeaves: 10 })],
  [
    key({ husk: 1, height: 62, curl: 1.8, girth: 8, seedLeaves: 30 }),
    key({ husk: 1, height: 98, curl: 1.5, girth: 9, seedLeaves: 38 }),
  ],
  [
    key({ height: 124, curl: 1.2, girth: 11, seedLeaves: 16, leaves: [58, 54] }),
    key({ height: 166, curl: 1.1, girth: 13, seedLeaves: 20, leaves: [66, 64, 56] }),
  ],
  [
    key({ height: 176, girth: 17, seedLeaves: 24, leaves: [76, 74, 68, 60, 50], branches: 0.8 }),
    key({
      height: 216,
      girth: 19,
      seedLeaves: 26,
      leaves: [82, 80, 74, 68, 62, 52, 42],
      branches: 1,
      bud: 0.8,
    }),
  ],
  [0, 1].map(() =>
    key({
      height: 212,
      girth: 20,
      seedLeaves: 26,
      leaves: [84, 82, 76, 70, 64, 54, 46],
      branches: 1.06,
      bud: 1,
      bloom: 1,
    }),
  ) as [Key, Key],
];

/** Where each leaf grows on a young plant and on a lush one. */
const NODES = {
  young: [0.42, 0.6, 0.8, 0.9, 0.92, 0.94, 0.96],
  lush: [0.17, 0.24, 0.5, 0.63, 0.72, 0.8, 0.86],
};

function poseOfKey({ height: full, curl, leaves, ...rest }: Key, { height, bends }: Genes): Pose {
  const tall = full * height;
  return {
    ...rest,
    stem: bends.flatMap((bend, index) => [bend * curl * tall, (-tall * (index + 1)) / 3]),
    leaves: Array.from({ length: LEAF_COUNT }, (_, index) => leaves[index] ?? 0),
    nodes: rest.branches > 0 ? NODES.lush : NODES.young,
  };
}

export function blend(from: Pose, to: Pose, share: number): Pose {
  const one = (name: 'girth' | 'husk' | 'seedLeaves' | 'branches' | 'bud' | 'bloom'): number =>
    mix(from[name], to[name], share);
  const each = (name: 'stem' | 'leaves' | 'nodes'): number[] =>
    from[name].map((value, index) => mix(value, to[name][index]!, share));
  return {
    stem: each('stem'),
    girth: one('girth'),
    husk: one('husk'),
    seedLeaves: one('seedLeaves'),
    leaves: each('leaves'),
    nodes: each('nodes'),
    branches: one('branches'),
    bud: one('bud'),
    bloom: one('bloom'),
  };
}

export function poseOf(genes: Genes, { stage, progress }: Growth): Pose {
  const [start, end] = KEYS[stage]!;
  return blend(poseOfKey(start, genes), poseOfKey(end, genes), progress);
}

/** The same plant, reaching up by `share` of its height. */
export function stretched(pose: Pose, share: number): Pose {
  return { ...pose, stem: pose.stem.map((value, index) => value * (index % 2 ? 1 + share : 1 - 2 * share)) };
}

export function stemOf({ stem: [x1 = 0, y1 = 0, x2 = 0, y2 = 0, x3 = 0, y3 = 0] }: Pose): Curve {
  return [
    [0, 0],
    [x1, y1],
    [x2, y2],
    [x3, y3],
  ];
}
