import { AFFECTION, BANDS, FRIENDS, REQUEST, type Band, type Taste } from '../content/friends';
import type { EmployeeId, GiftId } from '../content/ids';
import { PERSONAL } from '../content/stories/people';
import type { Request } from '../content/stories/script';
import type { Inn, Worker } from '../state';
import { dayOf } from './calendar';
import { roll } from './dice';
import type { Draft } from './news';
import { clampPercent, entriesOf } from './numbers';

export type Employee = Worker & { id: EmployeeId };

export const isEmployee = (worker: Worker): worker is Employee => worker.id !== 'player';
export const employeesOf = (inn: Inn): Employee[] => inn.staff.filter(isEmployee);

export function bandFor({ affection }: Worker): Band {
  return entriesOf(BANDS).findLast(([, from]) => affection >= from)![0];
}

/** The owner needs no winning over. */
export function hasReached(worker: Worker, band: Band): boolean {
  return !isEmployee(worker) || worker.affection >= BANDS[band];
}

export function tasteOf(who: EmployeeId, gift: GiftId): Taste {
  const { favourites, dislikes } = FRIENDS[who];
  return favourites.includes(gift) ? 'favourite' : dislikes.includes(gift) ? 'disliked' : 'ordinary';
}

export function changeAffection(inn: Draft, worker: Employee, change: number): void {
  const was = bandFor(worker);
  worker.affection = clampPercent(worker.affection + change);
  const band = bandFor(worker);
  if (change > 0 && band !== was) inn.news.push({ what: 'closer', who: worker.id, band });
}

export function requestOf({ id, request, requestsMade }: Employee): Request | undefined {
  return request ? PERSONAL[id].REQUESTS[requestsMade] : undefined;
}

export function closeRequest(inn: Draft, worker: Employee, change: number): void {
  worker.request = null;
  worker.requestsMade++;
  changeAffection(inn, worker, change);
  if (change < 0) inn.news.push({ what: 'disappointed', who: worker.id });
}

/** A request waits to be heard, however long that takes. Only then can it be ignored. */
function tendRequest(inn: Draft, worker: Employee): void {
  const { request, id, requestsMade, joined } = worker;
  if (request) {
    if (request.due !== null && request.due <= dayOf(inn)) closeRequest(inn, worker, REQUEST.ignored);
  } else if (
    PERSONAL[id].REQUESTS[requestsMade] &&
    hasReached(worker, 'acquaintance') &&
    dayOf(inn) - joined >= REQUEST.fromDay &&
    roll(inn) < REQUEST.dailyChance
  ) {
    worker.request = { due: null, travelled: false };
    inn.news.push({ what: 'requested', who: id });
  }
}

export function tendFriendships(inn: Draft): void {
  for (const worker of employeesOf(inn)) {
    const { likes, hates } = FRIENDS[worker.id];
    const station = worker.away ? null : worker.station;
    const unseen = dayOf(inn) - worker.seenOn;
    changeAffection(
      inn,
      worker,
      (station === likes ? AFFECTION.likedWork : station === hates ? AFFECTION.hatedWork : 0) +
        (unseen > 0 && unseen % AFFECTION.neglectDays === 0 ? AFFECTION.neglect : 0),
    );
    tendRequest(inn, worker);
  }
}
