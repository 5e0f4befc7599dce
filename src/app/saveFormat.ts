import { CARD_TABLE } from '../games/cards';
import { DEFENSE } from '../games/defense';
import { INN } from '../games/inn';
import { SPROUT } from '../games/sprout';
import { downloadFile } from '../platform/files';
import { saves } from '../platform/save';
import type { Kept } from '../platform/save/database';
import type { SaveFormat } from '../platform/save/format';
import { noteReminder } from '../platform/save/persistence';
import { SETTINGS } from '../platform/settings';
import { MIGRATIONS } from './migrations';

export const SAVE_FORMAT: SaveFormat = {
  sections: [SETTINGS, DEFENSE, SPROUT, CARD_TABLE, INN],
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
