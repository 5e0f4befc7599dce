import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Mirrored,
  Patch,
  Place,
  star,
  taper,
  TONES,
  type Tone,
} from '../../../../artkit/ink';
import { Eye, Mouth, PINK } from './anatomy';
import { Cave } from './Cave';
import { Chip, dots, Solid, WHITE } from './marks';

const FUR: Tone = { fill: '#ffa530', shade: '#e06c24' };
const BLOUSE: Tone = { fill: '#4c84dc', shade: '#3050a8' };
const WIG: Tone = { fill: '#e4e0ec', shade: '#a8a0c4' };

function Head(): ReactElement {
  return (
    <Place at={[-4, -4]} turn={-6}>
      <Mirrored>
        <Solid d={ellipse(47, -44, 16)} tone={FUR} depth={3}>
          <Patch d={ellipse(48, -45, 8)} />
        </Solid>
      </Mirrored>
      <Solid
        d="M0 -54Q52 -54 58 -10L72 4L62 10L70 24L54 28Q40 56 0 56T-54 28L-70 24L-62 10L-72 4L-58 -10Q-52 -54 0 -54Z"
        tone={FUR}
      >
        <Patch d={ellipse(0, 34, 44, 28)} fill={TONES.paper.fill} />
        <Mirrored>
          <Patch d="M62 -20L42 -12L64 -8ZM70 4L46 9L66 16ZM0 -40H3L0 -20Z" />
          <Patch d={ellipse(39, 13, 8)} fill={TONES.red.fill} />
        </Mirrored>
      </Solid>
      <Mouth d="M-34 20Q0 34 34 20C28 56 -28 56 -34 20Z" tongue={ellipse(0, 49, 14, 9)} />
      <Line d="M-34 20Q0 34 34 20C28 56 -28 56 -34 20Z" colour={TONES.lantern.fill} width={4} />
      <Mirrored>
        <Chip d="M14 25L22 46L28 21Z" />
        <Solid d="M0 8C24 0 38 22 18 27Q4 28 0 20Z" tone={TONES.paper} depth={2} />
        <Line d="M52 18L84 14M50 26L80 32" width={2} />
      </Mirrored>
      <Chip d="M-10 4H10L0 15Z" fill={PINK.shade} />
      <Eye at={[-21, -14]} size={13} look={[0.6, 0.2]} white="#e4ff8c" lid={TONES.boss.fill} slope={14} />
      <Eye at={[21, -14]} size={13} look={[0.6, 0.2]} white="#e4ff8c" lid={TONES.boss.fill} slope={-14} />
      <Line d={`${dots(17, [-21, -10], [21, -10])}M-4 -10H4`} width={5} />
      <Line d={`${dots(17, [-21, -10], [21, -10])}M-4 -10H4`} colour={WHITE} width={1.8} />
      <Place turn={14} at={[-6, 2]}>
        <Chip
          d={taper([-34, -80], [0, -73], [30, -70], 4, 4) + ellipse(-34, -80, 5)}
          fill={TONES.green.fill}
        />
        <Solid d={ellipse(0, -72, 18, 14)} tone={WIG} depth={3} />
        <Solid d="M0 -46Q-20 -30 -46 -30C-44 -76 44 -76 46 -34Q20 -30 0 -46Z" tone={WIG} depth={4}>
          <Line d="M0 -46V-64M-8 -55Q-22 -52 -32 -41M8 -55Q22 -52 32 -43" width={1.8} />
        </Solid>
      </Place>
    </Place>
  );
}

/** A wig, spectacles and rouge, all undone by the tail. */
export function TigerAunt(): ReactElement {
  return (
    <>
      <Cave rock="ember" walls="arch" />
      <Figure ink={4}>
        <Solid
          d="M60 88C132 92 136 44 122 18Q114 2 128 -6C140 -18 124 -34 110 -22C80 4 124 40 100 60Q88 70 60 66Z"
          tone={FUR}
          depth={4}
        >
          <Line d="M110 -24L134 -8M98 8L124 2M102 34L130 26M102 54L126 64M86 64L96 88" width={7} />
        </Solid>
        <Solid d="M-40 30Q-84 44 -86 106H82Q80 44 36 28Z" tone={BLOUSE} depth={9}>
          <Patch
            d={
              star(-48, 84, 5, 9, 5) +
              star(-14, 88, 5, 8, 4.5) +
              star(58, 70, 5, 9, 5) +
              star(48, 94, 5, 7, 4)
            }
            fill={PINK.fill}
          />
          <Line d="M0 50Q4 68 28 70V100M10 60L5 70M22 82H34" colour={TONES.paper.fill} width={3.5} />
        </Solid>
        <Solid d={taper([-64, 72], [-108, 84], [-108, 40], 32, 30)} tone={BLOUSE} />
        <Place at={[-108, 18]} turn={-10}>
          <Chip d="M-20 -12L-22 -32L-10 -18ZM-6 -18L0 -38L6 -18ZM10 -18L22 -32L20 -12Z" />
          <Solid d={ellipse(0, 2, 21, 20) + dots(8, [-14, -12], [0, -17], [14, -12])} tone={FUR} depth={3} />
          <Patch d={ellipse(0, 6, 10, 8) + dots(4, [-12, -8], [0, -12], [12, -8])} fill={PINK.shade} />
        </Place>
        <Head />
      </Figure>
    </>
  );
}
