import { DEALING } from './cards';
import { DIFFICULTY_STEPS, TWIST_WAVES, TWISTS } from './conditions';
import { BOSS_FIGHT, TRICKS } from './enemies';
import { FORMATIONS, LETTERS, MARCH } from './formations';
import { KIT } from './kit';
import { MASKS, MOVES } from './masks';

/** The tables that Mask Night has beyond Classic's. */
export const NIGHT_RULES = {
  masks: MASKS,
  moves: MOVES,
  kit: KIT,
  tricks: TRICKS,
  bossFight: BOSS_FIGHT,
  formations: FORMATIONS,
  letters: LETTERS,
  march: MARCH,
  dealing: DEALING,
  twists: TWISTS,
  twistWaves: TWIST_WAVES,
  difficulties: DIFFICULTY_STEPS,
};

export type NightRules = typeof NIGHT_RULES;
