import { downloadFile } from '../platform/files';
import { saves } from '../platform/save';
import type { Kept } from '../platform/save/database';
import type { SaveFormat } from '../platform/save/format';
import { noteReminder } from '../platform/save/persistence';
import { MIGRATIONS } from './migrations';
import { SAVE_OWNERS } from './save/owners';

export const SAVE_FORMAT: SaveFormat = {
  sections: SAVE_OWNERS.map(({ section }) => section),
  migrations: MIGRATIONS,
};

const dateOf = (moment: number): string => new Date(moment).toLocaleDateString('sv');

export function exportSave(): void {
  downloadFile(`night-market-save-${dateOf(Date.now())}.json`, saves.exportText());
  noteReminder();
}

export function exportKept({ kind, at, text }: Kept): void {
  downloadFile(`night-market-save-${dateOf(at)}-${kind}.json`, text);
}
