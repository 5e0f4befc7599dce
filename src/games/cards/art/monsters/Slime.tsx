import type { ReactElement } from 'react';
import { ellipse, Figure, Line, Patch, Place, taper, TONES, type Tone } from '../../../../artkit/ink';
import { Eye, Mouth, PINK } from './anatomy';
import { Cave } from './Cave';
import { Chip, Solid, type Pose } from './marks';
import { Sword } from './props';

const JELLY: Tone = { fill: '#4a3c42', shade: '#2c2030' };
const SHEEN = '#9c8c88';
const BODY =
  'M-96 66C-70 50 -92 10 -76 -34Q-70 -56 -44 -58L14 -60Q30 -58 34 -40Q42 -26 60 -28Q80 -26 78 0C76 30 72 52 98 64C120 78 92 90 62 84C40 96 10 86 -10 88C-40 96 -58 84 -74 86C-104 90 -116 76 -96 66Z';

function Cube(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Solid d="M-14 -7L0 -14L14 -7V8L0 15L-14 8Z" tone={JELLY} depth={4}>
        <Patch d="M-14 -7L0 -14L14 -7L0 0Z" fill={SHEEN} />
      </Solid>
    </Place>
  );
}

/** A block of grass jelly, bored by the weapons that have sunk into it. */
export function Slime(): ReactElement {
  return (
    <>
      <Cave rock="moss" walls="fangs" />
      <Figure ink={4}>
        <Solid d={taper([-70, 10], [-96, 0], [-128, -14], 9, 9)} tone={TONES.wood} depth={2} />
        <Solid d={BODY} tone={JELLY} depth={11}>
          <Patch
            d="M-84 -60H30L34 -38Q22 -28 14 -36Q0 -26 -14 -36Q-30 -30 -48 -36C-52 -26 -50 -4 -61 -4S-66 -30 -84 -26Z"
            fill={TONES.paper.fill}
          />
          <Line d="M-70 14Q-72 30 -70 42M-94 74Q-86 68 -78 68M66 68Q80 68 88 73" colour={SHEEN} width={5} />
        </Solid>
        <Solid
          d="M-26 -56Q-56 -58 -58 -80Q-30 -82 -26 -56Q-26 -86 4 -86Q4 -60 -26 -56Z"
          tone={TONES.green}
          depth={3}
        />
        <Eye at={[-30, 0]} size={16} look={[0.7, 0.1]} lid={SHEEN} slope={-5} />
        <Eye at={[10, 0]} size={16} look={[0.7, 0.1]} lid={SHEEN} slope={5} />
        <Patch d={ellipse(-50, 26, 10, 6) + ellipse(34, 24, 10, 6)} fill={PINK.shade} />
        <Mouth d="M-34 30Q-6 38 20 27C16 58 -28 58 -34 30Z" teeth="M-36 24H22V32Q-6 46 -36 35Z" />
        <Solid d="M-14 46Q-2 42 10 44C14 72 -16 72 -14 46Z" tone={PINK} depth={3} />
        <Sword at={[78, -32]} turn={218} length={58} scale={1.1} />
        <Patch d="M40 -8Q52 12 70 8L60 30L32 18Z" fill={JELLY.fill} />
        <Line d="M43 -10Q46 8 66 6M40 10Q50 22 64 18" colour={SHEEN} width={3.5} />
        <Cube at={[-122, 56]} turn={-14} />
        <Cube at={[122, 38]} turn={18} scale={0.9} />
        <Chip d="M-108 -6L-118 -22L-138 -28L-130 -15L-140 -6L-124 0Z" fill={TONES.red.fill} />
      </Figure>
    </>
  );
}
