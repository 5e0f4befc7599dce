import { moved, oval, path, type Point } from './curves';
import { part, type Part, type Tone } from './parts';

export const SIZE = 400;
/** Where the stem meets the soil. Everything here is drawn about this point. */
export const ROOT: Point = [200, 290];

export const SOIL: Tone = { fill: 0x5c3428, shade: 0x3c2024 };
const CLAY: Tone = { fill: 0xe0603c, shade: 0xa8342f };
const EARTH: Tone = { fill: 0x9a5c34, shade: 0x74402c };
const GRASS: Tone = { fill: 0x62c050, shade: 0x2f9060 };
const STONE: Tone = { fill: 0xd8cce0, shade: 0x9488b8 };
const GOLD = 0xffc23c;

/** An auspicious cloud, painted on the pot. */
const CLOUD = [
  [-30, 58, -42, 56, -38, 42, -26, 45],
  [-26, 45, -24, 32, -4, 32, -2, 43, -2, 52, -14, 52, -13, 45],
  [-2, 41, 8, 34, 22, 40, 18, 50, 26, 48, 30, 52, 36, 50],
  [36, 50, 26, 64, -6, 56, -30, 58],
];

export const POT: readonly Part[] = [
  part(
    path([-44, 76, -44, 76, -48, 84, -46, 86, -20, 93, 20, 93, 46, 86, 48, 84, 44, 76, 44, 76]),
    CLAY.shade,
  ),
  part(
    path([-62, 14, -68, 44, -58, 68, -42, 79, -20, 86, 20, 86, 42, 79, 58, 68, 68, 44, 62, 14]),
    CLAY.fill,
    [
      {
        path: path([
          -62, 14, -62, 20, -63, 24, -63, 26, -30, 38, 20, 38, 47, 31, 49, 55, 38, 74, 14, 84, 24, 83, 35, 81,
          42, 79, 58, 68, 68, 44, 62, 14,
        ]),
        colour: CLAY.shade,
      },
      { path: path([-55, 37, -55, 46, -52, 54, -48, 60]), colour: 0xffc090, width: 4 },
      ...CLOUD.map((numbers) => ({ path: moved(path(numbers), 0, 8), colour: GOLD, width: 3 })),
    ],
  ),
  part(path([-70, 0, -73, 6, -72, 14, -67, 18, -40, 33, 40, 33, 67, 18, 72, 14, 73, 6, 70, 0]), GOLD, [
    {
      path: path([48, 10, 49, 16, 48, 22, 45, 25, 54, 23, 62, 21, 67, 18, 72, 14, 73, 6, 70, 0]),
      colour: 0xdd7f24,
    },
  ]),
  part(oval(0, 0, 70, 17), 0xffe08a),
  part(oval(0, 1, 60, 12.5), SOIL.shade, [{ path: oval(0, 4, 55, 9.5), colour: SOIL.fill }]),
];

function tuft(x: number, y: number, size: number): Part {
  const blades = [
    -9, 0, -10, -6, -13, -11, -17, -15, -10, -14, -6, -10, -4, -6, -5, -14, -3, -20, 1, -25, 4, -19, 5, -12,
    4, -6, 7, -11, 11, -14, 17, -14, 13, -10, 10, -5, 9, 0, 3, 2, -3, 2, -9, 0,
  ];
  const shade = {
    path: path([2, 0, 4, -8, 9, -12, 17, -14, 13, -10, 10, -5, 9, 0], size),
    colour: GRASS.shade,
  };
  return part(path(blades, size), GRASS.fill, [shade], { at: [x, y], weight: 0.75 });
}

function pebble(x: number, y: number, size: number): Part {
  const lit = { path: oval(-size * 0.15, -size * 0.15, size * 0.8, size * 0.45), colour: STONE.fill };
  return part(oval(0, 0, size, size * 0.62), STONE.shade, [lit], { at: [x, y], weight: 0.75 });
}

/** It reaches past the frame, so that parallax never shows its edge. */
export const HILL: readonly Part[] = [
  part(
    path([-230, 84, -130, 28, 130, 28, 230, 84, 230, 84, 230, 130, 230, 130, 230, 130, -230, 130, -230, 130]),
    EARTH.fill,
    [
      { path: path([-230, 88, -130, 33, 130, 33, 230, 88]), colour: 0xc98548, width: 6 },
      {
        path: path([
          -230, 118, -120, 92, 120, 92, 230, 110, 230, 110, 230, 130, 230, 130, 230, 130, -230, 130, -230,
          130,
        ]),
        colour: EARTH.shade,
      },
      { path: oval(14, 86, 74, 13), colour: SOIL.fill },
    ],
  ),
];

export const UNDERGROWTH: readonly Part[] = [
  tuft(-150, 66, 1.1),
  tuft(-118, 58, 0.7),
  tuft(136, 62, 1),
  tuft(176, 98, 1.25),
  pebble(-104, 88, 13),
  pebble(-84, 96, 7),
  pebble(108, 82, 8),
];
