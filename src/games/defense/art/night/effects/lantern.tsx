import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  sway,
  taper,
  times,
  TONES,
  type Drawing,
} from '../../../../../artkit/ink';
import { square } from '../../effects/sprite';
import { animation, type Looping } from './sprite';

const HORSE =
  'M-9 -3H3L6 -11L8 -14L10 -11L15 -6L13 -4L9 -6L8 2L14 5L13 8L5 5H-5L-12 10L-14 8L-9 2V0L-15 2L-14 -4Z';

/** The shadow horses move half the gap between them on each frame, so the drum seems to turn. */
function RevolvingLantern({ phase }: Looping): ReactElement {
  return (
    <>
      {times(8, (i) => (
        <Place key={i} turn={(i + phase) * 45}>
          <path d={taper([36, 0], [42, 0], [49, 0], 5, 1)} fill={LIGHTS.warm} />
        </Place>
      ))}
      <Figure ink={3}>
        {[-26, 0, 26].map((x) => (
          <Place key={x} at={[x, x ? -18 : 24]} turn={8 * sway(phase, 0.25)}>
            <Part d={taper([x / 5, 0], [x / 5, 8], [x / 5, 16], 2, 6)} fill={TONES.lantern.fill} ink={1.5} />
          </Place>
        ))}
        <Part d={roundRect(-23, -20, 46, 42, 4)} fill="#ffb038" ink={2}>
          <path d={ellipse(0, 1, 18, 25)} fill="#fff6c0" />
          {times(3, (i) => (
            <Place key={i} at={[(i - 1) * 34 + phase * 17 - 3, 3 - phase * 3]} turn={-phase * 20}>
              <path d={HORSE} fill={TONES.lantern.shade} />
            </Place>
          ))}
          <Mirrored>
            <Line d="M22 -20V22" colour={TONES.lantern.fill} width={4} />
          </Mirrored>
        </Part>
        <Part d="M-27 19H27L19 28H-19Z" {...TONES.lantern} shadeBy={[-3, -3]} ink={2} />
        <Part d={ellipse(0, -36, 4.5)} fill={TONES.gold.fill} ink={2} />
        <Part
          d="M-7 -33H7Q18 -22 33 -27Q30 -16 22 -17H-22Q-30 -16 -33 -27Q-18 -22 -7 -33Z"
          {...TONES.lantern}
          shadeBy={[-3, -2]}
          ink={2}
        >
          <Line d="M-30 -18H30" colour={TONES.gold.fill} width={4} />
        </Part>
      </Figure>
    </>
  );
}

export const drawings: Drawing[] = animation('helper/lantern', square(52), 2, (phase) => (
  <RevolvingLantern phase={phase} />
));
