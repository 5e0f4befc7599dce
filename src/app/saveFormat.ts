import { CARD_TABLE } from '../games/cards';
import { DEFENSE } from '../games/defense';
import { INN } from '../games/inn';
import { SPROUT } from '../games/sprout';
import { downloadFile } from '../platform/files';
import { saves } from '../platform/save';
import type { SaveFormat } from '../platform/save/format';
import { SETTINGS } from '../platform/settings';
import { MIGRATIONS } from './migrations';

export const SAVE_FORMAT: SaveFormat = {
  sections: [SETTINGS, DEFENSE, SPROUT, CARD_TABLE, INN],
  migrations: MIGRATIONS,
};

export function exportSave(): void {
  downloadFile(`night-market-save-${new Date().toLocaleDateString('sv')}.json`, saves.exportText());
}

export function exportUnreadable(): void {
  downloadFile('night-market-save-unreadable.json', saves.store.getState().unreadable ?? '');
}
