import country from './baked/art/country.json';
import countryUrl from './baked/art/country.webp';
import icons from './baked/art/icons.json';
import iconsUrl from './baked/art/icons.webp';
import indoors from './baked/art/indoors.json';
import indoorsUrl from './baked/art/indoors.webp';
import outdoors from './baked/art/outdoors.json';
import outdoorsUrl from './baked/art/outdoors.webp';
import people from './baked/art/people.json';
import peopleUrl from './baked/art/people.webp';
import portraits from './baked/art/portraits.json';
import portraitsUrl from './baked/art/portraits.webp';

export interface Frame {
  url: string;
  x: number;
  y: number;
  width: number;
  height: number;
  anchorX: number;
  anchorY: number;
}

type Box = [number, number, number, number, number, number];

const SHEETS: Record<string, Record<string, number[]>> = {
  [countryUrl]: country,
  [iconsUrl]: icons,
  [indoorsUrl]: indoors,
  [outdoorsUrl]: outdoors,
  [peopleUrl]: people,
  [portraitsUrl]: portraits,
};

export const SHEET_URLS = Object.keys(SHEETS);
export const FRAMES: ReadonlyMap<string, Frame> = new Map(
  Object.entries(SHEETS).flatMap(([url, frames]) =>
    Object.entries(frames).map(([name, box]) => {
      const [x, y, width, height, anchorX, anchorY] = box as Box;
      return [name, { url, x, y, width, height, anchorX, anchorY }];
    }),
  ),
);

export function frameOf(name: string): Frame {
  const frame = FRAMES.get(name);
  if (!frame) throw new Error(`The inn has no sprite "${name}".`);
  return frame;
}
