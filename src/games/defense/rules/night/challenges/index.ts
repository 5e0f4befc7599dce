import type { Challenge } from '../definitions';
import { heatwave, miser, noCards, rent } from './purse';
import { fromMemory, longBlackout, secondThoughts, statues } from './street';
import { godsWork, iceRink, lastLantern, threeRounds } from './vendor';

/** In the order in which they are shown. */
export const CHALLENGES: readonly Challenge[] = [
  statues,
  threeRounds,
  longBlackout,
  iceRink,
  heatwave,
  secondThoughts,
  godsWork,
  miser,
  fromMemory,
  rent,
  noCards,
  lastLantern,
];
