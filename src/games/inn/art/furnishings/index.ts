// One drawing of each furnishing is its icon, and also stands in its room: on a stand, or on the floor.
import { INK, RAMPS, type Colour, type Sprite } from '../../../../artkit/pixels';
import { draw, framed, icons } from '../icons/grid';
import { Iso } from '../indoors/Iso';
import { legs } from '../indoors/joinery';
import { cookhouse } from './cookhouse';
import { outbuildings } from './outbuildings';
import { parlour } from './parlour';

const { wood, darkWood, red, stone } = RAMPS;
const GRIDS = { ...cookhouse, ...outbuildings, ...parlour };

type Stand = readonly [height: number, frame: Colour, top: Colour];
const BENCH: Stand = [6, wood[2], wood[3]];
const PLINTH: Stand = [2, stone[2], stone[3]];
const LOW_TABLE: Stand = [6, darkWood[2], darkWood[4]];
const LACQUER: Stand = [9, red[1], darkWood[3]];

const STANDS: Partial<Record<string, Stand>> = {
  whetstone: BENCH,
  teaMill: BENCH,
  wineWarmer: BENCH,
  silverware: LACQUER,
  clayOven: PLINTH,
  herbStove: PLINTH,
  sauceVat: PLINTH,
  beehive: BENCH,
  compass: BENCH,
  goldfish: LOW_TABLE,
  mynah: LACQUER,
  censer: LACQUER,
  penjing: LOW_TABLE,
  pillow: LOW_TABLE,
  mirror: LOW_TABLE,
  horseLamp: LOW_TABLE,
  readingLamp: LOW_TABLE,
  zither: BENCH,
};

function furnishing([id, grid]: [string, string]): Sprite {
  const iso = new Iso();
  const [height = 0, frame = INK, top] = STANDS[id] ?? [];
  if (height > 0)
    legs(iso, [1, 1], [8, 8], height - 2, frame).box([0, 0, height - 2], [10, 10, 2], frame, top);
  const art = draw(grid);
  iso.ink().stand([5, 5, height], framed(art, art.width + 2, art.height + 2));
  return iso.sprite(`invention/${id}`);
}

export const furnishingIcons = icons('tech', GRIDS);
export const sprites: Sprite[] = Object.entries(GRIDS).map(furnishing);
