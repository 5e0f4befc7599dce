import { Pixels, RAMPS, type Colour, type Sprite } from '../../../../artkit/pixels';
import { charm } from './hangings';
import { Iso, paintOf } from './Iso';
import { legs } from './joinery';
import { panels, planks, slats } from './textures';
import { BRICK, byLevel, LEVELS, STRAW, tone, type Level } from './tones';
import { vessel, WARES, wineJar } from './wares';

const { wood, darkWood, red, gold, jade, indigo, plaster, earth, leaf, snow, tile } = RAMPS;

function table(level: Level): Iso {
  const frame = byLevel(level, wood[2], darkWood[3], darkWood[2]);
  const iso = legs(new Iso(), [1, 1], [14, 14], 7, frame);
  if (level > 1) iso.box([2, 2, 5], [12, 12, 2], level === 3 ? gold[2] : tone(frame, -1));
  return iso.box([0, 0, 7], [16, 16, 2], level === 3 ? red[1] : tone(frame, -1), (u, v) => {
    const inset = Math.min(u, v, 15 - u, 15 - v);
    if (level === 1) return tone(wood[2], v % 4 === 0 && v ? -2 : v === 6 && u > 8 && u < 13 ? -1 : 0);
    if (level === 2)
      return inset < 2 ? darkWood[3] : inset === 2 ? wood[1] : tone(wood[4], v % 4 === 1 ? -1 : 0);
    return inset === 1
      ? gold[3]
      : inset === 0
        ? red[2]
        : inset < 4
          ? darkWood[1]
          : u + v > 10 && u + v < 14
            ? darkWood[3]
            : darkWood[2];
  });
}

function stool(level: Level): Iso {
  if (level === 3) {
    const glaze = (x: number, z: number): Colour => (z === 2 && x % 2 ? gold[3] : jade[2]);
    return new Iso().stand(
      [8, 8, -1],
      vessel({ radii: [4, 5, 5.4, 5.4, 5], glaze, inside: jade[3], rim: gold[3] }),
    );
  }
  const frame = level === 1 ? tone(leaf[2], 1) : darkWood[3];
  const seat = (u: number, v: number): Colour =>
    level === 2 && u > 0 && v > 0 && u < 7 && v < 7 ? red[2] : tone(frame, v % 3 === 2 ? -1 : 1);
  return legs(new Iso(), [4, 4], [8, 8], 3, frame).box([4, 4, 3], [8, 8, 1], frame, seat);
}

function counter(level: Level): Iso {
  const body = byLevel(
    level,
    slats(wood[2], 4),
    panels(darkWood[3], wood[3], 10, 9),
    panels(red[2], red[1], 10, 9, gold[4]),
  );
  const iso = new Iso().box([2, 1, 0], [13, 30, 8], body);
  iso.box(
    [1, 0, 8],
    [15, 32, 2],
    byLevel(level, wood[2], darkWood[3], gold[2]),
    byLevel(level, planks(wood[3], 32, 5, -1), wood[2], darkWood[2]),
  );
  // The abacus, then the open ledger.
  iso.box([5, 9, 10], [9, 11, 1], darkWood[1], (u, v) =>
    u % 8 === 0 || v % 10 === 0 || u === 3 ? red[1] : v % 2 ? gold[4] : darkWood[0],
  );
  iso.box([3, 22, 10], [6, 8, 1], indigo[2], (u, v) =>
    v === 4 || (v % 2 === 0 && u > 1 && u < 5) ? plaster[1] : plaster[4],
  );
  iso.stand([12, 4, 10], wineJar(byLevel(level, earth[2], tile[3], jade[3])));
  return iso.stand([13, 27, 10], byLevel(level, WARES.cup, WARES.flask, WARES.ingot));
}

function hatch(): Iso {
  const iso = new Iso().box([1, 0, 0], [30, 14, 10], panels(wood[2], wood[3], 10, 10, wood[1]));
  iso.box([0, 0, 10], [32, 16, 2], wood[2], planks(wood[4], 5, 64, -2));
  return iso.front([22, 16, 5], 6, 7, (_, y) => (y === 4 ? indigo[2] : snow[3]));
}

function stairs(): Iso {
  const iso = new Iso();
  const heightAt = (step: number): number => 24 - step * 3;
  const banister = (u: number): void => {
    for (let step = 0; step < 8; step++) {
      if (step % 2) iso.box([u, step * 4 + 1, heightAt(step)], [1, 1, 10], wood[1]);
    }
    for (const [drop, colour] of [red[3], red[2], red[2], red[0]].entries())
      iso.pixels.line(iso.at([u, 1, 35 - drop]), iso.at([u, 30, 14 - drop]), colour);
    iso.box([u - 1, 0, 24], [2, 2, 13], red[2], gold[3]);
    iso.box([u - 1, 29, 0], [3, 3, 15], red[2]).box([u - 1, 29, 15], [3, 3, 2], gold[2]);
  };
  for (let step = 0; step < 8; step++) {
    const height = heightAt(step);
    iso.box([1, step * 4, 0], [30, 4, height], (_, y) => (y === 0 ? wood[2] : wood[1]), wood[3]);
    iso.side([31, step * 4, 0], 4, height, (x, y) => (y < 2 ? wood[2] : x === 0 ? darkWood[1] : darkWood[3]));
    iso.top([8, step * 4, height], 16, 4, (u) => (u % 15 ? jade[2] : gold[3]));
    iso.front([8, step * 4 + 4, height - 3], 16, 3, (u) => (u % 15 ? jade[1] : gold[1]));
  }
  iso.side([31, 2, 1], 10, 12, panels(wood[2], darkWood[2], 10, 12, gold[3]));
  banister(1);
  banister(30);
  return iso;
}

function wineShelf(): Iso {
  const iso = new Iso()
    .box([0, 0, 0], [2, 48, 32], slats(darkWood[3], 6))
    .box([0, 0, 0], [9, 2, 32], wood[2]);
  iso.box([0, 0, 0], [10, 48, 2], wood[2]);
  for (const v of [9, 21]) iso.stand([7, v, 2], wineJar(v === 9 ? earth[2] : darkWood[3], 'large'));
  iso.stand([7, 36, 2], wineJar(BRICK[2], 'large')).box([0, 0, 17], [8, 48, 2], wood[3]);
  const jars = [wineJar(jade[2]), WARES.flask, wineJar(earth[3]), wineJar(indigo[3]), WARES.gourd];
  jars.forEach((jar, index) => iso.stand([6, 7 + index * 8, 19], jar));
  iso
    .box([7, 46, 0], [2, 2, 32], wood[2])
    .box([0, 46, 0], [2, 2, 32], wood[2])
    .box([0, 0, 32], [5, 48, 2], wood[2]);
  return iso.box([0, 46, 32], [9, 2, 2], wood[2]).side([9, 38, 21], 13, 13, paintOf(charm('wine')));
}

function plant(): Iso {
  const pine = new Pixels(24, 22);
  for (const x of [0, 1])
    pine.line([11 + x, 21], [14 + x, 14], wood[2 - x]!).line([14 + x, 14], [10 + x, 6], wood[2 - x]!);
  pine.line([12, 15], [5, 13], wood[1]);
  for (const [x, y, reach] of [
    [18, 10, 5],
    [6, 12, 5],
    [11, 5, 7],
  ] as const) {
    pine.ellipse(x, y, reach, 3.4, leaf[1]).ellipse(x - 0.5, y - 1, reach - 0.6, 2.4, leaf[2]);
    pine.ellipse(x - 1.5, y - 2, reach - 2, 1.5, (a, b) => ((a + b * 2) % 4 ? leaf[3] : leaf[4]));
  }
  const pot = vessel({
    radii: [4, 4, 5, 6, 6, 6, 6, 7],
    glaze: (x, z) => (z === 1 || (z > 2 && z < 5 && x % 3 === 0) ? indigo[2] : snow[3]),
    inside: STRAW[0],
  });
  return new Iso().stand([8, 8, 0], pot).stand([8, 8, 11], pine);
}

export const lobbyProps: Sprite[] = [
  ...LEVELS.flatMap((level) => [
    table(level).sprite(`prop/table/${level}`),
    stool(level).sprite(`prop/stool/${level}`),
    counter(level).sprite(`prop/counter/${level}`),
  ]),
  hatch().sprite('prop/hatch'),
  stairs().sprite('prop/stairs'),
  wineShelf().sprite('prop/wineShelf'),
  plant().sprite('prop/plant'),
];
