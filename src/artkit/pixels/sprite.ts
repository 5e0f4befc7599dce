import type { Pixels, Point } from './Pixels';

export interface Sprite {
  readonly name: string;
  readonly pixels: Pixels;
  /** The pixel that is put where the scene asks. The top left corner, unless given. */
  readonly anchor?: Point;
}

/** An animation, named `name/0`, `name/1` and so on. */
export function frames(
  name: string,
  count: number,
  draw: (frame: number) => Pixels,
  anchor?: Point,
): Sprite[] {
  return Array.from({ length: count }, (_, frame) => ({
    name: `${name}/${frame}`,
    pixels: draw(frame),
    anchor,
  }));
}
