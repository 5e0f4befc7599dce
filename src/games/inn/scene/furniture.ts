// What stands in each room, given how the inn is now.
import { BEDS, BINS, PLOTS, project, PROPS, SPOTS, TABLES } from '../content/floorPlan';
import type { Prop, RoomId, Spot } from '../content/floorPlan';
import { GREAT_WORKS } from '../content/greatWorks';
import { FOOD_IDS, WORKER_IDS, type TechId } from '../content/ids';
import { spotId } from '../content/spots';
import { TECHS, type Tech } from '../content/techs';
import { dayOf, seasonOn } from '../rules/calendar';
import { bedLevel, seatsOf } from '../rules/facilities';
import { ripenessOf } from '../rules/garden';
import { bandOf } from '../rules/quality';
import { basketsOf } from '../rules/stock';
import type { Inn } from '../state';

export interface Piece {
  sprite: string;
  x: number;
  y: number;
  /** Greater is nearer the viewer. What lies flat on the floor is below zero. */
  depth: number;
}

/** Tiles of the lobby where dirt and wear show, worst last. */
const LITTER = [
  [8, 6],
  [4, 8],
  [9, 10],
  [12, 6],
  [5, 10],
  [7, 3],
  [3, 2],
  [11, 3],
] as const;
const CRACKS = [
  [3, 8],
  [8, 3],
  [9, 7],
  [5, 11],
  [12, 9],
] as const;

const PLAQUE_HEIGHT = 60;
/** In front of the furniture that shares its place, and behind whoever sits there. */
const OVER_FURNITURE = 0.02;

function standing(prop: Prop, sprite: string): Piece {
  const [x, y] = project(prop.x, prop.y);
  return { sprite, x, y, depth: prop.x + prop.y + (prop.width + prop.depth) / 2 };
}

function onTile(x: number, y: number, sprite: string, depth = x + y + 1): Piece {
  return { ...standing({ kind: '', x, y, width: 1, depth: 1 }, sprite), depth };
}

/** Something small that rests on a prop, `height` pixels up, at a point of the floor. */
function resting(prop: Prop, sprite: string, [x, y]: [number, number], height: number): Piece {
  const [left, top] = project(x, y);
  return { sprite, x: left, y: top - height, depth: standing(prop, sprite).depth + 0.01 };
}

function spritesOf(inn: Inn, prop: Prop, seconds: number): string[] {
  const { kind } = prop;
  const { levels } = inn;
  const flicker = Math.floor(seconds * 6) % 4;
  switch (kind) {
    case 'table':
      return TABLES.indexOf(prop) * 2 < seatsOf(inn) ? [`prop/table/${levels.lobby}`] : [];
    case 'site':
      return [];
    case 'counter':
      return [`prop/counter/${levels.lobby}`];
    case 'stove': {
      const spot = spotId(
        'stove',
        SPOTS.stove.findIndex(({ x }) => x === prop.x),
      );
      const lit = inn.staff.some(({ job, walk }) => job?.kind === 'cook' && walk.to === spot);
      return [`prop/stove/${levels.kitchen}`, ...(lit ? [`prop/fire/${flicker}`] : [])];
    }
    case 'bed': {
      const level = bedLevel(inn, BEDS.indexOf(prop));
      return level > 0 ? [`prop/bed/${level}`] : [];
    }
    case 'teaTable':
      return prop.x < BEDS[2]!.x || levels.roomB > 0 ? ['prop/teaTable'] : [];
    case 'cellar':
      return levels.cellar > 0 ? ['prop/cellar'] : [];
    case 'tree':
      return [`prop/tree/${seasonOn(dayOf(inn))}`];
    case 'bath':
      return levels.yard > 1 ? [`prop/bath/${Math.floor(seconds * 3) % 4}`] : [];
    case 'post':
      return levels.yard > 0 ? ['prop/post'] : [];
    case 'plot': {
      const plot = inn.plots[PLOTS.indexOf(prop)];
      if (!plot?.crop) return [plot ? 'prop/plot' : 'prop/weeds'];
      return ['prop/plot', `crop/${plot.crop}/${Math.min(2, Math.floor(ripenessOf(plot) * 3))}`];
    }
    default:
      return [`prop/${kind}`];
  }
}

function lobbyThings(inn: Inn): Piece[] {
  const [hatch] = PROPS.lobby as [Prop];
  const ready = inn.guests.filter(
    ({ id, phase }) =>
      phase === 'ready' && !inn.staff.some(({ job }) => job?.kind === 'serve' && job.guest === id),
  );
  const plate = (table: Prop, seat: Spot): [number, number] => [
    table.x + 0.5 + (seat.x - table.x) * 0.22,
    table.y + 0.5 + (seat.y - table.y) * 0.22,
  ];
  return [
    ...LITTER.slice(0, Math.max(0, Math.floor((90 - inn.cleanliness) / 10))).map(([x, y], index) =>
      onTile(x, y, `prop/litter/${index % 3}`, -1),
    ),
    ...CRACKS.slice(0, Math.max(0, Math.floor((75 - inn.repair) / 12))).map(([x, y], index) =>
      onTile(x, y, `prop/crack/${index % 2}`, -2),
    ),
    ...inn.plaques.map((_, index) => {
      const [x, y] = project(4 + 2.5 * index, 0);
      return { sprite: 'prop/plaque', x, y: y - PLAQUE_HEIGHT, depth: -3 };
    }),
    ...SPOTS.seat.slice(0, seatsOf(inn)).map(({ x, y }) => onTile(x, y, `prop/stool/${inn.levels.lobby}`)),
    ...ready.slice(0, 3).map(({ dish, quality }, index) => {
      const sprite = bandOf(quality).id === 'failed' ? 'dish/burnt' : `dish/${dish ?? 'empty'}`;
      return resting(hatch, sprite, [hatch.x + 0.4 + index * 0.6, hatch.y + 0.5], 17);
    }),
    ...inn.guests.flatMap(({ phase, seat, dish, until }) => {
      if (phase !== 'eating' || seat === null) return [];
      const table = TABLES[seat >> 1]!;
      const sprite = `dish/${dish && until - inn.minute > 6 ? dish : 'empty'}`;
      return resting(table, sprite, plate(table, SPOTS.seat[seat]!), 13);
    }),
  ];
}

/** A bin is heaped higher the more it holds. */
function foodInBins(inn: Inn): Piece[] {
  return FOOD_IDS.flatMap((food, index) => {
    const bin = BINS[index]!;
    const heap = [
      [0.3, 0.7, 9],
      [0.7, 0.3, 9],
      [0.5, 0.5, 14],
    ] as const;
    const baskets = basketsOf(inn, food);
    const shown =
      baskets === 0 ? [] : baskets < 3 ? [[0.5, 0.5, 9] as const] : heap.slice(0, baskets < 6 ? 2 : 3);
    return shown.map(([x, y, height]) => resting(bin, `food/${food}`, [bin.x + x, bin.y + y], height));
  });
}

function mats(inn: Inn): Piece[] {
  return inn.staff.map(({ id }) => {
    const { x, y } = SPOTS.mat[WORKER_IDS.indexOf(id)]!;
    return onTile(x, y, 'prop/mat', -1);
  });
}

function sitesOf(inn: Inn, stands: Tech['stands']): Prop[] {
  const site = (x: number, y: number, width = 1, depth = 1): Prop => ({ kind: '', x, y, width, depth });
  if (stands.length === 5) return [site(stands[1], stands[2], stands[3], stands[4])];
  const beds = BEDS.filter((_, index) => bedLevel(inn, index) > 0);
  switch (stands[1]) {
    case 'tables':
      return TABLES.slice(0, seatsOf(inn) / 2);
    case 'stools':
      return SPOTS.seat.slice(0, seatsOf(inn)).map(({ x, y }) => site(x, y));
    case 'beds':
      return beds;
    case 'suites':
      // Between each room's two beds.
      return beds.filter((bed) => BEDS.indexOf(bed) % 2 === 0).map(({ x }) => site(x + 1.75, 1.375));
  }
}

function inventions(inn: Inn, room: RoomId, techs: TechId[]): Piece[] {
  return techs
    .filter((tech) => TECHS[tech].stands[0] === room)
    .flatMap((tech) => sitesOf(inn, TECHS[tech].stands).map((site) => standing(site, `invention/${tech}`)))
    .map((piece) => ({ ...piece, depth: piece.depth + OVER_FURNITURE }));
}

const THINGS: Partial<Record<RoomId, (inn: Inn) => Piece[]>> = {
  lobby: lobbyThings,
  storage: foodInBins,
  rooms: mats,
};

export function furnitureOf(inn: Inn, room: RoomId, seconds: number): Piece[] {
  return [
    ...PROPS[room].flatMap((prop) => spritesOf(inn, prop, seconds).map((sprite) => standing(prop, sprite))),
    ...(THINGS[room]?.(inn) ?? []),
    ...inventions(
      inn,
      room,
      inn.techs.filter((tech) => !(tech in GREAT_WORKS)),
    ),
  ];
}

/** What rises beyond the room's walls, which hide its foot. */
export function skylineOf(inn: Inn, room: RoomId): Piece[] {
  return inventions(
    inn,
    room,
    inn.techs.filter((tech) => tech in GREAT_WORKS),
  );
}

/** The room's walls and floor, back to front. */
export function wallsOf(inn: Inn, room: RoomId): string[] {
  const { levels } = inn;
  if (room === 'rooms') return ['room/rooms', `suite/a/${levels.roomA}`, `suite/b/${levels.roomB}`];
  if (room === 'yard') return [`room/yard/${seasonOn(dayOf(inn))}`, `yard/${levels.yard}`];
  return [`room/${room}/${levels[room]}`];
}
