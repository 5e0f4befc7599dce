import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Patch,
  Place,
  TONES,
  type Tone,
} from '../../../../artkit/ink';
import { Eye, Mouth } from './anatomy';
import { Cave } from './Cave';
import { Chip, Solid, WHITE, type Pose } from './marks';
import { Puff } from './props';

const SKIN: Tone = { fill: '#b4ecc8', shade: '#62b0a4' };
const ROBE: Tone = { fill: '#228ca0', shade: '#1c547c' };
const FELT: Tone = { fill: '#40345c', shade: '#282040' };

function Arm(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Solid d="M-68 -9C-96 -14 -108 -2 -108 18L-99 7L-96 22L-89 8L-84 20L-80 8H-68Z" tone={SKIN} depth={2} />
      <Solid d="M0 -12H-72V22Q-30 22 0 12Q12 0 0 -12Z" tone={ROBE} depth={4}>
        <Chip d="M-74 -14H-60V24H-74Z" />
      </Solid>
    </Place>
  );
}

function Head(): ReactElement {
  return (
    <Place at={[14, -24]} turn={8}>
      <Solid d={ellipse(40, 4, 8, 10) + ellipse(0, 0, 40, 35)} tone={SKIN} />
      <Patch d={ellipse(-28, 14, 7) + ellipse(27, 14, 7)} fill={TONES.red.fill} />
      <Eye at={[-21, -4]} size={11} look={[0.7, -0.3]} pupil={0.35} />
      <Eye at={[17, -4]} size={12} look={[-0.7, -0.3]} pupil={0.35} />
      <Mouth d="M-17 19Q0 23 17 18Q0 40 -17 19Z" />
      <Chip d="M-15 20L-11 32L-6 21ZM6 21L11 32L15 19Z" />
      <Chip d={ellipse(0, -59, 5)} fill={TONES.gold.fill} />
      <Solid d="M-30 -36C-24 -62 24 -62 30 -36Z" tone={TONES.lantern} depth={4} />
      <Solid d="M-48 -42Q0 -34 48 -42L38 -18Q0 -24 -38 -18Z" tone={FELT} depth={3} />
      <Place at={[-2, -38]} turn={6}>
        <Chip d="M-10 0H10V48L0 44L-10 48Z" fill={LIGHTS.lightning} />
        <Lettering text="敕令" at={[0, 22]} size={17} vertical fill={TONES.lantern.shade} bold={0.8} />
      </Place>
    </Place>
  );
}

/** In mid-hop, squinting at his own talisman. */
export function Jiangshi(): ReactElement {
  return (
    <>
      <Cave rock="dusk" walls="arch" flipped />
      <Line
        d="M88 76Q98 30 114 80Q126 36 142 74M82 -8Q100 0 106 16M84 12Q92 16 95 26"
        colour={WHITE}
        width={3}
      />
      <Place at={[0, -4]} turn={-5}>
        <Figure ink={4}>
          <Arm at={[0, 4]} turn={12} />
          <Solid d="M28 70H44V90H18Q14 82 28 80ZM48 68H64V88H42Q38 82 48 78Z" tone={FELT} depth={2} />
          <Solid d="M-12 0H42Q62 30 76 66Q40 80 0 74Z" tone={ROBE}>
            <Line
              d="M0 68Q8 58 16 68Q24 58 32 68Q40 56 48 66Q56 54 64 63Q70 52 78 60"
              colour={TONES.gold.fill}
              width={4}
            />
            <Line d="M20 30Q36 36 38 70" colour={TONES.gold.fill} width={3} />
          </Solid>
          <Arm at={[18, 26]} turn={0} scale={0.95} />
          <Head />
        </Figure>
      </Place>
      <Puff at={[96, 84]} scale={0.7} tone={TONES.ghost} />
    </>
  );
}
