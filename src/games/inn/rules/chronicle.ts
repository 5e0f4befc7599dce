// Writes the chronicle. Drafts share it with the inn that they came from, so it is replaced and never changed.
import { DAY, HOUR, HOURS, MONTH_DAYS } from '../content/time';
import type { Inn } from '../state';
import { Entry, MOST_CHANGES, MOST_ENTRIES, type EntryOf } from '../state/chronicle';
import { dayOf } from './calendar';
import { KEPT_MONTHS } from './ledger';
import { condensed, isFact, weightOf } from './moments';
import type { Draft } from './news';

/** Closed months that keep every entry. They outlast the longest absence. */
export const WHOLE_MONTHS = 2;

/** Counted from 0. A month ends with the minute at which its books are made up. */
export function monthAt(minute: number): number {
  return Math.floor((minute + DAY - HOURS.accounts * HOUR - 1) / (MONTH_DAYS * DAY));
}

/** The month whose books are open. */
export const openMonth = ({ minute }: Inn): number => monthAt(minute + 1);

export function entriesIn({ chronicle }: Inn, month: number): Entry[] {
  return chronicle.filter(({ minute }) => monthAt(minute) === month);
}

export function closingOf({ chronicle }: Inn, month: number): EntryOf<'monthClosed'> | undefined {
  return chronicle.findLast(
    (entry): entry is EntryOf<'monthClosed'> =>
      entry.what === 'monthClosed' && monthAt(entry.minute) === month,
  );
}

/** The story that is being lived through, by the id of its first part. */
export function storyUnderWay({ tales: { reading } }: Inn): string | undefined {
  return reading && !reading.again ? (reading.trail[0] ?? reading).story : undefined;
}

function thinOut(inn: Inn): void {
  const old = openMonth(inn) - WHOLE_MONTHS - 1;
  const first = openMonth(inn) - KEPT_MONTHS;
  inn.chronicle = [
    ...inn.chronicle.filter(({ minute }) => monthAt(minute) >= first && monthAt(minute) < old),
    ...condensed(entriesIn(inn, old)),
    ...inn.chronicle.filter(({ minute }) => monthAt(minute) > old),
  ];
}

/** A day's guests who left for one reason make one entry, and so does all that one story changed. */
function joined(inn: Inn, entry: Entry, story: string | undefined): Entry[] {
  const { chronicle } = inn;
  if (entry.what === 'left') {
    for (let index = chronicle.length - 1; index >= 0 && dayOf(chronicle[index]!) === dayOf(inn); index--) {
      const other = chronicle[index]!;
      if (other.what === 'left' && other.why === entry.why)
        return [...chronicle.toSpliced(index, 1), { ...entry, count: (other.count ?? 1) + 1 }];
    }
  }
  if (entry.what !== 'affected') return [...chronicle, entry];
  if (Object.keys(entry.effects).length === 0) return chronicle;
  const index = chronicle.findLastIndex(({ what }) => what === 'told');
  const told = chronicle[index];
  if (told?.what !== 'told' || told.story !== story || told.changes.length >= MOST_CHANGES)
    return [...chronicle, entry];
  return chronicle.with(index, { ...told, changes: [...told.changes, entry.effects] });
}

/** Enters the draft's news, from this place in it on. */
export function record(inn: Draft, from: number, story?: string): void {
  for (let index = from; index < inn.news.length; index++) {
    const news = inn.news[index]!;
    if (!isFact(news)) continue;
    // The entry is what a save would give back: a copy, without what is not kept.
    const entry = Entry.safeParse(JSON.parse(JSON.stringify({ ...news, minute: inn.minute }))).data;
    if (!entry) continue;
    inn.chronicle = joined(inn, entry, story);
    if (entry.what === 'monthClosed') thinOut(inn);
    if (inn.chronicle.length > MOST_ENTRIES) {
      const routine = inn.chronicle.findIndex(
        (each) => weightOf(each) === 0 && each.what !== 'monthClosed' && each.what !== 'setOut',
      );
      const isOld = routine >= 0 && dayOf(inn.chronicle[routine]!) < dayOf(inn);
      inn.chronicle = inn.chronicle.toSpliced(isOld ? routine : 0, 1);
    }
  }
}
