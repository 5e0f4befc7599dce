import type { FacilityId } from './ids';

export const FIRST_GOLD = 1000;

/** `prices` are those of each step up from `first`. */
export const FACILITIES: Record<FacilityId, { first: number; prices: number[] }> = {
  lobby: { first: 1, prices: [500, 24_000] },
  kitchen: { first: 1, prices: [400, 17_000] },
  storage: { first: 1, prices: [300, 8000] },
  cellar: { first: 0, prices: [5000] },
  roomA: { first: 1, prices: [600, 12_000] },
  roomB: { first: 0, prices: [600, 4000, 15_000] },
  yard: { first: 0, prices: [800, 17_000] },
};

/** By level, from 0. */
export const SEATS = [0, 8, 10, 12];
export const LOBBY_DRAW = [1, 1, 1.06, 1.2];
export const MENU_PLACES = [0, 5, 7, 9];
export const KITCHEN_PACE = [1, 1, 0.9, 0.8];
export const ROOM_RATES = [0, 5, 10, 20];
export const PLOT_COUNT = [0, 2, 4];
/** For each level of the store, and for the ice cellar. */
export const STORE_SLOTS = 50;
export const UPKEEP = { base: 50, eachLevel: 20 };
/** The number of employees at which each look of the building begins. */
export const EXTERIORS = [0, 3, 5, 7, 10];

/** Cleanliness and repair run from 0 to 100, and guests mind when either is below `minded`. */
export const WEAR = {
  dirtEachGuest: 0.9,
  nightlySweep: 22,
  wearEachGuest: 0.025,
  monthlyRepair: 20,
  minded: 50,
};
