import type { ReactElement } from 'react';
import { ellipse, Figure, LIGHTS, Mirrored, Patch, Place, taper, type Tone } from '../../../../artkit/ink';
import { Hand, Mouth } from './anatomy';
import { Cave } from './Cave';
import { dots, Solid } from './marks';
import { Flame } from './props';

const COLD_FIRE: Tone = { fill: '#4cd2ff', shade: '#3480e8' };

/** A cackling flame that juggles smaller ones. */
export function Wisp(): ReactElement {
  return (
    <>
      <Cave rock="moss" walls="fangs" flipped />
      <Place turn={7}>
        <Figure ink={4}>
          <Solid
            d={taper([-44, 28], [-88, 46], [-92, 18], 20, 10) + taper([44, 24], [84, 34], [90, 4], 20, 10)}
            tone={COLD_FIRE}
            depth={3}
          />
          <Hand at={[-94, 14]} turn={-20} scale={[-0.85, 0.85]} tone={COLD_FIRE} />
          <Hand at={[92, 0]} turn={20} scale={0.85} tone={COLD_FIRE} />
          <Solid
            d="M-30 86Q-6 82 -16 68C-70 58 -74 6 -58 -22Q-50 -36 -56 -54Q-36 -48 -32 -32C-34 -66 -2 -66 -4 -92C26 -80 30 -60 26 -44Q44 -50 44 -68C70 -44 56 -28 62 -8C74 30 52 54 34 66Q10 94 -30 86Z"
            tone={COLD_FIRE}
          >
            <Patch
              d="M0 62C-52 58 -56 14 -44 -16L-26 -10Q-22 -44 4 -58Q14 -40 10 -22L36 -32C58 10 54 58 0 62Z"
              fill="#dcfbff"
            />
          </Solid>
          <Mirrored>
            <Patch d="M7 4Q18 -12 36 -14C42 16 14 22 7 4Z" />
          </Mirrored>
          <Patch d={dots(5, [-22, 3], [25, 2])} fill={LIGHTS.lightning} />
          <Mouth
            d="M-32 24L-20 29L-13 24L-2 31L9 24L18 29L33 20C28 62 -24 62 -32 24Z"
            tongue={ellipse(4, 52, 16, 12)}
          />
        </Figure>
      </Place>
      <Flame at={[-98, -30]} turn={-12} tone={COLD_FIRE} />
      <Flame at={[94, -32]} turn={10} scale={[-1, 1]} tone={COLD_FIRE} />
      <Flame at={[-66, -70]} turn={-24} scale={0.65} tone={COLD_FIRE} />
      <Flame at={[86, 68]} turn={20} scale={0.55} tone={COLD_FIRE} />
    </>
  );
}
