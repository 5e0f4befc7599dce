import { RAMPS, type Pixels, type Point } from '../../../../../artkit/pixels';
import { FLOOR, project } from '../../../content/floorPlan';
import { LOOKS, sprinkle, tuft, turf, type Season } from '../seasons';
import { chance, strew, swell } from '../texture';
import { blankYard, onFloor, pave, tileAt } from './floor';
import { yardWalls } from './walls';

const { earth, stone } = RAMPS;

/** From the moon gate to the well, with branches to the bath and between the beds. */
const STEPPING_STONES: readonly Point[] = [
  ...Array.from({ length: 12 }, (_, step): Point => [0.6 + step * 0.9, 5.4 - step * 0.06 + (step % 2) * 0.2]),
  ...[3.9, 3.1].map((y): Point => [10.3, y]),
  ...[5.9, 6.8, 7.7, 8.6, 9.5, 10.4, 11.3].map((y): Point => [8.5, y]),
];
const FLOWER_PATCHES: readonly Point[] = [
  [0.7, 3],
  [2.3, 1],
  [1.8, 2.6],
  [12.3, 5],
  [12.4, 11.4],
  [6.4, 11.4],
  [0.5, 11],
  [9.5, 0.7],
  [12.4, 2.4],
];

export function yard(season: Season): Pixels {
  const { grass } = LOOKS[season];
  const picture = blankYard();
  for (let drop = 4; drop > 0; drop--) {
    pave(
      picture,
      (x, y) => {
        if (drop === 1 || (drop === 2 && chance(x * 8, y * 8) < 0.4)) return grass[0];
        return earth[(FLOOR.width - x < FLOOR.depth - y ? 1 : 2) - (drop === 4 ? 1 : 0)]!;
      },
      drop,
    );
  }
  const lawn = blankYard().mapped((_, x, y) => {
    const [tileX, tileY] = tileAt(x, y);
    const fromWall = Math.min(tileX * 0.6, tileY) + swell(x / 3, y / 2) * 0.15;
    return fromWall < 0.2 ? grass[0] : fromWall < 0.5 ? grass[1] : turf(grass, x, y);
  });
  strew(1, season === 'winter' ? 90 : 330, [25, 70, 400, 200], (x, y) => tuft(lawn, x, y, grass));
  strew(2, season === 'autumn' ? 220 : 70, [25, 70, 400, 200], (x, y, index) =>
    sprinkle(lawn, x, y, season, index),
  );
  FLOWER_PATCHES.forEach((patch, kind) => {
    const [x, y] = project(...patch).map(Math.round) as [number, number];
    strew(kind, 9, [x - 11, y - 5, 22, 10], (atX, atY) => sprinkle(lawn, atX, atY, season, kind));
  });
  for (const step of STEPPING_STONES) {
    const [x, y] = project(...step).map(Math.round) as [number, number];
    const wide = 6.5 + chance(x, y) * 2;
    lawn
      .ellipse(x + 1, y + 2, wide + 1, 4, grass[0])
      .ellipse(x, y + 1, wide, 4, stone[2])
      .ellipse(x, y, wide, 3.6, stone[3]);
    lawn.ellipse(x - 1, y - 1, wide - 2, 2.4, stone[4]).rect(x + (x % 3), y, 2, 1, stone[3]);
  }
  picture.paste(lawn.mapped((colour, x, y) => (onFloor(x, y) ? colour : null)));
  yardWalls(picture, season);
  return picture;
}
