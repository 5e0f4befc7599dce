import { INK, Pixels, RAMPS, type Colour, type Point, type Ramp } from '../../../../artkit/pixels';
import { chance, tone } from './texture';

const { darkWood, stone } = RAMPS;

/** A mass of small leaf clumps, lit from the upper left. */
export function crown(picture: Pixels, x: number, y: number, wide: number, tall: number, ramp: Ramp): void {
  picture.ellipse(x, y + 1, wide, tall, ramp[0]);
  for (let down = Math.round(tall); down >= -tall; down -= 2) {
    for (let across = -Math.round(wide) + (down & 2); across <= wide; across += 4) {
      if (Math.hypot(across / wide, down / tall) > 0.95) continue;
      const luck = chance(x + across, y + down);
      const light = 1.6 - (across / wide) * 0.7 - (down / tall) * 1.3 + luck * 0.7;
      const left = Math.round(x + across + luck * 2) - 3;
      picture.stamp(left, Math.round(y + down) - 2, ['.ll..', 'llmm.', 'mmmmm', '.mmm.'], {
        l: tone(ramp, light + 0.9),
        m: tone(ramp, light),
      });
    }
  }
}

/** A branch through the points, tapering from `girth`. */
export function bough(picture: Pixels, points: readonly Point[], girth: number): void {
  for (const [shade, shift, share] of [
    [1, 0, 1],
    [3, -0.3, 0.55],
  ] as const) {
    points.slice(1).forEach(([toX, toY], index) => {
      const [x, y] = points[index]!;
      for (let step = 0; step < 1; step += 0.025) {
        const radius = girth * (1 - ((index + step) / (points.length - 1)) * 0.7);
        const size = Math.max(shade === 1 ? 0.75 : 0.3, radius * share);
        picture.ellipse(
          x + (toX - x) * step + shift * radius,
          y + (toY - y) * step + shift * radius,
          size,
          size,
          (atX, atY) => darkWood[chance(atX, atY / 4) < 0.25 ? shade - 1 : shade]!,
        );
      }
    });
  }
}

export function willow(picture: Pixels, x: number, foot: number, size: number, ramp: Ramp): void {
  const top = foot - size * 2;
  bough(
    picture,
    [
      [x, foot],
      [x - 2, foot - size * 0.6],
      [x + 2, foot - size],
      [x, top],
    ],
    size / 6,
  );
  for (const [across, down] of [
    [0, -0.3],
    [0.5, 0.1],
    [-0.5, 0.15],
  ] as const) {
    const [midX, midY, wide] = [Math.round(x + across * size), top + down * size, Math.round(size * 0.55)];
    crown(picture, midX, midY, wide, size * 0.3, ramp);
    for (let strand = -wide; strand <= wide; strand += 2) {
      const length = Math.round(size * (0.6 + chance(strand, midX) * 0.7));
      const light = 2.5 - strand / wide;
      picture.rect(midX + strand, midY, 1, length, (_, y) => tone(ramp, light + ((y + strand) % 4 ? 0 : 1)));
      picture.rect(midX + strand + 1, midY + 1, 1, Math.round(length * 0.6), tone(ramp, light - 1.6));
    }
  }
}

export function pine(picture: Pixels, x: number, foot: number, size: number, ramp: Ramp): void {
  const at = (across: number, up: number): Point => [x + across * size, foot - up * size];
  bough(picture, [at(0, 0), at(0.06, 0.3), at(-0.05, 0.6), at(0.03, 0.95)], size / 18);
  for (const [across, up, wide] of [
    [0.26, 0.52, 0.19],
    [-0.25, 0.64, 0.21],
    [0.17, 0.79, 0.2],
    [-0.02, 0.96, 0.22],
  ] as const) {
    bough(picture, [at(0, up - 0.14), at(across * 0.7, up - 0.09), at(across, up)], size / 45);
    crown(picture, ...at(across, up), size * wide, size * 0.06, ramp);
  }
}

export function bamboo(picture: Pixels, x: number, foot: number, height: number, ramp: Ramp): void {
  const top = foot - height;
  picture.rect(x, top, 2, height, (atX, y) => ((y + x) % 8 ? ramp[atX === x ? 3 : 1] : ramp[0]));
  for (let y = top; y < foot - height * 0.4; y += 5) {
    const spray = new Pixels(10, 7).stamp(
      0,
      0,
      ['...llll...', '.mm..mmll.', 'm.mm......', '.m.mmm....', '.mm..mm...', '..m....m..', '..m.......'],
      { l: ramp[3], m: ramp[chance(x, y) < 0.5 ? 2 : 1] },
    );
    if ((y - top) % 2) picture.paste(spray, x + 1, y - 2);
    else picture.paste(spray.mirrored(), x - 9, y - 2);
  }
}

export function rock(picture: Pixels, x: number, y: number, size: number, cap: Colour = stone[4]): void {
  const at = (across: number, up: number): Point => [size + 1 + across * size, size * 1.3 + 1 - up * size];
  const boulder = new Pixels(size * 2 + 3, size * 2 + 3)
    .polygon([at(-1, 0), at(-0.8, 0.7), at(-0.2, 1.2), at(0.6, 1), at(1, 0), at(0.1, -0.3)], stone[2])
    .polygon([at(-1, 0), at(-0.8, 0.7), at(0.2, 0.6), at(-0.1, -0.2)], stone[3])
    .polygon([at(-0.8, 0.7), at(-0.2, 1.2), at(0.6, 1), at(0.2, 0.5)], cap);
  picture.paste(boulder.outlined(stone[0]), x - size - 1, Math.round(y - size * 1.3));
}

/** Draws on a layer of its own, so that only what is drawn there gets the outline. */
export function inked(picture: Pixels, draw: (layer: Pixels) => void, ink: Colour = INK): void {
  const layer = new Pixels(picture.width, picture.height);
  draw(layer);
  picture.paste(layer.outlined(ink));
}
