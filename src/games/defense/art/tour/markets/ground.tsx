import type { ReactElement, ReactNode } from 'react';
import { INK, Line, Part, Patch, Place, type Box, type Point, type Tone } from '../../../../../artkit/ink';
import { Glow, Wash } from '../../street/brushes';
import { PUDDLE_SHAPES, Reflection, Ripple } from '../../street/Paving';
import { joined, rect } from './shapes';

export const GROUND: Box = [0, 292, 1920, 788];

interface PuddleProps {
  at: Point;
  scale: Point;
  water: Tone;
  light: string;
}

export function Puddle({ at, scale, water, light }: PuddleProps): ReactElement {
  const d = scale[0] < 0 ? PUDDLE_SHAPES.long : PUDDLE_SHAPES.round;
  return (
    <Place at={at} scale={scale}>
      <Place at={[0, 3]}>
        <Patch d={d} fill={light} opacity={0.22} />
      </Place>
      <Part d={d} {...water} shadeBy={[0, 5]} ink={0}>
        <Glow at={[14, 0]} reach={[100, 54]} colour={light} strength={0.25} />
        <Reflection at={[14, -22]} width={104} rows={6} colour={light} />
        <Ripple at={[-72, 0]} />
      </Part>
    </Place>
  );
}

/** Lays its children flat on the ground, as seen from the street. */
export function Inlay({
  at,
  opacity,
  children,
}: {
  at: Point;
  opacity: number;
  children: ReactNode;
}): ReactElement {
  return (
    <g opacity={opacity}>
      <Place at={at} scale={[1, 0.46]}>
        {children}
      </Place>
    </g>
  );
}

export function Kerb({ tone }: { tone: Tone }): ReactElement {
  return (
    <>
      <Wash box={[0, 300, 1920, 60]} colours={[`${INK}80`, `${INK}00`]} />
      <Part d={rect(-8, 290, 1936, 14)} {...tone} shadeBy={[0, -7]} ink={2}>
        <Line d={joined(26, (i) => `M${64 + i * 74} 290v16`)} width={2} opacity={0.6} />
      </Part>
    </>
  );
}
