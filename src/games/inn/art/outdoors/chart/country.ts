import { Pixels, RAMPS, type Point } from '../../../../../artkit/pixels';
import { peak, type Tones } from '../peaks';
import { chance, strew, swell } from '../texture';
import { blend, FOXED, HEIGHT, pace, PAPER, points, SEPIA, taken, WIDTH } from './sheet';
import { WATER } from './waters';

const { earth, plaster, red, pink } = RAMPS;

const BLUE: Tones = [0x5c8898, 0x7ca8ac, 0xa4c8bc];
const GREEN: Tones = [0x6c9c84, 0x90b890, 0xb8d0a0];
const FAR: Tones = [0x94b4b4, 0xacc8c0, 0xc8d8c4];
const MEADOW = 0xb8cc88;

/** Each is `x, foot, height`. */
const HILLS = [
  [84, 34, 24],
  [104, 30, 16],
  [66, 28, 18],
  [128, 32, 20],
  [148, 28, 13],
  [14, 36, 22],
  [100, 74, 15],
  [124, 78, 19],
  [144, 82, 12],
  [164, 70, 10],
  [18, 98, 24],
  [42, 104, 26],
  [56, 122, 18],
  [24, 130, 25],
  [44, 146, 22],
  [72, 142, 19],
  [92, 144, 13],
  [16, 166, 21],
  [62, 172, 24],
  [86, 174, 17],
  [44, 180, 14],
  [72, 194, 14],
  [96, 198, 11],
  [14, 212, 18],
  [50, 214, 12],
  [14, 236, 12],
  [150, 264, 17],
  [172, 252, 20],
  [196, 234, 17],
  [218, 230, 12],
  [194, 268, 19],
  [218, 258, 22],
  [242, 266, 18],
  [124, 268, 11],
  [268, 268, 15],
  [292, 268, 18],
  [340, 250, 19],
  [350, 268, 16],
  [356, 240, 11],
] as const;
const ISLANDS = [
  [212, 38, 9],
  [223, 41, 6],
  [377, 152, 13],
  [365, 160, 7],
  [383, 172, 8],
] as const;

/** Each is `x, y`, at the top left of a patch of paddies. */
const FIELDS = points(240, 124, 278, 106, 268, 70, 298, 14, 278, 186, 164, 174, 318, 70, 152, 88);

const ROADS = [
  points(174, 144, 168, 134, 162, 124),
  points(172, 147, 150, 147, 124, 148, 112, 138, 116, 120, 119, 104, 108, 98),
  points(76, 94, 66, 86, 70, 70, 64, 58, 56, 55),
  points(162, 152, 158, 164, 145, 174),
  points(158, 168, 158, 188, 144, 206, 120, 210, 101, 222),
  points(207, 147, 220, 152, 224, 166),
  points(250, 186, 260, 196, 256, 214, 266, 226),
  points(299, 226, 316, 222, 324, 206, 340, 202),
  points(207, 140, 222, 132, 226, 116, 234, 100, 230, 88, 222, 86),
  points(237, 97, 252, 84, 250, 64, 256, 48, 264, 42),
];

export function washes(picture: Pixels): void {
  picture.rect(0, 0, WIDTH, HEIGHT, (x, y) => {
    const near = Math.min(
      ...HILLS.map(([atX, foot, tall]) => Math.hypot((x - atX) / 1.5, (y - foot + 3) * 1.5) / tall),
    );
    const lush = swell(x / 30 + 9, y / 12) * 0.9 + (1.2 - Math.min(near, 1.6)) * 0.5 + ((x + y) % 2) * 0.05;
    return lush > 0.5 ? blend(picture.get(x, y)!, MEADOW, lush > 0.78 ? 0.45 : 0.22) : null;
  });
}

/** A hill whose foot is lost in the paper. */
function hill(picture: Pixels, x: number, foot: number, tall: number, tones: Tones): void {
  const wide = Math.round(tall * (0.5 + chance(x, foot) * 0.3)) + 4;
  const shape = new Pixels(WIDTH, tall + 5);
  peak(shape, x, 3, wide, tall + 3, tones);
  const drawn = shape.outlined(blend(tones[0], RAMPS.tile[1], 0.55));
  const top = foot - tall - 3;
  picture.rect(x - wide - 1, top, wide * 2 + 3, tall + 2, (atX, y) => {
    const colour = drawn.get(atX, y - top);
    const low = (y - top - 3) / tall + swell(atX / 3, foot) * 0.16;
    if (colour === null || low > 1.02) return null;
    return low > 0.68 ? blend(colour, 0xd8d4a0, low > 0.86 ? 0.75 : 0.4) : colour;
  });
}

export function hills(picture: Pixels): void {
  for (const [x, foot, tall] of HILLS.toSorted((a, b) => a[1] - b[1])) {
    const side = chance(foot, x) < 0.5 ? -1 : 1;
    const shoulder = (across: number, down: number, share: number, tones: Tones): void => {
      const at = x + Math.round(across * side * tall);
      if (!taken(at, foot + down - 4, 6)) hill(picture, at, foot + down, Math.round(tall * share), tones);
    };
    shoulder(0.5, -3, 0.72, FAR);
    hill(picture, x, foot, tall, tall > 18 ? BLUE : GREEN);
    if (tall > 14) shoulder(-0.45, 2, 0.55, GREEN);
  }
  for (const [x, foot, tall] of ISLANDS) {
    picture
      .ellipse(x + 0.5, foot - 1, tall * 0.7 + 5, 3.4, WATER.shore)
      .ellipse(x + 0.5, foot - 1, tall * 0.7 + 4, 2.4, PAPER);
    hill(picture, x, foot, tall, GREEN);
  }
}

export function fields(picture: Pixels, water: Pixels): void {
  for (const [left, top] of FIELDS) {
    for (let plot = 0; plot < 6; plot++) {
      const [column, row] = [plot % 3, Math.floor(plot / 3)];
      const [x, y] = [left + column * 7 - row * 3, top + row * 5];
      if (water.get(x + 8, y + 3) !== null || chance(x, y) < 0.12) continue;
      const crop = chance(y, x) < 0.4 ? 0xdcc070 : 0xa8c080;
      for (let line = 0; line < 4; line++) {
        picture.rect(x - Math.floor(line * 0.6), y + line, 6, 1, line % 2 ? blend(crop, PAPER, 0.45) : crop);
      }
    }
  }
}

export function woods(picture: Pixels, water: Pixels): void {
  const busy: Point[] = FIELDS.flatMap(([x, y]): Point[] => [
    [x + 2, y + 6],
    [x + 13, y + 6],
  ]);
  for (const road of ROADS) pace(road, 4, (x, y) => busy.push([x, y + 2]));
  busy.push([172, 114], [182, 110], [192, 114], [182, 120]);
  const trees: Point[] = [];
  strew(11, 2400, [10, 14, WIDTH - 20, HEIGHT - 22], (x, y) => {
    if (taken(x, y - 2, 3) || swell(x / 17, y / 13 + 4) < 0.6) return;
    for (let cell = 0; cell < 70; cell++) {
      if (water.get(x - 3 + (cell % 7), y - 7 + Math.floor(cell / 7)) !== null) return;
    }
    if (HILLS.some(([atX, foot, tall]) => y < foot - 1 && Math.abs(x - atX) < (y - foot + tall) * 0.8 + 10))
      return;
    if (busy.some(([atX, atY]) => Math.hypot(x - atX, y - atY) < 8)) return;
    if (trees.every(([atX, atY]) => Math.hypot(x - atX, y - atY) > 4)) trees.push([x, y]);
  });
  for (const [x, y] of trees.toSorted((a, b) => a[1] - b[1])) {
    const wild = x < 125 || y > 228;
    const blossom = !wild && chance(x, y) < 0.2;
    const rows = wild
      ? ['..d..', '.lmd.', '.mmd.', 'lmmdd', 'mmddd', '..t..']
      : ['.lll.', 'llmmd', 'lmmmd', '.ddd.', '..t..', '..t..'];
    const [d, m, l] = blossom
      ? [0xd0888c, 0xecb0a8, pink[4]]
      : wild
        ? [0x4c7870, 0x64947c, 0x90b890]
        : [0x6c9468, 0x8cb070, 0xb4cc88];
    picture.stamp(x - 2, y - 5, rows, { d, m, l, t: SEPIA });
  }
}

export function roads(picture: Pixels, water: Pixels): void {
  for (const road of ROADS) {
    pace(road, 1, (x, y) =>
      picture.ellipse(x, y, 2, 2, (atX, atY) => (water.get(atX, atY) === null ? plaster[3] : earth[3])),
    );
  }
  for (const road of ROADS)
    pace(road, 4.6, (x, y) =>
      picture.rect(Math.round(x) - 1, Math.round(y) - 1, 2, 2, blend(red[1], SEPIA, 0.45)),
    );
}

/** Bridges where the roads cross water, and a grain barge on the canal. */
export function crossings(picture: Pixels): void {
  const legend = { d: earth[1], w: plaster[4], m: plaster[1], r: red[3], y: earth[4], h: earth[2] };
  picture.stamp(
    224,
    110,
    ['d.....d', ...Array.from({ length: 7 }, (_, row) => (row % 2 ? 'dwwwwwd' : 'rmmmmmr')), 'd.....d'],
    legend,
  );
  picture.stamp(
    312,
    213,
    ['...ddddd...', '.ddwwwwwdd.', 'dwwwmmmwwwd', 'dwmd...dmwd', 'dddd...dddd'],
    legend,
  );
  picture.stamp(
    274,
    95,
    ['....ddd.....', '..ddyyydd...', 'd.dyydyyyd.d', 'dddddddddddd', '.dhhhhhhhhd.', '..dddddddd..'],
    legend,
  );
}

export function clouds(picture: Pixels): void {
  for (const [x, y] of points(26, 106, 50, 146, 108, 24, 176, 246, 226, 250)) {
    picture.stamp(
      x,
      y,
      [
        '......wwww............',
        '...wwwwsswww..www.....',
        '.wwwwwswwswwwwwwwww...',
        'wwsswwwsswwwwsswwwwwww',
        '.sssssssssssssssssss..',
      ],
      { w: plaster[4], s: 0xd4dccc },
    );
  }
}

/** Lin'an itself is nowhere to be sent, so it is left in ink. */
export function city(picture: Pixels): void {
  picture.stamp(
    166,
    103,
    [
      '..............d..............',
      '..........d.ddddd.d..........',
      '....ddd....ddddddd....ddd....',
      '...ddddd....wmwmw....ddddd...',
      '....wmw..d.ddddddd.d..wmw....',
      '..ddddddd.ddddddddd.ddddddd..',
      '...wmwmw...wmwmwmw...wmwmw...',
      'dd.dd.dd.dd.dd.dd.dd.dd.dd.dd',
      'dwdwwdwwdwwdwwdwwdwwdwwdwwdwd',
      'dwwwwwwwwwwwwdddwwwwwwwwwwwmd',
      'dwmmwwwmmwwwdddddwwwmmwwwwmmd',
      'dwwwwmmwwwwwdddddwwwwwwmmwwmd',
      'dmmmmmmmmmmmdddddmmmmmmmmmmmd',
      'ddddddddddddddddddddddddddddd',
    ],
    { d: blend(SEPIA, PAPER, 0.2), w: plaster[3], m: FOXED },
  );
}
