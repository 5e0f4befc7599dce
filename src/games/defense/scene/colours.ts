import type { FoodId, ShotKind } from '../content/ids';

export const COLOURS = {
  ink: 0x0c0514,
  warm: 0xff9a3c,
  cold: 0x3fc8ff,
  gold: 0xffc23c,
  danger: 0xff3b34,
  boss: 0xff4f9a,
  slowed: 0xc9b0f0,
} as const;

export const FOOD_COLOURS: Record<FoodId, number> = { pearl: 0xc4f59c, tofu: 0xffb3a3, bloodCake: 0xaed2ff };

export const SHOT_COLOURS: Record<ShotKind, number> = {
  normal: 0xfff3d6,
  platter: 0xffee58,
  stinkyTofu: 0xb6f05c,
  bubbleTea: 0xffd2a1,
  bloodCake: 0xd7a8ff,
  omelette: 0xff8a4e,
};
