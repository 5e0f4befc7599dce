import { Pixels, type Colour } from '../../../../../artkit/pixels';
import { FLOOR, project, ROOM_VIEW } from '../../../content/floorPlan';

export const [CORNER_X, CORNER_Y] = project(0, 0);

export function blankYard(): Pixels {
  return new Pixels(ROOM_VIEW.width, ROOM_VIEW.height);
}

/** The floor position, in tiles, under a pixel's centre. */
export function tileAt(x: number, y: number): [x: number, y: number] {
  const [across, down] = [(x + 0.5 - CORNER_X) / 32, (y + 0.5 - CORNER_Y) / 16];
  return [down + across, down - across];
}

export function onFloor(x: number, y: number): boolean {
  const [tileX, tileY] = tileAt(x, y);
  return tileX >= 0 && tileY >= 0 && tileX < FLOOR.width && tileY < FLOOR.depth;
}

/** Paints the floor by tile position. */
export function pave(picture: Pixels, paint: (x: number, y: number) => Colour | null, drop = 0): void {
  picture.rect(0, 0, picture.width, picture.height, (x, y) =>
    onFloor(x, y - drop) ? paint(...tileAt(x, y - drop)) : null,
  );
}
