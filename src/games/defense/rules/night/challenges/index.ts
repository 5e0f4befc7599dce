import type { Challenge } from '../definitions';
import { heatwave, miser, noCards, rent } from './purse';
import { fromMemory, longBlackout, secondThoughts, statues } from './street';
import { godsWork, iceRink, lastLantern, threeRounds } from './vendor';

/** In the order in which they are shown, which is about from the easiest to the hardest. */
export const CHALLENGES: readonly Challenge[] = [
  statues,
  threeRounds,
  secondThoughts,
  iceRink,
  miser,
  godsWork,
  heatwave,
  longBlackout,
  noCards,
  fromMemory,
  lastLantern,
  rent,
];
