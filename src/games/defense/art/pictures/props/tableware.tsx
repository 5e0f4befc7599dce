import type { ReactElement, ReactNode } from 'react';
import { ellipse, Line, Part, Place, roundRect, taper, TONES, type Tone } from '../../../../../artkit/ink';
import { type Pose } from './flourishes';
import { curl } from './shapes';

export const PORCELAIN: Tone = { fill: '#f4f6ff', shade: '#b9bde0' };
export const BAMBOO: Tone = { fill: '#f5d28a', shade: '#cf9650' };
const COBALT = '#4a78d8';

export function Plate({ depth = 23, ...pose }: Pose & { depth?: number }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={`M-30 0H30L26 ${depth + 5}H-26Z`} fill={PORCELAIN.shade} />
      <Part d={ellipse(0, 0, 58, depth)} {...PORCELAIN} shadeBy={[-3, -4]}>
        <Line d={ellipse(0, -1, 52, depth - 5)} colour={COBALT} width={3} />
      </Part>
    </Place>
  );
}

interface BowlProps extends Pose {
  glaze: 'red' | 'blue';
  /** What is served in it. */
  children?: ReactNode;
}

export function Bowl({ glaze, children, ...pose }: BowlProps): ReactElement {
  const [tone, inside, trim] =
    glaze === 'red' ? [TONES.lantern, '#7a2230', TONES.gold.fill] : [PORCELAIN, '#8f96c8', COBALT];
  return (
    <Place {...pose}>
      <Part d={ellipse(0, 4, 55, 14)} fill={inside} />
      {children}
      <Part d="M-24 36H24L22 49H-22Z" fill={trim} />
      <Part d="M-56 4Q0 26 56 4C52 30 34 42 0 42C-34 42 -52 30 -56 4Z" {...tone} shadeBy={[-8, -5]}>
        <Line d="M-56 9Q0 31 56 9" colour={trim} width={4} />
        {[-26, 0, 26].map((x) => (
          <path key={x} d={curl(7, 2.6)} fill={trim} transform={`translate(${x} ${32 - Math.abs(x) / 7})`} />
        ))}
      </Part>
    </Place>
  );
}

/** One bamboo tier, open at the top. */
export function Steamer({ children, ...pose }: Pose & { children?: ReactNode }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={ellipse(0, -14, 60, 14)} fill={BAMBOO.fill}>
        <path d={ellipse(0, -13, 53, 10)} fill="#6e3826" />
      </Part>
      {children}
      <Part d="M-60 -14C-56 4 56 4 60 -14V14C56 32 -56 32 -60 14Z" {...BAMBOO} shadeBy={[-16, 0]}>
        <Line d="M-60 -5C-56 13 56 13 60 -5M-60 6C-56 24 56 24 60 6" colour={TONES.wood.shade} width={2} />
        <Line d="M-34 8V14M-26 9V15M-18 10V16" colour={TONES.lantern.shade} width={3} />
      </Part>
    </Place>
  );
}

export function SteamerLid(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={roundRect(-11, -36, 22, 16, 7)} {...TONES.lantern} shadeBy={[-4, -2]} />
      <Part d="M-60 0C-50 -34 50 -34 60 0C56 16 -56 16 -60 0Z" {...BAMBOO} shadeBy={[-12, -3]}>
        <Line
          d="M-58 -5C-50 8 50 8 58 -5M-8 -25Q-28 -16 -36 1M0 -25V4M8 -25Q28 -16 36 1"
          colour={TONES.wood.shade}
          width={2}
        />
      </Part>
    </Place>
  );
}

/** Their tips meet at the origin. */
export function Chopsticks(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      {[-1, 1].map((side) => (
        <Part
          key={side}
          d={taper([side * 6, 0], [side * 8, -60], [side * 11, -120], 5, 12)}
          {...TONES.lantern}
          shadeBy={[-3, 0]}
        >
          <path d="M-24 -108H24V-96H-24Z" fill={TONES.gold.fill} />
        </Part>
      ))}
    </Place>
  );
}
