import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Line,
  Part,
  Place,
  taper,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { WHITE, type Pose } from './flourishes';
import { speckle } from './shapes';

const HERB: Tone = { fill: '#6fd04a', shade: '#2f9a4a' };
export const SAUCE: Tone = { fill: '#f5432f', shade: '#b81f38' };

export function Pearl({ at = [0, 0], r, ink = 2.5 }: { at?: Point; r: number; ink?: number }): ReactElement {
  return (
    <Place at={at}>
      <Part d={ellipse(0, 0, r)} fill="#52242c" shade="#c46c30" shadeBy={[-r * 0.1, -r * 0.26]} ink={ink}>
        <path d={ellipse(-r * 0.34, -r * 0.4, r * 0.3, r * 0.22)} fill={WHITE} />
      </Part>
    </Place>
  );
}

const CUBE =
  'M-36 -17Q-37 -21 -32 -23L-3 -35Q1 -36 5 -35L33 -24Q37 -22 37 -17L36 18Q36 22 32 24L4 36Q0 37 -4 36L-32 24Q-36 22 -36 18Z';
const PORES: Point[] = [
  [-24, 4],
  [-14, 18],
  [-11, 6],
  [14, 10],
  [25, 2],
  [24, 16],
];
const CUBE_KINDS = {
  tofu: { top: '#fffdf0', left: '#ffeab8', right: '#e3b784', pore: '#cf9c6c' },
  fried: { top: '#ffd768', left: '#f2a233', right: '#c4682a', pore: '#9c4a22' },
  jelly: { top: '#ffffff', left: '#dcf8f6', right: '#92d6e0', pore: 'none' },
};

interface CubeProps extends Pose {
  kind: keyof typeof CUBE_KINDS;
  ink?: number;
}

export function Cube({ kind, ink = 4, ...pose }: CubeProps): ReactElement {
  const { top, left, right, pore } = CUBE_KINDS[kind];
  return (
    <Place {...pose}>
      <Part d={CUBE} fill={left} ink={ink}>
        <path d="M-40 -21L0 -42L42 -22L4 -6Q0 -5 -4 -6Z" fill={top} />
        <path d="M1 -5L42 -22V30L1 42Z" fill={right} />
        <path d={taper([-31, -16], [-16, -8], [-3, -5], 1, 4)} fill={WHITE} />
        <path d={PORES.map(([x, y]) => ellipse(x, y, 2.2, 1.8)).join('')} fill={pore} />
        {kind === 'tofu' && (
          <Part d={ellipse(-4, -24, 8, 4.5) + ellipse(11, -19, 6, 3.5)} fill={HERB.fill} ink={1.4} />
        )}
      </Part>
    </Place>
  );
}

/** Grains of rice on a loose grid of 12 px cells that starts at `from`. */
export function Grains(props: { from: Point; columns: number; rows: number; fill: string }): ReactElement {
  const { from, columns, rows, fill } = props;
  return (
    <>
      {times(columns * rows, (i) => {
        const x = from[0] + (i % columns) * 12 + speckle(i) * 6;
        const y = from[1] + Math.floor(i / columns) * 12 + speckle(i + 50) * 6;
        return (
          <Place key={i} at={[x, y]} turn={speckle(i + 9) * 180}>
            <path d={ellipse(0, 0, 3.6, 1.7)} fill={fill} />
          </Place>
        );
      })}
    </>
  );
}

export function RiceBlock(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d="M-40 -10L-22 -28H36Q41 -28 41 -22V10L24 30H-34Q-40 30 -40 24Z" fill="#672446" ink={4}>
        <path d="M-42 -9L-22 -30H44L24 -9Z" fill="#a04268" />
        <path d="M24 -9L44 -30V12L24 32Z" fill="#3e1632" />
        <Grains from={[-35, -3]} columns={5} rows={3} fill="#c27e98" />
        <Grains from={[-22, -22]} columns={4} rows={1} fill="#eab0c4" />
        <path d={taper([-38, -9], [-8, -10], [24, -9], 1.5, 3.5)} fill="#ff9cb4" />
      </Part>
    </Place>
  );
}

export function Leaf(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part
        d="M0 7C-13 9 -18 -3 -7 -4C-11 -17 9 -19 6 -5C18 -7 15 9 0 7Z"
        {...HERB}
        shadeBy={[-2, -3]}
        ink={2}
      >
        <Line d="M0 6V-7M0 4L-7 1M0 4L7 0" colour={HERB.shade} width={1.3} />
      </Part>
    </Place>
  );
}

export function Oyster(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part
        d="M-17 -3C-14 -14 8 -15 14 -6Q20 -2 15 3Q16 10 8 10Q3 15 -3 10Q-10 12 -11 5Q-18 4 -17 -3Z"
        fill="#5c5878"
        ink={2}
      >
        <path d="M-16 -4C-12 -14 8 -14 12 -5C13 5 0 8 -6 3Q-10 -1 -16 -4Z" fill="#d4d2de" />
        <path d={taper([-8, -7], [0, -10], [6, -6], 2, 4.5)} fill={WHITE} />
      </Part>
    </Place>
  );
}

export function Chilli(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={taper([0, 30], [0, 46], [10, 50], 8, 5)} fill={HERB.shade} />
      <Part
        d="M-15 26C-24 -6 -8 -38 22 -54C10 -30 20 -6 15 26Q0 36 -15 26Z"
        {...TONES.lantern}
        shadeBy={[-7, -1]}
      >
        <path d={taper([-10, 14], [-12, -8], [0, -26], 5, 1)} fill="#ffd9c4" />
      </Part>
      <Part d="M-17 22L-8 25L0 18L8 25L17 22Q15 37 0 37Q-15 37 -17 22Z" {...HERB} shadeBy={[-3, -3]} />
    </Place>
  );
}

const DUMPLING =
  'M-9 -29Q-14 -40 -4 -38Q0 -44 5 -38Q15 -40 9 -29C20 -20 40 -12 40 8C40 28 20 33 0 33C-20 33 -40 28 -40 8C-40 -12 -20 -20 -9 -29Z';

export function Dumpling(props: Pose & { tone?: Tone; children?: ReactNode }): ReactElement {
  const { tone = TONES.paper, children, ...pose } = props;
  return (
    <Place {...pose}>
      <Part d={DUMPLING} {...tone} shadeBy={[-6, -7]} ink={4}>
        <path d={ellipse(-25, 0, 5, 7)} fill={WHITE} />
        {[-22, -8, 8, 22].map((x) => (
          <path key={x} d={taper([x * 0.25, -28], [x * 0.75, -21], [x, -9], 4.5, 1)} fill="#c07a3c" />
        ))}
        {children}
      </Part>
    </Place>
  );
}
