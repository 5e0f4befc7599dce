// The stations' income bonus: how much more a guest pays for being well looked after.
import { STATION_IDS, type StationId } from '../content/ids';
import { STATIONS } from '../content/stations';
import type { Inn, Worker } from '../state';
import { efficiencyOf, isOnDuty } from './workers';

const PAYING_STATIONS = STATION_IDS.filter((station) => (STATIONS[station].incomeBonus ?? 1) > 1);

export interface Earner {
  worker: Worker;
  times: number;
}

/** It grows in step with their efficiency, and is whole at 100. Without the station's skill there is none. */
export function incomeBonusOf(worker: Worker, station: StationId): number {
  const { incomeBonus = 1, skill } = STATIONS[station];
  if (worker.skills[skill].level === 0) return 1;
  return 1 + (incomeBonus - 1) * Math.min(1, efficiencyOf(worker, station) / 100);
}

/** The best of those on duty at each station that has a bonus. */
export function earnersOf(inn: Inn): Earner[] {
  return PAYING_STATIONS.flatMap((station) =>
    inn.staff
      .filter((worker) => isOnDuty(worker, station))
      .map((worker) => ({ worker, times: incomeBonusOf(worker, station) }))
      .toSorted((a, b) => b.times - a.times)
      .slice(0, 1),
  );
}

export function billMultiplier(inn: Inn): number {
  return earnersOf(inn).reduce((product, { times }) => product * times, 1);
}
