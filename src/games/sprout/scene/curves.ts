import { clamp } from '../../../kernel/numbers';

export type Point = readonly [x: number, y: number];

/** Cubic Bézier curves end to end: a start, then two control points and an end for each. */
export type Path = readonly Point[];
export type Curve = readonly [Point, Point, Point, Point];

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function mixColours(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(mix((from >> shift) & 255, (to >> shift) & 255, share)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** How far `value` is from `start` to `end`, held between 0 and 1. */
export function shareOf(value: number, start: number, end: number): number {
  return clamp((value - start) / (end - start), 0, 1);
}

export function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

export function pointOn([a, b, c, d]: Curve, t: number): Point {
  const s = 1 - t;
  const along = (axis: 0 | 1): number =>
    s * s * s * a[axis] + 3 * s * t * (s * b[axis] + t * c[axis]) + t * t * t * d[axis];
  return [along(0), along(1)];
}

/** In radians, clockwise from straight up. */
export function headingOn(curve: Curve, t: number): number {
  const [[x, y], [nextX, nextY]] = [pointOn(curve, t - 0.01), pointOn(curve, t + 0.01)];
  return Math.atan2(nextX - x, y - nextY);
}

export function turned([x, y]: Point, radians: number): Point {
  const [sine, cosine] = [Math.sin(radians), Math.cos(radians)];
  return [x * cosine - y * sine, x * sine + y * cosine];
}

/** Reads x, y, x, y… and scales them. */
export function path(numbers: readonly number[], wide = 1, tall = wide): Path {
  return Array.from({ length: numbers.length / 2 }, (_, index): Point => [
    numbers[2 * index]! * wide,
    numbers[2 * index + 1]! * tall,
  ]);
}

export function moved(points: Path, byX: number, byY: number): Path {
  return points.map(([x, y]) => [x + byX, y + byY]);
}

/** The handle length at which a cubic curve is nearest to a quarter circle. */
const K = 0.5523;
const CIRCLE = [
  [1, 0],
  [1, K, K, 1, 0, 1],
  [-K, 1, -1, K, -1, 0],
  [-1, -K, -K, -1, 0, -1],
  [K, -1, 1, -K, 1, 0],
].flat();

export function oval(x: number, y: number, wide: number, tall = wide): Path {
  return moved(path(CIRCLE, wide, tall), x, y);
}

/** The strip beside a curve between two offsets, which narrow to `taper` of themselves at its end. */
export function ribbon(curve: Curve, left: number, right: number, taper: number): Path {
  const side = (offset: number): Point[] =>
    curve.map(([x, y], index) => {
      const [dx, dy] = turned([offset * mix(1, taper, index / 3), 0], headingOn(curve, index / 3));
      return [x + dx, y + dy];
    });
  const [up, down] = [side(left), side(right).toReversed()];
  return [...up, up[3]!, down[0]!, ...down];
}
