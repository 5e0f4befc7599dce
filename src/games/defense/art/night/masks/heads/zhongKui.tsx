import type { ReactElement } from 'react';
import { ellipse, Line, Part, Place, TONES } from '../../../../../../artkit/ink';
import { BothSides, Pupil } from '../../../vendor/masks/features';
import { JADE, Lit, Paint } from '../../../vendor/materials';
import { Bat } from '../moves/bat';
import type { Mask } from './mask';
import { Jewel, RAVEN, RAVEN_SHEEN } from './trimmings';

const WHISKERS = { fill: '#44386a', shade: '#2a1e46' };
const BEARD =
  'M-68 -16L-94 -20L-84 -4L-102 4L-86 14L-98 32L-78 34L-82 56L-60 52L-56 74L-38 64L-26 84L-12 72L0 88L10 71L26 80L30 60L48 66L48 47L68 46L62 30L78 24L66 11L78 0L64 -5L72 -18L54 -16Z';

function Hat(): ReactElement {
  return (
    <>
      <BothSides>
        <Place at={[-38, -62]} turn={12}>
          <Lit
            d="M0 -4H-24C-36 -8 -44 -14 -66 -14C-84 -14 -84 14 -66 14C-44 14 -36 8 -24 4H0Z"
            {...TONES.gold}
          >
            <Part d="M-32 0Q-48 -9 -65 -9C-77 -9 -77 9 -65 9Q-48 9 -32 0Z" fill={RAVEN.fill} ink={1.2} />
            <Paint d={ellipse(-63, 0, 4)} fill={TONES.lantern.fill} />
          </Lit>
        </Place>
      </BothSides>
      <Lit d="M-50 -66L-52 -98Q-50 -114 -32 -116H10Q28 -114 30 -98L30 -66Z" {...RAVEN} shadeBy={[-9, -2]}>
        <Line d="M-42 -84V-97Q-41 -105 -30 -106" colour={RAVEN_SHEEN} width={3.5} />
        <Line d="M-6 -116V-76" colour={TONES.gold.fill} width={4} />
      </Lit>
      <Lit d="M-68 -38L-66 -62Q-62 -80 -38 -82H22Q46 -80 50 -62L52 -38Z" {...RAVEN} shadeBy={[-9, -2]}>
        <Line
          d="M-18 -58Q-28 -76 -40 -70Q-46 -62 -37 -60M14 -58Q22 -76 32 -70Q37 -62 30 -60"
          colour={TONES.gold.fill}
          width={3}
        />
      </Lit>
      <Lit
        d="M-71 -47Q-6 -60 54 -47Q58 -41 54 -35Q-6 -47 -71 -34Q-75 -41 -71 -47Z"
        {...TONES.gold}
        shadeBy={[0, -4]}
      />
      <Part d="M-2 -72L13 -56L-2 -40L-17 -56Z" {...TONES.gold} shadeBy={[-2, -3]} />
      <Jewel at={[-2, -56]} radius={6} tone={JADE} />
    </>
  );
}

function Face(): ReactElement {
  return (
    <Lit
      d="M-66 -42H50C56 -20 58 0 52 14Q34 34 -2 30Q-46 36 -68 14C-73 0 -72 -20 -66 -42Z"
      {...TONES.lantern}
      shadeBy={[-6, -3]}
    >
      <BothSides>
        <Paint d="M-3 -6C-8 -30 -34 -40 -74 -42L-66 -14C-62 10 -46 18 -30 17Q-8 14 -3 -6Z" fill="#fff6e2" />
        <Paint d="M-6 -6C-12 -24 -24 -28 -36 -34L-36 -30L-56 -38L-53 -32L-70 -34Q-62 -24 -57 -16C-58 6 -44 14 -30 13Q-10 11 -6 -6Z" />
        <Part d="M-14 -8Q-28 -19 -46 -17C-54 -2 -44 9 -31 9Q-15 8 -14 -8Z" fill="#fff" ink={0} />
      </BothSides>
      <Paint d={ellipse(-29, -4, 10) + ellipse(27, -4, 8.6, 10)} fill={TONES.gold.fill} />
      <Pupil at={[-28, -4]} radius={6} />
      <Pupil at={[28, -4]} radius={5.4} />
    </Lit>
  );
}

function Head(): ReactElement {
  return (
    <>
      <Lit d={BEARD} {...WHISKERS} shadeBy={[-7, -8]}>
        <Line
          d="M-76 4l-12 1M-70 24l-13 5M-58 38l-12 10M-42 50l-7 13M-20 60l-4 12M2 62V75M20 56l4 11M38 44l5 10M52 28l8 9"
          colour={RAVEN_SHEEN}
          width={2.6}
        />
      </Lit>
      <Face />
      <Part d="M-26 30H22C23 48 12 55 -2 55C-16 55 -27 48 -26 30Z" fill={TONES.lantern.shade} ink={2.4}>
        <Paint d="M-26 30H22V42Q-2 47 -26 42Z" fill="#fff" />
        <Line d="M-26 42Q-2 47 22 42M-12 32V44M-1 32V44M10 32V44" width={1.6} />
      </Part>
      <BothSides>
        <Part d="M0 20C-20 12 -36 32 -58 16C-56 42 -20 40 0 29Z" {...WHISKERS} shadeBy={[0, -5]} ink={2.4}>
          <Line d="M-12 23Q-28 28 -42 28" colour={RAVEN_SHEEN} width={2.4} />
        </Part>
      </BothSides>
      <Part
        d="M0 -6L7 10Q17 13 14 21L7 21L0 26L-8 21H-15Q-18 13 -8 10Z"
        {...TONES.lantern}
        shadeBy={[-2, -4]}
        ink={2.4}
      >
        <Paint d="M0 3L2 15L-3 15Z" fill={TONES.gold.fill} />
      </Part>
      <Hat />
      <Bat at={[46, -108]} turn={12} scale={0.64} lift={0.3} />
    </>
  );
}

/** 鍾馗, the scholar who catches ghosts, with the bat that finds them for him. */
export const zhongKui: Mask = { Head, icon: { at: [10, 15.5], scale: 0.755 } };
