// Where the crafts are in their rooms, measured from the baked sheets.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { FLOOR, project, RING, ROOM_VIEW, SPOTS } from '../../../src/games/inn/content/floorPlan';
import { CROP_IDS, EMPLOYEE_IDS, TOP_LEVEL } from '../../../src/games/inn/content/ids';
import { SPOT_BY_ID } from '../../../src/games/inn/content/spots';
import { TECHS } from '../../../src/games/inn/content/techs';
import { pathBetween } from '../../../src/games/inn/rules/paths';
import { furnitureOf, skylineOf, wallsOf } from '../../../src/games/inn/scene/furniture';
import { at, innWith, range, worker } from './inns';

const FRAMES = new Map();
for (const sheet of ['indoors', 'outdoors', 'people', 'icons']) {
  const path = `src/games/inn/baked/art/${sheet}`;
  const { data, info } = await sharp(`${path}.webp`)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  for (const [name, box] of Object.entries(JSON.parse(readFileSync(`${path}.json`, 'utf8'))))
    FRAMES.set(name, { box, isOpaque: (x, y) => data[(y * info.width + x) * 4 + 3] > 0 });
}

/** The pixels of the room that a piece covers, each as one number. */
export function covered({ sprite, x, y }) {
  const { box, isOpaque } = FRAMES.get(sprite);
  const [left, top, width, height, anchorX, anchorY] = box;
  const pixels = [];
  for (let down = 0; down < height; down++)
    for (let across = 0; across < width; across++)
      if (isOpaque(left + across, top + down))
        pixels.push((Math.round(y) - anchorY + down) * ROOM_VIEW.width + Math.round(x) - anchorX + across);
  return pixels;
}

/** An inn at each level, season and crop, with everyone hired and every plaque hung. */
const INNS = CROP_IDS.map((crop, index) =>
  innWith({
    minute: at(9, 90 * index),
    levels: Object.fromEntries(Object.entries(TOP_LEVEL).map(([id, top]) => [id, Math.min(top, 1 + index)])),
    plots: range(4).map(() => ({ crop, grown: 99 })),
    staff: EMPLOYEE_IDS.map((id) => worker(id)),
    plaques: ['opened', 'rich', 'crew'],
  }),
);
/** Nobody stays at these. */
const IN_PASSING = ['entrance', 'beside', 'bed', 'mat'];

/** What is on each pixel of a room without crafts: its furniture, and anyone wherever they stand or sit. */
export function takenIn(room) {
  const people = Object.entries(SPOTS)
    .filter(([kind]) => !IN_PASSING.includes(kind))
    .flatMap(([name, spots]) => spots.filter((spot) => spot.room === room).map((spot) => ({ name, ...spot })))
    .flatMap(({ name, x, y }) => {
      const [left, top] = project(x + 0.5, y + 0.5);
      return EMPLOYEE_IDS.map((id) => ({ name, sprite: `${id}/idle/0`, x: left, y: top }));
    });
  const taken = new Map();
  for (const piece of [...INNS.flatMap((inn) => furnitureOf(inn, room, 0)), ...people])
    for (const pixel of covered(piece)) taken.set(pixel, piece.name ?? piece.sprite);
  return taken;
}

/** Of what is beyond the walls, only the part that shows above them. */
export function pixelsOf(tech) {
  const inn = { ...INNS.at(-1), techs: [tech] };
  const [room] = TECHS[tech].stands;
  const [beyond] = skylineOf(inn, room);
  if (beyond) {
    const walls = new Set(wallsOf(inn, room).flatMap((sprite) => covered({ sprite, x: 0, y: 0 })));
    return covered(beyond).filter((pixel) => !walls.has(pixel));
  }
  return furnitureOf(inn, room, 0)
    .filter(({ sprite }) => sprite === `invention/${tech}`)
    .flatMap(covered);
}

/** Points all over the floor under a craft. A tile is 16 pixels to either side of the anchor, less the outline. */
export function floorUnder(tech) {
  const [, x, y] = TECHS[tech].stands;
  const [, , width, , anchorX] = FRAMES.get(`invention/${tech}`).box;
  const steps = (pixels) => range(Math.floor((pixels - 2) / 2)).map((step) => (step + 0.5) / 8);
  return steps(width - anchorX).flatMap((across) => steps(anchorX).map((down) => [x + across, y + down]));
}

const SPOT_IDS = [...SPOT_BY_ID.keys()];
const WALKED = new Set(
  SPOT_IDS.flatMap((from) => SPOT_IDS.flatMap((to) => pathBetween(from, to))).map(
    ({ room, x, y }) => `${room} ${x} ${y}`,
  ),
);

/** Why nothing may stand on a point of the floor, if there is a reason. People keep to the middle of a tile. */
export function objectionTo(room, [x, y]) {
  if (x < 0 || y < 0 || x > FLOOR.width || y > FLOOR.depth) return 'off the floor';
  if (room === 'yard' && Math.hypot((x - RING.x) / RING.across, (y - RING.y) / RING.down) < 1)
    return 'the ring';
  const central = [x, y].every((along) => Math.abs((along % 1) - 0.5) < 0.25);
  return central && WALKED.has(`${room} ${Math.floor(x)} ${Math.floor(y)}`) ? 'a path' : undefined;
}
