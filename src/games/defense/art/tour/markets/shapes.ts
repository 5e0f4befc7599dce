import { scatter, times, type Point } from '../../../../../artkit/ink';

export function rect(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

/** Many small shapes as one path. */
export function joined(count: number, shape: (index: number) => string): string {
  return times(count, shape).join('');
}

/** The point a share `t` of the way along a slack rope. */
export function alongRope(from: Point, to: Point, sag: number, t: number): Point {
  return [from[0] + (to[0] - from[0]) * t, from[1] + (to[1] - from[1]) * t + sag * 4 * t * (1 - t)];
}

export function rope(from: Point, to: Point, sag: number): string {
  return `M${from.join(' ')}Q${alongRope(from, to, sag * 2, 0.5).join(' ')} ${to.join(' ')}`;
}

/** A rounded line through the middles of the sides of `points`, to follow a move or a line. */
export function rounded(points: readonly Point[]): string {
  return points
    .map(([x, y], i) => {
      const [nextX, nextY] = points[i + 1] ?? [x, y];
      return `Q${x} ${y} ${(x + nextX) / 2} ${(y + nextY) / 2}`;
    })
    .join('');
}

/** Hills that stand on the far kerb. */
export function ridge(left: number, step: number, heights: readonly number[]): string {
  return `M${left} 292V${heights[0]}${rounded(heights.map((y, i) => [left + i * step, y]))}V292Z`;
}

/** Repeatable spots on the part of the ground that is played on. */
export function strewn(
  count: number,
  seed: number,
  shape: (x: number, y: number, index: number) => string,
): string {
  return joined(count, (i) =>
    shape(scatter(seed + i * 2, 470, 1910), scatter(seed + i * 2 + 1, 324, 950), i),
  );
}

/** A smooth closed shape inside the corners `points`. */
export function loop(points: readonly Point[]): string {
  const [[firstX, firstY] = [0, 0], [lastX, lastY] = [0, 0]] = [points[0], points.at(-1)];
  const start: Point = [(firstX + lastX) / 2, (firstY + lastY) / 2];
  return `M${start.join(' ')}${rounded([...points, start])}Z`;
}
