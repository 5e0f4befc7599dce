import type { Growth, Spurt } from '../rules/growth';
import { ease, mix, shareOf } from './curves';
import type { Genes } from './genes';
import { blend, poseOf, stretched, type Pose } from './pose';

export type Act = Spurt | { kind: 'harvest' | 'sowing'; from: Growth; to: Growth };
export type Cue = 'rain' | 'grow' | 'sparkle' | 'fanfare' | 'burst' | 'pick';

/** Each act's length, and what starts when, in seconds. */
export const SCRIPTS: Record<Act['kind'], { seconds: number; cues: Partial<Record<Cue, number>> }> = {
  watering: { seconds: 2.5, cues: { rain: 0, grow: 0.5, sparkle: 1.5 } },
  newStage: { seconds: 3, cues: { fanfare: 0, burst: 1.6 } },
  harvest: { seconds: 1.2, cues: { pick: 0 } },
  sowing: { seconds: 0.7, cues: {} },
};

const FLASH_SECONDS = 0.2;
/** It overreaches as it grows, so that even a small watering shows. */
const REACH = 0.07;

export interface Moment {
  pose: Pose;
  /** The stage whose sky shows. */
  sky: number;
  /** From 0 to 1. */
  flash: number;
  /** How far the plant is out of the pot, from 0 to 1. */
  lift: number;
}

export function atRest(genes: Genes, growth: Growth): Moment {
  return { pose: poseOf(genes, growth), sky: growth.stage, flash: 0, lift: 0 };
}

export function momentOf(genes: Genes, { kind, from, to }: Act, seconds: number): Moment {
  const during = (start: number, end: number): number => ease(shareOf(seconds, start, end));
  const grown = (share: number): Pose =>
    stretched(blend(poseOf(genes, from), poseOf(genes, to), share), REACH * Math.sin(Math.PI * share));
  const still = atRest(genes, to);
  switch (kind) {
    case 'watering':
      return { ...still, pose: grown(during(0.5, 2)) };
    case 'newStage':
      return {
        ...still,
        pose: grown(during(FLASH_SECONDS, 1.8)),
        sky: mix(from.stage, to.stage, during(1.4, 3)),
        flash: 1 - shareOf(seconds, 0, FLASH_SECONDS),
      };
    case 'harvest':
      return { ...still, lift: during(0.15, 1.2) };
    case 'sowing':
      return { ...still, sky: mix(from.stage, to.stage, during(0, 0.7)), lift: 1 - during(0, 0.6) };
  }
}
