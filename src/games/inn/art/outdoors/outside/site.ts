import { Pixels, type Point } from '../../../../../artkit/pixels';
import { OUTSIDE_VIEW } from '../../../content/floorPlan';

const [DOOR_X, DOOR_Y] = [62, 138];

/** From the threshold: `along` the front to the lower right, `out` towards the road, and `up`. */
export function site(along: number, out: number, up = 0): Point {
  return [DOOR_X + along - out, DOOR_Y + (along + out) / 2 - up];
}

export function siteAt(x: number, y: number): [along: number, out: number] {
  return [y - DOOR_Y + (x - DOOR_X) / 2, y - DOOR_Y - (x - DOOR_X) / 2];
}

export function blankView(): Pixels {
  return new Pixels(OUTSIDE_VIEW.width, OUTSIDE_VIEW.height);
}

/** A storey's footprint. Its numbers are even, so that its corners fall on whole pixels. */
export interface Block {
  readonly left: number;
  readonly right: number;
  readonly front: number;
  readonly back: number;
}

export function grown({ left, right, front, back }: Block, by: number): Block {
  return { left: left - by, right: right + by, front: front + by, back: back - by };
}
