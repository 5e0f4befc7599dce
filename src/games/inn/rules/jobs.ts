import { MEAL_MINUTES } from '../content/guests';
import type { JobKind } from '../content/ids';
import { spotId, type SpotId } from '../content/spots';
import { FATIGUE, RUSH } from '../content/stations';
import type { Guest, Inn, Worker } from '../state';
import { keptFor, stovePlaceOf } from './charges';
import { roll } from './dice';
import { seatsOf } from './facilities';
import { sendBack, walkOut } from './guests';
import { chooseDish } from './menu';
import type { Draft } from './news';
import { clampPercent } from './numbers';
import { bandOf, canCook, cookingMinutes, qualityOf } from './quality';
import { starsFor } from './rating';
import { takeIngredients } from './stock';
import { fillStandingOrders } from './supplies';
import { isOnDuty, paceOf } from './workers';

type Service = 'seat' | 'order' | 'cook' | 'fetch' | 'serve';

interface GuestJob {
  /** The job stands while the guest is in this phase. */
  phase: Guest['phase'];
  spot: (inn: Inn, worker: Worker, guest: Guest) => SpotId;
  minutes: (inn: Inn, worker: Worker, guest: Guest) => number;
  finish: (inn: Draft, worker: Worker, guest: Guest) => void;
}

function freeSeat(inn: Inn): number | undefined {
  for (let seat = 0; seat < seatsOf(inn); seat++)
    if (!inn.guests.some((guest) => guest.seat === seat)) return seat;
  return undefined;
}

const besideGuest: GuestJob['spot'] = (_inn, _worker, guest) => spotId('beside', guest.seat ?? 0);
const floorMinutes =
  (minutes: number): GuestJob['minutes'] =>
  (_, worker) =>
    minutes * paceOf(worker, 'lobby');

const SERVICES: Record<Service, GuestJob> = {
  seat: {
    phase: 'queuing',
    spot: () => spotId('welcome'),
    minutes: () => 0,
    finish(inn, worker, guest) {
      guest.seat = freeSeat(inn) ?? null;
      if (guest.seat === null) return;
      guest.phase = 'choosing';
      begin(inn, worker, 'order', guest);
    },
  },
  order: {
    phase: 'choosing',
    spot: besideGuest,
    minutes: floorMinutes(2.5),
    finish(inn, _, guest) {
      const dish = chooseDish(inn, guest);
      if (!dish) return walkOut(inn, guest, 'nothing');
      // The ingredients are set aside now, so an order that is taken can always be cooked.
      Object.assign(guest, { phase: 'waiting', dish, grade: takeIngredients(inn, dish) });
      inn.news.push({ what: 'ordered' });
    },
  },
  cook: {
    phase: 'waiting',
    spot: (inn, worker) => spotId('stove', stovePlaceOf(inn, worker)),
    minutes: (inn, worker, guest) => (guest.dish ? cookingMinutes(inn, worker, guest.dish, guest) : 0),
    finish(inn, cook, guest) {
      const { dish, grade, rushed } = guest;
      if (!dish) return;
      guest.quality = qualityOf(inn, { cook, dish, grade, rushed, luck: roll(inn) });
      guest.phase = 'ready';
      if (bandOf(guest.quality).id === 'masterpiece') inn.tally.masterpieces++;
      inn.news.push({ what: 'cooked', dish, quality: guest.quality, spot: cook.walk.to });
    },
  },
  fetch: {
    phase: 'ready',
    spot: () => spotId('hatch'),
    minutes: () => 0,
    finish: (inn, worker, guest) => begin(inn, worker, 'serve', guest),
  },
  serve: {
    phase: 'ready',
    spot: besideGuest,
    minutes: floorMinutes(1),
    finish(inn, worker, guest) {
      guest.stars = guest.dish ? starsFor(inn, guest, guest.dish, worker) : 1;
      if (bandOf(guest.quality).id === 'failed') return sendBack(inn, guest);
      Object.assign(guest, { phase: 'eating', until: inn.minute + MEAL_MINUTES });
      inn.news.push({ what: 'served' });
    },
  },
};

const ERRANDS: Record<
  Exclude<JobKind, Service>,
  { spot: SpotId; minutes: number; state: Worker['state']; finish?: (inn: Draft, worker: Worker) => void }
> = {
  market: { spot: spotId('entrance'), minutes: 60, state: 'mission', finish: fillStandingOrders },
  bath: {
    spot: spotId('bath'),
    minutes: 20,
    state: 'resting',
    finish: (_, worker) => (worker.fatigue = clampPercent(worker.fatigue - FATIGUE.bath)),
  },
  welcome: { spot: spotId('welcome'), minutes: 3, state: 'event' },
};

export function beginErrand(worker: Worker, kind: keyof typeof ERRANDS): void {
  worker.job = { kind, guest: null, left: ERRANDS[kind].minutes };
}

function begin(inn: Draft, worker: Worker, kind: Service, guest: Guest): void {
  const minutes = SERVICES[kind].minutes(inn, worker, guest) * (guest.rushed ? RUSH.pace : 1);
  worker.job = { kind, guest: guest.id, left: Math.round(minutes) };
  if (kind === 'cook') inn.news.push({ what: 'cooking' });
}

type Job = NonNullable<Worker['job']>;

const isErrand = (kind: JobKind): kind is keyof typeof ERRANDS => kind in ERRANDS;
const guestOf = (inn: Inn, job: Job): Guest | undefined => inn.guests.find(({ id }) => id === job.guest);

export function stateIn({ kind }: Job): Worker['state'] {
  return isErrand(kind) ? ERRANDS[kind].state : 'working';
}

/** Where a job is done. Null if its guest has gone or moved on. */
export function spotOf(inn: Inn, worker: Worker, job: Job): SpotId | null {
  if (isErrand(job.kind)) return ERRANDS[job.kind].spot;
  const guest = guestOf(inn, job);
  return guest?.phase === SERVICES[job.kind].phase ? SERVICES[job.kind].spot(inn, worker, guest) : null;
}

export function finish(inn: Draft, worker: Worker, job: Job): void {
  if (isErrand(job.kind)) ERRANDS[job.kind].finish?.(inn, worker);
  else SERVICES[job.kind].finish(inn, worker, guestOf(inn, job)!);
}

/** The counter lends a hand on the floor when no waiter is free. */
function worksTheFloor(inn: Inn, worker: Worker): boolean {
  return (
    worker.station === 'lobby' ||
    (worker.station === 'management' && !inn.staff.some((other) => isOnDuty(other, 'lobby') && !other.job))
  );
}

const NEXT_SERVICE: Partial<Record<Guest['phase'], Service>> = {
  queuing: 'seat',
  choosing: 'order',
  waiting: 'cook',
  ready: 'fetch',
};

/** Whether the guest's next step can be begun, and nobody has begun it. */
function needsSomeone(inn: Inn, guest: Guest): boolean {
  return (
    guest.phase in NEXT_SERVICE &&
    (guest.phase !== 'queuing' || freeSeat(inn) !== undefined) &&
    !inn.staff.some(({ job }) => job?.guest === guest.id)
  );
}

function isWorkOf(worker: Worker, { phase, dish }: Guest): boolean {
  if (worker.station !== 'stove') return phase !== 'waiting';
  return phase === 'waiting' && dish !== null && canCook(worker, dish);
}

const rank = (guest: Guest): number => (guest.rushed ? 2 : guest.kind === 'vip' ? 1 : 0);

/** The player's own orders come first, then VIPs, then whoever came first. */
export function nextGuestFor(inn: Inn, worker: Worker): Guest | undefined {
  let next: Guest | undefined;
  if (worker.station !== 'stove' && !worksTheFloor(inn, worker)) return next;
  for (const guest of inn.guests) {
    if ((next && rank(guest) <= rank(next)) || !isWorkOf(worker, guest)) continue;
    if (needsSomeone(inn, guest) && !keptFor(inn, guest)) next = guest;
  }
  return next;
}

/** A guest whom the player has put in their charge, and who needs them now. */
export function chargeOf(inn: Inn, worker: Worker): Guest | undefined {
  return inn.guests.find(
    (guest) => guest.rushed && keptFor(inn, guest) === worker && needsSomeone(inn, guest),
  );
}

export function attendTo(inn: Draft, worker: Worker, guest: Guest | undefined): void {
  if (guest) begin(inn, worker, NEXT_SERVICE[guest.phase]!, guest);
}
