import type { ReactElement } from 'react';
import { Detail, ellipse, INK, Line, Mirrored, Part, Place, taper } from '../../../../../artkit/ink';
import { WHITE, type Pose } from './flourishes';

const BLUSH = '#ff8f8a';

const EYES = {
  happy: <Line d="M7 -1Q13 -10 19 -1" width={3.6} />,
  serene: <Line d="M7 -4Q13 3 20 -4" width={3.2} />,
  squeezed: <Line d="M20 -9L8 -3L20 2" width={3.8} />,
  fierce: (
    <>
      <Part d="M5 -3L22 -10Q24 3 14 3Q7 3 5 -3Z" fill={WHITE} ink={1.6}>
        <circle cx={12} cy={-3} r={4} fill={INK} />
      </Part>
      <path d={taper([4, -5], [14, -9], [25, -14], 5, 2)} fill={INK} />
    </>
  ),
  shocked: (
    <Part d={ellipse(13, -6, 8, 9)} fill={WHITE} ink={2}>
      <circle cx={11} cy={-6} r={2.8} fill={INK} />
    </Part>
  ),
};

const MOUTHS = {
  grin: 'M-9 5Q0 8 9 5C9 20 -9 20 -9 5Z',
  yell: 'M-11 8Q0 3 11 8Q14 23 0 22Q-14 23 -11 8Z',
};

interface ExpressionProps extends Pose {
  eyes: keyof typeof EYES;
  mouth: keyof typeof MOUTHS;
}

/** A face to paint on food. */
export function Expression({ eyes, mouth, ...pose }: ExpressionProps): ReactElement {
  return (
    <Detail>
      <Place {...pose}>
        <Mirrored>
          <path d={ellipse(23, 8, 6, 4)} fill={BLUSH} />
          {EYES[eyes]}
        </Mirrored>
        <Part d={MOUTHS[mouth]} fill="#4a1230" ink={1.8}>
          <path d={ellipse(0, 20, 8, 7)} fill="#ff6a80" />
          <path d="M-12 2H12V9.5H-12Z" fill={WHITE} />
        </Part>
      </Place>
    </Detail>
  );
}
