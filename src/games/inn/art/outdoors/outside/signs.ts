import { INK, Pixels, RAMPS } from '../../kit';
import { lantern, lanternString } from '../lamps';
import { inked } from '../plants';
import { shear } from '../texture';
import { blankView, site } from './site';

const { darkWood, gold, indigo, jade, pink, plaster, red, stone, wood } = RAMPS;

// prettier-ignore
const YUE = [
  '..#...#.#..',
  '..#..#...#.',
  '..#.#.....#',
  '#.##.#####.',
  '#.#..#...#.',
  '#.#..#...#.',
  '..#..#####.',
  '..#...#.#..',
  '..#...#.#..',
  '..#..#..#.#',
  '..#.#...###',
];
// prettier-ignore
const LAI = [
  '.....#.....',
  '###########',
  '.....#.....',
  '..#..#..#..',
  '..#..#..#..',
  '.#.#.#.#.#.',
  '#...###...#',
  '...#.#.#...',
  '..#..#..#..',
  '##...#...##',
  '.....#.....',
];
// prettier-ignore
const WINE = [
  '#..########',
  '.#...#.#...',
  '...#######.',
  '#..#.#.#.#.',
  '.#.#.#.#.#.',
  '...##..###.',
  '...#.....#.',
  '.#.#######.',
  '.#.#.....#.',
  '#..#######.',
];

/** The wine flag at first, then the inn's name. It faces the viewer so that it can be read. */
export function signpost(picture: Pixels, level: number): void {
  const timber = level > 3 ? red : wood;
  inked(picture, (layer) => {
    layer.rect(4, 72, 1, 46, timber[3]).rect(5, 72, 1, 46, timber[1]).rect(3, 116, 4, 3, stone[3]);
    layer.rect(2, 74, 23, 1, timber[2]);
    if (level === 1) {
      layer.polygon(
        [
          [8, 76],
          [23, 76],
          [23, 98],
          [20, 94],
          [17, 99],
          [14, 94],
          [11, 97],
          [8, 94],
        ],
        (_, y) => (y < 79 || y > 92 ? indigo[2] : plaster[3]),
      );
      layer.stamp(10, 81, WINE, { '#': red[1] });
      return;
    }
    const [rim, board, letters] = level > 3 ? [gold[2], red[1], gold[4]] : [red[2], plaster[4], INK];
    layer
      .rect(8, 77, 15, 28, rim)
      .rect(9, 78, 13, 26, board)
      .rect(10, 75, 1, 2, gold[1])
      .rect(20, 75, 1, 2, gold[1]);
    layer.stamp(10, 79, YUE, { '#': letters }).stamp(10, 92, LAI, { '#': letters });
    layer.rect(4, 70, 2, 2, gold[3]).rect(15, 105, 1, 3, red[2]);
  });
}

/** The scaffold of poles and silk that a Song wine house raised before its door. */
export function festiveGate(picture: Pixels): void {
  const gate = new Pixels(28, 52);
  for (const [inset, y] of [
    [8, 10],
    [4, 18],
    [0, 26],
  ] as const) {
    const width = 28 - inset * 2;
    gate.rect(inset + 2, y, width - 4, 8, (x, down) =>
      y < 26 && ((x + down) % 4 === 0 || (x - down + 40) % 4 === 0) ? gold[3] : y < 26 ? red[1] : null,
    );
    for (const x of [inset + 1, 25 - inset])
      gate
        .rect(x, y - 4, 1, inset ? 12 : 30, red[3])
        .rect(x + 1, y - 4, 1, inset ? 12 : 30, red[1])
        .rect(x, y - 5, 2, 2, gold[3]);
    gate.rect(inset, y, width, 2, red[2]).rect(inset, y, width, 1, gold[3]);
    for (let x = 0; x < width; x += 4)
      gate.stamp(inset + x, y + 2, ['ssss', '.ss.'], { s: x % 8 ? pink[3] : jade[3] });
  }
  gate
    .polygon(
      [
        [10, 10],
        [14, 3],
        [18, 10],
      ],
      red[2],
    )
    .ellipse(14, 6, 2, 2, pink[3])
    .rect(13, 1, 2, 3, gold[3]);
  gate.rect(0, 50, 4, 2, stone[3]).rect(24, 50, 4, 2, stone[3]);
  inked(picture, (layer) => shear(layer, gate, ...site(-10, 6), 1));
  for (const along of [-13, 20])
    for (const up of [25, 20, 15]) lantern(picture, ...site(along, 6, up), 'small');
}

export function bunting(): Pixels {
  const picture = blankView();
  for (const [x, foot] of [
    [2, 140],
    [68, 173],
  ] as const) {
    for (const [poleX, poleFoot] of [
      [x + 26, foot - 9],
      [x, foot],
    ] as const) {
      picture.rect(poleX, poleFoot - 23, 1, 23, red[2]).rect(poleX + 1, poleFoot - 23, 1, 23, darkWood[1]);
      picture.stamp(poleX, poleFoot - 27, ['dgg..', 'dgggg', 'dgg..', 'd....'], {
        d: darkWood[1],
        g: gold[3],
      });
    }
    lanternString(picture, [x + 1, foot - 22], [x + 26, foot - 31]);
  }
  return picture;
}
