// The account of real time: which stretches of it the inn has been run for.
import { LONGEST_AWAY_MS } from './content/time';
import { MOST_SKIPPED, type InnSave } from './saveSection';

/** A save stamped further ahead than this came from a wrong clock, which is not worth waiting for. */
const MOST_AHEAD_MS = 30 * LONGEST_AWAY_MS;
/** Shorter stretches would crowd the long ones out of the save. */
const LEAST_SKIPPED_MS = LONGEST_AWAY_MS / 2;

/** A clock that was days ahead took the mark over time that was never paid. Once it is put right, that is given back. */
function corrected(book: InnSave, now: number): InnSave {
  const { paidUntil, skipped = [] } = book;
  if (paidUntil <= now + LONGEST_AWAY_MS) return book;
  const ahead = skipped.filter(({ to }) => to > now);
  if (ahead.length === 0) return book;
  return {
    ...book,
    paidUntil: ahead.reduce((mark, { from, to }) => Math.max(0, mark - (to - from)), paidUntil),
    skipped: skipped.filter(({ to }) => to <= now),
  };
}

/** The mark does not go back over time that has been paid, so no stretch is paid twice. */
export function markPaid(given: InnSave, now: number): InnSave {
  const book = corrected(given, now);
  return book.paidUntil < now || book.paidUntil > now + MOST_AHEAD_MS ? { ...book, paidUntil: now } : book;
}

/** Marks the time since the inn was last run as paid, and says how much of it is due: `mostMs` at most. */
export function settleAbsence(given: InnSave, now: number, mostMs: number): { book: InnSave; dueMs: number } {
  const book = corrected(given, now);
  const dueMs = Math.min(mostMs, Math.max(0, now - book.paidUntil));
  const from = book.paidUntil + dueMs;
  if (now - from < LEAST_SKIPPED_MS) return { book: markPaid(book, now), dueMs };
  const skipped = [...(book.skipped ?? []), { from, to: now }].slice(-MOST_SKIPPED);
  return { book: { ...book, paidUntil: now, skipped }, dueMs };
}
