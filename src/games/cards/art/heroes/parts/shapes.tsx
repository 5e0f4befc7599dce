import type { ReactElement, ReactNode } from 'react';
import { ellipse, Figure, Part, times, type Point, type Tone } from '../../../../../artkit/ink';

export interface Pose {
  at?: Point;
  turn?: number;
  scale?: number | Point;
}

/** Three points in a row: a limb's root, joint and end, or a curve's start, bend and end. */
export type Joints = readonly [number, number, number, number, number, number];

/** A figure with an outline light enough for a card. */
export function Inked({ children }: { children: ReactNode }): ReactElement {
  return <Figure ink={3.8}>{children}</Figure>;
}

interface ShapeProps {
  d: string;
  tone: Tone;
  /** Width of the shadow's crescent. */
  depth?: number;
  children?: ReactNode;
}

/** A part lit from the top left. */
export function Shape({ d, tone, depth = 4, children }: ShapeProps): ReactElement {
  return (
    <Part d={d} {...tone} shadeBy={[-depth, -depth]} ink={2.2}>
      {children}
    </Part>
  );
}

/** Overlapping discs along a curve: fur, curls, braids, steam. */
export function beads([x0, y0, x1, y1, x2, y2]: Joints, count: number, radius: number): string {
  return times(count, (index) => {
    const t = index / (count - 1);
    const along = (a: number, b: number, c: number): number =>
      (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c;
    return ellipse(along(x0, x1, x2), along(y0, y1, y2), radius);
  }).join('');
}

/** A ball with a scalloped edge. */
export function puff(x: number, y: number, radius: number, lobes = 8): string {
  const step = (2 * Math.PI) / lobes;
  const corner = (i: number): string =>
    `${x + radius * Math.cos(i * step)} ${y + radius * Math.sin(i * step)}`;
  const arc = radius * step * 0.55;
  return `M${corner(0)}${times(lobes, (i) => `A${arc} ${arc} 0 0 1 ${corner(i + 1)}`).join('')}Z`;
}

/** Rows of fish scales, as a line to clip to a garment. */
export function scales(left: number, top: number, columns: number, rows: number, size: number): string {
  const arcs = `q${size / 2} ${size * 0.9} ${size} 0`.repeat(columns);
  return times(rows, (row) => `M${left - ((row % 2) * size) / 2} ${top + row * size * 0.6}${arcs}`).join('');
}
