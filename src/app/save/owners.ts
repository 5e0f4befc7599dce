import type { SaveOwner } from '../../platform/place';
import { SETTINGS } from '../../platform/settings';
import { PLACES } from '../places';
import { APP_TEXT } from '../text';

const settings: SaveOwner<typeof SETTINGS.fresh> = {
  section: SETTINGS,
  facts: [{ label: APP_TEXT['settings.stallName'], of: ({ stallName }) => stallName }],
  damage: { name: APP_TEXT['part.settings'] },
};

/** One for each section of the save, in order. */
export const SAVE_OWNERS: readonly SaveOwner[] = [settings, ...PLACES];
