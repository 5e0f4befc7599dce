// Each is drawn from the back corner of where it `stands` in `content/techs.ts`.
import type { Sprite } from '../../../../artkit/pixels';
import { bedrooms } from './bedrooms';
import { greatWorks } from './greatWorks';
import { kitchen } from './kitchen';
import { lobby } from './lobby';
import { storage } from './storage';
import { yard } from './yard';

export const sprites: Sprite[] = Object.entries({
  ...lobby,
  ...kitchen,
  ...storage,
  ...bedrooms,
  ...yard,
  ...greatWorks,
}).map(([id, draw]) => draw().sprite(`invention/${id}`));
