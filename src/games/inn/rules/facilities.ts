import {
  EXTERIORS,
  FACILITIES,
  MENU_PLACES,
  ROOM_RATES,
  SEATS,
  STORE_SLOTS,
  UPKEEP,
} from '../content/facilities';
import { FACILITY_IDS, type FacilityId } from '../content/ids';
import type { Inn } from '../state';
import { sumOf } from './numbers';
import { boostOf } from './perks';

export const seatsOf = (inn: Inn): number => SEATS[inn.levels.lobby]!;
export const menuPlacesOf = (inn: Inn): number => MENU_PLACES[inn.levels.kitchen]!;
export const slotsOf = ({ levels }: Inn): number => STORE_SLOTS * (levels.storage + levels.cellar);
export const bedLevel = ({ levels }: Inn, bed: number): number => (bed < 2 ? levels.roomA : levels.roomB);
export const bedRate = (inn: Inn, bed: number): number => ROOM_RATES[bedLevel(inn, bed)]!;

/** Undefined at the top level. */
export function upgradePrice(inn: Inn, facility: FacilityId): number | undefined {
  const { first, prices } = FACILITIES[facility];
  return prices[inn.levels[facility] - first];
}

export function upkeepOf(inn: Inn): number {
  const levels = sumOf(FACILITY_IDS, (id) => inn.levels[id] - FACILITIES[id].first);
  return Math.round((UPKEEP.base + UPKEEP.eachLevel * levels) * boostOf(inn, 'upkeep'));
}

export function exteriorOf(inn: Inn): number {
  return EXTERIORS.filter((employees) => inn.staff.length - 1 >= employees).length;
}
