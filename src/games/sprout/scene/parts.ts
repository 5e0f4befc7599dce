import type { Path, Point } from './curves';

export const INK = { colour: 0x1a0d24, part: 1.6, figure: 3.4 };

export interface Tone {
  fill: number;
  shade: number;
}

/** A patch of colour or, with a `width`, a line. */
export interface Mark {
  path: Path;
  colour: number;
  width?: number;
}

/** One inked shape. The Pixi scene and the still SVG pictures both draw lists of these. */
export interface Part {
  at: Point;
  /** In radians, clockwise. */
  turn: number;
  outline: Path;
  fill: number;
  marks: readonly Mark[];
  /** Scales its ink, so that a part that is just appearing is not a blot. */
  weight: number;
  /** Parts with the same number move in the wind as one. */
  gust?: number;
  /** Drawn with no outline: ground that hides the foot of the plant. */
  bare?: boolean;
}

export function part(
  outline: Path,
  fill: number,
  marks: readonly Mark[] = [],
  rest: Partial<Part> = {},
): Part {
  return { at: [0, 0], turn: 0, outline, fill, marks, weight: 1, ...rest };
}
