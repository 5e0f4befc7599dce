import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { Detail, ellipse, LIGHTS, Patch, Place, polygon, times, type Point } from '../../../../artkit/ink';
import { Piece } from '../strokes';

export type Pose = Omit<ComponentProps<typeof Place>, 'children'>;

export const WHITE = '#fffdf6';
export const BOLT = { fill: LIGHTS.lightning, shade: '#ffb62e' };
export const JADE = { fill: '#2fc4a0', shade: '#17807c' };
export const SKIN = { fill: '#ffc08e', shade: '#e88a62' };

/** A repeatable number from 0 to 1. It folds negatives over, so no pattern of the kit's `scatter` matches it. */
export function sprinkle(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1;
}

/** Its children, repeated evenly round the origin. */
export function Wheel({ spokes, children }: { spokes: number; children: ReactNode }): ReactElement {
  return (
    <>
      {times(spokes, (i) => (
        <Place key={i} turn={(360 * i) / spokes}>
          {children}
        </Place>
      ))}
    </>
  );
}

export function Glow({
  at,
  size,
  colour,
  strength = 0.5,
}: {
  at: Point;
  size: Point;
  colour: string;
  strength?: number;
}): ReactElement {
  const id = useId();
  return (
    <Detail>
      <radialGradient id={id}>
        <stop stopColor={colour} stopOpacity={strength} />
        <stop offset={0.5} stopColor={colour} stopOpacity={strength * 0.35} />
        <stop offset={1} stopColor={colour} stopOpacity={0} />
      </radialGradient>
      <path d={ellipse(...at, ...size)} fill={`url(#${id})`} />
    </Detail>
  );
}

/** A shape filled from one colour to another, downwards or across. */
export function Fade({
  d,
  from,
  to,
  across,
}: {
  d: string;
  from: string;
  to: string;
  across?: boolean;
}): ReactElement {
  const id = useId();
  return (
    <Detail>
      <linearGradient id={id} x2={across ? 1 : 0} y2={across ? 0 : 1}>
        <stop stopColor={from} />
        <stop offset={1} stopColor={to} />
      </linearGradient>
      <path d={d} fill={`url(#${id})`} />
    </Detail>
  );
}

export function rays(count: number, reach: number): string {
  const tip = (step: number): Point => [
    reach * Math.sin((step * Math.PI) / count),
    reach * Math.cos((step * Math.PI) / count),
  ];
  return times(count, (i) => polygon([[0, 0], tip(2 * i - 0.5), tip(2 * i + 0.5)])).join('');
}

export function sparkle(x: number, y: number, r: number): string {
  const c = r * 0.18;
  return `M${x} ${y - r}Q${x + c} ${y - c} ${x + r} ${y}Q${x + c} ${y + c} ${x} ${y + r}Q${x - c} ${y + c} ${x - r} ${y}Q${x - c} ${y - c} ${x} ${y - r}Z`;
}

export const BOLT_SHAPE = 'M12 -42L-22 7H-4L-12 42L22 -7H4Z';

export function Flame(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Piece
        d="M0 39C-38 39 -38 4 -25 -16Q-22 -6 -15 -4C-18 -22 -8 -34 6 -41C3 -24 14 -20 17 -8Q24 -12 25 -20C40 6 36 39 0 39Z"
        fill="#ff8a2a"
        shade="#ee3b34"
      >
        <Patch
          d="M0 35C-24 35 -22 14 -15 5L-7 12Q-8 -6 0 -14C4 2 19 6 18 20Q16 35 0 35Z"
          fill={LIGHTS.lightning}
        />
        <Patch d="M0 34C-14 32 -6 20 1 12C4 20 14 32 0 34Z" fill={WHITE} />
      </Piece>
    </Place>
  );
}
