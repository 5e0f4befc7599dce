// Up to version 6, the save was one text in `localStorage`.
import type { Kept } from './database';
import { APP, parseSave, SaveError, type Arrival, type SaveFormat } from './format';
import { onNotepad } from './notepad';

export const OLD_KEYS = {
  current: 'night-market:save',
  lastGood: 'night-market:save:last-good',
  damaged: 'night-market:save:damaged',
  previous: 'night-market:save:previous',
} as const;

/** A tab that still runs an old build takes this for a newer save, so it stops writing and asks for a reload. */
const MOVED = JSON.stringify({ app: APP, version: 7, movedTo: 'IndexedDB' });

export interface OldSave {
  /** Null if neither copy can be read. */
  arrival: Arrival | null;
  kept: Kept[];
  /** Copies that could not be opened at all. */
  garbled: string[];
}

/** Null if there is none. Throws if it is from a newer version. */
export function readOldSave(format: SaveFormat): OldSave | null {
  const [current, lastGood, damaged, previous] = Object.values(OLD_KEYS).map((key) => {
    const text = onNotepad((notepad) => notepad.getItem(key)) ?? null;
    return text === MOVED ? null : text;
  });
  if (!current && !lastGood) return null;

  const garbled: string[] = [];
  const open = (text?: string | null, spare?: Arrival | null): Arrival | null => {
    try {
      return text ? parseSave(text, format, spare?.save) : null;
    } catch (error) {
      if (!(error instanceof SaveError) || error.problem === 'newer') throw error;
      garbled.push(text!);
      return null;
    }
  };
  const copy = lastGood === current ? null : open(lastGood);
  const arrival = open(current, copy) ?? copy;
  const kept = (kind: Kept['kind'], text?: string | null): Kept[] =>
    text ? [{ kind, at: Date.now(), text, damaged: [] }] : [];
  return { arrival, garbled, kept: [...kept('earlier', previous), ...kept('damaged', damaged)] };
}

/** Only once all of it is in the database. */
export function retireOldSave(): void {
  onNotepad((notepad) => {
    for (const key of Object.values(OLD_KEYS)) notepad.removeItem(key);
    notepad.setItem(OLD_KEYS.current, MOVED);
  });
}
