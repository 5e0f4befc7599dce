import { INK, RAMPS, type Pixels, type Ramp } from '../../../../artkit/pixels';

/** The rows of the upper and lower lids in hexadecimal, from the nose outwards. */
export interface EyeShape {
  readonly upper: string;
  readonly lower: string;
  readonly irisWidth: number;
  readonly lashes?: boolean;
}
export type Gaze = 'open' | 'smiling' | 'shut' | 'downcast' | 'glaring' | 'wide' | 'narrowed';

export const EYES = {
  bright: { upper: '421100001123', lower: '89aaaaaaa986', irisWidth: 8, lashes: true },
  eager: { upper: '32100000123', lower: '89aaaaaaa97', irisWidth: 7 },
  clear: { upper: '432211111223', lower: '789999999875', irisWidth: 7 },
  almond: { upper: '543221111122', lower: '789999998864', irisWidth: 7, lashes: true },
  fierce: { upper: '543322111111', lower: '788888887753', irisWidth: 6, lashes: true },
  phoenix: { upper: '654332222222', lower: '788888887764', irisWidth: 7, lashes: true },
  level: { upper: '444333333334', lower: '789999999876', irisWidth: 7, lashes: true },
  weary: { upper: '332222223345', lower: '678999999987', irisWidth: 7, lashes: true },
  neat: { upper: '43222222223', lower: '67888888875', irisWidth: 6 },
  fox: { upper: '654433322222', lower: '778888877653', irisWidth: 5 },
  dry: { upper: '54333333445', lower: '67777777776', irisWidth: 5 },
  gentle: { upper: '4322222345', lower: '6788888887', irisWidth: 6 },
  beady: { upper: '543333345', lower: '677888776', irisWidth: 5 },
  cold: { upper: '55444433333', lower: '67777777654', irisWidth: 4 },
  keen: { upper: '544333222233', lower: '677777777654', irisWidth: 5 },
} as const satisfies Record<string, EyeShape>;

const WHITE = RAMPS.snow[4];

interface Eye {
  readonly shape: EyeShape;
  readonly gaze: Gaze;
  readonly iris: Ramp;
  readonly skin: Ramp;
  readonly top: number;
  /** 1 for the near eye, on the right; -1 for the far one. */
  readonly side: number;
}

/** The far eye is foreshortened by two columns. */
function lid(digits: string, side: number): number[] {
  const rows = digits.split('').map((digit) => parseInt(digit, 16));
  return side > 0 ? rows : rows.filter((_, column) => column !== 3 && column !== 6);
}

function columnAt(side: number, column: number): number {
  return side > 0 ? 66 + column : 54 - column;
}

function drawClosed(face: Pixels, { shape, gaze, top, side }: Eye): void {
  const { length } = lid(shape.upper, side);
  for (let column = 0; column < length; column++) {
    const fromEnd = Math.min(column, length - 1 - column);
    const y = top + (gaze === 'smiling' ? ([6, 5, 4, 4][fromEnd] ?? 3) : ([5, 6, 6][fromEnd] ?? 7));
    face.rect(columnAt(side, column), y, 1, column === 0 ? 1 : 2, INK);
  }
  if (shape.lashes) face.dot(columnAt(side, length), top + (gaze === 'smiling' ? 6 : 4), INK);
}

function upperLid({ shape, gaze, side }: Eye): number[] {
  const rows = lid(shape.upper, side);
  const highest = Math.min(...rows);
  return rows.map((row, column) => {
    const outwards = column / (rows.length - 1);
    if (gaze === 'glaring') return Math.max(row, Math.round(5.4 - outwards * 4.4));
    if (gaze === 'downcast') return Math.max(row, Math.round(highest * 0.6 + 1 + outwards * 3.4));
    if (gaze === 'narrowed') return Math.max(row, 4);
    if (gaze !== 'wide') return row;
    return Math.ceil(highest / 2) - 1 + ([3, 1, 1][Math.min(column, rows.length - 1 - column)] ?? 0);
  });
}

function drawOpen(face: Pixels, eye: Eye): void {
  const { shape, gaze, iris, skin, top, side } = eye;
  const wide = gaze === 'wide';
  const upper = upperLid(eye);
  const lower = lid(shape.lower, side).map((row, column) => row + (wide && column > 0 ? 1 : 0));
  const [first, last] = [Math.min(...upper), Math.max(...lower)];
  const width = wide
    ? Math.max(4, shape.irisWidth - 1 - (side > 0 ? 0 : 1))
    : shape.irisWidth - (side > 0 ? 0 : 1);
  const inset = Math.floor((upper.length - width) / 2);
  const left =
    side > 0 ? columnAt(side, inset) : columnAt(side, inset + width - 1) + (wide || inset < 2 ? 0 : 1);
  const [irisTop, irisBottom] = wide ? [first + 2, last - 1] : [first, last];

  const inside = (x: number, row: number, underLid: boolean): number => {
    const fromSide = Math.min(x - left, left + width - 1 - x);
    const fromEnd = Math.min(row - irisTop, irisBottom - row);
    if (fromSide < 0 || fromEnd < 0 || fromSide + fromEnd === 0) return underLid ? RAMPS.snow[2] : WHITE;
    if (underLid) return iris[0];
    if (row >= irisBottom - 1 && fromSide > 0) return iris[row === irisBottom ? 3 : 2];
    if (fromSide >= Math.floor((width - 2) / 2) && (row < irisBottom - 2 || last - first < 8)) return INK;
    if (fromSide === 0) return iris[width > 5 && row < irisBottom - 1 ? 0 : 1];
    return iris[row < irisBottom - 3 ? 1 : 2];
  };

  upper.forEach((row, column) => {
    const x = columnAt(side, column);
    for (let y = row + 1; y <= lower[column]!; y++) face.dot(x, top + y, inside(x, y, y === row + 1));
    const thickness = column < 1 ? 1 : shape.lashes && column > upper.length - 5 && !wide ? 3 : 2;
    face.rect(x, top + row - thickness + 1, 1, thickness, INK);
    if (column > 1)
      face.dot(
        x,
        top + lower[column]! + 1,
        skin[column > upper.length - 6 && lower[column]! >= last - 1 ? 0 : 1],
      );
    if (column > 1 && column < upper.length - 3) face.dot(x, top + row - 3, skin[1]);
  });
  const corner = upper.at(-1)!;
  face.rect(columnAt(side, upper.length), top + corner - (shape.lashes ? 1 : 0), 1, 3, INK);
  if (shape.lashes) face.rect(columnAt(side, upper.length + 1), top + corner - 2, 1, 2, INK);

  const glint = width > 4 && last - first > 5 ? 2 : 1;
  const glintRow = wide ? irisTop + 1 : upper[Math.abs(left + 1 - columnAt(side, 0))]! + 2;
  face.rect(left + 1, top + glintRow - (last - first < 7 && !wide ? 1 : 0), glint, glint, WHITE);
  if (width > 5) face.dot(left + width - 2, top + last - 2, iris[4]);
}

export function drawEye(face: Pixels, eye: Eye): void {
  if (eye.gaze === 'smiling' || eye.gaze === 'shut') drawClosed(face, eye);
  else drawOpen(face, eye);
}
