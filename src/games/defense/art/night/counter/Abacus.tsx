import type { ReactElement } from 'react';
import { ellipse, Line, Part, Place, roundRect, times, TONES } from '../../../../../artkit/ink';
import type { Pose } from '../../pictures/props/flourishes';
import { DARK_WOOD, WOOD_SEAM } from '../../street/colours';

const RODS = 6;

/** 96 by 36, centred on the origin. Each `flick` shows another sum. */
export function Abacus({ flick = 0, ...pose }: Pose & { flick?: number }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={roundRect(-48, -18, 96, 36, 4)} {...DARK_WOOD} shadeBy={[-2, -2]} ink={2.2} />
      <Part d={roundRect(-43, -14, 86, 28, 1)} fill={TONES.paper.fill} ink={1}>
        {times(RODS, (rod) => {
          const x = -35 + 14 * rod;
          const raised = (rod * 2 + flick) % 3;
          const beads = [-10.5, raised > 0 ? -0.5 : 5.5, raised > 1 ? 5 : 11];
          return (
            <g key={rod}>
              <Line d={`M${x} -14v28`} colour={WOOD_SEAM} width={1.4} />
              {beads.map((y) => (
                <Part key={y} d={ellipse(x, y, 5.2, 2.4)} fill={TONES.lantern.fill} ink={0.9} />
              ))}
            </g>
          );
        })}
        <Line d="M-44 -5.5H44" colour={DARK_WOOD.shade} width={2.6} />
      </Part>
    </Place>
  );
}
