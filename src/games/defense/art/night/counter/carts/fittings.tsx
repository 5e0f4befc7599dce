import type { ReactElement } from 'react';
import {
  ellipse,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  TONES,
  type Tone,
} from '../../../../../../artkit/ink';
import type { Pose } from '../../../pictures/props/flourishes';
import { WOOD_SEAM } from '../../../street/colours';

export const IRON: Tone = { fill: '#7d78ac', shade: '#484070' };

/** A cart stands on y = 70 and keeps within 74 of the origin, which leaves room for its ink. */
export interface CartProps {
  /** The second level. */
  grand: boolean;
  phase: number;
  frame: number;
}

export function Wheel({ hub = TONES.lantern.fill, ...pose }: Pose & { hub?: string }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={ellipse(0, 0, 17)} {...IRON} shadeBy={[-2, -3]} ink={2.5} />
      <Part d={ellipse(0, 0, 10.5)} {...TONES.paper} shadeBy={[-2, -2]} ink={1.8}>
        <Line d="M-11 0h22M0 -11v22M-8 -8l16 16m0 -16l-16 16" colour={WOOD_SEAM} width={1.8} />
      </Part>
      <Part d={ellipse(0, 0, 3.5)} fill={hub} ink={1.5} />
    </Place>
  );
}

/** A small lantern that hangs from the origin. */
export function Lamp(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={roundRect(-4.5, 0, 9, 24, 1.5) + 'M-1 24h2l1.5 6h-5Z'} fill={TONES.gold.fill} ink={1.8} />
      <Part d={ellipse(0, 12, 11, 9)} {...TONES.lantern} shadeBy={[-2, -2]} ink={2}>
        <Patch d={ellipse(-0.5, 12, 6, 8)} fill="#ff8a3c" />
        <Patch d={ellipse(-0.5, 12, 2.6, 6)} fill={LIGHTS.warm} />
      </Part>
    </Place>
  );
}
