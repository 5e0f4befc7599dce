import { Pixels, type Point } from '../../../../artkit/pixels';

export const WIDTH = 128;
export const HEIGHT = 192;
/** Shapes run on past the bottom edge, so that the cut is not shaded or outlined. */
export const DEPTH = HEIGHT + 16;

/** A set of pixels, each as `y * WIDTH + x`. */
export type Shape = ReadonlySet<number>;

export function pointsOf(shape: Shape): Point[] {
  return [...shape].map((index) => [index % WIDTH, Math.floor(index / WIDTH)]);
}

export function covers(shape: Shape, x: number, y: number): boolean {
  return x >= 0 && x < WIDTH && shape.has(y * WIDTH + x);
}

function shapeOf(points: readonly Point[]): Shape {
  const inside = points.filter(([x, y]) => x >= 0 && x < WIDTH && y >= 0 && y < DEPTH);
  return new Set(inside.map(([x, y]) => y * WIDTH + x));
}

function bezier(controls: readonly Point[], share: number): Point {
  if (controls.length === 1) return controls[0]!;
  const between = controls.slice(1).map(([x, y], index): Point => {
    const [fromX, fromY] = controls[index]!;
    return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
  });
  return bezier(between, share);
}

/** Closely spaced points along one SVG path of absolute M, L, Q and C commands. */
function trace(path: string): Point[] {
  const points: Point[] = [];
  for (const command of path.match(/[MLQC][^MLQC]+/g)!) {
    const numbers = command.slice(1).trim().split(/\s+/).map(Number);
    const controls = numbers.flatMap((x, index): Point[] => (index % 2 ? [] : [[x, numbers[index + 1]!]]));
    const from = points.at(-1) ?? controls[0]!;
    const reach = controls.reduce((sum, [x, y]) => sum + Math.hypot(x - from[0], y - from[1]), 0);
    const steps = Math.max(1, Math.ceil(reach * 2));
    for (let step = 1; step <= steps; step++) points.push(bezier([from, ...controls], step / steps));
  }
  return points;
}

export function subpaths(paths: string): string[] {
  return paths.match(/M[^M]+/g)!;
}

/** The inside of one or more closed paths. */
export function area(paths: string): Shape {
  const points: Point[] = [];
  const collect = (x: number, y: number): null => {
    points.push([x, y]);
    return null;
  };
  for (const path of subpaths(paths)) new Pixels(0, DEPTH).polygon(trace(path), collect);
  return shapeOf(points);
}

function disc(centreX: number, centreY: number, radiusX: number, radiusY: number): Point[] {
  const points: Point[] = [];
  for (let y = Math.floor(centreY - radiusY); y <= centreY + radiusY; y++) {
    for (let x = Math.floor(centreX - radiusX); x <= centreX + radiusX; x++) {
      if (((x + 0.5 - centreX) / radiusX) ** 2 + ((y + 0.5 - centreY) / radiusY) ** 2 <= 1)
        points.push([x, y]);
    }
  }
  return points;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Shape {
  return shapeOf(disc(x, y, radiusX, radiusY));
}

/** A brush stroke that passes through the given widths from start to end. */
export function stroke(paths: string, ...widths: number[]): Shape {
  return shapeOf(
    subpaths(paths).flatMap((path) =>
      trace(path).flatMap(([x, y], index, { length }) => {
        const along = (index / length) * (widths.length - 1);
        const from = widths[Math.floor(along)]!;
        const radius = Math.max(0.55, (from + (widths[Math.ceil(along)]! - from) * (along % 1)) / 2);
        return disc(x, y, radius, radius);
      }),
    ),
  );
}

/** A one-pixel line with no doubled corners. */
export function thread(paths: string): Shape {
  return shapeOf(
    subpaths(paths).flatMap((path) => {
      const kept: Point[] = [];
      for (const [atX, atY] of trace(path)) {
        const [x, y] = [Math.round(atX), Math.round(atY)];
        const touches = (other?: Point): boolean =>
          other !== undefined && Math.abs(other[0] - x) <= 1 && Math.abs(other[1] - y) <= 1;
        if (kept.at(-1)?.[0] === x && kept.at(-1)?.[1] === y) continue;
        if (touches(kept.at(-2))) kept.pop();
        kept.push([x, y]);
      }
      return kept;
    }),
  );
}

export function moved(shape: Shape, right: number, down: number): Shape {
  return shapeOf(pointsOf(shape).map(([x, y]) => [x + right, y + down]));
}

export function joined(...shapes: Shape[]): Shape {
  return new Set(shapes.flatMap((shape) => [...shape]));
}

/** Puts a path drawn around the origin at a place. A negative `across` mirrors it. */
export function placed(paths: string, [left, top]: Point, across = 1, down = Math.abs(across)): string {
  return paths.replace(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_, x: string, y: string) => `${left + Number(x) * across} ${top + Number(y) * down}`,
  );
}
