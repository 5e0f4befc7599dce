import { INK, Pixels, RAMPS, type Colour, type Ramp, type Sprite } from '../../../../artkit/pixels';

export type Legend = Readonly<Record<string, Colour>>;

const SIZE = 16;
const ORANGE = [0xd0601c, 0xf48c24, 0xffb648] as const;

/** Gives each colour a letter, in order. A dot skips a colour. */
export function lettered(letters: string, colours: Ramp | readonly Colour[]): Legend {
  const pairs = colours.map((colour, index) => [letters[index]!, colour] as const);
  return Object.fromEntries(pairs.filter(([letter]) => letter !== '.'));
}

/** One legend serves every icon, so that a letter means the same colour in all the grids. */
const LEGEND: Legend = {
  x: INK,
  ...lettered('12345', RAMPS.wood),
  ...lettered('06789', RAMPS.stone),
  ...lettered('DdcwW', RAMPS.plaster),
  ...lettered('qrRoO', RAMPS.red),
  ...lettered('NaA', ORANGE),
  ...lettered('UuyYL', RAMPS.gold),
  ...lettered('.fgGH', RAMPS.leaf),
  ...lettered('.ejJE', RAMPS.jade),
  ...lettered('.nbBC', RAMPS.indigo),
  ...lettered('.vVX.', RAMPS.violet),
  ...lettered('.mpPQ', RAMPS.pink),
  ...lettered('.tsS.', RAMPS.skin),
  ...lettered('.hkK.', RAMPS.hair),
  ...lettered('..TFM', RAMPS.tile),
  ...lettered('liIz#', RAMPS.snow),
};

/** A picture just large enough for a grid of letters, whose rows are parted by white space. */
export function draw(grid: string, extra: Legend = {}): Pixels {
  const rows = grid.trim().split(/\s+/);
  const width = Math.max(...rows.map((row) => row.length));
  return new Pixels(width, rows.length).stamp(0, 0, rows, { ...LEGEND, ...extra });
}

/** Centres a picture on a canvas and outlines it. */
export function framed(art: Pixels, width: number, height = width): Pixels {
  if (art.width > width - 2 || art.height > height - 2) {
    throw new Error(`A ${art.width}×${art.height} drawing leaves no room for its outline.`);
  }
  const [left, top] = [Math.floor((width - art.width) / 2), Math.floor((height - art.height) / 2)];
  return new Pixels(width, height).paste(art, left, top).outlined(INK);
}

/** Makes `group/ID` icons from grids or pictures of at most 14×14. */
export function icons(group: string, drawings: Readonly<Record<string, string | Pixels>>): Sprite[] {
  return Object.entries(drawings).map(([id, art]) => ({
    name: `${group}/${id}`,
    pixels: framed(typeof art === 'string' ? draw(art) : art, SIZE),
    anchor: [SIZE / 2, SIZE / 2],
  }));
}
