import type { ReactElement } from 'react';
import { ellipse, Line, Part, Patch, Place, TONES, type Tone } from '../../../../../../artkit/ink';
import type { Pose as Placing } from '../../../pictures/props/flourishes';

const ROBE: Tone = { fill: '#ffffff', shade: '#c8d0f0' };
const LOTUS: Tone = { fill: '#ffb0c8', shade: '#f06898' };

/** Seated on a lotus at the origin, with joined hands, and about 100 tall with her halo. */
export function Guanyin(place: Placing): ReactElement {
  return (
    <Place {...place}>
      <Part
        d="M0 -102C22 -88 44 -70 42 -40Q40 -14 24 -4H-24Q-40 -14 -42 -40C-44 -70 -22 -88 0 -102Z"
        fill={TONES.gold.fill}
        ink={2}
      >
        <Patch d={ellipse(0, -58, 30, 32)} fill="#fff0b0" />
      </Part>
      <Part
        d="M0 -84C14 -82 19 -68 18 -50C26 -40 24 -26 32 -10H-32C-24 -26 -26 -40 -18 -50C-19 -68 -14 -82 0 -84Z"
        {...ROBE}
        shadeBy={[-4, 0]}
        ink={1.8}
      >
        <Line
          d="M-16 -42Q-20 -22 -3 -26M16 -42Q20 -22 3 -26M-18 -16Q0 -10 18 -16"
          colour="#8890c8"
          width={1.8}
        />
      </Part>
      <Part d={ellipse(0, -58, 12, 14)} fill="#ffe4c8" ink={1.4}>
        <Patch d="M-13 -62Q-4 -65 0 -69Q4 -65 13 -62V-74H-13Z" />
        <Line d="M-8.5 -58q3 2.6 6 0M2.5 -58q3 2.6 6 0" width={1.4} />
        <Line d="M-2.4 -50.5q2.4 1.8 4.8 0" colour={TONES.lantern.fill} width={1.6} />
        <Patch d={ellipse(0, -63, 1.3)} fill={TONES.lantern.fill} />
      </Part>
      <Part d="M0 -41Q6 -32 4 -26H-4Q-6 -32 0 -41Z" fill="#ffe4c8" ink={1.2} />
      <Part d="M0 -81L5 -74H-5Z" fill={TONES.gold.fill} ink={1} />
      {[-30, 30, -16, 16, 0].map((x) => (
        <Place key={x} at={[x * 0.8, 8]} turn={x * 1.6}>
          <Part d="M0 0C-14 -4 -11 -17 0 -24C11 -17 14 -4 0 0Z" {...LOTUS} shadeBy={[0, -5]} ink={1.8} />
        </Place>
      ))}
    </Place>
  );
}
