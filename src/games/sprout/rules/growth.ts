import { FLOWER, STAGE_WATER, type Stage } from '../content/growth';

export interface Growth {
  stage: Stage;
  /** How far it is toward the next stage, from 0 to 1. */
  progress: number;
}

export function growthAt(water: number): Growth {
  const stage = STAGE_WATER.findLastIndex((least) => water >= least) as Stage;
  const [from, to] = [STAGE_WATER[stage], STAGE_WATER[stage + 1]];
  return { stage, progress: to === undefined ? 1 : (water - from) / (to - from) };
}

/** One animation. `water` is the total that the plant shows once it is over. */
export interface Spurt {
  kind: 'watering' | 'newStage';
  from: Growth;
  to: Growth;
  water: number;
}

/** A watering fills the present stage, and then each stage that it crosses has its own moment. */
export function spurtsBetween(before: number, after: number): Spurt[] {
  const spurts: Spurt[] = [];
  const goal = growthAt(after);
  let from = growthAt(before);
  for (let { stage } = from; stage <= goal.stage; stage++) {
    const last = stage === goal.stage;
    const to = last ? goal : { stage, progress: 1 };
    const water = last || stage === FLOWER ? after : STAGE_WATER[stage + 1]!;
    spurts.push({ kind: spurts.length === 0 ? 'watering' : 'newStage', from, to, water });
    from = to;
  }
  return spurts;
}
