import { add, multiply, type Effect } from '../effects';
import type { Difficulty, TwistId } from './ids';

/** Each twist takes something and gives something, for one wave. */
export const TWISTS: Readonly<Record<TwistId, readonly Effect[]>> = {
  rain: [multiply('reloadSeconds', 1.5), add('chainTargets', 3)],
  blackout: [add('sightRange', -9450), multiply('moveRate', 2)],
  rush: [multiply('formationRate', 1.3), add('luckyChance', 25)],
};

/** One wave of each list has a twist. On a daily night, two do. No boss wave has one. */
export const TWIST_WAVES = { every: 5, among: [2, 3, 4], notBefore: 3 };

/** What each level adds to those below it. */
export const DIFFICULTY_STEPS: Readonly<Record<Difficulty, readonly Effect[]>> = {
  1: [],
  2: [multiply('enemyHp', 1.25)],
  3: [multiply('enemyPace', 1.15)],
  4: [multiply('bossRate', 1.3), add('extraLives', -2)],
  5: [multiply('enemyHp', 1.6), multiply('formationRate', 1.15)],
};
