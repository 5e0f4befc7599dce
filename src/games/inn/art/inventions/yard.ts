import { Pixels, RAMPS, type Colour } from '../../../../artkit/pixels';
import { Iso, paintOf } from '../indoors/Iso';
import { bricks, planks, slats } from '../indoors/textures';
import { BRICK, chance, STRAW, tone } from '../indoors/tones';
import { sack, vessel, wineJar } from '../indoors/wares';
import { rod, slope, wheel } from './parts';

const { wood, darkWood, red, gold, indigo, plaster, earth, leaf, snow, stone } = RAMPS;

function compost(): Iso {
  const boards = (_: number, y: number): Colour => (y % 3 === 2 ? darkWood[1] : wood[2]);
  const heap = new Pixels(22, 14).ellipse(11, 9, 10, 7, (x, y) => {
    const scrap = chance(x >> 1, y);
    if (y > 12 - Math.abs(x - 11) / 3) return null;
    return scrap > 0.88 ? leaf[3] : scrap > 0.76 ? STRAW[2] : earth[x + y > 19 ? 1 : 2];
  });
  const iso = new Iso().box([0, 0, 0], [20, 14, 7], boards, earth[1]).stand([10, 7, 3], heap);
  for (const [u, v] of [
    [18, 0],
    [0, 12],
    [18, 12],
  ] as const)
    iso.box([u, v, 0], [2, 2, 9], wood[3]);
  return rod(iso, [12, 6, 12], [15, 2, 26], wood[4]);
}

/** A lean-to of oiled paper on a warmed brick bed, with the shadows of plants inside. */
function greenhouse(): Iso {
  const paper = (x: number, up: number): Colour => {
    if (x % 7 === 0) return wood[1];
    return up < 6 - Math.abs((x % 7) - 3.5) * 1.5 ? leaf[(x + up) % 3 ? 3 : 2] : plaster[4];
  };
  const iso = new Iso().box([0, 0, 0], [22, 29, 5], bricks(BRICK[2], 6, 3));
  iso.side([22, 0, 5], 29, 11, (x, y) => tone(paper(x, 10 - y), -1));
  iso.front([0, 29, 5], 22, 19, (x, y) => (y < (x * 8) / 22 ? null : y === 9 ? wood[1] : paper(x, 18 - y)));
  iso.front([7, 29, 0], 8, 15, (x, y) => (x % 7 === 0 || y === 0 ? wood[1] : STRAW[y % 2 ? 2 : 1]));
  slope(iso, [0, 0, 24], [23, 29, 8], (down, along) =>
    along % 7 === 0 || down % 11 === 0 ? wood[2] : plaster[down < 11 ? 4 : 3],
  );
  return iso.box([-1, -1, 23], [4, 31, 3], STRAW[2], (_, v) => STRAW[v % 7 === 4 ? 1 : 3]);
}

function cart(): Iso {
  const disc = paintOf(wheel(6, darkWood[1], wood[3], wood[1]));
  const iso = new Iso()
    .side([1, 15, 0], 12, 12, disc)
    .box([1, 0, 5], [17, 28, 6], slats(wood[3], 5), wood[1]);
  iso.box([3, 2, 11], [12, 9, 8], planks(wood[2], 4, 64), wood[3]);
  iso.stand([7, 16, 10], sack(plaster[2], plaster[4])).stand([13, 22, 10], wineJar(earth[2], 'large'));
  iso.box([1, 27, 5], [17, 1, 7], slats(wood[3], 4)).box([17, 0, 5], [1, 28, 7], slats(wood[3], 5));
  for (const v of [1, 15]) for (const u of [19, 20]) iso.side([u, v, 0], 12, 12, disc);
  for (const u of [4, 14]) {
    rod(iso, [u, 28, 6], [u, 37, 1], wood[3]);
    rod(iso, [u, 28, 5], [u, 37, 0], wood[1]);
  }
  return iso;
}

function pigeon(coat: Colour): Pixels {
  return new Pixels(9, 7)
    .stamp(1, 1, ['.cc....', 'ykc....', '.cccssc', '.ccsss.', '..r....'], {
      c: coat,
      s: tone(coat, -3),
      y: gold[2],
      k: stone[0],
      r: red[2],
    })
    .outlined(stone[0]);
}

function pigeons(): Iso {
  const holes = (x: number, y: number): Colour => {
    const [across, down] = [x % 7, y % 7];
    if (down === 6) return wood[1];
    return across > 1 && across < 5 && down > (across === 3 ? 1 : 2) ? darkWood[0] : wood[4];
  };
  const iso = new Iso().box([4, 3, 0], [6, 6, 2], stone[3]).box([6, 5, 2], [2, 2, 24], wood[2]);
  iso.box([-2, 0, 26], [18, 14, 1], wood[2]).box([0, 1, 27], [14, 8, 14], holes);
  for (let step = 0; step < 5; step++)
    iso.box([step * 2 - 2, step - 1, 41 + step * 2], [18 - step * 4, 12 - step * 2, 2], (x) =>
      tone(red[2], x % 3 ? 0 : -2),
    );
  return iso.stand([7, 5, 50], pigeon(snow[4])).stand([2, 14, 26], pigeon(snow[2]).mirrored());
}

/** The wheel stands in a stone race, and its axle turns the millstone behind it. */
function waterwheel(): Iso {
  const iso = new Iso().box([-3, 2, 0], [13, 13, 6], bricks(stone[3], 7, 3), plaster[4]);
  for (const [z, radius] of [
    [6, 8],
    [9, 6.5],
  ] as const)
    iso.stand([3, 9, z], vessel({ radii: [radius, radius, radius], glaze: stone[2], inside: stone[3] }));
  iso.box([2, 8, 12], [2, 2, 3], wood[2]).box([2, 8, 15], [18, 2, 1], wood[1]);
  iso.box([16, -2, 0], [14, 40, 3], bricks(stone[3], 7, 3), (u, v) => {
    if (u < 2 || u > 11 || v < 2 || v > 37) return stone[3];
    return (u * 5 + v) % 11 < 2 ? snow[4] : indigo[u < 4 ? 2 : 3];
  });
  const rim = (colour: Colour): Pixels => wheel(13, colour, tone(colour, -1), null);
  iso.side([20, 2, 2], 26, 26, paintOf(rim(wood[1])));
  for (let paddle = 0; paddle < 12; paddle++) {
    const angle = (paddle * Math.PI) / 6;
    const [v, z] = [Math.round(14 + 12 * Math.cos(angle)), Math.round(14 + 12 * Math.sin(angle))];
    iso.box([20, v, z], [5, 1, 2], wood[2]);
  }
  iso.side([25, 2, 2], 26, 26, paintOf(rim(wood[3]))).box([25, 14, 14], [3, 2, 2], stone[1]);
  return iso.side([27, 8, 3], 18, 3, (x, y) => (y + (x % 3) > 1 ? snow[y === 2 ? 2 : 4] : null));
}

const BLADES = [
  '..w.. ..w.. .wws. .wws. ..s.. .rrr. .rrr. .r.r.',
  '...w. ..ww. .wws. .wws. .wws. .wws. ..ws. .yyy.',
  'w.w.w w.w.s w.w.s wwwss ..s.. ..y.. ..r..',
  '..w.. w.w.. wwws. wwss. wws.. w.y..',
];

function armoury(): Iso {
  const iso = new Iso().box([0, 0, 0], [8, 30, 2], darkWood[3]).box([2, 0, 2], [2, 2, 20], red[2], gold[3]);
  iso.box([2, 2, 17], [2, 26, 2], red[2]).box([2, 2, 7], [2, 26, 2], red[2]);
  iso.box([2, 28, 2], [2, 2, 20], red[2], gold[3]);
  BLADES.forEach((blade, index) => {
    const [x, y] = iso.at([6, 6 + index * 6, 2]);
    iso.pixels.rect(x, y - 27, 1, 27, wood[3]).rect(x + 1, y - 25, 1, 25, darkWood[1]);
    iso.pixels.stamp(x - 2, y - 32, blade.split(' '), { w: snow[4], s: stone[2], r: red[2], y: gold[3] });
  });
  return iso;
}

export const yard = { compost, greenhouse, cart, pigeons, waterwheel, armoury };
