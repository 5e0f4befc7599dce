import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  Line,
  Mirrored,
  Patch,
  Place,
  roundRect,
  TONES,
  type Tone,
} from '../../../../artkit/ink';
import { BONE, Fist, Hand, Mouth } from './anatomy';
import { Cave } from './Cave';
import { Chip, Solid, WHITE } from './marks';
import { Flame, Impact } from './props';

const ROBE: Tone = { fill: '#8858d0', shade: '#54349c' };
const GAUZE: Tone = { fill: '#40345c', shade: '#282040' };
const SOUL_FIRE: Tone = { fill: '#70f8c0', shade: '#24b89c' };

function Skull(): ReactElement {
  return (
    <Place at={[0, -28]} turn={-6}>
      <Mirrored>
        <Solid d="M26 -38Q62 -54 84 -48Q94 -36 80 -30Q54 -28 26 -32Z" tone={GAUZE} depth={3} />
      </Mirrored>
      <Solid d="M-22 24H22L20 48Q0 58 -20 48Z" tone={BONE} depth={3} />
      <Mouth d="M-16 22H16L14 43Q0 48 -14 43Z" teeth="M-16 40H16V50H-16Z" />
      <Solid d="M-36 -22H36Q46 12 24 18L22 29H-22L-24 18Q-46 12 -36 -22Z" tone={BONE} depth={4} />
      <Line d="M-12 21V29M-4 22V29M4 22V29M12 21V29" width={2} />
      <Mirrored>
        <Patch d="M5 -5L30 -15C38 14 6 16 5 -5ZM0 5L5 15H0Z" />
        <Patch d={ellipse(18, -1, 4.5)} fill={SOUL_FIRE.fill} />
        <Chip d="M6 16Q40 8 42 44Q32 18 6 19Z" />
      </Mirrored>
      <Solid
        d="M-38 -20Q-40 -42 -24 -46C-26 -72 26 -72 24 -46Q40 -42 38 -20Q0 -28 -38 -20Z"
        tone={GAUZE}
        depth={4}
      />
      <Chip d={roundRect(-8, -42, 16, 12, 4)} fill={SOUL_FIRE.fill} />
    </Place>
  );
}

/** Slams the bench and brandishes a verdict tally, centuries after his term ended. */
export function Lich(): ReactElement {
  return (
    <>
      <Cave rock="ember" walls="rays" glowAt={[0, -14]} />
      <Figure ink={4}>
        <Solid d="M-24 -4Q-70 0 -92 52H62Q104 48 108 4L76 -8L64 10Q46 -4 24 -4Z" tone={ROBE} depth={8}>
          <Line d="M-46 24L-52 52M64 10L50 40" />
          <Chip d={roundRect(-24, 30, 48, 30, 3)} fill={TONES.gold.fill} />
          <Line d="M-15 45Q-18 35 -8 37Q0 29 8 37Q18 35 15 45Z" colour={TONES.lantern.fill} width={3} />
          <Line d="M76 -3L108 9" colour={TONES.gold.fill} width={8} />
        </Solid>
        <Place at={[96, -12]} turn={20}>
          <Chip d="M-5 16V-12L-12 -16V-40L0 -50L12 -40V-16L5 -12V16Z" fill={TONES.lantern.fill} />
          <Lettering text="令" at={[0, -29]} size={19} fill={WHITE} bold={1} />
          <Fist tone={BONE} />
        </Place>
        <Skull />
        <Solid d="M-120 60H120V106H-120Z" tone={TONES.lantern} />
        <Solid
          d="M-140 44Q-130 52 -116 52H116Q130 52 140 44Q140 66 122 66H-122Q-140 66 -140 44Z"
          tone={TONES.wood}
          depth={4}
        />
        <Solid d="M-56 54H56V84Q38 96 20 86Q0 102 -20 86Q-38 96 -56 84Z" tone={ROBE} depth={3} />
        <Line d="M-42 74q7 -12 14 0t14 0t14 0t14 0t14 0t14 0" colour={TONES.gold.fill} width={3.5} />
      </Figure>
      <Impact at={[-102, 38]} scale={1.15} />
      <Chip d={roundRect(-104, 38, 42, 14, 3)} fill={TONES.wood.shade} />
      <Hand at={[-80, 27]} turn={-160} tone={BONE} />
      <Flame at={[-104, -12]} turn={-10} tone={SOUL_FIRE} />
      <Flame at={[126, 26]} turn={10} scale={0.7} tone={SOUL_FIRE} />
    </>
  );
}
