import type { ReactElement } from 'react';
import { Figure, LIGHTS, Line, Part, Place, taper, times, type Tone } from '../../../../../artkit/ink';
import { DizzyStar } from '../../ghosts/body';
import { Ghost } from '../../ghosts/Ghost';
import { Flash, WHITE, type Pose } from '../../pictures/props/flourishes';
import { COTTON } from '../../vendor/materials';

const SLIPPER_BLUE: Tone = { fill: '#2f7cf6', shade: '#2146b8' };
const SOLE =
  'M2 -92C36 -92 46 -60 42 -26C40 0 32 16 34 50C36 80 20 92 0 92C-22 92 -34 78 -32 50C-30 20 -40 0 -42 -30C-44 -66 -30 -92 2 -92Z';

function Slipper(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Place at={[9, 5]}>
        <Part d={SOLE} {...SLIPPER_BLUE} shadeBy={[-4, -2]} />
      </Place>
      <Part d={SOLE} {...COTTON} shadeBy={[-4, -4]}>
        <path d="M-46 -10H46V10Q0 -8 -46 10Z" fill={COTTON.shade} />
        <Line
          d={times(4, (i) => `M-16 ${36 + i * 11}q8 -6 16 0t16 0`).join('')}
          colour={COTTON.shade}
          width={3}
        />
      </Part>
      <Part
        d="M-43 -56Q0 -76 45 -56Q52 -28 44 0Q0 -22 -42 0Q-52 -28 -43 -56Z"
        {...SLIPPER_BLUE}
        shadeBy={[-8, -3]}
      >
        <Line d="M-48 -40Q0 -60 50 -40M-48 -18Q0 -38 50 -18" colour={WHITE} width={4} />
      </Part>
    </Place>
  );
}

/** One slipper lands, and its twin is on the way. */
export function Slippers(): ReactElement {
  return (
    <>
      <Place at={[80, 26]} turn={12} scale={[0.58, 0.64]}>
        <Ghost mood="hit" phase={0} />
      </Place>
      <Figure>
        <Flash at={[34, -44]} radius={66} seed={3} />
        <Part d={taper([-146, 50], [-140, 84], [-112, 100], 2, 8)} fill={LIGHTS.cold} />
        <Part d={taper([-126, 42], [-122, 62], [-108, 72], 2, 7)} fill={LIGHTS.cold} />
        <Slipper at={[-106, -46]} turn={-22} scale={0.62} />
        <Slipper at={[-34, 8]} turn={32} scale={1.08} />
        <DizzyStar at={[130, -70]} turn={20} />
        <DizzyStar at={[100, -96]} turn={-10} scale={0.8} />
      </Figure>
    </>
  );
}
