import { useStore } from 'zustand';
import { DATABASE } from './database';
import { sectionOf, type SaveFormat, type Section } from './format';
import { NOTE_PREFIX } from './partingNotes';
import { SaveKeeper } from './SaveKeeper';

export const saves = new SaveKeeper();

/** Opens the save, and keeps it in step with the other tabs. */
export function openSave(format: SaveFormat): Promise<void> {
  const tabs = new BroadcastChannel(DATABASE);
  tabs.addEventListener('message', () => void saves.sync());
  saves.events.subscribe('stored', () => tabs.postMessage(null));
  addEventListener('storage', ({ key, newValue }) => {
    if (key?.startsWith(NOTE_PREFIX) && newValue) void saves.collectNotes();
  });
  // A frozen tab hears nothing.
  document.addEventListener('visibilitychange', () => !document.hidden && void saves.sync());
  addEventListener('pagehide', () => saves.leave());
  addEventListener('pageshow', ({ persisted }) => persisted && saves.comeBack());
  return saves.open(format);
}

export function useSection<Data, Slice>(section: Section<Data>, select: (data: Data) => Slice): Slice {
  return useStore(saves.store, ({ save }) => select(sectionOf(save, section)));
}
