// A closing page cannot finish a transaction, so it leaves its last writes as a note for the next page to store.
import * as z from 'zod/mini';
import type { Shelf } from './database';
import type { Mirror, Writes } from './Mirror';
import { onNotepad } from './notepad';
import { VERSION_RECORD } from './records';

export const NOTE_PREFIX = 'night-market:unwritten:';

const Note = z.object({
  /** The records as the page last saw them. */
  stamps: z.array(z.tuple([z.string(), z.nullable(z.string())])),
  writes: z.array(z.tuple([z.string(), z.nullable(z.string())])),
});

export function leaveNote(tab: string, mirror: Mirror, writes: Writes): void {
  const stamps = [VERSION_RECORD, ...writes.keys()].map((record) => [record, mirror.stampOf(record) ?? null]);
  onNotepad((notepad) => notepad.setItem(NOTE_PREFIX + tab, JSON.stringify({ stamps, writes: [...writes] })));
}

export function tabsWithNotes(): string[] {
  return (onNotepad((notepad) => Object.keys(notepad)) ?? [])
    .filter((key) => key.startsWith(NOTE_PREFIX))
    .map((key) => key.slice(NOTE_PREFIX.length));
}

/** Stores a note's writes, unless another tab has changed one of their records since. */
export function deliverNote(tab: string, shelf: Shelf): void {
  const note = onNotepad((notepad) => Note.parse(JSON.parse(notepad.getItem(NOTE_PREFIX + tab)!)));
  const isCurrent = note?.stamps.every(
    ([record, stamp]) => (shelf.stampOf(record) ?? null) === stamp || shelf.writerOf(record) === tab,
  );
  if (note && isCurrent) for (const [record, text] of note.writes) shelf.write(record, text);
}

export function dropNote(tab: string): void {
  onNotepad((notepad) => notepad.removeItem(NOTE_PREFIX + tab));
}
