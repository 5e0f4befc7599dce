import type { ReactElement } from 'react';
import { ellipse, LIGHTS, Line, Part, Place, times, TONES } from '../../../../../../artkit/ink';
import { TWINKLE, type Pose } from '../../../pictures/props/flourishes';
import { band } from '../../../pictures/props/shapes';
import { BothSides } from '../../../vendor/masks/features';
import { IVORY, Lit, Paint, THROAT } from '../../../vendor/materials';
import type { Mask } from './mask';
import { Jewel } from './trimmings';

const GREEN = { fill: '#3fcf78', shade: '#17886a' };
const DEEP_GREEN = '#0e5a54';
const JOSS_PAPER = { fill: '#ffe54e', shade: '#eaa52a' };

/** 高錢, a crimped strip of yellow paper, hanging down from the origin. */
function Streamer({ folds, ...pose }: Pose & { folds: number }): ReactElement {
  const course = times(folds + 1, (i) => [(i % 2 ? 2.6 : -2.6) + i * i * 0.22, i * 11] as const);
  return (
    <Place {...pose}>
      <Part d={band(course, (along) => 11 + 3 * along)} {...JOSS_PAPER} shadeBy={[-4, 0]} ink={2.4} />
    </Place>
  );
}

function Trail(): ReactElement {
  return (
    <>
      <Streamer at={[-56, -52]} turn={98} scale={[-1, 1]} folds={6} />
      <Streamer at={[-56, -48]} turn={76} scale={[-1, 1]} folds={7} />
      <Streamer at={[-58, -44]} turn={54} scale={[-1, 1]} folds={7} />
    </>
  );
}

function Eye({ x, width }: { x: number; width: number }): ReactElement {
  return (
    <Place at={[x, -4]} scale={[width, 1]}>
      <Part d={ellipse(0, 0, 22, 21)} fill="#fff" shade="#cdeee0" shadeBy={[0, 4]}>
        <Part d={ellipse(5, 1, 15.5)} fill={LIGHTS.lightning} shade="#ffa52e" shadeBy={[0, 4]} ink={1.8} />
        <Paint d={ellipse(6, 1, 9.5, 10.5)} />
        <Place at={[9, -2]} scale={0.56}>
          <Paint d={TWINKLE} fill="#fff" />
        </Place>
      </Part>
    </Place>
  );
}

function Face(): ReactElement {
  const plate = 'M-66 -50H48L57 -6L60 16L47 30L42 48Q22 64 -2 64Q-32 64 -54 48L-60 30L-75 16L-72 -6Z';
  return (
    <Lit d={plate} {...GREEN} shadeBy={[-8, -7]}>
      <BothSides>
        <Paint d="M-4 0Q-12 24 -38 23Q-64 18 -72 -24L-30 -30Z" fill={DEEP_GREEN} />
        <Line d="M-62 22Q-56 34 -48 31" colour={TONES.gold.fill} width={3.4} />
      </BothSides>
      <Part d="M-37 33Q-2 41 31 32C26 48 14 53 -2 53C-18 53 -32 48 -37 33Z" fill={THROAT} ink={2.4}>
        <Paint d="M-38 30H32V40Q-2 51 -38 41Z" fill="#fff" />
        <Line d="M-13 36V45M-1 37V46M11 36V45" width={1.6} />
      </Part>
      <BothSides>
        <Part d="M-32 46Q-38 36 -34 25Q-26 34 -22 48Z" fill={IVORY} ink={2} />
      </BothSides>
      <Eye x={-32} width={1} />
      <Eye x={29} width={0.86} />
      <Part
        d="M0 6Q5 16 11 18Q16 28 6 28L0 31L-7 28Q-18 28 -13 18Q-5 16 0 6Z"
        fill="#8cee9c"
        shade={GREEN.shade}
        shadeBy={[-2, -4]}
        ink={2.2}
      />
    </Lit>
  );
}

function Head(): ReactElement {
  return (
    <>
      <Streamer at={[50, -44]} turn={-8} folds={8} />
      <Streamer at={[-70, -44]} turn={4} scale={[-1, 1]} folds={9} />
      <BothSides>
        <Lit
          d="M0 -50H-68C-82 -60 -88 -74 -84 -90Q-76 -78 -66 -78C-68 -88 -64 -98 -56 -106Q-52 -90 -40 -86Q-38 -96 -28 -102Q-22 -84 0 -82Z"
          {...TONES.lantern}
          shadeBy={[0, -12]}
        />
        <Lit d="M-68 -8Q-80 -20 -96 -26C-96 0 -88 16 -70 18Z" {...GREEN} />
        <Line d="M-87 -12Q-84 2 -76 6" width={2.4} />
      </BothSides>
      <Face />
      <Lit d="M-20 -56C-20 -84 -8 -104 12 -118C8 -98 16 -80 16 -56Z" {...TONES.paper} shadeBy={[-8, 0]}>
        <Line d="M-18 -74Q-2 -68 15 -75M-12 -90Q0 -85 12 -90" colour={TONES.wood.fill} width={2.4} />
      </Lit>
      <Lit
        d="M-72 -52Q-6 -70 54 -52Q58 -45 55 -38Q-6 -54 -73 -37Q-77 -45 -72 -52Z"
        {...TONES.gold}
        shadeBy={[0, -5]}
      />
      <BothSides>
        <Lit d={ellipse(-17, -55, 11)} {...TONES.gold}>
          <Line d="M-12 -52Q-20 -48 -21 -55Q-20 -61 -15 -58" colour={TONES.wood.shade} width={2.4} />
        </Lit>
        <Part
          d="M-5 -8C-8 -28 -26 -32 -38 -41L-38 -34Q-52 -35 -68 -44Q-66 -24 -48 -22Q-22 -22 -5 -8Z"
          {...TONES.lantern}
          shadeBy={[0, -3]}
          ink={2.4}
        />
      </BothSides>
      <Jewel at={[0, -52]} radius={8} tone={TONES.lantern} />
    </>
  );
}

/** 千里眼, Thousand-Mile Eye, the general who keeps lookout for Mazu. */
export const farSight: Mask = { Head, Trail, icon: { at: [9, 23], scale: 0.87 } };
