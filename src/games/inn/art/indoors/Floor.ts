import { Pixels, RAMPS, type Colour, type Paint } from '../../../../artkit/pixels';
import { FLOOR, type Prop } from '../../content/floorPlan';
import { weave } from './textures';
import { chance, sample, STRAW, tone, toned } from './tones';

const { wood, stone, gold } = RAMPS;

export const FLOOR_WIDTH = FLOOR.width * 16;
export const FLOOR_DEPTH = FLOOR.depth * 16;

type Area = readonly [u: number, v: number, width: number, depth: number];

const KEY_PATTERN = ['######.#', '#....#.#', '#.##.#.#', '#.#....#', '#.######'];

/** A floor seen from above, sixteen pixels to a tile. The room skews it into place. */
export class Floor {
  readonly plan = new Pixels(FLOOR_WIDTH, FLOOR_DEPTH);

  constructor(ground: Paint) {
    this.lay([0, 0, FLOOR_WIDTH, FLOOR_DEPTH], ground);
  }

  private shifted(steps: number): Paint {
    return toned((x, y) => this.plan.get(x, y), steps);
  }

  lay([u, v, width, depth]: Area, paint: Paint): this {
    this.plan.rect(u, v, width, depth, (x, y) => sample(paint, x - u, y - v));
    return this;
  }

  shade([u, v, width, depth]: Area, steps: number): this {
    this.plan.rect(u, v, width, depth, this.shifted(steps));
    return this;
  }

  blot(u: number, v: number, radiusU: number, radiusV: number, steps: number): this {
    this.plan.ellipse(u, v, radiusU, radiusV, this.shifted(steps));
    return this;
  }

  border(inset: number, breadth: number, colour: Colour, line: Colour): this {
    return this.lay([0, 0, FLOOR_WIDTH, FLOOR_DEPTH], (x, y) => {
      const depth = Math.min(x, y, FLOOR_WIDTH - 1 - x, FLOOR_DEPTH - 1 - y) - inset;
      return depth < 0 || depth >= breadth ? null : depth === 0 || depth === breadth - 1 ? line : colour;
    });
  }

  mat(area: Area, binding: Colour, straw: Colour = STRAW[3]): this {
    const [u, v, width, depth] = area;
    return this.shade([u + 1, v + 1, width, depth], -2).lay(area, (x, y) =>
      Math.min(x, y, width - 1 - x, depth - 1 - y) < 2 ? binding : sample(weave(straw, 4), x + 2, y + 2),
    );
  }

  /** A fringed rug with a key border, a lozenge field and a flower in the middle. */
  rug(area: Area, field: Colour, band: Colour, thread: Colour = gold[2]): this {
    const [u, v, width, depth] = area;
    const isSmall = Math.min(width, depth) < 40;
    const bandEnd = isSmall ? 4 : 10;
    const bloom = Math.min(16, Math.min(width, depth) / 2 - bandEnd - 3);
    this.shade([u + 1, v + 1, width, depth], -2);
    this.lay([u - 2, v, width + 4, depth], (_, y) => (y % 3 ? null : RAMPS.plaster[3]));
    return this.lay(area, (x, y) => {
      const [fromEnd, fromSide] = [Math.min(x, width - 1 - x), Math.min(y, depth - 1 - y)];
      const inset = Math.min(fromEnd, fromSide);
      if (inset === 0) return tone(band, -1);
      if (inset === bandEnd) return thread;
      if (inset < bandEnd) {
        const isKey = !isSmall && KEY_PATTERN[inset - 3]?.[(fromEnd < fromSide ? y : x) % 8] === '#';
        return isKey ? tone(band, 3) : band;
      }
      const [a, b] = [Math.abs(x + 0.5 - width / 2), Math.abs(y + 0.5 - depth / 2)];
      const petal = Math.min(Math.hypot(a - bloom / 2, b), Math.hypot(a, b - bloom / 2)) - bloom / 2;
      if (Math.hypot(a, b) < bloom / 4 || Math.abs(petal) < 0.8) return thread;
      if (petal < 0) return band;
      return petal > 3 && Math.abs((a % 12) - 6) + Math.abs((b % 12) - 6) < 3 ? tone(field, 1) : field;
    });
  }

  /** A new board nailed over a hole. */
  patch(u: number, v: number): this {
    return this.shade([u - 1, v - 1, 18, 8], -3).lay([u, v, 16, 6], (x, y) =>
      (x === 2 || x === 13) && y % 3 ? stone[1] : tone(wood[4], y === 3 && x > 5 && x < 11 ? -2 : -1),
    );
  }

  /** A few wisps or grains about a point. */
  strew(u: number, v: number, colour: Colour, length: number): this {
    for (let index = 0; index < 7; index++) {
      const [x, y] = [u + chance(index, u) * 12 - 6, v + chance(v, index) * 12 - 6];
      this.plan.line(
        [x, y],
        index % 2 ? [x + length, y] : [x + (index % 3), y + length],
        tone(colour, index % 3 ? 0 : -2),
      );
    }
    return this;
  }

  /** Daylight from an opening in the left wall, cut by its lattice if it has one. */
  sunbeam([u, v, reach, breadth]: Area, kind: 'door' | 'window'): this {
    for (let x = 0; x < reach; x++) {
      for (let y = 0; y < breadth; y++) {
        const isBar =
          kind === 'window' &&
          ([5, 6].includes(Math.min(y, breadth - 1 - y)) || [5, 6].includes(Math.min(x, reach - 1 - x)));
        if (!isBar) this.plan.dot(u + x, v + y, this.shifted(kind === 'door' && x > reach * 0.7 ? 1 : 2));
      }
    }
    return this;
  }

  /** The shade at the foot of the walls and under the furniture. */
  shadows(props: readonly Prop[]): this {
    this.shade([0, 0, FLOOR_WIDTH, 3], -1)
      .shade([0, 0, 6, FLOOR_DEPTH], -1)
      .shade([0, 0, 2, FLOOR_DEPTH], -1);
    for (const { kind, x, y, width, depth } of props) {
      const [u, v] = [x * 16, y * 16];
      if (['plant', 'waterJar', 'steamers', 'bin', 'teaTable'].includes(kind))
        this.blot(u + 10, v + 9, 8, 7, -2);
      else if (kind === 'screen') this.shade([u + 7, v, 7, 16], -2);
      else
        this.shade(
          [
            u + 1,
            v + 1,
            width * 16 + (kind === 'wineShelf' ? -3 : 1),
            depth * 16 - (kind === 'dresser' ? 3 : 0),
          ],
          -2,
        );
    }
    return this;
  }
}
