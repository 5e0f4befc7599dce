export const STAGES = ['seed', 'sprout', 'seedling', 'lush', 'flower'] as const;
export type Stage = 0 | 1 | 2 | 3 | 4;
export const FLOWER: Stage = 4;

/** The water at which each stage begins. */
export const STAGE_WATER = [0, 8, 30, 80, 150] as const;

export const FLOWER_IDS = ['peach', 'gold', 'violet', 'scarlet', 'sky', 'snow', 'orange', 'magenta'] as const;
export type FlowerId = (typeof FLOWER_IDS)[number];

export const FLOWER_COLOURS: Record<FlowerId, { fill: number; shade: number }> = {
  peach: { fill: 0xff9ec4, shade: 0xe85a9a },
  gold: { fill: 0xffe14d, shade: 0xf0a028 },
  violet: { fill: 0xb995f2, shade: 0x7f58d0 },
  scarlet: { fill: 0xff5a4e, shade: 0xbd2848 },
  sky: { fill: 0x7cc4ff, shade: 0x4a78e0 },
  snow: { fill: 0xffffff, shade: 0xc9cdf2 },
  orange: { fill: 0xff9a3c, shade: 0xe05a28 },
  magenta: { fill: 0xf05ad0, shade: 0xa82ca0 },
};
