/** What harvested sprouts add to the stalls, and where. */
import type { Spot } from './streetLayout';

/** In the order they are earned, which is also drawing order. */
export const DECORATION_IDS = [
  'flowerPots',
  'vines',
  'bunting',
  'cat',
  'pinwheels',
  'fairyLights',
  'windChimes',
  'goldPineapple',
] as const;

export type DecorationId = (typeof DECORATION_IDS)[number];

/** Each spot is the stage position of one copy's anchor. The blossoms share the flower pots' spots and rate. */
export const DECORATIONS: Record<DecorationId, { fps: number; spots: readonly Spot[] }> = {
  flowerPots: {
    fps: 3,
    spots: [
      [48, 372],
      [48, 661],
      [48, 949],
    ],
  },
  vines: {
    fps: 3,
    spots: [
      [20, 288],
      [20, 577],
      [20, 866],
    ],
  },
  bunting: {
    fps: 5,
    spots: [
      [165, 157],
      [165, 446],
      [165, 735],
    ],
  },
  cat: { fps: 4, spots: [[208, 385]] },
  pinwheels: {
    fps: 12,
    spots: [
      [291, 372],
      [291, 661],
      [291, 949],
    ],
  },
  fairyLights: {
    fps: 3,
    spots: [
      [167, 288],
      [167, 577],
      [167, 866],
    ],
  },
  windChimes: {
    fps: 5,
    spots: [
      [207, 469],
      [268, 758],
    ],
  },
  goldPineapple: {
    fps: 2,
    spots: [
      [308, 166],
      [308, 455],
      [308, 744],
    ],
  },
};
