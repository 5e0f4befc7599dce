import type { ReactElement } from 'react';
import { ellipse, INK, Line, Part, Place, roundRect, TONES, type Tone } from '../../../../../artkit/ink';
import { type Pose } from './flourishes';

const SNUFFED: Tone = { fill: '#54446e', shade: '#3a2c52' };

export function Lantern({ out = false, ...pose }: Pose & { out?: boolean }): ReactElement {
  const [paper, brass] = out ? [SNUFFED, SNUFFED] : [TONES.lantern, TONES.gold];
  return (
    <Place {...pose}>
      <Line d="M0 -34V-24" width={3} />
      <Part d="M-3 26H3L7 42H-7Z" {...brass} shadeBy={[-3, 0]} ink={2}>
        <Line d="M-2 35L-3 42M2 35L3 42" colour={brass.shade} width={1.2} />
      </Part>
      <Part d={roundRect(-12, -28, 24, 56, 3)} {...brass} shadeBy={[-5, 0]} ink={2.4} />
      <Part d={ellipse(0, 0, 28, 22)} {...paper} shadeBy={[-3, -4]} ink={2.6}>
        {!out && <path d={ellipse(-1, -1, 17, 18)} fill="#ff7a38" />}
        {!out && <path d={ellipse(-1, -1, 9, 13)} fill="#ffdf80" />}
        <g opacity={0.5}>
          <Line
            d={ellipse(0, 0, 19, 23) + ellipse(0, 0, 8, 23)}
            colour={out ? INK : paper.shade}
            width={1.4}
          />
        </g>
        {out && <Line d="M4 -22L-4 -8L6 0L-3 10L2 22" width={3} />}
      </Part>
    </Place>
  );
}
