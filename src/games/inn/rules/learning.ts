import type { MasterId, SkillId } from '../content/ids';
import { LESSON, MASTERS, READING } from '../content/learning';
import { STATIONS } from '../content/stations';
import type { Inn, Worker } from '../state';
import { dayOf } from './calendar';
import { expForSkill, grow, practise } from './growth';
import type { Draft } from './news';
import { addOnce, clampPercent } from './numbers';
import { boostOf } from './perks';
import { attributeOf } from './workers';

export const effortFor = (worker: Worker, skill: SkillId): number =>
  READING.effort * (worker.skills[skill].level + 1);
export const lessonFee = (worker: Worker, master: MasterId): number =>
  LESSON.fee * (worker.skills[MASTERS[master].skill].level + 1);

export function readingANight(inn: Inn, worker: Worker): number {
  return Math.max(READING.least, attributeOf(worker, 'intelligence')) * boostOf(inn, 'study');
}

/** How far they are towards the book's next level, whether or not they have it in hand. */
export const progressIn = ({ reading, bookmarks }: Worker, skill: SkillId): number =>
  reading?.skill === skill ? reading.done : (bookmarks[skill] ?? 0);

/** Takes up a book, or none. They keep their place in the one that they put down. */
export function turnTo(worker: Worker, skill: SkillId | null): void {
  const { reading, bookmarks } = worker;
  if (reading) bookmarks[reading.skill] = reading.done;
  worker.reading = skill && { skill, done: bookmarks[skill] ?? 0 };
  if (skill) delete bookmarks[skill];
}

function gainLevel(inn: Draft, worker: Worker, skill: SkillId): void {
  practise(inn, worker, skill, expForSkill(worker.skills[skill].level));
  inn.tally.courses++;
}

/** A reader goes on to the next level until the book has no more to teach. */
function read(inn: Draft, worker: Worker, reading: NonNullable<Worker['reading']>): void {
  const { skill } = reading;
  reading.done += readingANight(inn, worker);
  worker.fatigue = clampPercent(worker.fatigue + READING.fatigue);
  if (worker.skills[skill].level < READING.upTo && reading.done >= effortFor(worker, skill)) {
    reading.done = 0;
    gainLevel(inn, worker, skill);
  }
  if (worker.skills[skill].level >= READING.upTo) worker.reading = null;
}

function graduate(inn: Draft, worker: Worker, master: MasterId): void {
  const { skill } = MASTERS[master];
  gainLevel(inn, worker, skill);
  grow(worker, Object.values(STATIONS).find((station) => station.skill === skill)!.attribute, LESSON.gain);
  addOnce(worker.masters, master);
  Object.assign(worker, { lesson: null, away: false });
}

export function advanceStudies(inn: Draft): void {
  for (const worker of inn.staff) {
    const { reading, lesson, away } = worker;
    if (reading && !away) read(inn, worker, reading);
    if (lesson && lesson.until <= dayOf(inn)) graduate(inn, worker, lesson.master);
  }
}
