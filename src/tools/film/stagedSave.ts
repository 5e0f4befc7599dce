import type { Page } from '@playwright/test';
import { MIGRATIONS } from '../../app/migrations';
import type { Speed } from '../../games/inn/content/ids';
import type { Inn } from '../../games/inn/state';
import { writeSave, type Save, type Section } from '../../platform/save/format';
import { OLD_KEYS } from '../../platform/save/oldStorage';
import { SETTINGS } from '../../platform/settings';
import { importFrom, placesWith } from '../placeFolders';

/** A section has the name of its place's folder. */
async function sectionIn(place: string): Promise<Section<unknown>> {
  const exported = await importFrom<Record<string, Section<unknown>>>(place, 'saveSection.ts');
  const section = Object.values(exported).find(({ name }) => name === place);
  if (!section) throw new Error(`${place}/saveSection.ts exports no section named "${place}".`);
  return section;
}

const SECTIONS = [SETTINGS, ...(await Promise.all(placesWith('saveSection.ts').map(sectionIn)))];

/** The text of a save that has these sections, and fresh ones for the rest. */
export function saveWith(sections: Save): string {
  return writeSave(sections, { sections: SECTIONS, migrations: MIGRATIONS });
}

export function saveWithInn(inn: Inn, speed: Speed, paidUntil: number): string {
  return saveWith({ inn: { inn, speed, paidUntil, keeper: 'staged', before: null } });
}

/** The page's first load finds this save where an older release would have left it, and takes it in. */
export async function plantSave(page: Page, save: string): Promise<void> {
  await page.addInitScript(
    ([key, text]) => {
      if (sessionStorage.planted) return;
      sessionStorage.planted = true;
      localStorage.setItem(key, text);
    },
    [OLD_KEYS.current, save] as const,
  );
}
