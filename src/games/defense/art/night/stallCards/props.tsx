import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Line,
  Part,
  Place,
  roundRect,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { WHITE, type Pose } from '../../pictures/props/flourishes';
import { brush } from '../../pictures/props/shapes';
import { COTTON, SKIN } from '../../vendor/materials';

export const STEEL: Tone = { fill: '#dde6fa', shade: '#8f9ccc' };
export const IRON: Tone = { fill: '#655c8c', shade: '#3c3460' };

/** A line of motion that thickens towards `to`. */
export function Streak({ from, bend, to }: { from: Point; bend?: Point; to: Point }): ReactElement {
  const middle = bend ?? [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  return <Part d={taper(from, middle, to, 2, 7)} fill={WHITE} ink={2.4} />;
}

/** Two brackets, which show that whatever is left of the origin is shaking. */
export function Tremble(pose: Pose): ReactElement {
  const bracket = (x: number, height: number): string =>
    brush((along) => [x + 5 * Math.sin(along * Math.PI), height * (along - 0.5)], 5);
  return (
    <Place {...pose}>
      <Part d={bracket(0, 40) + bracket(12, 26)} fill={WHITE} ink={2.4} />
    </Place>
  );
}

/** The vendor's fist at the origin, with his forearm and rolled sleeve to the left. */
export function Grip(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={taper([-34, 0], [-20, 0], [-6, 0], 28, 24)} {...SKIN} shadeBy={[0, -6]} />
      <Part d={roundRect(-50, -20, 20, 40, 8)} {...COTTON} shadeBy={[-3, -6]} />
      <Part
        d="M-16 -12C-12 -24 14 -24 19 -13Q25 -8 21 -2Q26 4 20 9Q22 19 10 20C-10 24 -22 8 -16 -12Z"
        {...SKIN}
        shadeBy={[-2, -6]}
      >
        <Line d="M8 -2H22M7 9H21M-6 -9Q6 -5 18 -13" width={2.4} />
      </Part>
    </Place>
  );
}

interface WokProps extends Pose {
  /** The colour of its inside, or of what fills it. */
  inside: string;
  face?: ReactNode;
  children?: ReactNode;
}

/** The origin is the middle of the rim, and the handle is on the left. */
export function Wok({ inside, face, children, ...pose }: WokProps): ReactElement {
  return (
    <Place {...pose}>
      <Part d={taper([-70, 10], [-96, 4], [-122, -4], 13, 19)} {...TONES.wood} shadeBy={[0, -5]} />
      <Part d={ellipse(0, 0, 82, 21)} fill={STEEL.shade}>
        <path d={ellipse(0, 1, 75, 16)} fill={inside} />
      </Part>
      {children}
      <Part d="M-82 0C-72 25 72 25 82 0C78 44 44 66 0 66C-44 66 -78 44 -82 0Z" {...IRON} shadeBy={[-12, -7]}>
        <Line d="M-82 2C-72 27 72 27 82 2" colour={STEEL.fill} width={6} />
        <path d={taper([-66, 24], [-58, 40], [-44, 48], 6, 2)} fill={STEEL.shade} />
        {face}
      </Part>
    </Place>
  );
}
