// Which entries of the chronicle matter, and how much.
import { STORY_BY_ID } from '../content/stories';
import type { Story } from '../content/stories/script';
import type { Entry, Fact } from '../state/chronicle';
import type { News } from './news';

export const BEST_MOMENTS = 4;
const KEPT_SETBACKS = 2;

/** Routine weighs nothing. */
const WEIGHTS: Record<Fact['what'], number> = {
  unpaid: 9,
  hired: 9,
  ambushed: 9,
  built: 8,
  invented: 8,
  researched: 8,
  banquetWon: 7,
  banquetLost: 7,
  returned: 6,
  feat: 6,
  closer: 5,
  fought: 4,
  thanked: 4,
  disappointed: 4,
  relief: 4,
  goal: 3,
  vipPleased: 3,
  skilled: 2,
  sprouts: 1,
  told: 0,
  affected: 0,
  banquetOffered: 0,
  dayClosed: 0,
  gifted: 0,
  left: 0,
  monthClosed: 0,
  requested: 0,
  setOut: 0,
  vipCame: 0,
};
const ROUT = 10;
const BILKED = 1;
const STORY_WEIGHTS: Partial<Record<Story['kind'], number>> = {
  ending: 10,
  main: 9,
  personal: 7,
  festival: 5,
  event: 5,
};
const SETBACKS: Fact['what'][] = ['unpaid', 'ambushed', 'banquetLost', 'disappointed', 'relief', 'left'];

export const isFact = (news: News): news is Fact => news.what in WEIGHTS;

const isRout = (fact: Fact): boolean =>
  'outcome' in fact && (fact.outcome === 'lost' || fact.outcome === 'fled');
export const isSetback = (fact: Fact): boolean => isRout(fact) || SETBACKS.includes(fact.what);

export function weightOf(fact: Fact): number {
  if (fact.what === 'told') return STORY_WEIGHTS[STORY_BY_ID.get(fact.story)?.kind ?? 'talk'] ?? 0;
  // The books count the other guests who left, but not these.
  if (fact.what === 'left' && fact.why === 'bilked') return BILKED;
  return isRout(fact) ? ROUT : WEIGHTS[fact.what];
}

/** Entries with the same subject are told as one. Journeys each have their own. */
function subjectOf(entry: Entry): unknown {
  if ('place' in entry) return entry;
  const { minute: _, count: __, ...fact } = entry;
  return fact.what === 'banquetWon' ? fact.what : JSON.stringify(fact);
}

function sumUp(earlier: Entry, later: Entry): Entry {
  const count = (earlier.count ?? 1) + (later.count ?? 1);
  return earlier.what === 'banquetWon' && later.what === 'banquetWon'
    ? { ...later, count, gold: earlier.gold + later.gold }
    : { ...later, count };
}

/** An ambush is old news once it has been fought, and a defeat once the party is home. */
function isOvertaken(entry: Entry, later: Entry[]): boolean {
  const isUnfinished = entry.what === 'ambushed' || (entry.what === 'fought' && isRout(entry));
  return isUnfinished && later.some((other) => 'outcome' in other && other.place === entry.place);
}

/** All but the routine, with repeats counted up. The weightiest comes first, and among equals the earliest. */
export function digestOf(entries: Entry[]): Entry[] {
  const notable = entries.filter((entry) => weightOf(entry) > 0);
  const subjects = new Map<unknown, Entry>();
  for (const [index, entry] of notable.entries()) {
    if (isOvertaken(entry, notable.slice(index + 1))) continue;
    const subject = subjectOf(entry);
    const earlier = subjects.get(subject);
    subjects.set(subject, earlier ? sumUp(earlier, entry) : entry);
  }
  return [...subjects.values()].toSorted((a, b) => weightOf(b) - weightOf(a) || a.minute - b.minute);
}

/** One of each kind comes before a second of any. */
export function bestMomentsOf(entries: Entry[]): Entry[] {
  const good = digestOf(entries).filter((entry) => !isSetback(entry));
  const isFirst = (entry: Entry): boolean => good.find(({ what }) => what === entry.what) === entry;
  return [...good.filter(isFirst), ...good.filter((entry) => !isFirst(entry))].slice(0, BEST_MOMENTS);
}

/** What is kept of an old month: its card, and its worst setbacks. */
export function condensed(entries: Entry[]): Entry[] {
  const setbacks = digestOf(entries).filter((entry) => isSetback(entry) && entry.what !== 'ambushed');
  return [
    ...bestMomentsOf(entries),
    ...setbacks.slice(0, KEPT_SETBACKS),
    ...entries.filter(({ what }) => what === 'monthClosed'),
  ].toSorted((a, b) => a.minute - b.minute);
}
