import { RAMPS, type Colour, type Paint } from '../../../../artkit/pixels';
import { chance, tone } from './tones';

/** Boards that run along x, with staggered joints and streaks of grain. */
export function planks(base: Colour, breadth: number, length: number, seam = -2): Paint {
  return (x, y) => {
    const row = Math.floor(y / breadth);
    const along = x + Math.floor(chance(row, 3) * length);
    const board = chance(Math.floor(along / length), row);
    const colour = tone(base, board < 0.3 ? -1 : 0);
    if (y % breadth === 0 || along % length === 0) return tone(base, seam);
    if (y % breadth === 1 && along % length < length * board * 0.7) return tone(colour, 1);
    return chance(Math.floor((along + y * 5) / 11), y) < 0.06 ? tone(colour, -1) : colour;
  };
}

export function bricks(base: Colour, length: number, course: number, mortar = tone(base, -2)): Paint {
  return (x, y) => {
    const row = Math.floor(y / course);
    const along = x + (row % 2) * Math.floor(length / 2);
    if (y % course === 0 || along % length === 0) return mortar;
    const brick = chance(Math.floor(along / length), row);
    const isLitEdge = course > 6 && y % course === 1 && along % length < length - 3;
    return tone(base, (brick < 0.22 ? -1 : 0) + (isLitEdge || (course <= 6 && brick > 0.8) ? 1 : 0));
  };
}

export function weave(base: Colour, size = 2): Paint {
  return (x, y) => tone(base, (Math.floor(x / size) + Math.floor(y / size)) % 2 ? 0 : -1);
}

export function slats(base: Colour, breadth: number): Paint {
  return (x) => tone(base, x % breadth === 0 ? -2 : chance(Math.floor(x / breadth), 1) < 0.35 ? -1 : 0);
}

/** A row of sunken panels in a frame. */
export function panels(frame: Colour, inset: Colour, width: number, height: number, stud?: Colour): Paint {
  return (x, y) => {
    const along = x % width;
    if (along < 1 || along >= width - 1 || y < 2 || y >= height - 2) return frame;
    if (along === 1 || y === 2) return tone(inset, -2);
    const fromCentre = Math.abs(along - Math.floor(width / 2)) + Math.abs(y - Math.floor(height / 2));
    return stud !== undefined && fromCentre === (width > 11 ? 2 : 0) ? stud : inset;
  };
}

export function parquet(base: Colour): Paint {
  return (x, y) => {
    const isTurned = (Math.floor(x / 16) + Math.floor(y / 16)) % 2 === 1;
    if (x % 16 === 0 || y % 16 === 0) return tone(base, -2);
    return tone(base, (isTurned ? 0 : 1) - ((isTurned ? x : y) % 4 === 0 ? 1 : 0));
  };
}

/** Square tiles with a glazed diamond where four meet. */
export function inlaidTiles(base: Colour, inlay: Colour): Paint {
  return (x, y) => {
    const [a, b] = [x % 16, y % 16];
    const fromCorner = Math.min(a, 16 - a) + Math.min(b, 16 - b);
    if (fromCorner < 4) return inlay;
    if (a === 0 || b === 0) return tone(base, -2);
    return tone(base, (a === 1 || b === 1 ? 1 : 0) - ((Math.floor(x / 16) + Math.floor(y / 16)) % 2));
  };
}

/** Rough flags, each the ground nearest to one scattered point. */
export function flagstones(base: Colour): Paint {
  const spacing = 15;
  return (x, y) => {
    const near = [-1, 0, 1]
      .flatMap((i) =>
        [-1, 0, 1].map((j): [number, number] => [Math.floor(x / spacing) + i, Math.floor(y / spacing) + j]),
      )
      .map(([i, j]) => ({
        shade: chance(i + 40, j),
        distance: Math.hypot(
          (i + 0.15 + chance(i, j) * 0.7) * spacing - x,
          (j + 0.15 + chance(j, i + 9) * 0.7) * spacing - y,
        ),
      }))
      .sort((a, b) => a.distance - b.distance);
    if (near[1]!.distance - near[0]!.distance < 1.3) return tone(base, -2);
    return tone(base, near[0]!.shade < 0.35 ? -1 : 0);
  };
}

export function brocade(base: Colour, thread: Colour = RAMPS.gold[3]): Paint {
  return (x, y) => (y % 4 < 2 && (x + (y % 8 < 4 ? 0 : 3)) % 6 === 1 ? thread : base);
}
