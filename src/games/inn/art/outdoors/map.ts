import { RAMPS, type Pixels, type Sprite } from '../../../../artkit/pixels';
import { SITES } from '../../content/mapSites';
import { city, clouds, crossings, fields, hills, roads, washes, woods } from './chart/country';
import { LANDMARKS } from './chart/landmarks';
import { junk, MIDDLE } from './chart/pieces';
import { aged, paper } from './chart/sheet';
import { bore, marvels, paintWaters, WATER, waters } from './chart/waters';

function map(): Pixels {
  const [picture, water] = [paper(), waters()];
  washes(picture);
  fields(picture, water);
  paintWaters(picture, water);
  bore(picture);
  marvels(picture);
  hills(picture);
  roads(picture, water);
  woods(picture, water);
  crossings(picture);
  clouds(picture);
  city(picture);
  picture.paste(junk(RAMPS.plaster).outlined(WATER.shore), 338, 116);
  for (const [site, [x, y]] of Object.entries(SITES)) {
    picture.paste(LANDMARKS[site as keyof typeof SITES](), x - MIDDLE, y - MIDDLE);
  }
  return aged(picture);
}

export const sprites: Sprite[] = [{ name: 'map', pixels: map() }];
