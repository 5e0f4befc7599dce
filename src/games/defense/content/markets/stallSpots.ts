import { CRATES, LANTERNS, STEAM_VENTS, type Spot } from '../streetLayout';

const isOnStall = ([x]: Spot): boolean => x < CRATES.pearl[0];

/** The vendor's three stalls travel to every market, with their lanterns and their steam. */
export const STALL_LANTERNS = LANTERNS.filter((spot) => isOnStall(spot) && spot[1] > 100);
export const STALL_STEAM = STEAM_VENTS.filter(isOnStall);
