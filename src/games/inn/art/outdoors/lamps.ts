import { RAMPS, type Colour, type Pixels } from '../../../../artkit/pixels';

const { darkWood, gold, red } = RAMPS;

/** Nothing else uses these colours, so a picture's lit pixels can be read back from it. */
export const LIT = {
  paper: 0xf8e8c0,
  dimPaper: 0xdcc090,
  hall: 0xc88440,
  silk: 0xe04038,
  flame: 0xff8c58,
} as const;

const GLOW = new Map<Colour | null, Colour>([
  [LIT.paper, gold[4]],
  [LIT.dimPaper, gold[3]],
  [LIT.hall, gold[2]],
  [LIT.silk, red[3]],
  [LIT.flame, gold[4]],
]);

export function lightsOf(picture: Pixels): Pixels {
  return picture.mapped((colour) => GLOW.get(colour) ?? null);
}

const LANTERNS = {
  small: ['.d.', 'sfs', 'sss', '.g.'],
  medium: ['..d..', '.ggg.', 'sfssr', 'sffsr', 'ssssr', '.rrr.', '..g..'],
  large: [
    '...d...',
    '..ggg..',
    '.ssssr.',
    'ssfsssr',
    'sfffssr',
    'ssffssr',
    '.ssssr.',
    '..ggg..',
    '...r...',
    '...r...',
  ],
};

/** Hangs from the point given. */
export function lantern(picture: Pixels, x: number, y: number, size: keyof typeof LANTERNS): void {
  const rows = LANTERNS[size];
  picture.stamp(x - (rows[0]!.length - 1) / 2, y, rows, {
    d: darkWood[0],
    g: gold[2],
    s: LIT.silk,
    f: LIT.flame,
    r: red[1],
  });
}

export function lanternString(
  picture: Pixels,
  [x, y]: readonly [number, number],
  [toX, toY]: readonly [number, number],
): void {
  const span = toX - x;
  for (let step = 0; step <= span; step++) {
    const height = Math.round(y + ((toY - y) * step) / span + Math.sin((step / span) * Math.PI) * 3);
    picture.dot(x + step, height, darkWood[1]);
    if (step % 5 === 3 && step < span - 1) lantern(picture, x + step, height + 1, 'small');
  }
}

/** A window of oiled paper behind a lattice. */
export function lattice(
  picture: Pixels,
  x: number,
  y: number,
  width: number,
  height: number,
  frame: Colour,
): void {
  picture.rect(x, y, width, height, frame).rect(x + 1, y + 1, width - 2, height - 2, (atX, atY) => {
    if ((atX - x) % 3 === 0 || (atY - y) % 5 === 0) return RAMPS.wood[2];
    return atY - y < 3 ? LIT.dimPaper : LIT.paper;
  });
}
