import { RAMPS, type Pixels } from '../../../../../artkit/pixels';
import { lanternString } from '../lamps';
import { FAR_BLUE, MID_GREEN, pagoda } from '../peaks';
import { bough, crown, inked, pine } from '../plants';
import { LOOKS, sprinkle } from '../seasons';
import { strew } from '../texture';
import { shop, stall, stoneLamp } from './buildings';
import { DAY_SKY, geese, HAZY_LEAF, hedge, HORIZON, mist, paving, range, sky, WIDTH } from './scenery';

const { gold, indigo, jade, pink, plaster, red, snow, stone, tile, wood } = RAMPS;

/** 山寺, the mountain temple. */
// prettier-ignore
const PLAQUE = [
  '...#.........#...',
  '...#.......#####.',
  '#..#..#......#...',
  '#..#..#...#######',
  '#..#..#........#.',
  '#..#..#...#######',
  '#..#..#....#...#.',
  '#######.....#..#.',
  '......#.......##.',
];

export function town(): Pixels {
  const picture = sky(DAY_SKY);
  range(picture, FAR_BLUE, [
    [110, 20, 60],
    [230, 30, 64],
    [20, 34, 50],
  ]);
  mist(picture, 58);
  pagoda(picture, 128, 62, 8);
  hedge(picture, 2, 66, 40, HAZY_LEAF);
  picture.rect(0, 68, WIDTH, 31, (x, y) => stone[y % 4 === 0 || (x + (y >> 2) * 4) % 8 === 0 ? 2 : 3]);
  for (const x of [72, 222]) crown(picture, x, 56, 17, 12, LOOKS.spring.blossom);
  geese(picture, 240, 14);
  paving(picture);
  shop(picture, 106, HORIZON, 3, false, wood);
  shop(picture, 244, HORIZON, 2, false, wood);
  shop(picture, 32, HORIZON + 1, 4, true, wood);
  shop(picture, 304, HORIZON + 1, 3, true, wood);
  shop(picture, 180, HORIZON + 1, 4, true, red, jade);
  lanternString(picture, [70, 40], [142, 40]);
  lanternString(picture, [218, 40], [275, 40]);
  stall(picture, 74, 109, red);
  stall(picture, 270, 110, indigo);
  return picture;
}

function censer(picture: Pixels, x: number, foot: number): void {
  inked(picture, (layer) => {
    layer
      .ellipse(x, foot - 8, 8, 5, gold[0])
      .ellipse(x - 1, foot - 9, 6, 4, gold[1])
      .rect(x - 9, foot - 13, 18, 2, gold[2]);
    for (const side of [-7, 5])
      layer.rect(x + side, foot - 4, 2, 4, gold[1]).rect(x + side, foot - 16, 2, 3, gold[2]);
  });
  for (let rise = 14; rise < 34; rise++)
    picture.dot(x + (rise < 19 ? 0 : Math.sin(rise / 2.5) * 2), foot - rise, rise < 19 ? red[3] : snow[3]);
}

export function temple(): Pixels {
  const picture = sky([pink[4], plaster[3], plaster[4], gold[4]]);
  range(picture, FAR_BLUE, [
    [80, 8, 54],
    [250, 14, 56],
    [170, 30, 50],
  ]);
  mist(picture, 52);
  range(picture, MID_GREEN, [
    [16, 36, 56],
    [244, 50, 50],
  ]);
  pagoda(picture, 244, 54, 7);
  hedge(picture, 4, 72, 44, HAZY_LEAF);
  picture.rect(0, 76, WIDTH, 23, (x, y) =>
    y < 81 ? tile[y === 76 ? 4 : 1 + (x % 3)]! : y < 83 ? gold[1] : y > 94 ? stone[x % 9 ? 3 : 2] : wood[4],
  );
  paving(picture);
  shop(picture, 160, 93, 7, true, red, gold);
  inked(
    picture,
    (layer) => {
      layer.rect(88, 94, 144, 8, (x, y) => stone[y === 94 ? 4 : x % 12 ? 3 : 2]);
      for (let step = 0; step < 4; step++)
        layer.rect(
          144 - step * 2,
          94 + step * 3,
          32 + step * 4,
          3,
          (_, y) => stone[(y - 94) % 3 === 2 ? 2 : 4],
        );
    },
    stone[1],
  );
  inked(picture, (layer) =>
    layer
      .rect(149, 38, 23, 13, gold[3])
      .rect(150, 39, 21, 11, indigo[1])
      .stamp(152, 40, PLAQUE, { '#': gold[3] }),
  );
  censer(picture, 208, 111);
  for (const x of [78, 242]) stoneLamp(picture, x, 111);
  inked(picture, (layer) => {
    pine(layer, 294, 110, 80, jade);
    bough(
      layer,
      [
        [28, 111],
        [24, 88],
        [32, 64],
        [28, 40],
      ],
      5,
    );
    for (const x of [6, 54])
      bough(
        layer,
        [
          [27, 82],
          [x, 60],
        ],
        2.5,
      );
    for (const [x, y] of [
      [28, 36],
      [48, 46],
      [8, 50],
      [30, 55],
      [56, 62],
    ] as const)
      crown(layer, x, y, 16, 8, LOOKS.autumn.blossom);
  });
  strew(2, 36, [0, 106, 100, 30], (x, y, index) => sprinkle(picture, x, y, 'autumn', index));
  return picture;
}
