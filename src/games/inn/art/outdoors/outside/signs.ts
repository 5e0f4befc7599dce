import { INK, Pixels, RAMPS } from '../../../../../artkit/pixels';
import { lantern, lanternString, LIT } from '../lamps';
import { inked } from '../plants';
import { shear } from '../texture';
import { blankView, site } from './site';

const { darkWood, gold, indigo, pink, plaster, red, stone, wood } = RAMPS;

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
    const [rim, board, letters] = level > 3 ? [gold[2], red[1], LIT.paper] : [red[2], LIT.paper, INK];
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
  const gate = new Pixels(32, 48);
  const pole = (x: number, top: number, height: number): void => {
    gate
      .rect(x, top, 1, height, red[3])
      .rect(x + 1, top, 1, height, red[2])
      .rect(x, top - 2, 2, 2, gold[3]);
  };
  // Pale silk, to stand clear of the red and green behind it.
  gate.polygon(
    [
      [2, 23],
      [16, 3],
      [30, 23],
    ],
    gold[3],
  );
  gate.polygon(
    [
      [6, 22],
      [16, 7],
      [26, 22],
    ],
    (x, y) => ((x + y) % 4 && (x - y) % 4 ? plaster[4] : red[3]),
  );
  gate.ellipse(16, 16, 3.5, 3.5, red[2]).ellipse(16, 16, 1.5, 1.5, gold[3]).ellipse(16, 3, 2.5, 2.5, pink[3]);
  for (const x of [2, 28]) {
    pole(x, 14, 32);
    gate.rect(x - 1, 46, 4, 2, stone[3]);
  }
  gate.rect(0, 22, 32, 2, red[2]).rect(0, 22, 32, 1, gold[3]);
  for (let swag = 0; swag < 4; swag++) {
    gate.stamp(4 + swag * 6, 24, ['ssssss', 'ssssss', '.ssss.'], { s: swag % 3 ? gold[4] : pink[3] });
  }
  inked(picture, (layer) => shear(layer, gate, ...site(-11, 5), 1));
  for (const along of [-14, 23]) for (const up of [22, 16]) lantern(picture, ...site(along, 5, up), 'medium');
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
