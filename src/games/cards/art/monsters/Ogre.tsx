import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Patch,
  Place,
  roundRect,
  taper,
  TONES,
  type Tone,
} from '../../../../artkit/ink';
import { BONE, Eye, Fist, Mouth, PINK, THROAT } from './anatomy';
import { Cave } from './Cave';
import { Chip, dots, Solid, WHITE, type Pose } from './marks';
import { STEEL } from './props';

const SKIN: Tone = { fill: '#68a8f0', shade: '#3c60c4' };
const ARMOUR: Tone = { fill: '#54446c', shade: '#342850' };

function Banner(): ReactElement {
  return (
    <Place at={[-68, 0]} turn={4}>
      <Solid
        d="M0 -82Q-34 -74 -72 -46L-62 -40L-70 -28L-54 -26L-56 -12L-40 -14L-36 0L-22 -6L-14 6L0 -4Z"
        tone={TONES.gold}
        depth={4}
      >
        <Chip d={ellipse(-27, -40, 18)} fill={TONES.lantern.fill} />
        <Lettering text="王" at={[-27, -40]} size={25} fill={WHITE} bold={1.6} />
      </Solid>
      <Solid d={roundRect(-4, -82, 8, 186, 3)} tone={TONES.wood} depth={2} />
      <Chip d="M0 -98L7 -86L0 -80L-7 -86Z" fill={STEEL.fill} />
    </Place>
  );
}

function Follower(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Mirrored>
        <Chip d={taper([12, 16], [26, 10], [26, -8], 7, 6) + ellipse(26, -11, 6)} fill={TONES.green.fill} />
        <Chip d="M4 -14L13 -27L14 -10Z" />
      </Mirrored>
      <Solid d={roundRect(-18, -17, 36, 56, 17)} tone={TONES.green} depth={4} />
      <Mirrored>
        <Line d="M11 -7L5 -4L11 -1" />
      </Mirrored>
      <Mouth d="M-9 4H9C8 18 -8 18 -9 4Z" />
    </Place>
  );
}

function Head(): ReactElement {
  return (
    <Place at={[-4, -18]} turn={-8}>
      <Solid
        d="M-40 10L-54 -6L-44 -14L-52 -34L-32 -36L-20 -58L-6 -50L6 -68L16 -48L40 -40L36 -10Z"
        tone={TONES.lantern}
        depth={4}
      />
      <Mirrored>
        <Solid d="M14 -36Q32 -46 30 -70Q54 -48 32 -24Z" tone={BONE} depth={3} />
      </Mirrored>
      <Solid d="M0 -42Q36 -42 38 -6C58 16 42 50 0 50S-58 16 -38 -6Q-36 -42 0 -42Z" tone={SKIN} />
      <Patch d={ellipse(-26, 16, 12, 10)} fill={PINK.fill} />
      <Eye at={[-14, -12]} size={11} look={[0.6, 0]} white={LIGHTS.lightning} pupil={0.36} />
      <Eye at={[18, -12]} size={11} look={[0.6, 0]} white={LIGHTS.lightning} pupil={0.36} />
      <Patch
        d={taper([-3, -16], [-14, -25], [-30, -27], 10, 6) + taper([7, -16], [18, -25], [32, -27], 10, 6)}
      />
      <Solid d={ellipse(4, 5, 13, 8)} tone={SKIN} depth={3} />
      <Line d="M-14 32Q6 22 28 30" width={3} />
      <Chip d="M-14 32Q-22 20 -16 8Q-10 20 -3 27ZM22 27Q28 18 30 6Q38 20 30 30Z" />
    </Place>
  );
}

/** Sounds the war horn under his banner, and the small fry cheer. */
export function Ogre(): ReactElement {
  return (
    <>
      <Cave rock="ember" walls="rays" />
      <Figure ink={4}>
        <Solid d="M-56 12H44Q70 60 54 106H-58Q-74 60 -56 12Z" tone={ARMOUR} depth={8}>
          <Patch d={dots(3, [-36, 52], [-20, 60], [12, 60], [28, 54], [-4, 48])} fill={TONES.gold.fill} />
          <Chip d="M-70 74Q0 86 70 74V90Q0 102 -70 90Z" fill={TONES.lantern.fill} />
          <Solid d={ellipse(-4, 84, 15, 13)} tone={TONES.gold} depth={3} />
        </Solid>
        <Solid
          d={taper([-56, 26], [-110, 66], [-74, 58], 32, 22) + taper([40, 34], [82, 66], [68, 14], 30, 22)}
          tone={SKIN}
        />
        <Solid d="M-36 6Q-80 -2 -88 34Q-56 42 -36 26Z" tone={TONES.gold} depth={4} />
        <Banner />
        <Fist at={[-72, 58]} scale={1.3} tone={SKIN} />
        <Head />
        <Solid d="M6 7C50 14 76 -6 82 -46L122 -16C100 22 50 32 6 15Z" tone={BONE}>
          <Line d="M34 6L32 26M76 -22L104 4" colour={TONES.gold.shade} width={6} />
        </Solid>
        <Place at={[102, -31]} turn={37}>
          <Chip d={ellipse(0, 0, 28, 11)} fill={TONES.gold.fill} />
          <Patch d={ellipse(0, -1, 21, 6)} fill={THROAT} />
        </Place>
        <Fist at={[64, 14]} turn={-110} scale={1.2} tone={SKIN} />
        <Follower at={[114, 72]} turn={10} />
        <Follower at={[-120, 80]} turn={-10} scale={0.8} />
      </Figure>
      <Line d="M92 -62L94 -80M110 -52L124 -72M126 -38L142 -46M76 -60L68 -74" colour={WHITE} width={4} />
    </>
  );
}
