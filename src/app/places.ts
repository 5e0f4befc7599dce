import { cards } from '../games/cards';
import { defense } from '../games/defense';
import { inn } from '../games/inn';
import { sprout } from '../games/sprout';
import type { Outcomes, Place } from '../platform/place';

interface Listed extends Place {
  /** Calls back with each finished game's id and the water that it earns. */
  onFinished?: (earn: (outcomeId: string, water: number) => void) => void;
}

/** Any finished game earns enough to make a seed sprout. */
const WATER_FOR_FINISHING = 8;

function withWater<Outcome extends { id: string }>(
  place: Omit<Place, 'outcomes'> & { outcomes: Outcomes<Outcome> },
  extraFor: (outcome: Outcome) => number,
): Listed {
  return {
    ...place,
    onFinished: (earn) =>
      place.outcomes.subscribe('finished', (outcome) =>
        earn(outcome.id, WATER_FOR_FINISHING + extraFor(outcome)),
      ),
  };
}

/** Routes, doors, the save and rewards all follow from this list, in its order. The main game is first. */
export const PLACES: readonly Listed[] = [
  withWater(defense, ({ waves, dawn }) => Math.min(waves, 40) + (dawn ? 10 : 0)),
  sprout,
  withWater(cards, ({ kills, won }) => kills + (won ? 10 : 0)),
  withWater(inn, ({ profitable }) => (profitable ? 4 : 0)),
];
