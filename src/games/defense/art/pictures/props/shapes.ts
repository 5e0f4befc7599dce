import { polygon, scatterPattern, times, type Point } from '../../../../../artkit/ink';

/** The props' own pattern. With the kit's `scatter`, every crumb would move. */
export const speckle = scatterPattern(127.1, 311.7);

/** The point `radius` from the origin, `degrees` clockwise from the right. */
export function polar(degrees: number, radius: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

function pair([x, y]: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** A circle with a scalloped edge: clouds, lacy egg. */
export function scallops(count: number, radius: number, seed = 0, bulge = 0.6): string {
  const corner = (i: number): Point => polar(((i + speckle(seed + (i % count)) * 0.4) * 360) / count, radius);
  const arcs = times(count, (i) => {
    const [from, to] = [corner(i), corner(i + 1)];
    const r = (Math.hypot(to[0] - from[0], to[1] - from[1]) * bulge).toFixed(1);
    return `A${r} ${r} 0 0 1 ${pair(to)}`;
  });
  return `M${pair(corner(0))}${arcs.join('')}Z`;
}

/** A star with hollow sides and uneven tips. */
export function spikes(count: number, outer: number, inner: number, seed = 0): string {
  const step = 360 / count;
  const tip = (i: number): Point =>
    polar((i + speckle(seed + i) * 0.3) * step, outer * (i % 2 ? 0.66 + speckle(seed - i) * 0.18 : 1));
  const sides = times(
    count,
    (i) => `Q${pair(polar((i + 0.65) * step, inner))} ${pair(tip((i + 1) % count))}`,
  );
  return `M${pair(tip(0))}${sides.join('')}Z`;
}

/** A splash of liquid whose arms end in round drops. */
export function splash(count: number, outer: number, inner: number, seed = 0): string {
  const step = 360 / count;
  const arms = times(count, (i) => {
    const reach = inner + (outer - inner) * ((i % 2 ? 0.4 : 0.7) + speckle(seed + i) * 0.3);
    const at = (share: number, radius: number): string => pair(polar((i + share + seed) * step, radius));
    const drop = `C${at(0.1, reach * 1.16)} ${at(0.9, reach * 1.16)} ${at(0.66, reach * 0.88)}`;
    const start = i === 0 ? `M${at(0, inner)}` : '';
    return `${start}Q${at(0.42, inner * 1.02)} ${at(0.34, reach * 0.88)}${drop}Q${at(0.58, inner * 1.02)} ${at(1, inner)}`;
  });
  return `${arms.join('')}Z`;
}

/** A band through `points`, with mitred corners, whose width is a function of the share travelled. */
export function band(points: readonly Point[], width: (along: number) => number): string {
  const heading = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]);
  const side = (sign: number): Point[] =>
    points.map((point, i) => {
      const [before, after] = [points[i - 1], points[i + 1]];
      const arriving = before ? heading(before, point) : heading(point, after ?? point);
      const leaving = after ? heading(point, after) : arriving;
      const bend = Math.atan2(Math.sin(leaving - arriving), Math.cos(leaving - arriving)) / 2;
      const reach = (sign * width(i / (points.length - 1))) / 2 / Math.max(0.5, Math.cos(bend));
      return [point[0] - Math.sin(arriving + bend) * reach, point[1] + Math.cos(arriving + bend) * reach];
    });
  return polygon([...side(1), ...side(-1).toReversed()]);
}

/** A brush stroke, pointed at both ends, along any curve. */
export function brush(curve: (along: number) => Point, width: number): string {
  return band(
    times(33, (i) => curve(i / 32)),
    (along) => width * Math.sin(along * Math.PI),
  );
}

/** The spiral inside a Chinese cloud. */
export function curl(radius: number, width: number): string {
  return brush((along) => polar(140 + along * 480, radius * (1 - along * 0.82)), width);
}

/** A swoosh round the origin between two angles. */
export function swoosh(radius: number, from: number, to: number, width: number): string {
  return brush((along) => polar(from + (to - from) * along, radius), width);
}

/** Lightning from the origin to (`length`, 0). */
export function zigzag(length: number, kinks: number, swing: number, seed: number): Point[] {
  const corners = times(kinks, (i): Point => {
    // Every other corner hangs back, which gives the bolt its hooks.
    const along = (i + 1 + (i % 2 ? -0.36 : 0.36)) / (kinks + 1);
    return [length * along, swing * ((i + seed) % 2 ? 1 : -1) * (0.55 + 0.45 * speckle(seed * 9 + i))];
  });
  return [[0, 0], ...corners, [length, 0]];
}
