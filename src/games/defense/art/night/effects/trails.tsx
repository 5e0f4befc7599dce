import type { ReactElement, ReactNode } from 'react';
import { INK, LIGHTS, Line, Part, Place, polygon, sway, times, type Point } from '../../../../../artkit/ink';
import { WHITE } from '../../pictures/props/flourishes';
import { band, polar, swoosh, zigzag } from '../../pictures/props/shapes';
import type { Looping } from './sprite';

interface CometProps extends Looping {
  length: number;
  width: number;
  /** From the outside in. */
  colours: readonly [edge: string, middle: string, heart: string];
}

/** A three-tongued blaze that wraps the origin and streams left. */
export function Comet({ phase, length, width, colours: [edge, middle, heart] }: CometProps): ReactElement {
  const r = width / 2;
  const flank = (side: number): Point[] => {
    const lick = sway(phase, side * 0.2);
    const reach = length * (0.66 + 0.12 * lick);
    return [
      ...times(13, (i): Point => [
        (-reach * i) / 12,
        side * r * (1 - 0.16 * (i / 12) ** 2 + 0.1 * (i / 12) * sway(i / 12, phase)),
      ]),
      [-reach * 0.7, side * r * 0.44],
    ];
  };
  const outline = polygon([...flank(1), [-length, r * 0.24 * sway(phase)], ...flank(-1).toReversed()]);
  const d = outline.replace('Z', `A${r} ${r} 0 0 1 0 ${r}Z`);
  return (
    <Part d={d} fill={edge} ink={2.5}>
      <path d={d} fill={middle} transform="scale(0.84 0.78)" />
      <path d={d} fill={heart} transform="scale(0.62 0.48)" />
    </Part>
  );
}

interface SheddingProps extends Looping {
  from: number;
  to: number;
  spread: number;
  children: ReactNode;
}

/** Copies of `children` that tumble back along both flanks of a shot. */
export function Shedding({ phase, from, to, spread, children }: SheddingProps): ReactElement {
  return (
    <>
      {times(4, (i) => {
        const age = (Math.floor(i / 2) + ((phase + i / 2) % 1)) / 2;
        return (
          <Place
            key={i}
            at={[from + (to - from) * age, (i % 2 ? spread : -spread) * (1 - age * 0.3)]}
            turn={age * 160}
            scale={1 - age * 0.55}
          >
            {children}
          </Place>
        );
      })}
    </>
  );
}

/** Turns `children` once a loop, between two arcs that show the spin. */
export function Spinning({
  phase,
  radius,
  children,
}: Looping & { radius: number; children: ReactNode }): ReactElement {
  return (
    <Place turn={phase * 360 - 24}>
      {[0, 180].map((from) => (
        <Part key={from} d={swoosh(radius, from - 105, from - 20, radius / 7)} fill={WHITE} ink={2} />
      ))}
      {children}
    </Place>
  );
}

export function BlueBolt(props: { turn: number; length: number; width: number; seed: number }): ReactElement {
  const { turn, length, width, seed } = props;
  const course = zigzag(length, 4, width * 0.7, seed);
  return (
    <Place turn={turn}>
      <Part d={band(course, (along) => width * (1 - along ** 2))} fill={LIGHTS.cold} ink={2.5}>
        <path d={band(course, (along) => width * 0.5 * (1 - along ** 2))} fill={WHITE} />
      </Part>
    </Place>
  );
}

export function Snowflake(): ReactElement {
  const d = times(3, (i) => `M${polar(i * 60, 11).join(' ')}L${polar(i * 60, -11).join(' ')}`).join('');
  return (
    <>
      <Line d={d} colour={INK} width={8} />
      <Line d={d} colour={WHITE} width={3.6} />
    </>
  );
}
