import { Pixels, RAMPS, type Colour, type Point } from '../../../../../artkit/pixels';
import { SITES } from '../../../content/mapSites';
import { chance, strew, swell } from '../texture';

const { earth, plaster } = RAMPS;

export const [WIDTH, HEIGHT] = [400, 275];
export const SEPIA = earth[2];
export const [PAPER, TONED, FOXED] = [0xf0dcb0, 0xead3a4, 0xdfc394];

/** Whether a landmark or its label comes within `margin` of the point. */
export function taken(x: number, y: number, margin = 0): boolean {
  return Object.values(SITES).some(
    ([atX, atY]) => Math.abs(x - atX) < 21 + margin && y > atY - 13 - margin && y < atY + 23 + margin,
  );
}

export function blend(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Pairs up `x, y, x, y…`. */
export function points(...flat: number[]): Point[] {
  return Array.from({ length: flat.length / 2 }, (_, index) => [flat[index * 2]!, flat[index * 2 + 1]!]);
}

/** Rounds the corners of a line, and keeps its ends. */
export function curve(line: readonly Point[], rounds = 4): readonly Point[] {
  if (rounds === 0) return line;
  const cut = line.slice(1).flatMap(([toX, toY], index) => {
    const [x, y] = line[index]!;
    return [0.25, 0.75].map((share): Point => [x + (toX - x) * share, y + (toY - y) * share]);
  });
  return curve([line[0]!, ...cut, line.at(-1)!], rounds - 1);
}

/** Calls `draw` every `gap` pixels along the rounded line. */
export function pace(line: readonly Point[], gap: number, draw: (x: number, y: number) => void): void {
  const path = curve(line);
  let ahead = 0;
  path.slice(1).forEach(([toX, toY], index) => {
    const [x, y] = path[index]!;
    const length = Math.hypot(toX - x, toY - y);
    for (; ahead < length; ahead += gap)
      draw(x + ((toX - x) * ahead) / length, y + ((toY - y) * ahead) / length);
    ahead -= length;
  });
}

function inset(x: number, y: number): number {
  return Math.min(x, y, WIDTH - 1 - x, HEIGHT - 1 - y);
}

export function paper(): Pixels {
  const sheet = new Pixels(WIDTH, HEIGHT).mapped((_, x, y) =>
    swell(x / 34, y / 20) + chance(x, y) * 0.16 > 0.72 ? TONED : PAPER,
  );
  strew(3, 260, [0, 0, WIDTH, HEIGHT], (x, y, index) => {
    if (!taken(x, y)) sheet.rect(x, y, 1 + (index % 3), 1, index % 4 ? TONED : FOXED);
  });
  return sheet;
}

/** Rules the border, then browns the edges and the folds. */
export function aged(picture: Pixels): Pixels {
  return picture.mapped((painted, x, y) => {
    const depth = inset(x, y);
    let colour = depth === 4 ? earth[1] : depth === 6 ? earth[3] : depth < 6 ? TONED : painted!;
    const worn = depth - swell(x / 4, y / 4) ** 3 * 2.6;
    if (worn < -1.4) return earth[2];
    if (worn < 0.3) return earth[3];
    const stain = depth - swell(x / 19, y / 19) * 16 + chance(x, y) * 3;
    if (stain < 6) colour = blend(colour, earth[3], stain < -2 ? 0.26 : 0.13);
    if (taken(x, y) || chance(x, y) < 0.25) return colour;
    if (x === 133 || x === 266 || y === 137) return blend(colour, earth[3], 0.2);
    return x === 134 || x === 267 || y === 138 ? blend(colour, plaster[4], 0.25) : colour;
  });
}
