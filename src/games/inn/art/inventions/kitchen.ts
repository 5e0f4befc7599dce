import { Pixels, RAMPS, type Colour } from '../../../../artkit/pixels';
import { Iso } from '../indoors/Iso';
import { legs } from '../indoors/joinery';
import { bricks, panels, planks } from '../indoors/textures';
import { BRICK, STRAW } from '../indoors/tones';
import { crock, vessel, WARES, wineJar } from '../indoors/wares';
import { steaming } from './parts';

const { wood, darkWood, red, gold, jade, indigo, plaster, leaf, snow, stone, pink } = RAMPS;

/** A piston in a box, piped into the end of the stove. */
function bellows(): Iso {
  return new Iso()
    .box([0, 5, 2], [3, 3, 3], stone[2])
    .box([2, 1, 0], [10, 14, 10], panels(wood[2], wood[3], 10, 10), planks(wood[3], 14, 64))
    .side([12, 1, 0], 14, 10, (x) => (x === 2 || x === 11 ? gold[2] : null))
    .box([6, 15, 2], [1, 9, 1], wood[4])
    .box([6, 15, 7], [1, 9, 1], wood[4])
    .box([6, 24, 1], [1, 1, 9], red[3]);
}

function hearth(size: number, height: number): Iso {
  const mouth = (x: number, y: number): Colour | null =>
    y === 0 && x % 7 === 0 ? null : y > 3 ? gold[3] : y > 1 + (x % 2) ? red[3] : darkWood[0];
  return new Iso()
    .box([0, 0, 0], [size, size, height], bricks(BRICK[2], 6, 3), stone[3])
    .front([size / 2 - 4, size, 0], 8, 6, mouth);
}

function ironWok(): Iso {
  const wok = vessel({ radii: [7, 9, 11, 12, 13], glaze: stone[1], inside: stone[0], rim: stone[3] });
  wok.stamp(8, 6, ['...gyyrg....', '.yyrgyyyygr.', 'gyyyyprgyyyg', '..rgyyyyg...'], {
    g: leaf[3],
    y: gold[3],
    r: red[3],
    p: pink[3],
  });
  wok.line([18, 7], [25, 0], wood[3]).line([19, 7], [26, 0], wood[1]);
  return steaming(hearth(20, 9).stand([10, 10, 11], wok), [6, 10, 16]);
}

function steamer(): Iso {
  const tiers = Array.from({ length: 25 }, () => 8);
  const glaze = (x: number, z: number): Colour =>
    z > 24 ? STRAW[(x + z) % 2 ? 2 : 3] : z % 5 === 0 ? STRAW[0] : z % 5 === 4 ? STRAW[3] : STRAW[2];
  const stack = vessel({ radii: [...tiers, 8.6, 7.5, 6, 4, 2, 2], glaze, inside: red[2], rim: red[2] });
  return steaming(hearth(16, 8).stand([8, 8, 7], stack), [4, 10, 34], [11, 5, 32]);
}

function spiceRack(): Iso {
  const drawers = (x: number, y: number): Colour =>
    x % 6 === 0 || y % 5 === 0 ? darkWood[1] : x % 6 === 3 && y % 5 === 2 ? gold[3] : wood[2];
  const iso = new Iso().box([0, 0, 0], [25, 10, 16], wood[2], wood[3]).front([0, 10, 0], 25, 16, drawers);
  iso.box([0, 0, 16], [25, 1, 13], darkWood[3]).box([0, 0, 26], [25, 5, 1], wood[3]);
  [red[2], gold[3], leaf[3]].forEach((spice, index) => {
    const bowl = vessel({ radii: [2.6, 3.6, 4], glaze: snow[3], inside: spice, rim: spice });
    iso.stand([5 + index * 8, 6, 16], bowl);
    iso.stand([5 + index * 8, 3, 27], crock([jade[2], indigo[3], BRICK[3]][index]!, red[2]));
  });
  return iso;
}

function platter(food: Colour, garnish: Colour): Pixels {
  return new Pixels(14, 9)
    .ellipse(7, 5.5, 6, 2.8, snow[4])
    .ellipse(7, 4, 4, 2.8, (x, y) => ((x + y * 2) % 5 ? food : garnish))
    .outlined(red[0]);
}

function banquetKitchen(): Iso {
  const skirt = (x: number, y: number): Colour | null =>
    y === 6 ? (x % 2 ? gold[3] : null) : y === 4 ? gold[2] : red[x % 6 ? 2 : 1];
  const iso = legs(new Iso(), [1, 1], [50, 16], 4, darkWood[2]).box([0, 0, 3], [52, 18, 7], skirt, red[2]);
  const hamper = vessel({
    radii: Array.from({ length: 12 }, () => 5.5),
    glaze: (_, z) => (z % 4 === 3 ? gold[3] : darkWood[1]),
    inside: red[1],
  });
  return iso
    .stand([7, 8, 10], hamper)
    .stand([20, 4, 10], wineJar(jade[3]))
    .stand([18, 13, 9], platter(BRICK[2], BRICK[4]))
    .stand([32, 5, 9], platter(leaf[2], leaf[4]))
    .stand([32, 14, 9], platter(red[3], gold[3]))
    .stand([45, 4, 10], WARES.bowls)
    .stand([45, 13, 9], platter(pink[3], plaster[4]));
}

export const kitchen = { bellows, ironWok, steamer, spiceRack, banquetKitchen };
