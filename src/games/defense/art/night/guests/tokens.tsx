import type { ReactElement } from 'react';
import { Part, Patch, Place, taper, type Tone } from '../../../../../artkit/ink';
import { TWINKLE, type Pose as Placing } from '../../pictures/props/flourishes';

const HEART = 'M0 19C-30 0 -22 -22 -9 -19Q-2 -17 0 -10Q2 -17 9 -19C22 -22 30 0 0 19Z';
const ROSE: Tone = { fill: '#ff5f8f', shade: '#d62a62' };

export function Heart({ ink = 3, ...place }: Placing & { ink?: number }): ReactElement {
  return (
    <Place {...place}>
      <Part d={HEART} {...ROSE} shadeBy={[-4, -4]} ink={ink}>
        <Patch d={taper([-15, -5], [-15, -13], [-9, -13], 2, 4.5)} fill="#fff" />
      </Part>
    </Place>
  );
}

/** A point of light, so it has no ink. */
export function Glint({ fill = '#fff8c4', ...place }: Placing & { fill?: string }): ReactElement {
  return (
    <Place {...place}>
      <Patch d={TWINKLE} fill={fill} />
    </Place>
  );
}

/** The throbbing vein of a temper. */
export function Vein(place: Placing): ReactElement {
  return (
    <Place {...place}>
      {[0, 90, 180, 270].map((turn) => (
        <Place key={turn} turn={turn}>
          <Part d={taper([6, -18], [5, -5], [18, -6], 7, 6)} fill="#ff4a44" ink={2.6} />
        </Place>
      ))}
    </Place>
  );
}
