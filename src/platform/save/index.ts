import { useStore } from 'zustand';
import { sectionOf, type SaveFormat, type Section } from './format';
import { SAVE_KEYS, SaveKeeper } from './SaveKeeper';

export const saves = new SaveKeeper();

export function openSave(format: SaveFormat): void {
  saves.open(format, () => localStorage);
  addEventListener('storage', ({ key }) => {
    if (key === SAVE_KEYS.current) saves.refresh();
  });
}

export function useSection<Data, Slice>(section: Section<Data>, select: (data: Data) => Slice): Slice {
  return useStore(saves.store, ({ save }) => select(sectionOf(save, section)));
}
