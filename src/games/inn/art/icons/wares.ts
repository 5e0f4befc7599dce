import type { Sprite } from '../../../../artkit/pixels';
import { diningTechs } from './diningTechs';
import { estateTechs } from './estateTechs';
import { goods } from './goods';
import { greatWorks } from './greatWorks';
import { items } from './items';

export const sprites: Sprite[] = [...items, ...goods, ...diningTechs, ...estateTechs, ...greatWorks];
