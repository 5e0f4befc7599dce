// The player may name who waits on a guest, and who cooks their dish.
import { FATIGUE, HEALTH, STATIONS } from '../content/stations';
import type { Refusal } from '../content/text/refusals';
import type { Guest, Inn, Worker } from '../state';
import { hasReached } from './affection';
import { canCook } from './quality';
import { crewAtHome, waitsOnGuests, workerOf } from './workers';

export type Charge = 'server' | 'cook';

export const isCooked = ({ phase }: Guest): boolean =>
  phase !== 'queuing' && phase !== 'choosing' && phase !== 'waiting';

/** Whoever is waiting on the guest at this moment, or cooking for them. */
export function workingAs(inn: Inn, guest: Guest, charge: Charge): Worker | undefined {
  return inn.staff.find(
    ({ job }) => job?.guest === guest.id && (job.kind === 'cook') === (charge === 'cook'),
  );
}

/** Their own place at the stove, or one that is free. */
export function stovePlaceOf(inn: Inn, worker: Worker): number {
  if (worker.station === 'stove') return worker.place;
  return crewAtHome(inn, 'stove').some(({ place }) => place === 0) ? 1 : 0;
}

function hindranceOf({ away, health, fatigue, job, state }: Worker): Refusal | false {
  if (away) return 'away';
  if (health < HEALTH.bedridden || fatigue >= FATIGUE.spent || state === 'sleeping') return 'wornOut';
  return job?.guest === null && 'onErrand';
}

/** The stove takes one cook from elsewhere, if it has a place free. */
function hasStoveFor(inn: Inn, worker: Worker, guest: Guest): boolean {
  const crew = crewAtHome(inn, 'stove');
  if (crew.includes(worker)) return true;
  const isBorrowed = ({ cook }: Guest): boolean =>
    cook !== undefined && cook !== worker.id && !crew.some(({ id }) => id === cook);
  return (
    crew.length < STATIONS.stove.places &&
    !inn.guests.some((other) => other !== guest && !isCooked(other) && isBorrowed(other))
  );
}

export function refusalToCharge(inn: Inn, worker: Worker, guest: Guest, charge: Charge): Refusal | false {
  const isOwnWork = charge === 'cook' ? worker.station === 'stove' : waitsOnGuests(worker);
  const refusal = hindranceOf(worker) || (!isOwnWork && !hasReached(worker, 'acquaintance') && 'stranger');
  if (refusal || charge === 'server') return refusal;
  if (guest.dish ? !canCook(worker, guest.dish) : worker.skills.cooking.level === 0) return 'beyondCook';
  return !hasStoveFor(inn, worker, guest) && 'noStove';
}

/** The one who was named, if they can do it. If they cannot, it is anyone's again. */
export function keptAs(inn: Inn, guest: Guest, charge: Charge): Worker | undefined {
  const named = guest[charge] && workerOf(inn, guest[charge]);
  return named && !refusalToCharge(inn, named, guest, charge) ? named : undefined;
}

/** Whom the guest's next step is kept for. */
export const keptFor = (inn: Inn, guest: Guest): Worker | undefined =>
  keptAs(inn, guest, guest.phase === 'waiting' ? 'cook' : 'server');
