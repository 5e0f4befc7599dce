import { INK, RAMPS, type Colour, type Pixels, type Point, type Ramp } from '../../../../artkit/pixels';

export type Tones = readonly [edge: Colour, shade: Colour, base: Colour, light: Colour];

export const deep = (ramp: Ramp): Tones => [ramp[0], ramp[1], ramp[2], ramp[3]];
export const pale = (ramp: Ramp): Tones => [ramp[1], ramp[2], ramp[3], ramp[4]];

export const BLACK_HAIR = deep(RAMPS.hair);
export const BROWN_HAIR = deep(RAMPS.darkWood);
export const GREY_HAIR = pale(RAMPS.stone);
export const WHITE = pale(RAMPS.snow);
export const TANNED: Tones = [RAMPS.skin[0], RAMPS.skin[1], RAMPS.skin[2], RAMPS.skin[3]];
export const ORANGE: Tones = [0x8a3424, 0xcc5c28, 0xf48c34, 0xffb858];

/** Rows of letters, and where their top left corner goes. */
export interface Stamp {
  readonly x: number;
  readonly y: number;
  readonly rows: readonly string[];
}

export const art = (x: number, y: number, rows: string): Stamp => ({ x, y, rows: rows.trim().split(/\s+/) });

/** Something worn. Head parts count from the skull's top left corner, and body parts from the neck. */
export interface Part {
  readonly front?: Stamp;
  readonly back?: Stamp;
  /** For things that look alike from either side. */
  readonly both?: Stamp;
  /** Hangs down the back and sways. */
  readonly tail?: Stamp;
  /** Mostly hidden by the body, from the front. */
  readonly behind?: Stamp;
}

export interface Look {
  readonly cut: 'robe' | 'coat' | 'gown';
  readonly cloth: Tones;
  /** The hat, the ribbons and the belt. */
  readonly accent: Tones;
  readonly eyes: Stamp;
  readonly head: readonly Part[];
  readonly body?: readonly Part[];
  readonly hair?: Tones;
  readonly skin?: Tones;
  /** Trousers or skirt. */
  readonly lower?: Tones;
  readonly sleeve?: Tones;
  readonly collar?: Colour;
  readonly bareArms?: boolean;
  readonly mouth?: Stamp;
  /** Pixels added to each side, and to the height. */
  readonly girth?: number;
  readonly stature?: number;
}

type Legend = Readonly<Record<string, Colour>>;

/** Letters whose colour is the same for everyone. A capital is the shade of its small letter. */
export const FIXED: Legend = {
  e: INK,
  i: RAMPS.wood[1],
  m: RAMPS.red[1],
  w: RAMPS.snow[4],
  W: RAMPS.snow[2],
  k: RAMPS.tile[1],
  K: RAMPS.tile[0],
  j: RAMPS.tile[2],
  y: RAMPS.gold[3],
  Y: RAMPS.gold[1],
  r: RAMPS.red[2],
  R: RAMPS.red[1],
  p: RAMPS.pink[3],
  P: RAMPS.pink[2],
  o: RAMPS.wood[2],
  O: RAMPS.wood[1],
  z: RAMPS.wood[4],
  Z: RAMPS.wood[3],
  g: RAMPS.jade[3],
  V: RAMPS.jade[1],
  n: RAMPS.stone[4],
  N: RAMPS.stone[2],
  u: RAMPS.indigo[3],
  f: RAMPS.plaster[4],
  F: RAMPS.plaster[2],
};

export const skinOf = (look: Look): Tones => look.skin ?? pale(RAMPS.skin);

export function legendOf(look: Look): Legend {
  const [, G, H, h] = look.hair ?? BLACK_HAIR;
  const [x, S, s, l] = skinOf(look);
  const [D, C, c, d] = look.cloth;
  const [B, A, a, b] = look.accent;
  return { ...FIXED, G, H, h, x, S, s, l, D, C, c, d, B, A, a, b };
}

export function put(canvas: Pixels, [x, y]: Point, stamp: Stamp | undefined, legend = FIXED): void {
  if (stamp) canvas.stamp(x + stamp.x, y + stamp.y, stamp.rows, legend);
}
