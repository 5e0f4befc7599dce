import { RAMPS, type Paint, type Pixels } from '../../../../artkit/pixels';
import { PROPS } from '../../content/floorPlan';
import { Floor, FLOOR_DEPTH, FLOOR_WIDTH } from './Floor';
import { bareBricks, charm, cobweb, fan, landscape, notice, plumScroll, verse } from './hangings';
import { hangLanterns } from './lanterns';
import { latticeWindow, stairwell, wainscot } from './openings';
import { assemble, roomCanvas, type Interior } from './shell';
import { brocade, parquet, planks } from './textures';
import { byLevel, tone, type Level } from './tones';
import { Wall, WALL_HEIGHT } from './Wall';
import { vase, WARES } from './wares';

const { wood, red, indigo, gold, jade, plaster, earth, pink, stone, violet, snow, tile } = RAMPS;

const SUITE_WIDTH = 96;
const SUITE_DEPTH = 112;
const SUITE_STARTS = { a: 0, b: 112 };
type Suite = keyof typeof SUITE_STARTS;

function floor(level: Level, isShut: boolean): Floor {
  const ground = new Floor(planks(tone(wood[2], 1), 8, 64));
  ground.rug([28, 124, 174, 56], tile[2], red[1]).mat([4, 124, 18, 24], red[1]);
  for (const u of Object.values(SUITE_STARTS)) {
    const boards = byLevel(
      level,
      planks(isShut ? tone(plaster[0], 2) : wood[3], 8, 40),
      planks(tone(wood[3], 1), 6, 48),
      parquet(wood[2]),
    );
    ground.lay([u, 0, SUITE_WIDTH, SUITE_DEPTH], boards);
    ground.lay([u, SUITE_DEPTH - 4, SUITE_WIDTH, 4], (_, y) =>
      y === 0 ? (level === 3 ? gold[3] : wood[4]) : wood[1],
    );
    if (isShut) {
      ground
        .blot(u + 24, 30, 20, 14, 1)
        .blot(u + 66, 76, 22, 18, 1)
        .blot(u + 30, 88, 12, 9, 1)
        .blot(u + 74, 18, 12, 10, -1);
      ground
        .strew(u + 30, 60, stone[3], 3)
        .strew(u + 70, 40, earth[1], 4)
        .patch(u + 44, 49);
      // Paper seals are crossed over the threshold.
      for (const slant of [-1, 1]) {
        for (let step = -14; step <= 14; step++)
          ground.lay([u + 46 + step, 98 + Math.round((step * slant) / 2), 1, 5], (_, y) =>
            y === 2 && step % 4 ? red[2] : plaster[4],
          );
      }
    } else if (level === 1)
      ground
        .mat([u + 32, 50, 34, 40], earth[2])
        .patch(u + 66, 97)
        .patch(u + 38, 17);
    else if (level === 2)
      ground.rug([u + 12, 48, 72, 48], u ? jade[2] : indigo[3], u ? jade[1] : indigo[2], plaster[3]);
    else ground.rug([u + 8, 40, 80, 62], u ? violet[2] : jade[2], u ? violet[1] : jade[1], gold[3]);
  }
  return ground
    .sunbeam([14, 44, 24, 22], 'window')
    .shadows(PROPS.rooms.filter(({ kind }) => kind !== 'site' && (!isShut || kind === 'screen')));
}

function furnishWall(wall: Wall, start: number, level: Level, isShut: boolean): void {
  wall.hang(start + 48, latticeWindow(level), 15);
  if (isShut) {
    wall
      .set(start + 20, bareBricks(), 30)
      .set(start + 74, bareBricks(), 24)
      .hang(start + 76, notice(), 36);
    wall
      .set(start + 9, cobweb(), 6)
      .set(start + 82, cobweb().mirrored(), 6)
      .set(start + 46, cobweb(), 42);
  } else if (level === 1)
    wall
      .set(start + 76, bareBricks(), 12)
      .pegs(start + 10, 20, [WARES.hat, WARES.gourd])
      .hang(start + 76, charm('luck'), 25);
  else if (level === 2) wall.hang(start + 22, plumScroll(jade[3]), 11).hang(start + 74, verse(indigo[3]), 11);
  else
    wall
      .hang(start + 22, fan(), 10)
      .hang(start + 74, fan(), 10)
      .shelf(start + 38, 52, [WARES.ingot, WARES.teapot]);
}

function interior(level: Level, isShut = false): Interior {
  const paper: Paint | undefined = isShut ? plaster[1] : level === 3 ? brocade(pink[4], pink[3]) : undefined;
  const dado = isShut ? planks(earth[2], 5, 40) : wainscot(level);
  const left = new Wall(FLOOR_DEPTH, level, dado, paper).posts(3, 80, 189).set(56, stairwell(level));
  left.hang(16, verse(snow[2]), 13).hang(56, charm('luck'), 8).hang(136, latticeWindow(level), 15);
  if (level === 1)
    left.set(104, bareBricks(), 14).pegs(92, 28, [WARES.sword, WARES.hat]).hang(164, notice(), 28);
  else
    left
      .hang(104, landscape(28, 22, level === 3 ? gold[3] : jade[3]), 15)
      .shelf(156, 42, level === 3 ? [vase(), WARES.lute] : [WARES.flask, WARES.teapot]);
  const right = new Wall(FLOOR_WIDTH, level, dado, paper).posts(3, 99, 109, 205);
  for (const start of Object.values(SUITE_STARTS)) furnishWall(right, start, level, isShut);
  return { floor: floor(level, isShut), left, right };
}

export function upstairs(level: Level = 2, isShut = false): Pixels {
  return hangLanterns(assemble(interior(level, isShut), 2), 'rooms', 2);
}

/** Cuts one suite out of a whole storey drawn at its level. */
export function suite(storey: Pixels, which: Suite): Pixels {
  const u = SUITE_STARTS[which];
  const mask = roomCanvas()
    .top([u, 0, 0], SUITE_WIDTH, SUITE_DEPTH, 0)
    .front([u, 0, 0], SUITE_WIDTH, WALL_HEIGHT, 0);
  if (which === 'a') mask.side([0, 0, 0], SUITE_DEPTH + 3, WALL_HEIGHT, 0);
  return storey.mapped((colour, x, y) => (mask.pixels.get(x, y) === null ? null : colour));
}
