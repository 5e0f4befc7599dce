import { MIGRATIONS } from '../../app/migrations';
import { CARD_TABLE } from '../../games/cards/saveSection';
import { DEFENSE } from '../../games/defense/saveSection';
import type { Speed } from '../../games/inn/content/ids';
import { INN } from '../../games/inn/saveSection';
import type { Inn } from '../../games/inn/state';
import { SPROUT } from '../../games/sprout/saveSection';
import { writeSave, type Save } from '../../platform/save/format';
import { SETTINGS } from '../../platform/settings';

/** The text of a save that has these sections, and fresh ones for the rest. */
export function saveWith(sections: Save): string {
  return writeSave(sections, {
    sections: [SETTINGS, DEFENSE, SPROUT, CARD_TABLE, INN],
    migrations: MIGRATIONS,
  });
}

export function saveWithInn(inn: Inn, speed: Speed, paidUntil: number): string {
  return saveWith({ inn: { inn, speed, paidUntil, keeper: 'staged', before: null } });
}
