import { Pixels, RAMPS } from '../../../../../artkit/pixels';
import { FAR_BLUE, MID_GREEN, pagoda } from '../peaks';
import { bamboo, bough, crown, inked, pine, rock, willow } from '../plants';
import { LOOKS, sprinkle, tuft } from '../seasons';
import { chance, strew, swell } from '../texture';
import { pavilion, stoneLamp } from './buildings';
import {
  DAY_SKY,
  geese,
  HAZY_LEAF,
  hedge,
  HORIZON,
  meadow,
  mist,
  MIST,
  range,
  sky,
  track,
  WIDTH,
} from './scenery';

const { earth, gold, jade, leaf, pink, plaster, red, snow, stone, tile, wood } = RAMPS;
const { spring, summer } = LOOKS;

export function road(): Pixels {
  const picture = sky(DAY_SKY);
  range(picture, FAR_BLUE, [
    [120, 16, 52],
    [176, 34, 46],
    [60, 38, 52],
    [280, 24, 60],
    [226, 50, 40],
  ]);
  mist(picture, 72);
  range(picture, MID_GREEN, [
    [20, 60, 70],
    [200, 68, 64],
    [310, 58, 60],
    [105, 78, 50],
  ]);
  pagoda(picture, 200, 71, 5);
  mist(picture, 92);
  geese(picture, 196, 20);
  hedge(picture, 1, 97, 36, HAZY_LEAF);
  meadow(picture, spring.grass);
  hedge(picture, 2, 100, 12, spring.foliage);
  strew(3, 60, [0, 106, WIDTH, 74], (x, y, index) => sprinkle(picture, x, y, 'spring', index));
  track(picture, 141, 27);
  pavilion(picture, 262, 108);
  inked(picture, (layer) => willow(layer, 32, 113, 34, spring.foliage), leaf[0]);
  inked(
    picture,
    (layer) => {
      bough(
        layer,
        [
          [308, 112],
          [304, 96],
          [309, 74],
        ],
        3.5,
      );
      bough(
        layer,
        [
          [305, 96],
          [294, 82],
        ],
        2,
      );
      for (const [x, y] of [
        [308, 66],
        [293, 77],
        [316, 81],
      ] as const)
        crown(layer, x, y, 13, 8, spring.blossom);
    },
    pink[0],
  );
  rock(picture, 78, 112, 6);
  rock(picture, 12, 177, 8);
  return picture;
}

export function forest(): Pixels {
  const picture = sky([HAZY_LEAF[3], HAZY_LEAF[4], MIST, MIST]);
  strew(1, 46, [0, 0, WIDTH, 1], (x) => picture.rect(x, 0, 2, HORIZON, HAZY_LEAF[4]));
  strew(2, 34, [0, 95, WIDTH, 20], (x, height) =>
    bamboo(picture, x, HORIZON, height, [HAZY_LEAF[2], HAZY_LEAF[3], HAZY_LEAF[3], HAZY_LEAF[3], MIST]),
  );
  mist(picture, 88);
  hedge(picture, 3, 96, 40, HAZY_LEAF);
  meadow(picture, summer.grass);
  track(picture, 143, 22);
  strew(4, 30, [0, 100, 220, 6], (x, foot) => bamboo(picture, x < 110 ? x : x + 100, foot, 112, jade));
  hedge(picture, 5, 102, 12, leaf);
  stoneLamp(picture, 208, 111);
  inked(
    picture,
    (layer) => {
      for (const [x, lean] of [
        [16, 1],
        [304, -1],
      ] as const) {
        for (const root of [-14, 15])
          bough(
            layer,
            [
              [x, 112],
              [x + root, 122],
            ],
            6,
          );
        bough(
          layer,
          [
            [x, 114],
            [x + lean * 4, 76],
            [x - lean * 2, 40],
            [x + lean * 6, -20],
          ],
          10,
        );
        bough(
          layer,
          [
            [x, 56],
            [x + lean * 28, 32],
            [x + lean * 62, 16],
          ],
          4,
        );
        for (const [across, y] of [
          [96, 0],
          [66, 11],
          [30, 2],
          [0, 10],
          [36, 22],
        ] as const)
          crown(layer, x + lean * across, y, 25, 10, leaf);
      }
    },
    leaf[0],
  );
  rock(picture, 62, 116, 8, leaf[3]);
  rock(picture, 296, 176, 10, leaf[3]);
  for (const [x, y] of [
    [38, 118],
    [45, 121],
    [276, 117],
  ] as const)
    picture.stamp(x, y, ['.rwr.', 'rrrrw', '..p..', '..p..'], { r: red[2], w: plaster[4], p: plaster[2] });
  strew(7, 14, [40, 36, 240, 60], (x, y) => picture.stamp(x, y, ['ll.', '.ll'], { l: leaf[4] }));
  crown(picture, 10, 178, 28, 11, leaf);
  return picture;
}

function boat(picture: Pixels, x: number, y: number): void {
  inked(
    picture,
    (layer) => {
      layer.polygon(
        [
          [x - 22, y - 7],
          [x - 12, y - 4],
          [x + 12, y - 4],
          [x + 22, y - 8],
          [x + 15, y],
          [x - 15, y],
        ],
        (_, down) => wood[down < y - 2 ? 2 : 1],
      );
      layer.rect(x + 3, y - 9, 11, 5, (atX) => earth[atX % 3 ? 4 : 3]).rect(x - 4, y - 36, 1, 32, wood[1]);
      layer.polygon(
        [
          [x - 12, y - 29],
          [x + 1, y - 35],
          [x + 7, y - 12],
          [x - 14, y - 9],
        ],
        (atX, down) => ((down + (atX >> 2)) % 5 ? plaster[3] : wood[3]),
      );
    },
    wood[0],
  );
  for (const down of [2, 4]) picture.rect(x - 16 + down * 2, y + down, 30 - down * 4, 1, tile[3]);
}

export function river(): Pixels {
  const picture = sky([pink[3], pink[4], plaster[3], gold[4]]);
  picture.ellipse(196, 36, 12, 12, red[4]);
  const hills = new Pixels(WIDTH, HORIZON + 4);
  range(hills, FAR_BLUE, [
    [90, 44, 50],
    [150, 66, 44],
    [270, 52, 56],
    [220, 76, 40],
  ]);
  range(hills, MID_GREEN, [
    [30, 70, 60],
    [304, 76, 54],
  ]);
  mist(hills, 96);
  picture.paste(hills, 0, -32);
  // The hills again, upside down and broken by ripples.
  picture.rect(0, 68, WIDTH, 36, (x, y) => {
    if (y % 2 && swell(x / 7, y) > 0.76) return Math.abs(x - 196) < 24 ? gold[4] : MIST;
    const mirrored = hills.get(x + Math.round(chance(1, y) * 4) - 2, 96 - (y - 68) * 2);
    return mirrored === null ? (y > 90 ? FAR_BLUE[1] : FAR_BLUE[2]) : FAR_BLUE[0];
  });
  geese(picture, 120, 16);
  boat(picture, 128, 86);
  meadow(picture, spring.grass);
  track(picture, 144, 28);
  picture.rect(0, 95, WIDTH, 14, (x, y) => {
    const shore = y - 95 - swell(x / 24, 2) * 4;
    return shore < 0 || shore > 6 + swell(x / 5, 4) * 4
      ? null
      : shore < 1
        ? snow[4]
        : earth[shore < 3 ? 3 : 4];
  });
  inked(
    picture,
    (layer) => {
      layer.polygon(
        [
          [218, 90],
          [238, 90],
          [248, 108],
          [218, 108],
        ],
        (_, y) => wood[y % 3 ? 3 : 2],
      );
      for (const [x, y] of [
        [217, 85],
        [238, 85],
        [216, 100],
        [246, 100],
      ] as const)
        layer.rect(x, y, 2, 9, wood[1]).rect(x, y, 2, 1, wood[4]);
    },
    wood[0],
  );
  strew(4, 40, [0, 100, 76, 9], (x, y) => {
    const height = 9 + Math.round(chance(x, y) * 12);
    picture
      .line([x, y], [x + 2, y - height], leaf[1 + (x % 2)]!)
      .line([x + 2, y - height], [x + 4, y - height - 4], plaster[4]);
  });
  inked(picture, (layer) => willow(layer, 296, 114, 36, spring.foliage), leaf[0]);
  rock(picture, 90, 106, 5);
  rock(picture, 18, 178, 9);
  return picture;
}

export function mountain(): Pixels {
  const picture = sky([RAMPS.indigo[4], snow[2], snow[3], plaster[4]]);
  range(
    picture,
    [snow[1], snow[2], snow[4]],
    [
      [150, 10, 46],
      [205, 30, 40],
      [104, 32, 36],
      [250, 20, 40],
    ],
  );
  mist(picture, 66, snow[3]);
  range(picture, FAR_BLUE, [
    [186, 54, 30],
    [128, 60, 28],
  ]);
  pagoda(picture, 186, 56, 3);
  range(
    picture,
    [tile[2], tile[3], MID_GREEN[2]],
    [
      [52, 4, 50],
      [10, 24, 44],
      [300, 14, 52],
    ],
  );
  for (let y = 34; y < HORIZON; y++) {
    picture.rect(
      54 + Math.round(swell(y / 14, 1) * 4),
      y,
      2 + Math.floor(y / 22),
      1,
      (x) => snow[chance(x, y / 6 + x / 3) < 0.35 ? 2 : 4],
    );
  }
  for (const [x, y] of [
    [48, 9],
    [36, 34],
    [68, 38],
    [12, 28],
    [298, 18],
    [282, 50],
  ] as const)
    crown(picture, x, y, 6, 2, jade);
  for (const y of [86, 93, 97]) mist(picture, y, snow[y === 86 ? 3 : 4]);
  geese(picture, 200, 14);
  picture.rect(0, 95, WIDTH, 85, (x, y) => {
    const inside = y - 95 - swell(x / 18, 5) * 6;
    if (inside < 0) return null;
    if (inside < 1) return stone[1];
    const moss = swell(x / 22, (y + chance(x, y / 4) * 2) / 7) + Math.abs(y - 138) / 90;
    if (moss > 0.98) return moss > 1.08 ? MID_GREEN[1] : MID_GREEN[2];
    const [ledge, above] = [y, y - 1].map((row) => Math.floor(swell(x / 44, row / 11) * 4)) as [
      number,
      number,
    ];
    return ledge < above ? plaster[0] : ledge > 2 ? plaster[3] : ledge > 0 ? stone[4] : plaster[1];
  });
  strew(3, 44, [0, 104, WIDTH, 76], (x, y) => tuft(picture, x, y, HAZY_LEAF));
  strew(5, 40, [0, 104, WIDTH, 76], (x, y) =>
    picture.stamp(x, y, ['.ll.', 'lmmd', '.ddd'], { l: plaster[4], m: stone[3], d: stone[2] }),
  );
  inked(picture, (layer) => pine(layer, 276, 110, 84, jade));
  for (const [x, y, size] of [
    [14, 112, 17],
    [36, 114, 8],
    [298, 116, 13],
    [256, 110, 5],
    [310, 178, 14],
    [20, 176, 6],
  ] as const)
    rock(picture, x, y, size);
  return picture;
}
