/** The rules walk people over this plan, and the art is drawn to it. */
export const ROOMS = ['lobby', 'kitchen', 'storage', 'rooms', 'yard'] as const;
export type RoomId = (typeof ROOMS)[number];

/** In art pixels, which are shown at twice the size. */
export const ROOM_VIEW = { width: 450, height: 275 } as const;
export const OUTSIDE_VIEW = { width: 150, height: 175 } as const;

/** Tiles. `x` runs to the lower right along the right wall, and `y` to the lower left along the left wall. */
export const FLOOR = { width: 13, depth: 12 } as const;

/** Where a point of the floor is in the picture. A tile's centre is at its numbers plus a half. */
export function project(x: number, y: number): [x: number, y: number] {
  return [217 + (x - y) * 16, 70 + (x + y) * 8];
}

/** `down` is +y, `right` is +x, `up` is -y and `left` is -x. */
export type Facing = 'down' | 'right' | 'up' | 'left';

export interface Spot {
  readonly room: RoomId;
  readonly x: number;
  readonly y: number;
  readonly facing: Facing;
}

/** Furniture that people walk round. `x` and `y` are its back corner. A `site` is floor that is kept for a craft. */
export interface Prop {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly depth: number;
}

const prop = (kind: string, x: number, y: number, width = 1, depth = 1): Prop => ({
  kind,
  x,
  y,
  width,
  depth,
});
const at = (room: RoomId, x: number, y: number, facing: Facing = 'down'): Spot => ({ room, x, y, facing });

/** Each seats two, who face the viewer. The last two come with the lobby's levels. */
export const TABLES = [
  prop('table', 6, 5),
  prop('table', 10, 5),
  prop('table', 6, 8),
  prop('table', 10, 8),
  prop('table', 7, 11),
  prop('table', 11, 11),
];
/** Two in room A, then two in room B. */
export const BEDS = [
  prop('bed', 1, 0, 1, 2),
  prop('bed', 4, 0, 1, 2),
  prop('bed', 8, 0, 1, 2),
  prop('bed', 11, 0, 1, 2),
];
export const PLOTS = [
  prop('plot', 6, 7, 2, 2),
  prop('plot', 9, 7, 2, 2),
  prop('plot', 6, 10, 2, 2),
  prop('plot', 9, 10, 2, 2),
];
/** The training ground, an ellipse round the posts. */
export const RING = { x: 3.5, y: 8.625, across: 1.9, down: 2.625 };
export const POSTS = [prop('post', 3, 7), prop('post', 3, 10)];
/** One for each ingredient. */
export const BINS = [3, 5, 8, 10].flatMap((y) => [3, 5, 7, 9, 11].map((x) => prop('bin', x, y)));

export const PROPS: Record<RoomId, readonly Prop[]> = {
  lobby: [
    prop('hatch', 3, 0, 2, 1),
    prop('stairs', 11, 0, 2, 2),
    prop('wineShelf', 0, 3, 1, 3),
    prop('counter', 2, 4, 1, 2),
    prop('plant', 0, 11),
    ...TABLES,
  ],
  kitchen: [
    prop('dresser', 1, 0, 3, 1),
    prop('firewood', 7, 0, 2, 1),
    prop('waterJar', 0, 1),
    prop('sideboard', 0, 5, 1, 2),
    prop('stove', 4, 4, 2, 1),
    prop('stove', 8, 4, 2, 1),
    prop('prepTable', 6, 8, 2, 1),
    prop('steamers', 11, 7),
    prop('baskets', 10, 10),
  ],
  storage: [prop('rack', 2, 0, 3, 1), prop('rack', 6, 0, 3, 1), prop('cellar', 10, 0, 2, 2), ...BINS],
  rooms: [
    ...BEDS,
    ...[0, 1, 2, 3, 4, 5].map((y) => prop('screen', 6, y)),
    prop('teaTable', 1, 4),
    prop('teaTable', 11, 4),
    prop('site', 0, 3, 1, 4),
  ],
  yard: [
    prop('tree', 0, 0, 2, 2),
    prop('bath', 10, 0, 2, 2),
    prop('well', 11, 3),
    prop('site', 0, 7, 2, 3),
    ...POSTS,
    ...PLOTS,
  ],
};

/** Each joins the tile before a door to the tile behind it. A door is in the wall that its tile touches. */
export const DOORS: readonly (readonly [Spot, Spot])[] = [
  [at('lobby', 1, 0), at('kitchen', 0, 9)],
  [at('lobby', 6, 0), at('storage', 0, 9)],
  [at('lobby', 11, 2), at('rooms', 0, 8)],
  [at('lobby', 0, 1), at('yard', 0, 5)],
  [at('kitchen', 11, 0), at('storage', 0, 2)],
];

const SPOT_LISTS = {
  /** The front door, in the left wall. */
  entrance: [at('lobby', 0, 9, 'right')],
  queue: [4, 3, 2, 1].map((x) => at('lobby', x, 10, 'right')).concat(at('lobby', 3, 11), at('lobby', 2, 11)),
  welcome: [at('lobby', 4, 9)],
  seat: TABLES.flatMap(({ x, y }) => [at('lobby', x - 1, y, 'right'), at('lobby', x, y - 1)]),
  beside: TABLES.flatMap(({ x, y }) => [at('lobby', x - 1, y - 1), at('lobby', x + 1, y - 1)]),
  hatch: [at('lobby', 4, 1, 'up')],
  till: [at('lobby', 3, 5, 'left')],
  bed: BEDS.map(({ x, y }) => at('rooms', x, y + 2, 'up')),
  mat: Array.from({ length: 11 }, (_, index) => at('rooms', 2 + index, index % 2 ? 10 : 8)),
  rest: [3, 4, 5, 6, 7, 8].flatMap((x) => [at('yard', x, 1), at('yard', x, 3)]),
  bath: [at('yard', 10, 2)],

  lobby: [at('lobby', 5, 2), at('lobby', 3, 7, 'right')],
  management: [at('lobby', 1, 4, 'right')],
  security: [at('lobby', 2, 8, 'right')],
  stage: [at('lobby', 8, 1), at('lobby', 9, 1)],
  stove: [at('kitchen', 4, 3), at('kitchen', 8, 3)],
  prep: [at('kitchen', 6, 7)],
  buying: [at('storage', 1, 6, 'right')],
  cleaning: [at('lobby', 8, 6), at('rooms', 3, 4), at('rooms', 9, 4), at('lobby', 12, 7)],
  repairs: [at('kitchen', 2, 2), at('lobby', 12, 3), at('rooms', 6, 7), at('storage', 5, 1)],
  garden: [at('yard', 8, 7)],
  training: POSTS.map(({ x, y }) => at('yard', x, y - 1)),
};
export type SpotKind = keyof typeof SPOT_LISTS;
export const SPOTS: Readonly<Record<SpotKind, readonly Spot[]>> = SPOT_LISTS;
