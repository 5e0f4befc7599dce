import { INK, Pixels, RAMPS } from '../../../../../artkit/pixels';
import { FLOOR } from '../../../content/floorPlan';
import { lantern, lattice, lightsOf } from '../lamps';
import { FAR_BLUE, MID_GREEN, pagoda, peak } from '../peaks';
import { bamboo, crown, inked } from '../plants';
import { LOOKS, type Season } from '../seasons';
import { shear, strew, swell, tone, wrap } from '../texture';
import { blankYard, CORNER_X, CORNER_Y } from './floor';

const { darkWood, gold, jade, leaf, plaster, red, snow, stone, tile, wood } = RAMPS;
const [LEFT_LENGTH, RIGHT_LENGTH] = [FLOOR.depth * 16, FLOOR.width * 16];
const GATE_X = LEFT_LENGTH - 5.5 * 16;

/** Whitewash between a tiled cap and a footing of stone. */
function plastered(length: number, height: number, cap: number, shade: number, season: Season): Pixels {
  return new Pixels(length, height).rect(0, 0, length, height, (x, y) => {
    if (season === 'winter' && y < cap - 4 + swell(x / 5, 1) * 3) return snow[y < 2 ? 4 : 3];
    if (y < 3) return tile[[4, 2, 0][y]!]!;
    if (y < cap - 1) return tile[[3, 2, 2, 1][wrap(x + (shade ? -1 : 1) * (y >> 1), 4)]!]!;
    if (y < cap + 1) return x % 4 < 2 ? tile[y < cap ? 4 : 2] : tile[0];
    if (y < cap + 4) return tone(plaster, y === cap + 1 ? 0 : 2 - shade);
    const course = y - height + 8;
    if (course >= 0)
      return tone(
        stone,
        course % 4 === 3 || (x + (course >> 2) * 6) % 12 === 0 ? 1 : 3 - (course % 4 ? shade : 0),
      );
    return tone(plaster, 4 - shade - (swell(x / 9, y / 6) + course / 22 > 0.3 ? 1 : 0));
  });
}

function innWall(season: Season): Pixels {
  const wall = plastered(LEFT_LENGTH, 64, 11, 1, season);
  wall.rect(0, 14, LEFT_LENGTH, 3, (_, y) => wood[y === 14 ? 2 : 1]);
  for (const x of [0, 44, 78, 132, 188])
    wall.rect(x, 13, 4, 49, (atX) => wood[[3, 2, 2, 1][atX - x]!]!).rect(x - 1, 60, 6, 4, stone[3]);
  for (const x of [13, 148]) {
    lattice(wall, x, 25, 22, 21, darkWood[2]);
    wall.rect(x - 2, 46, 26, 2, wood[2]).rect(x - 1, 48, 24, 1, plaster[1]);
  }
  // Chillies, garlic and persimmons hung up to dry.
  [red, plaster, gold].forEach((ramp, index) => {
    const x = 54 + index * 8;
    wall.rect(x + 1, 17, 1, 20, wood[1]);
    for (let y = 21; y < 38 + (index % 2) * 5; y += 4)
      wall.stamp(x - (y % 8 > 3 ? 1 : 0), y, ['.lm.', 'lmmd', '.dd.'], {
        l: ramp[4],
        m: ramp[index === 1 ? 4 : 2],
        d: ramp[1],
      });
  });
  wall
    .ellipse(GATE_X, 46, 18, 22, stone[1])
    .ellipse(GATE_X, 46, 17, 21, (x, y) => stone[wrap(Math.atan2(y - 46, x - GATE_X), 0.4) < 0.07 ? 2 : 4]);
  wall.ellipse(GATE_X, 46, 14, 18.5, stone[1]).ellipse(GATE_X - 1, 47, 12, 17, (x, y) => {
    if (y > 53) return wood[(x - y * 2) % 7 ? 3 : 2];
    return y === 53 || x % 8 === 0 ? darkWood[1] : darkWood[y < 38 ? 1 : 2];
  });
  lantern(wall, GATE_X - 3, 34, 'medium');
  return wall.rect(GATE_X - 8, 62, 16, 2, stone[4]);
}

function gardenWall(season: Season): Pixels {
  const wall = plastered(RIGHT_LENGTH, 48, 8, 0, season);
  for (const x of [58, 112, 150]) {
    wall.ellipse(x, 25, 10, 10, stone[2]).ellipse(x, 25, 9, 9, stone[4]);
    wall.ellipse(x, 25, 7, 7, (atX, y) => (wrap(atX + y, 5) && wrap(atX - y, 5) ? jade[1] : plaster[3]));
  }
  for (let x = 180; x < 206; x += 5) {
    const length = 8 + ((x * 7) % 17);
    for (let y = 5; y < length + 5; y += 3)
      wall.stamp(x + (y % 2) * 2 - 2, y, ['lm.', 'mmd', '.d.'], {
        l: LOOKS[season].foliage[3],
        m: LOOKS[season].foliage[2],
        d: LOOKS[season].foliage[1],
      });
  }
  return wall;
}

function beyond(picture: Pixels, season: Season): void {
  const winter = season === 'winter';
  const view = blankYard();
  for (const [x, top, wide] of [
    [262, 6, 44],
    [322, 24, 48],
    [380, 60, 44],
  ] as const)
    peak(view, x, top, wide, top + 76, winter ? [snow[1], snow[2], snow[4]] : FAR_BLUE);
  for (const [x, top] of [
    [292, 36],
    [352, 64],
  ] as const)
    peak(view, x, top, 52, top + 56, winter ? [snow[0], snow[1], snow[3]] : MID_GREEN);
  pagoda(view, 293, 39, 4);
  inked(
    view,
    (layer) => {
      for (const x of [250, 268, 318, 338, 356, 392, 410])
        crown(
          layer,
          x,
          20 + (x - CORNER_X) / 2,
          12,
          7,
          x % 3 ? LOOKS[season].foliage : LOOKS[season].blossom,
        );
      strew(4, 11, [362, 22, 54, 26], (x, height) =>
        bamboo(
          layer,
          x,
          26 + Math.floor((x - CORNER_X) / 2),
          height + 6,
          winter ? [jade[0], jade[1], jade[2], snow[4], snow[4]] : leaf,
        ),
      );
    },
    leaf[0],
  );
  picture.paste(
    view.mapped((colour, x, y) =>
      x > CORNER_X && x < CORNER_X + RIGHT_LENGTH && y < 30 + (x - CORNER_X) / 2 ? colour : null,
    ),
  );
}

function wallLamps(picture: Pixels): Pixels {
  for (const [x, y] of [
    [150, 72],
    [300, 80],
  ] as const) {
    picture.rect(x - 2, y - 7, 5, 2, darkWood[1]).dot(x, y - 8, INK);
    lantern(picture, x, y - 5, 'large');
  }
  return picture;
}

export function yardGlow(): Pixels {
  return lightsOf(wallLamps(blankYard()));
}

export function yardWalls(picture: Pixels, season: Season): void {
  beyond(picture, season);
  inked(picture, (layer) => {
    shear(layer, gardenWall(season), CORNER_X, CORNER_Y + 1, 1);
    shear(layer, innWall(season), CORNER_X - LEFT_LENGTH, CORNER_Y + LEFT_LENGTH / 2, -1);
  });
  wallLamps(picture);
}
