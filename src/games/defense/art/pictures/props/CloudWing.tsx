import type { ReactElement } from 'react';
import { Part, Place, taper, TONES } from '../../../../../artkit/ink';
import type { Pose } from './flourishes';
import { curl } from './shapes';

const WING =
  'M0 -20C6 -36 34 -34 38 -16C50 -22 60 -12 66 -8Q80 -2 94 -10C88 8 70 12 58 10C54 24 38 24 32 18C24 32 2 30 0 18Z';

/** A gilded cloud that streams right from the origin. */
export function CloudWing(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={WING} {...TONES.gold} shadeBy={[-1, -6]} ink={2.6}>
        <path d={curl(16, 4)} fill="#a8501e" transform="translate(21 -4)" />
        <path d={taper([44, 2], [60, 5], [80, 1], 3.5, 0.5)} fill="#a8501e" />
        <path d={taper([8, -22], [20, -31], [31, -21], 1, 3)} fill={TONES.paper.fill} />
      </Part>
    </Place>
  );
}
