export type Point = readonly [x: number, y: number];

const TAPER_SAMPLES = 16;

export function polygon(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;
}

export function ellipse(x: number, y: number, rx: number, ry: number = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

export function roundRect(x: number, y: number, width: number, height: number, r: number): string {
  const [w, h] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}Z`;
}

export function star(x: number, y: number, tips: number, outer: number, inner: number): string {
  return polygon(
    Array.from({ length: tips * 2 }, (_, i): Point => {
      const [angle, radius] = [(Math.PI * i) / tips, i % 2 ? inner : outer];
      return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
    }),
  );
}

/** A round-ended stroke along a quadratic curve whose width changes: limbs, brows, bolts. */
export function taper(from: Point, bend: Point, to: Point, fromWidth: number, toWidth: number): string {
  const side = (sign: number): string[] =>
    Array.from({ length: TAPER_SAMPLES + 1 }, (_, i) => {
      const t = i / TAPER_SAMPLES;
      const at = (k: 0 | 1): number => (1 - t) ** 2 * from[k] + 2 * t * (1 - t) * bend[k] + t * t * to[k];
      const slope = (k: 0 | 1): number => (1 - t) * (bend[k] - from[k]) + t * (to[k] - bend[k]);
      const reach = (sign * (fromWidth + (toWidth - fromWidth) * t)) / 2 / Math.hypot(slope(0), slope(1));
      return `${(at(0) - slope(1) * reach).toFixed(1)} ${(at(1) + slope(0) * reach).toFixed(1)}`;
    });
  const [left, right] = [side(1), side(-1).toReversed()];
  return `M${left.join('L')}A.1 .1 0 0 0 ${right.join('L')}A.1 .1 0 0 0 ${left[0]}Z`;
}

/** A sine that loops once as `phase` goes from 0 to 1. `lag` delays it, for follow-through. */
export function sway(phase: number, lag = 0): number {
  return Math.sin((phase - lag) * 2 * Math.PI);
}
