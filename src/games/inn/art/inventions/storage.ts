import { RAMPS, type Colour, type Pixels } from '../../../../artkit/pixels';
import { Iso } from '../indoors/Iso';
import { BRICK } from '../indoors/tones';
import { crock, vessel } from '../indoors/wares';

const { darkWood, red, gold, plaster, earth, leaf, tile, stone, indigo } = RAMPS;

/** The lid sits in a gutter of water, which keeps the air out. */
function pickleJar(glaze: Colour): Pixels {
  const radii = [4, 5, 6, 6.5, 7, 7.5, 8, 8, 8, 7.5, 7, 6, 4.5, 4.5, 6, 4, 4, 3.4, 2.4];
  return vessel({ radii, glaze: (_, z) => (z === 14 ? stone[4] : glaze), inside: glaze }).stamp(
    5,
    15,
    ['..r..', '.rrr.', 'rryrr', '.rrr.', '..r..'],
    { r: red[2], y: gold[4] },
  );
}

function pickling(): Iso {
  return new Iso()
    .stand([7, 7, 0], pickleJar(earth[2]))
    .stand([21, 8, 0], pickleJar(tile[3]))
    .stand([8, 20, 0], pickleJar(BRICK[2]))
    .stand([20, 20, 0], crock(plaster[3], leaf[3]));
}

/** A strongbox, open on bundles of notes. */
function paperMoney(): Iso {
  const banded = (x: number, y: number): Colour =>
    x % 11 === 3 || x % 11 === 4 ? gold[y % 3 ? 2 : 4] : red[1];
  const iso = new Iso()
    .box([0, 0, 10], [2, 19, 12], gold[2])
    .side([2, 1, 11], 17, 10, indigo[1])
    .box([0, 0, 0], [12, 19, 10], red[1], (u, v) => (u % 11 && v % 18 ? darkWood[0] : gold[2]))
    .side([12, 0, 0], 19, 10, banded)
    .side([13, 8, 4], 4, 5, (x, y) => (x === 1 && y > 1 && y < 4 ? darkWood[0] : gold[3]));
  [5, 2, 3].forEach((height, index) =>
    iso.box(
      [3, 1 + index * 6, 10],
      [8, 5, height],
      (x, y) => (x === 4 ? red[2] : plaster[y % 2 ? 2 : 4]),
      (u, v) => (u === 4 ? red[2] : v === 2 && u % 7 ? indigo[3] : plaster[4]),
    ),
  );
  return iso;
}

export const storage = { pickling, paperMoney };
