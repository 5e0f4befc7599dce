import { INK, Pixels, RAMPS, type Ramp } from '../../../../../artkit/pixels';

const { darkWood, gold, plaster, red, tile, wood } = RAMPS;

/** A landmark is drawn round `MIDDLE`, and stands on `FOOT`. */
export const MIDDLE = 22;
export const FOOT = MIDDLE + 8;

export function drawn(draw: (layer: Pixels) => void): Pixels {
  const layer = new Pixels(MIDDLE * 2 + 1, MIDDLE * 2 + 1);
  draw(layer);
  return layer.outlined(INK);
}

/** A tiled roof with upturned corners, whose eaves are on row `y`. */
export function roof(layer: Pixels, x: number, y: number, half: number, tall: number, ramp: Ramp): void {
  for (let up = 0; up < tall; up++) {
    const reach = half - (up ? up + 1 : 0);
    layer.rect(
      x - reach,
      y - up,
      reach * 2 + 1,
      1,
      (atX) => ramp[up === 0 ? 1 : up === tall - 1 ? 4 : (atX - x) % 2 ? 2 : 3],
    );
  }
  for (const side of [-1, 1])
    layer
      .dot(x + side * half, y - 1, ramp[3])
      .dot(x + side * (half + 1), y - 1, ramp[3])
      .dot(x + side * (half - tall), y - tall, ramp[4]);
}

export function walls(
  layer: Pixels,
  x: number,
  foot: number,
  half: number,
  tall: number,
  ramp: Ramp,
  posts?: number,
): void {
  layer.rect(x - half, foot - tall, half * 2 + 1, tall, (atX, y) =>
    posts !== undefined && (atX - x + half) % 4 === 0
      ? posts
      : ramp[y === foot - tall ? 1 : atX === x + half ? 2 : 3],
  );
}

export function cottage(layer: Pixels, x: number, foot: number, half: number, ramp: Ramp): void {
  walls(layer, x, foot, half, 5, plaster);
  layer.rect(x - 1, foot - 3, 2, 3, darkWood[1]);
  roof(layer, x, foot - 6, half + 1, 3, ramp);
}

export function tower(layer: Pixels, x: number, foot: number, storeys: number): void {
  for (let storey = 0; storey < storeys; storey++) {
    const [y, half] = [foot - storey * 4, storey < storeys - 1 ? 2 : 1];
    layer.rect(x - half, y - 2, half * 2 + 1, 2, (atX) => (atX === x ? red[1] : gold[atX > x ? 2 : 4]));
    layer.rect(x - half - 2, y - 3, half * 2 + 5, 1, tile[3]).rect(x - half, y - 4, half * 2 + 1, 1, tile[2]);
  }
  layer.rect(x, foot - storeys * 4 - 3, 1, 3, gold[3]);
}

export function junk(sail: Ramp): Pixels {
  return new Pixels(19, 19).stamp(
    1,
    1,
    [
      '.......tr........',
      '......lt.........',
      '....lllll........',
      '...mmmmmmm...t...',
      '...lllllll..lll..',
      '..mmmmmmmmm.mmm..',
      '..lllllllll.llll.',
      '..mmmmmmmmm.mmmm.',
      '...llllllll.llll.',
      'ww.....t.....t...',
      'whww...t.....t.ww',
      '.hhhwwwwwwwwwwwh.',
      '.dhhhhhhhhhhhehd.',
      '..ddddddddddddd..',
    ],
    { l: sail[3], m: sail[2], t: darkWood[2], r: red[2], w: wood[3], h: wood[2], d: wood[1], e: plaster[4] },
  );
}
