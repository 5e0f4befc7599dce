import type { ReactElement } from 'react';
import { ellipse, Line, Part, Place, TONES } from '../../../../../../artkit/ink';
import type { Pose } from '../../../pictures/props/flourishes';
import { Paint } from '../../../vendor/materials';

const WING = 'M0 -4C-6 -18 -22 -26 -38 -14Q-41 -6 -39 3Q-32 -3 -28 8Q-20 2 -16 13Q-8 6 0 10Z';

/** The red bat, 蝠, which sounds like 福, good fortune. `lift` runs from -1, wings down, to 1. */
export function Bat({ lift, ...pose }: Pose & { lift: number }): ReactElement {
  const wing = (
    <Place turn={6 + 36 * lift} scale={[1.12, 1.2]}>
      <Part d={WING} {...TONES.lantern} shadeBy={[0, -6]} ink={2.4}>
        <Line
          d="M-4 -6C-10 -16 -22 -21 -35 -12M-20 -15L-27 3M-12 -12L-15 7"
          colour={TONES.gold.fill}
          width={2.2}
        />
      </Part>
    </Place>
  );
  return (
    <Place {...pose}>
      <Place at={[9, -1]} scale={[-0.85, 0.95]}>
        {wing}
      </Place>
      <Place at={[-5, 0]}>{wing}</Place>
      <Part d="M-10 -2C-14 8 -14 16 -19 21C-4 24 10 16 10 2Z" {...TONES.red} shadeBy={[-3, -3]} ink={2.4}>
        <Paint d={ellipse(-1, 12, 6, 5)} fill={TONES.gold.fill} />
      </Part>
      <Part
        d="M-9 -8Q-13 -18 -9 -26Q-2 -22 1 -16H8Q12 -22 18 -24Q20 -16 17 -8C24 14 -16 14 -9 -8Z"
        {...TONES.red}
        shadeBy={[-2, -3]}
        ink={2.4}
      >
        <Paint d={ellipse(1, -6, 4.6, 5) + ellipse(12, -6, 4, 5)} fill="#fff" />
        <Paint d={ellipse(2.6, -6, 2.5, 3.2) + ellipse(13.4, -6, 2.3, 3.2)} />
        <Line d="M3 2Q7 5 11 2" width={1.8} />
      </Part>
    </Place>
  );
}
