import { sprites as icons } from './icons';
import { sprites as indoors } from './indoors';
import type { Sprite } from './kit';
import { sprites as outdoors } from './outdoors';
import { sprites as people } from './people';
import { sprites as portraits } from './portraits';

/** Each is baked into one picture. */
export const SHEETS: Record<string, Sprite[]> = {
  indoors,
  outdoors,
  people,
  icons,
  portraits,
};
