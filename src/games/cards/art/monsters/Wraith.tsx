import type { ReactElement } from 'react';
import { ellipse, Figure, Line, Patch, Place, TONES, type Tone } from '../../../../artkit/ink';
import { Eye, Hand, Mouth } from './anatomy';
import { Cave, ROCK } from './Cave';
import { Solid, WHITE } from './marks';
import { Sword } from './props';

const SHROUD: Tone = { fill: '#dcfff4', shade: '#84ccd0' };
const HAIR: Tone = { fill: '#383060', shade: '#241c44' };

/** Yawns as a sword goes clean through the gap where her waist was. */
export function Wraith(): ReactElement {
  return (
    <>
      <Cave rock="dusk" walls="fangs" />
      <Patch d="M-146 70Q-30 18 140 22Q-10 40 -110 82Z" fill={ROCK.dusk.glow} />
      <Figure ink={3.5}>
        <Solid
          d="M-34 60Q-22 46 -12 56Q0 42 12 52Q24 40 34 50C40 76 70 80 100 64C88 94 46 94 30 88L36 96C0 96 -26 84 -34 60Z"
          tone={SHROUD}
        />
        <Solid
          d="M-46 -46C-48 -102 26 -100 36 -68Q52 -48 86 -60Q78 -40 62 -36Q82 -24 106 -30Q88 -2 40 -10L-48 4Q-58 -16 -46 -46Z"
          tone={HAIR}
        >
          <Line d="M38 -48Q50 -38 58 -42M46 -26Q62 -16 78 -19" colour={ROCK.dusk.wall} />
        </Solid>
        <Solid
          d="M-26 -20Q-60 -12 -84 -38L-98 -24Q-92 0 -82 14L-74 4L-62 16L-54 6L-40 4L-42 28Q-30 36 -22 22Q-8 34 0 18Q14 28 22 14Q34 22 40 12Q36 -12 18 -22Z"
          tone={SHROUD}
        />
        <Hand at={[-93, -35]} turn={-40} scale={0.8} tone={SHROUD} />
        <Place at={[-8, -44]} turn={-8}>
          <Solid
            d="M-32 -10C-32 -44 32 -44 32 -10C32 22 16 38 0 38S-32 22 -32 -10Z"
            tone={SHROUD}
            depth={4}
          />
          <Patch d={ellipse(-14, -1, 12) + ellipse(14, -1, 12)} fill={TONES.boss.fill} />
          <Eye at={[-14, -5]} size={10} look={[0.3, 0.6]} lid={TONES.boss.shade} slope={-8} />
          <Eye at={[14, -5]} size={10} look={[0.3, 0.6]} lid={TONES.boss.shade} slope={8} />
          <Mouth d={ellipse(0, 22, 8, 10)} tongue={ellipse(0, 31, 7, 5)} />
          <Patch d="M0 -28Q-16 -16 -35 -12C-40 -50 40 -50 35 -12Q16 -16 0 -28Z" fill={HAIR.fill} />
        </Place>
        <Solid d="M16 -20Q36 -28 52 -14Q60 0 56 14L46 6L36 12Q34 -4 14 -6Z" tone={SHROUD} depth={3} />
        <Hand at={[15, -14]} turn={-60} scale={0.7} tone={SHROUD} />
      </Figure>
      <Figure ink={2.5}>
        <Sword at={[-84, 50]} turn={82} length={206} />
      </Figure>
      <Line d="M-140 42L-108 38M-134 76L-100 71M72 46L118 39" colour={WHITE} width={3} />
    </>
  );
}
