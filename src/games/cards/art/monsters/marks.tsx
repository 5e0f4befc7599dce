import type { ReactElement, ReactNode } from 'react';
import { ellipse, Part, type Point, type Tone } from '../../../../artkit/ink';

export const WHITE = '#fffdf6';

export interface Pose {
  at?: Point;
  turn?: number;
  scale?: number | Point;
}

/** A part with the finer ink and narrower shadow that suit a small card. */
export function Solid({
  d,
  tone,
  depth = 6,
  children,
}: {
  d: string;
  tone: Tone;
  depth?: number;
  children?: ReactNode;
}): ReactElement {
  return (
    <Part d={d} {...tone} shadeBy={[-depth, -depth * 0.8]} ink={2.3}>
      {children}
    </Part>
  );
}

/** An unshaded part, for teeth, claws and trim. */
export function Chip({ d, fill = WHITE }: { d: string; fill?: string }): ReactElement {
  return <Part d={d} fill={fill} ink={1.8} />;
}

/** One path of circles. */
export function dots(radius: number, ...centres: Point[]): string {
  return centres.map(([x, y]) => ellipse(x, y, radius)).join('');
}
