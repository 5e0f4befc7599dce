import { RAMPS, type Sprite } from '../../../../artkit/pixels';
import { Iso } from './Iso';
import { shelving } from './joinery';
import { bricks, slats } from './textures';
import { BRICK, chance } from './tones';
import { basket, crock, sack, WARES, wineJar } from './wares';

const { wood, gold, jade, indigo, plaster, earth, snow, stone, red } = RAMPS;

function rack(): Iso {
  const iso = shelving(new Iso(), wood[2], 35, [
    [3, [wineJar(earth[2], 'large'), basket(5, 6, red[2]), wineJar(BRICK[2], 'large')]],
    [16, [crock(jade[2]), WARES.cabbage, WARES.cabbage, crock(BRICK[2], gold[3]), WARES.gourd]],
    [27, [wineJar(indigo[3]), WARES.bowls, basket(4, 4, gold[3]), WARES.flask, wineJar(earth[3])]],
  ]);
  return iso.stand([8, 12, 0], sack(plaster[2], plaster[4])).stand([36, 12, 0], sack(earth[4], gold[3]));
}

function cellar(): Iso {
  const iso = new Iso().box([1, 2, 0], [30, 29, 4], bricks(stone[3], 8, 4), (u, v) =>
    chance(u >> 2, v >> 2) > 0.6 ? snow[2] : stone[2],
  );
  iso.top([5, 6, 4], 22, 21, (u, v) => (Math.min(u, v) > 9 ? indigo[0] : u < v ? indigo[1] : indigo[2]));
  // The lid stands open against the wall, with icicles along its brace.
  iso
    .box([4, 1, 4], [24, 2, 19], slats(wood[2], 4))
    .front([4, 3, 8], 24, 2, stone[1])
    .front([4, 3, 18], 24, 2, stone[1]);
  iso.front([4, 3, 17], 24, 6, (x, y) => (y < [2, 5, 1, 1, 3, 1, 6][x % 7]! ? snow[y ? 2 : 4] : null));
  for (const u of [8, 14]) iso.box([u, 7, 1], [1, 1, 10], wood[3]);
  for (const z of [3, 7]) iso.box([8, 7, z], [7, 1, 1], wood[3]);
  for (const [u, v, z] of [
    [23, 6, 4],
    [23, 16, 4],
    [23, 7, 10],
  ] as const) {
    iso.box(
      [u, v, z],
      [7, 7, 6],
      (x, y) => (x + y === 4 ? snow[4] : y === 5 ? indigo[2] : indigo[4]),
      snow[4],
    );
  }
  return iso.front([1, 31, 0], 30, 4, (x, y) => (y < [1, 3, 1, 0, 2][x % 5]! ? snow[4] : null));
}

export const storageProps: Sprite[] = [
  rack().sprite('prop/rack'),
  cellar().sprite('prop/cellar'),
  new Iso().stand([8, 8, -1], basket(10, 7)).sprite('prop/bin', 'bare'),
];
