import { INK, Pixels, RAMPS, type Colour } from '../../../../artkit/pixels';
import { project, ROOM_VIEW } from '../../content/floorPlan';
import { FLOOR_DEPTH, FLOOR_WIDTH, type Floor } from './Floor';
import { Iso, paintOf } from './Iso';
import { timber } from './openings';
import { bricks } from './textures';
import { tone, toned, type Level } from './tones';
import { WALL_HEIGHT, type Wall } from './Wall';

const THICKNESS = 6;
const SLAB = 4;

export interface Interior {
  readonly floor: Floor;
  readonly left: Wall;
  readonly right: Wall;
}

export function roomCanvas(): Iso {
  return new Iso(new Pixels(ROOM_VIEW.width, ROOM_VIEW.height), project(0, 0));
}

function fitOut(room: Iso, { left, right }: Interior, board: Colour): void {
  for (const { along, row, length } of left.shelves)
    room.box([0, FLOOR_DEPTH - along - length + 2, WALL_HEIGHT - row - 2], [6, length, 2], board);
  for (const { along, row, length } of right.shelves)
    room.box([along + 1, 0, WALL_HEIGHT - row - 2], [length, 6, 2], board);
  for (const { along, foot, out, picture } of left.things.toReversed())
    room.stand([out, FLOOR_DEPTH - along + out, WALL_HEIGHT - foot], picture);
  for (const { along, foot, out, picture } of right.things)
    room.stand([along + out, out, WALL_HEIGHT - foot], picture);
}

/** Puts the floor and walls together as a cutaway, with the walls' cut ends showing. */
export function assemble(interior: Interior, level: Level): Pixels {
  const { floor, left, right } = interior;
  const beam = tone(timber(level), -2);
  const room = roomCanvas()
    .box(
      [-THICKNESS, -THICKNESS, -SLAB],
      [FLOOR_WIDTH + THICKNESS, FLOOR_DEPTH + THICKNESS, SLAB],
      bricks(RAMPS.stone[2], 16, 8, RAMPS.stone[1]),
      RAMPS.stone[2],
    )
    .box([-THICKNESS, -THICKNESS, 0], [FLOOR_WIDTH + THICKNESS, THICKNESS, WALL_HEIGHT], tone(beam, 1), beam)
    .box([-THICKNESS, 0, 0], [THICKNESS, FLOOR_DEPTH, WALL_HEIGHT], tone(beam, 1), beam)
    .top([0, 0, 0], FLOOR_WIDTH, FLOOR_DEPTH, paintOf(floor.plan))
    .front([0, 0, 0], FLOOR_WIDTH, WALL_HEIGHT, paintOf(right.face))
    .side([0, 0, 0], FLOOR_DEPTH, WALL_HEIGHT, toned(paintOf(left.face), -1));
  fitOut(room, interior, timber(level));
  return room.pixels.outlined(INK);
}
