import { Pixels, RAMPS, type Colour } from '../../../../../artkit/pixels';
import { swell, wrap } from '../texture';
import { curve, FOXED, HEIGHT, pace, points, WIDTH } from './sheet';

const { plaster, tile } = RAMPS;

export const WATER = { shore: 0x54888c, deep: 0x84b4b4, body: 0x9cc4bc, shallow: 0xbcd8c4, foam: plaster[4] };

const COAST = points(
  322,
  -9,
  326,
  14,
  338,
  30,
  332,
  52,
  342,
  70,
  330,
  92,
  312,
  100,
  304,
  118,
  280,
  126,
  268,
  148,
  250,
  162,
  236,
  172,
  250,
  180,
  272,
  172,
  290,
  176,
  308,
  164,
  330,
  168,
  342,
  180,
  354,
  186,
  352,
  202,
  368,
  203,
  388,
  204,
  383,
  228,
  368,
  238,
  378,
  252,
  364,
  264,
  366,
  284,
);
const RIVER = points(
  -4,
  250,
  24,
  244,
  52,
  258,
  96,
  254,
  122,
  238,
  146,
  232,
  160,
  210,
  180,
  204,
  190,
  180,
  214,
  176,
  236,
  177,
  262,
  162,
);
const CANAL = points(195, 114, 248, 114, 310, 83, 310, 40, 288, 40, 274, 26, 274, 0);
const STREAMS = [
  points(92, 28, 90, 42, 108, 50, 124, 42, 146, 52, 166, 38, 186, 36),
  points(244, 30, 256, 28, 270, 36),
  points(322, 280, 314, 250, 324, 232, 310, 204, 314, 184, 308, 162),
  points(30, 160, 26, 180, 36, 196, 28, 216, 40, 232, 36, 250),
];
const LAKE_TAI = points(
  180,
  36,
  174,
  22,
  190,
  16,
  198,
  26,
  208,
  10,
  228,
  10,
  230,
  20,
  250,
  16,
  250,
  36,
  234,
  38,
  238,
  52,
  216,
  58,
  206,
  48,
  190,
  52,
  180,
  36,
);

/** A mask of all the open water. */
export function waters(): Pixels {
  const mask = new Pixels(WIDTH, HEIGHT);
  mask.polygon([...curve(COAST, 3), [WIDTH, HEIGHT], [WIDTH, 0]], 0).polygon(curve(LAKE_TAI, 3), 0);
  pace(RIVER, 1, (x, y) => mask.ellipse(x, y, 2.5 + x / 48, 2.5 + x / 48, 0));
  CANAL.slice(1).forEach((to, index) => {
    for (const [dx, dy] of points(0, 0, 1, 0, 0, 1, -1, 0, 0, -1)) {
      const [x, y] = CANAL[index]!;
      mask.line([x + dx, y + dy], [to[0] + dx, to[1] + dy], 0);
    }
  });
  for (const stream of STREAMS) pace(stream, 1, (x, y) => mask.dot(x, y, 0));
  return mask;
}

function within(mask: Pixels, x: number, y: number, reach: number, wet: boolean): boolean {
  for (let turn = 0; turn < 12; turn++) {
    const atX = Math.round(x + Math.cos((turn * Math.PI) / 6) * reach);
    const atY = Math.round(y + Math.sin((turn * Math.PI) / 6) * reach);
    if (atX >= 0 && atY >= 0 && atX < WIDTH && atY < HEIGHT && (mask.get(atX, atY) !== null) === wet)
      return true;
  }
  return false;
}

/** The fish-scale waves of old charts. */
function scales(x: number, y: number): boolean {
  const row = Math.floor(y / 5);
  const across = wrap(x + (row % 2) * 6, 12);
  return wrap(y, 5) === [3, 2, 1, 1, 0, 0, 0, 0, 1, 1, 2, 3][across];
}

export function paintWaters(picture: Pixels, mask: Pixels): void {
  picture.rect(0, 0, WIDTH, HEIGHT, (x, y): Colour | null => {
    if (mask.get(x, y) === null) {
      if (mask.get(x, y + 1) !== null || mask.get(x + 1, y) !== null) return WATER.shore;
      if ((mask.get(x, y - 1) ?? mask.get(x - 1, y)) !== null) return WATER.deep;
      return within(mask, x, y, 2, true) ? FOXED : null;
    }
    if (within(mask, x, y, 2, false)) return WATER.shallow;
    if (within(mask, x, y, 6, false)) return WATER.body;
    const open = !within(mask, x, y, 15 + swell(x / 9, y / 9) * 8, false);
    if (scales(x, y)) return open ? WATER.body : WATER.shallow;
    return open ? WATER.deep : WATER.body;
  });
}

/** The tidal bore, rolling up the bay. */
export function bore(picture: Pixels): void {
  for (const [x, y] of points(288, 129, 273, 140, 291, 141, 264, 150, 281, 152)) {
    picture.stamp(
      x,
      y,
      [
        '...ddddd........',
        '.ddfffffdd......',
        'dffffffsffdd....',
        'dfdfdfssmsffd...',
        '.d.d.dsmmmssfdd.',
        '.f...dsmsmmmssfd',
        '...ddsmmmsmmmmss',
        'fddssmmmmmssmmm.',
      ],
      { f: WATER.foam, d: WATER.shore, s: WATER.shallow, m: tile[3] },
    );
  }
}

/** The sun comes up out of the eastern sea, and something large is making for shore. */
export function marvels(picture: Pixels): void {
  picture.ellipse(367, 42, 12, 12, (_, y) => (y < 44 ? plaster[3] : null));
  picture.ellipse(367, 42, 10, 10, (_, y) => (y < 44 ? (y < 37 || y === 38 ? 0xe88864 : 0xd86c54) : null));
  for (const [row, half] of points(44, 15, 47, 9, 50, 5, 53, 2))
    picture.rect(367 - half, row, half * 2, 1, plaster[3]);
  picture.stamp(
    358,
    82,
    [
      '.f.f.................',
      'f.f.f...........d...d',
      '..f............dmd.dmd',
      '..f.............dmdmd.',
      '..ddddddd........dmd..',
      '.dllllllmdd......dmd..',
      'dlmmmmmmmmmdd...dmmd..',
      'dmfdmmlmmlmmmd.dmmd...',
      'dmmmmmmlmmlmmmddmmd...',
      'ffff.fffff.ffffff.fff.',
    ],
    { d: tile[1], m: tile[3], l: tile[4], f: WATER.foam },
  );
}
