import { DEFENSE } from '../games/defense';
import { downloadFile } from '../platform/files';
import { saves } from '../platform/save';
import type { SaveFormat } from '../platform/save/format';
import { SETTINGS } from '../platform/settings';
import { addMaskNight } from './migrations/addMaskNight';

/** A change to any section's shape adds one migration here, and a fixture of the version it leaves behind. */
export const SAVE_FORMAT: SaveFormat = { sections: [SETTINGS, DEFENSE], migrations: [addMaskNight] };

export function exportSave(): void {
  downloadFile(`night-market-save-${new Date().toLocaleDateString('sv')}.json`, saves.exportText());
}

export function exportUnreadable(): void {
  downloadFile('night-market-save-unreadable.json', saves.store.getState().unreadable ?? '');
}
