import { AFFECTION, BANDS, FRIENDS, REQUEST, type Band, type Taste } from '../content/friends';
import type { EmployeeId, GiftId } from '../content/ids';
import { STORY_BY_ID } from '../content/stories';
import { PERSONAL } from '../content/stories/people';
import type { Request } from '../content/stories/script';
import type { Inn, Memory, Worker } from '../state';
import { MOST_MEMORIES } from '../state/people';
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

type Reason = Pick<Memory, 'cause' | 'gift' | 'story'>;

/** The scene that is being read. A branch has no title, so it goes by the story that led to it. */
function sceneOf({ tales: { reading } }: Inn): Reason {
  if (!reading) return { cause: 'story' };
  const { story } = reading.trail[0] ?? reading;
  return STORY_BY_ID.get(story)?.kind === 'talk' ? { cause: 'talk' } : { cause: 'story', story };
}

/** Days running at the same work are kept as one, or they would soon crowd out everything else. */
function remember(worker: Worker, memory: Memory): void {
  const { cause, day, change } = memory;
  const isDaily = cause === 'likedWork' || cause === 'hatedWork';
  const run = isDaily && worker.history.find((past) => past.cause === cause && past.day === day - 1);
  const latest = run ? { ...memory, since: run.since ?? run.day, change: run.change + change } : memory;
  worker.history = [...worker.history.filter((past) => past !== run), latest].slice(-MOST_MEMORIES);
}

/** Every change passes through here, and is remembered as far as it took effect. */
function move(inn: Inn, worker: Employee, by: number, reason: Reason): void {
  const change = clampPercent(worker.affection + by) - worker.affection;
  worker.affection += change;
  if (change !== 0) remember(worker, { day: dayOf(inn), change, ...reason });
}

function tellIfCloser(inn: Draft, worker: Employee, was: Band): void {
  const band = bandFor(worker);
  if (BANDS[band] > BANDS[was]) inn.news.push({ what: 'closer', who: worker.id, band });
}

export function changeAffection(inn: Draft, worker: Employee, change: number, reason = sceneOf(inn)): void {
  const was = bandFor(worker);
  move(inn, worker, change, reason);
  tellIfCloser(inn, worker, was);
}

export function requestOf({ id, request, requestsMade }: Employee): Request | undefined {
  return request ? PERSONAL[id].REQUESTS[requestsMade] : undefined;
}

export function closeRequest(inn: Draft, worker: Employee, cause: 'granted' | 'refused' | 'ignored'): void {
  const change = cause === 'granted' ? requestOf(worker)!.affection : REQUEST[cause];
  worker.request = null;
  worker.requestsMade++;
  changeAffection(inn, worker, change, { cause });
  if (change < 0) inn.news.push({ what: 'disappointed', who: worker.id });
}

/** A request waits to be heard, however long that takes. Only then can it be ignored, and only at home. */
function tendRequest(inn: Draft, worker: Employee): void {
  const { request, id, requestsMade, joined } = worker;
  if (request) {
    if (request.due === null) return;
    if (worker.away) request.due++;
    else if (request.due <= dayOf(inn)) closeRequest(inn, worker, 'ignored');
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
    const was = bandFor(worker);
    const feel = (cause: 'neglect' | 'likedWork' | 'hatedWork'): void =>
      move(inn, worker, AFFECTION[cause], { cause });
    if (unseen > 0 && unseen % AFFECTION.neglectDays === 0) feel('neglect');
    if (station === likes) feel('likedWork');
    if (station === hates) feel('hatedWork');
    tellIfCloser(inn, worker, was);
    tendRequest(inn, worker);
  }
}
