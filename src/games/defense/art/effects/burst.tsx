import type { ReactElement, ReactNode } from 'react';
import { Part, Place, times, type Tone } from '../../../../artkit/ink';
import { polar, speckle, splash, swoosh } from '../pictures/props/shapes';

/** How far through an impact a frame is: 0 on the first and 1 on the last. */
export interface Aging {
  age: number;
}

/** Fast, then settling. */
function spread(age: number): number {
  return 1 - 0.7 * (1 - age) ** 2;
}

/** The heart of an impact: snaps open, swells, and collapses once `age` passes `until`. */
export function Core({
  age,
  until = 0.5,
  children,
}: Aging & { until?: number; children: ReactNode }): ReactNode {
  if (age > until) return null;
  const share = age / until;
  return (
    <Place scale={0.66 + 1.3 * share - 1.24 * share ** 2} turn={age * 30}>
      {children}
    </Place>
  );
}

interface DebrisProps extends Aging {
  count: number;
  reach: number;
  /** Degrees by which the ring is turned, to interleave it with another. */
  offset?: number;
  /** Degrees that each piece tumbles; without it, pieces point outward. */
  spin?: number;
  upright?: boolean;
  children: ReactNode;
}

/** A ring of copies of `children`, thrown outward and shrinking. */
export function Debris(props: DebrisProps): ReactNode {
  const { age, count, reach, offset = 0, spin = 0, upright = false, children } = props;
  // Until then the core would hide it.
  if (age < 0.3) return null;
  return times(count, (i) => {
    // Half of the pieces go a frame early, so that the ring thins out before it vanishes.
    if (age === 1 && i % 2) return null;
    const heading = offset + ((i + speckle(i + count) * 0.4) * 360) / count;
    const [x, y] = polar(heading, reach * spread(age) * (0.8 + speckle(i + offset) * 0.2));
    const scale = (1 - 0.66 * age ** 2) * (0.8 + speckle(i + 20) * 0.35);
    return (
      <Place
        key={i}
        at={[x, y + reach * 0.1 * age ** 2]}
        turn={upright ? 0 : heading + spin * age}
        scale={scale}
      >
        {children}
      </Place>
    );
  });
}

/** A ring that breaks into thinning arcs, and is gone before the debris. */
export function Shockwave({ age, reach, fill }: Aging & { reach: number; fill: string }): ReactNode {
  if (age < 0.3 || age > 0.85) return null;
  return times(4, (i) => {
    const from = i * 90 + 20 + age * 40;
    return (
      <path
        key={i}
        d={swoosh(reach * spread(age), from, from + 130 - age * 100, reach * 0.2 * (1 - age))}
        fill={fill}
      />
    );
  });
}

/** Thrown liquid. */
export function Splat(props: { tone: Tone; radius: number; arms: number; seed?: number }): ReactElement {
  const { tone, radius, arms, seed = 0 } = props;
  return (
    <Part
      d={splash(arms, radius, radius * 0.54, seed)}
      {...tone}
      shadeBy={[-radius / 30, -radius / 20]}
      ink={3.5}
    />
  );
}
