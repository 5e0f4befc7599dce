import { createStore } from 'zustand';
import { devtools } from 'zustand/middleware';
import { parseSave, SaveError, sectionOf, writeSave } from './format';
import type { Save, SaveFormat, Section } from './format';

export const SAVE_KEYS = {
  current: 'night-market:save',
  lastGood: 'night-market:save:last-good',
  damaged: 'night-market:save:damaged',
  previous: 'night-market:save:previous',
  probe: 'night-market:save:probe',
} as const;

type Shelf = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
type Change = (save: Save) => Save;

export type SaveTrouble = 'unavailable' | 'newer' | 'recovered' | 'damaged';

export interface SaveState {
  save: Save;
  trouble: SaveTrouble | null;
  /** Stored text that could not be opened, kept for export. */
  unreadable: string | null;
  /** The save that the last import replaced. */
  previous: string | null;
}

/** Keeps the save in storage. Each change is made to what is stored now, so tabs never erase each other. */
export class SaveKeeper {
  readonly store = createStore<SaveState>()(
    devtools((): SaveState => ({ save: {}, trouble: null, unreadable: null, previous: null }), {
      name: 'save',
      enabled: import.meta.env?.DEV,
      actionsDenylist: ['save/checkpoint'],
    }),
  );

  format: SaveFormat = { sections: [], migrations: [] };
  /** Null when there is nowhere to store. Even asking for `localStorage` can throw, hence a function. */
  private shelf: (() => Shelf) | null = null;
  /** The stored text that the save in memory was built on. */
  private seenText: string | null = null;
  private storedIsNewer = false;
  private storedIsDamaged = false;
  /** Changes that have not reached storage, to be made again if another tab writes first. */
  private readonly unwritten = new Map<unknown, Change>();

  open(format: SaveFormat, shelf: () => Shelf): void {
    this.format = format;
    this.shelf = shelf;
    this.guarded((stored) => {
      this.set({
        unreadable: stored.getItem(SAVE_KEYS.damaged),
        previous: stored.getItem(SAVE_KEYS.previous),
      });
    });
    this.refresh();
  }

  /** Takes in what another tab has stored. */
  refresh(): void {
    this.guarded((stored) => {
      const text = stored.getItem(SAVE_KEYS.current) ?? stored.getItem(SAVE_KEYS.lastGood);
      if (text === null || text === this.seenText) return;
      this.seenText = text;
      const opened = this.openStored(text, stored);
      if (opened)
        this.set({ save: [...this.unwritten.values()].reduce((save, change) => change(save), opened) });
    });
  }

  read<Data>(section: Section<Data>): Data {
    return sectionOf(this.store.getState().save, section);
  }

  /** A change with a `supersedes` key makes the last one with that key needless. */
  update<Data>(
    section: Section<Data>,
    action: string,
    change: (data: Data) => Data,
    supersedes?: string,
  ): void {
    this.commit(
      action,
      (save) => ({ ...save, [section.name]: change(sectionOf(save, section)) }),
      supersedes,
    );
  }

  exportText(): string {
    this.refresh();
    return writeSave(this.store.getState().save, this.format);
  }

  /** Swaps the whole save, and keeps the old one as `previous`. Returns false if the two have no room. */
  replace(save: Save): boolean {
    const previous = this.exportText();
    // When storage is out of use the stored save is not touched, so memory is enough.
    const inUse = this.seenText !== null && !this.storedIsNewer;
    if (inUse && !this.guarded((stored) => this.keepPrevious(stored, save, previous))) return false;
    this.set({ previous });
    this.commit('replace', () => save);
    return true;
  }

  /** Makes sure of the room first: on the way back, `previous` holds the only copy of the incoming save. */
  private keepPrevious(stored: Shelf, save: Save, previous: string): void {
    const damaged = this.storedIsDamaged ? this.seenText : '';
    stored.setItem(SAVE_KEYS.probe, [writeSave(save, this.format), previous, damaged].join(''));
    stored.removeItem(SAVE_KEYS.probe);
    stored.setItem(SAVE_KEYS.previous, previous);
  }

  private commit(action: string, change: Change, supersedes?: string): void {
    this.refresh();
    this.unwritten.delete(supersedes);
    this.unwritten.set(supersedes ?? change, change);
    this.set({ save: change(this.store.getState().save) }, action);
    if (!this.storedIsNewer) this.guarded((stored) => this.write(stored));
  }

  private write(stored: Shelf): void {
    const { save, trouble, unreadable } = this.store.getState();
    if (this.storedIsDamaged && unreadable) stored.setItem(SAVE_KEYS.damaged, unreadable);
    this.storedIsDamaged = false;
    const text = writeSave(save, this.format);
    stored.setItem(SAVE_KEYS.current, text);
    this.seenText = text;
    this.unwritten.clear();
    stored.setItem(SAVE_KEYS.lastGood, text);
    if (trouble === 'unavailable') this.set({ trouble: null });
  }

  private openStored(text: string, stored: Shelf): Save | null {
    const opened = this.tryParse(text);
    this.storedIsNewer = opened instanceof SaveError && opened.problem === 'newer';
    this.storedIsDamaged = opened instanceof SaveError && !this.storedIsNewer;
    if (!(opened instanceof SaveError)) return opened;

    const lastGood = this.tryParse(stored.getItem(SAVE_KEYS.lastGood) ?? '');
    this.storedIsNewer ||= lastGood instanceof SaveError && lastGood.problem === 'newer';
    const recovered = this.storedIsNewer || lastGood instanceof SaveError ? null : lastGood;
    this.set({
      unreadable: text,
      trouble: this.storedIsNewer ? 'newer' : recovered ? 'recovered' : 'damaged',
    });
    return recovered;
  }

  private tryParse(text: string): Save | SaveError {
    try {
      return parseSave(text, this.format);
    } catch (error) {
      if (error instanceof SaveError) return error;
      throw error;
    }
  }

  /** Browsers throw when storage is full or blocked. Play goes on from memory. */
  private guarded(work: (stored: Shelf) => void): boolean {
    try {
      if (this.shelf) work(this.shelf());
      return true;
    } catch {
      if (this.store.getState().trouble !== 'unavailable') this.set({ trouble: 'unavailable' });
      return false;
    }
  }

  private set(state: Partial<SaveState>, action = 'load'): void {
    this.store.setState(state, false, `save/${action}`);
  }
}
