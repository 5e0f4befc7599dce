import { DOORS, FLOOR, PROPS, ROOMS, SPOTS, type RoomId } from '../content/floorPlan';
import { SPOT_BY_ID, type SpotId } from '../content/spots';
import { TILES_A_MINUTE } from '../content/stations';
import type { Inn, Walk } from '../state';

export interface Tile {
  readonly room: RoomId;
  readonly x: number;
  readonly y: number;
}

const keyOf = ({ room, x, y }: Tile): string => `${room} ${x} ${y}`;

function isFloor({ room, x, y }: Tile): boolean {
  const inside = x >= 0 && y >= 0 && x < FLOOR.width && y < FLOOR.depth;
  return (
    inside &&
    !PROPS[room].some(
      (prop) => x >= prop.x && x < prop.x + prop.width && y >= prop.y && y < prop.y + prop.depth,
    )
  );
}

function neighboursOf(tile: Tile): Tile[] {
  const { room, x, y } = tile;
  const throughDoors = DOORS.flatMap(([a, b]) =>
    keyOf(a) === keyOf(tile) ? [b] : keyOf(b) === keyOf(tile) ? [a] : [],
  );
  const steps = [
    { room, x: x + 1, y },
    { room, x, y: y + 1 },
    { room, x: x - 1, y },
    { room, x, y: y - 1 },
  ];
  return [...steps.filter(isFloor), ...throughDoors];
}

const NEIGHBOURS = new Map(
  ROOMS.flatMap((room) =>
    Array.from({ length: FLOOR.width * FLOOR.depth }, (_, index) => ({
      room,
      x: index % FLOOR.width,
      y: Math.floor(index / FLOOR.width),
    })),
  ).map((tile) => [keyOf(tile), neighboursOf(tile)]),
);
const STOOLS = new Set(SPOTS.seat.map(keyOf));

/** The shortest way from one spot to each of the others. A stool can end a path, but is never walked over. */
function pathsFrom(from: SpotId): Map<SpotId, Tile[]> {
  const start = SPOT_BY_ID.get(from)!;
  const reached = new Map<string, Tile[]>([[keyOf(start), [start]]]);
  for (const [key, path] of reached) {
    if (path.length > 1 && STOOLS.has(key)) continue;
    for (const next of NEIGHBOURS.get(key)!)
      if (!reached.has(keyOf(next))) reached.set(keyOf(next), [...path, next]);
  }
  return new Map([...SPOT_BY_ID].map(([id, spot]) => [id, reached.get(keyOf(spot))!]));
}

const known = new Map<SpotId, Map<SpotId, Tile[]>>();

export function pathBetween(from: SpotId, to: SpotId): readonly Tile[] {
  if (!known.has(from)) known.set(from, pathsFrom(from));
  return known.get(from)!.get(to)!;
}

export function standingAt(spot: SpotId): Walk {
  return { from: spot, to: spot, start: 0, end: 0 };
}

export function isWalking(inn: Inn, { walk }: { walk: Walk }): boolean {
  return inn.minute < walk.end;
}

export function sendTo(inn: Inn, person: { walk: Walk }, to: SpotId): void {
  const from = person.walk.to;
  if (from === to) return;
  const minutes = Math.ceil((pathBetween(from, to).length - 1) / TILES_A_MINUTE);
  person.walk = { from, to, start: inn.minute, end: inn.minute + minutes };
}
