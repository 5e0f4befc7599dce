import { RAMPS, type Pixels, type Ramp } from '../../../../../artkit/pixels';
import { lantern, lattice } from '../lamps';
import { inked } from '../plants';
import { tone, wrap } from '../texture';

const { darkWood, gold, jade, plaster, red, stone, tile, wood } = RAMPS;

/** Seen from the front, with its eaves at `y`. */
export function sweptRoof(
  picture: Pixels,
  x: number,
  y: number,
  half: number,
  height: number,
  ramp: Ramp,
): void {
  inked(picture, (layer) => {
    const hip = Math.min(half - 2, height * 1.1);
    for (let across = -half; across <= half; across++) {
      const fromEnd = half - Math.abs(across);
      const eave = y - Math.round(Math.max(0, 1 - fromEnd / 12) ** 2 * 5);
      const top = Math.round(y - 5 - (height - 5) * Math.min(1, fromEnd / hip) ** 2);
      layer.rect(x + across, top, 1, eave - top + 1, (_, down) => {
        if (down <= top + 1) return ramp[down === top ? 4 : 1];
        if (down === eave) return ramp[across % 2 ? 1 : 4];
        return tone(ramp, [3, 2, 1][wrap(across, 3)]! + (wrap(down, 4) === 0 && across % 3 === 0 ? 1 : 0));
      });
    }
    for (const side of [-1, 1])
      layer.rect(x + side * Math.round(half - hip) - 1, y - height - 3, 2, 4, ramp[3]);
  });
}

export function frontage(
  picture: Pixels,
  x: number,
  foot: number,
  bays: number,
  height: number,
  timber: Ramp,
  open: boolean,
): void {
  const [left, top] = [x - bays * 9, foot - height];
  inked(picture, (layer) => {
    layer.rect(left, top, bays * 18, height, (_, y) => (y < top + 6 ? plaster[1] : plaster[3]));
    layer.rect(left, foot - 5, bays * 18, 5, (atX, y) =>
      open ? stone[(atX + y * 3) % 7 ? 3 : 2] : timber[y === foot - 5 || atX % 3 === 0 ? 3 : 1],
    );
    for (let bay = 0; bay < bays; bay++) {
      const start = left + bay * 18;
      if (open && bay === bays >> 1) {
        layer
          .rect(start + 2, top + 4, 15, height - 4, darkWood[1])
          .rect(start + 2, foot - 3, 15, 3, darkWood[3]);
        layer.rect(start + 2, top + 4, 15, 8, (atX) =>
          (atX - start) % 4 === 1 ? null : timber === red ? gold[2] : RAMPS.indigo[2],
        );
      } else lattice(layer, start + 3, foot - 17, 13, 11, darkWood[2]);
    }
    for (let bay = 0; bay <= bays; bay++)
      layer.rect(left + bay * 18 - 1, top, 3, height, (atX) => timber[2 - (atX - left - bay * 18)]!);
  });
}

export function shop(
  picture: Pixels,
  x: number,
  foot: number,
  bays: number,
  tall: boolean,
  timber: Ramp,
  roof: Ramp = tile,
): void {
  const half = bays * 9 + 7;
  if (tall) {
    frontage(picture, x, foot - 36, bays - 1, 21, timber, false);
    sweptRoof(picture, x, foot - 56, half - 5, 17, roof);
  }
  frontage(picture, x, foot, bays, 28, timber, true);
  sweptRoof(picture, x, foot - 27, half, tall ? 9 : 17, roof);
  for (const side of [-1, 1]) lantern(picture, x + side * (half - 4), foot - 28, 'large');
}

export function stall(picture: Pixels, x: number, foot: number, cloth: Ramp): void {
  inked(picture, (layer) => {
    for (const side of [-13, 12]) layer.rect(x + side, foot - 20, 1, 20, wood[3]);
    layer.rect(x - 13, foot - 7, 26, 6, (atX, y) => wood[y === foot - 7 ? 4 : atX % 5 ? 2 : 1]);
    [gold, jade, red].forEach((ramp, index) =>
      layer.stamp(x - 10 + index * 7, foot - 10, ['..lm..', '.lmlm.', 'lmlmlm'], { l: ramp[3], m: ramp[2] }),
    );
    layer.polygon(
      [
        [x - 12, foot - 24],
        [x + 12, foot - 24],
        [x + 16, foot - 17],
        [x - 16, foot - 17],
      ],
      (atX) => (wrap(atX - x, 8) < 4 ? cloth[2] : plaster[4]),
    );
  });
}

export function pavilion(picture: Pixels, x: number, foot: number): void {
  inked(picture, (layer) => {
    layer.rect(x - 18, foot - 3, 37, 3, stone[3]).rect(x - 18, foot - 3, 37, 1, stone[4]);
    for (const across of [-14, -6, 5, 13])
      layer.rect(x + across, foot - 24, 2, 21, red[2]).rect(x + across, foot - 24, 1, 21, red[3]);
    for (const across of [-14, 5]) layer.rect(x + across, foot - 9, 10, 1, red[2]);
  });
  sweptRoof(picture, x, foot - 23, 22, 17, tile);
}

export function stoneLamp(picture: Pixels, x: number, foot: number): void {
  inked(picture, (layer) =>
    layer.stamp(
      x - 5,
      foot - 17,
      [
        '.....l.....',
        '....llm....',
        'l.llllmmm.m',
        '.llllllmmm.',
        '...dddddd..',
        '...lgggm...',
        '...lgggm...',
        '...lgggm...',
        '..llllmmm..',
        '....ddd....',
        '....llm....',
        '....llm....',
        '....llm....',
        '....llm....',
        '...lllmm...',
        '..llllmmm..',
        '.lllllmmmm.',
      ],
      { l: stone[3], m: stone[2], d: stone[1], g: gold[3] },
    ),
  );
}
