import { DEALING } from './cards';
import { DIFFICULTY_STEPS, TWIST_WAVES, TWISTS } from './conditions';
import { BOSS_FIGHT, TRICKS } from './enemies';
import { FORMATIONS, MARCH } from './formations';
import { MASKS, MOVES } from './masks';
import { KIT } from './perks';

/** The tables that Mask Night has beyond Classic's. */
export const NIGHT_RULES = {
  masks: MASKS,
  moves: MOVES,
  kit: KIT,
  tricks: TRICKS,
  bossFight: BOSS_FIGHT,
  formations: FORMATIONS,
  march: MARCH,
  dealing: DEALING,
  twists: TWISTS,
  twistWaves: TWIST_WAVES,
  difficulties: DIFFICULTY_STEPS,
};

export type NightRules = typeof NIGHT_RULES;
