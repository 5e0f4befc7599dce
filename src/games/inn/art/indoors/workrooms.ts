import { RAMPS, type Paint } from '../../../../artkit/pixels';
import { BINS, PROPS } from '../../content/floorPlan';
import { Floor, FLOOR_DEPTH, FLOOR_WIDTH } from './Floor';
import { bareBricks, charm, cobweb, couplet, menu, notice, sieve } from './hangings';
import { curtainDoor, latticeWindow, plankDoor, wainscot } from './openings';
import type { Interior } from './shell';
import { bricks, flagstones, inlaidTiles, parquet, planks, slats } from './textures';
import { BRICK, byLevel, STRAW, tone, type Level } from './tones';
import { Wall } from './Wall';
import { crock, vase, WARES, wineJar } from './wares';

const { wood, red, indigo, gold, jade, plaster, stone, earth, tile, leaf, snow, darkWood } = RAMPS;
const { garlic, chillies, corn, herbs, ham, fish, sausages, ladle, cleaver, pan, gourd, bowls, flask, hat } =
  WARES;

function kitchenFloor(level: Level): Floor {
  const floor = new Floor(
    byLevel(
      level,
      flagstones(earth[4]),
      bricks(tone(plaster[2], 1), 16, 16),
      inlaidTiles(plaster[3], indigo[3]),
    ),
  );
  const hearth = byLevel(level, stone[3], BRICK[3], tile[3]);
  if (level > 1) floor.border(0, 6, level === 2 ? BRICK[3] : indigo[2], level === 2 ? BRICK[2] : snow[3]);
  floor.shade([55, 43, 115, 51], -3).lay([56, 44, 113, 49], bricks(hearth, 14, 8, tone(hearth, -2)));
  for (const u of [72, 88, 136, 152]) floor.blot(u, 82, 6, 5, -1);
  if (level === 3)
    floor.rug([84, 106, 56, 48], indigo[2], indigo[1], snow[3]).rug([5, 140, 22, 24], red[2], red[1]);
  else floor.mat([88, 108, 48, 44], level === 1 ? earth[2] : indigo[2]).mat([4, 140, 18, 24], red[1]);
  floor.blot(22, 34, 7, 5, -1).blot(31, 40, 3, 2, -1).strew(128, 24, wood[3], 3).strew(152, 172, leaf[3], 2);
  if (level === 1) floor.strew(50, 120, STRAW[3], 5).strew(186, 60, STRAW[3], 5);
  floor.mat([172, 4, 24, 18], red[1]);
  // The drain, by the water jar.
  floor.lay([20, 50, 12, 12], (x, y) => (x > 1 && x < 10 && y > 1 && y < 10 && x % 3 ? stone[0] : stone[2]));
  return floor.sunbeam([16, 46, 26, 24], 'window').shadows(PROPS.kitchen);
}

export function kitchen(level: Level): Interior {
  const dado: Paint = byLevel(
    level,
    bricks(BRICK[2], 8, 4),
    bricks(tile[3], 8, 4, tile[4]),
    inlaidTiles(snow[3], indigo[2]),
  );
  const left = new Wall(FLOOR_DEPTH, level, dado).posts(3, 72, 189).set(40, curtainDoor(level, 'lobby'));
  left
    .hang(136, latticeWindow(level, 30), 15)
    .hang(15, sieve(), 20)
    .pegs(26, 9, [corn, garlic, chillies, corn]);
  left.shelf(80, 21, [crock(earth[3]), flask, crock(jade[2]), level > 1 ? wineJar(indigo[2]) : bowls]);
  left.pegs(80, 31, level > 1 ? [ladle, pan, cleaver, ladle] : [ladle, cleaver]).pegs(154, 22, [gourd]);
  const right = new Wall(FLOOR_WIDTH, level, dado).posts(3, 98, 205).set(184, plankDoor(level));
  right
    .hang(140, latticeWindow(level, 26, 22), 13)
    .pegs(104, 12, [garlic, chillies])
    .pegs(104, 29, [herbs, fish]);
  right.pegs(
    30,
    9,
    byLevel(
      level,
      [fish, herbs, garlic],
      [ham, sausages, fish, fish, herbs],
      [ham, ham, sausages, fish, sausages, ham],
    ),
  );
  // The Kitchen God's place.
  right.hang(16, charm('luck'), 17).shelf(8, 38, [WARES.bun, WARES.cup, WARES.bun]);
  if (level === 1) {
    right.set(182, bareBricks(), 10).set(70, bareBricks(), 9);
    left.set(172, bareBricks(), 33);
  } else right.hang(185, menu(level, 4), 7);
  return { floor: kitchenFloor(level), left, right };
}

function storageFloor(level: Level): Floor {
  const floor = new Floor(
    byLevel(level, flagstones(earth[4]), planks(wood[3], 8, 64), inlaidTiles(plaster[2], red[2])),
  );
  if (level === 3) floor.border(0, 7, darkWood[3], gold[2]);
  // Boards keep each row of baskets off the ground.
  for (const y of new Set(BINS.map((bin) => bin.y))) {
    const row = [44, y * 16 - 2, 152, 20] as const;
    if (level === 1) floor.shade([45, row[1] + 1, 152, 20], -3).lay(row, planks(tone(wood[2], 1), 5, 38, -3));
    else if (level === 2) floor.mat(row, indigo[2], tone(jade[3], -1));
    else floor.mat(row, gold[2], darkWood[3]).lay([46, row[1] + 2, 148, 16], parquet(darkWood[3]));
  }
  if (level < 3) floor.strew(26, 70, STRAW[3], 5).strew(120, 114, plaster[4], 1).strew(90, 28, STRAW[3], 5);
  if (level === 1) floor.strew(180, 112, STRAW[3], 5).strew(24, 180, STRAW[3], 5);
  for (const v of [28, 140]) floor.mat([4, v, 18, 24], v < 100 ? indigo[2] : red[1]);
  return floor.sunbeam([18, 86, 22, 22], 'window').shadows(BINS);
}

export function storage(level: Level): Interior {
  const dado = byLevel(level, bricks(stone[2], 12, 5), bricks(stone[3], 12, 5), wainscot(3));
  const paper = byLevel(level, slats(wood[3], 8), plaster[3], plaster[4]);
  const left = new Wall(FLOOR_DEPTH, level, dado, paper).posts(3, 74, 118, 189);
  left
    .set(40, curtainDoor(level, 'lobby'))
    .set(152, curtainDoor(level, 'kitchen'))
    .hang(96, latticeWindow(level, 26, 18), 11);
  left
    .shelf(81, 44, [crock(BRICK[2]), WARES.cat, crock(tile[3])])
    .hang(15, notice(), 22)
    .pegs(170, 18, [hat]);
  left.pegs(24, 9, [herbs, corn, herbs, garlic]).pegs(138, 9, [chillies, corn, chillies]);
  const right = new Wall(FLOOR_WIDTH, level, dado, paper)
    .posts(3, 88, 152, 205)
    .hang(178, latticeWindow(level, 26, 18), 13);
  right.hang(17, sieve(), 14).pegs(10, 33, [gourd, ladle]);
  right.pegs(
    32,
    10,
    level === 1 ? [corn, garlic, corn, herbs] : [ham, sausages, corn, ham, garlic, sausages],
  );
  right.pegs(100, 10, level === 1 ? [fish, chillies, fish] : [fish, fish, chillies, herbs, fish]);
  // These are covered once the racks are built, and keep the wall from looking bare until then.
  right.hang(46, charm('rice'), 28).hang(66, notice(), 27).hang(120, menu(level, 4), 28);
  if (level === 1) right.set(14, cobweb(), 6).set(163, cobweb(), 33);
  else right.shelf(164, 44, [wineJar(earth[2]), level === 3 ? vase() : flask, wineJar(jade[2])]);
  if (level === 3) left.hang(60, couplet(), 31).hang(132, couplet(), 31);
  return { floor: storageFloor(level), left, right };
}
