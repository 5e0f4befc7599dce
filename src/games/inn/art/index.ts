import type { Sprite } from '../../../artkit/pixels';
import { furnishingIcons, sprites as furnishings } from './furnishings';
import { sprites as icons } from './icons';
import { sprites as wares } from './icons/wares';
import { sprites as indoors } from './indoors';
import { sprites as inventions } from './inventions';
import { sprites as outdoors } from './outdoors';
import { sprites as backdrops } from './outdoors/backdrops';
import { sprites as map } from './outdoors/map';
import { sprites as people } from './people';
import { sprites as foes } from './people/foes';
import { sprites as portraits } from './portraits';

/** Each is baked into one picture. */
export const SHEETS: Record<string, Sprite[]> = {
  indoors: [...indoors, ...inventions, ...furnishings],
  outdoors,
  people: [...people, ...foes],
  icons: [...icons, ...wares, ...furnishingIcons],
  portraits,
  country: [...backdrops, ...map],
};
