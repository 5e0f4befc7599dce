import type { ReactElement } from 'react';
import { ellipse, Line, Part, Patch, Place, roundRect, type Point, type Tone } from '../../../../artkit/ink';
import { Chip, Solid, WHITE, type Pose } from './marks';

export const PINK: Tone = { fill: '#ff9fb0', shade: '#e05c88' };
export const BONE: Tone = { fill: '#fff6e0', shade: '#d4b8a8' };
export const THROAT = '#54122f';

interface EyeProps {
  at: Point;
  size: number;
  /** Where the pupil sits, from -1 to 1 on each axis. */
  look?: Point;
  white?: string;
  /** The pupil's share of the eye's width. */
  pupil?: number;
  /** The colour of a half-closed lid. */
  lid?: string;
  /** Degrees that the lid slopes, clockwise. */
  slope?: number;
}

export function Eye({
  at,
  size,
  look = [0, 0],
  white = WHITE,
  pupil = 0.45,
  lid,
  slope = 0,
}: EyeProps): ReactElement {
  const radius = size * pupil;
  const [x, y] = [look[0] * (size - radius), look[1] * (size - radius)];
  return (
    <Place at={at}>
      <Part d={ellipse(0, 0, size, size * 1.08)} fill={white} ink={2.2}>
        <Patch d={ellipse(x, y, radius, radius * 1.15)} />
        <Patch d={ellipse(x - radius * 0.35, y - radius * 0.3, radius * 0.3)} fill={WHITE} />
        {lid && (
          <Place turn={slope}>
            <Part d={roundRect(-size * 1.3, -size * 1.4, size * 2.6, size * 1.05, 0)} fill={lid} ink={2.6} />
          </Place>
        )}
      </Part>
    </Place>
  );
}

/** An open mouth. Its `teeth` and `tongue` are clipped to it. */
export function Mouth({ d, teeth, tongue }: { d: string; teeth?: string; tongue?: string }): ReactElement {
  return (
    <Part d={d} fill={THROAT} ink={2.3}>
      {tongue && <Patch d={tongue} fill="#ff6f8e" />}
      {teeth && <Chip d={teeth} />}
    </Part>
  );
}

export function Fist({ tone, ...pose }: Pose & { tone: Tone }): ReactElement {
  return (
    <Place {...pose}>
      <Solid d={roundRect(-12, -12, 24, 24, 9)} tone={tone} depth={3} />
      <Line d="M2 -4H11M2 4H11" width={2} />
    </Place>
  );
}

/** Three spread fingers and a thumb, pointing up. */
export function Hand({ tone, ...pose }: Pose & { tone: Tone }): ReactElement {
  return (
    <Place {...pose}>
      <Solid
        d="M-8 8Q-16 2 -20 -5Q-17 -11 -9 -4L-12 -20Q-7 -26 -3 -10L1 -25Q7 -26 5 -9L14 -20Q20 -17 11 -2Q10 14 -8 8Z"
        tone={tone}
        depth={2}
      />
    </Place>
  );
}
