import type { ReactElement } from 'react';
import { ellipse, Figure, LIGHTS, Line, Patch, Place, taper, TONES, type Tone } from '../../../../artkit/ink';
import { Eye, Mouth } from './anatomy';
import { Cave } from './Cave';
import { Chip, Solid, WHITE } from './marks';

const SCALES: Tone = { fill: '#3cc8b0', shade: '#208498' };
const FIN: Tone = { fill: '#f4f8ff', shade: '#a0b8ec' };
const WATER: Tone = { fill: '#302c58', shade: '#201c40' };
const FOAM = '#9cc4ec';

function Head(): ReactElement {
  return (
    <Place at={[-28, -32]} turn={-6}>
      <Solid d="M14 -30L52 -46L46 -26L70 -22L52 -6L66 10L42 12L46 32L14 22Z" tone={FIN} depth={4} />
      <Solid d="M-2 -30Q6 -56 40 -60Q22 -46 18 -26Z" tone={TONES.gold} depth={3} />
      <Solid d="M-50 42L-56 62L-40 54L-34 64L-22 42Z" tone={FIN} depth={3} />
      <Mouth d="M-68 0H16L8 26L-56 36Q-44 18 -68 0Z" tongue={ellipse(-28, 31, 24, 9)} />
      <Chip d="M-60 36L-57 21L-48 34ZM-24 32L-19 21L-13 29ZM-70 4L-62 22L-54 6ZM-46 6L-40 17L-34 6ZM-28 6L-22 16L-16 4Z" />
      <Solid
        d="M-78 -6C-86 -30 -60 -34 -54 -20Q-42 -18 -36 -24C-30 -46 26 -44 32 -12C38 30 0 46 -54 47Q-68 44 -62 35Q6 32 10 0Q-20 12 -66 7Q-76 6 -78 -6Z"
        tone={SCALES}
        depth={5}
      />
      <Patch d={ellipse(-67, -15, 4, 5)} />
      <Eye
        at={[-30, -27]}
        size={10}
        look={[-0.6, 0.3]}
        white={LIGHTS.lightning}
        lid={SCALES.shade}
        slope={18}
      />
      <Eye
        at={[-4, -20]}
        size={14}
        look={[-0.6, 0.3]}
        white={LIGHTS.lightning}
        lid={SCALES.shade}
        slope={-18}
      />
      <Chip
        d={taper([-72, -2], [-104, -6], [-98, 18], 5, 4) + taper([-98, 18], [-94, 34], [-112, 36], 4, 1.5)}
        fill={TONES.gold.fill}
      />
    </Place>
  );
}

/** Rears out of black water, wearing somebody's swim ring. */
export function FloodDragon(): ReactElement {
  return (
    <>
      <Cave rock="ember" walls="arch" glowAt={[-10, -10]} flipped />
      <Patch d="M-150 50q25 -14 50 0t50 0t50 0t50 0t50 0t50 0V100H-150Z" fill={WATER.shade} />
      <Figure ink={4}>
        <Solid
          d="M62 40L54 18L70 18L72 -4L88 4L102 -12L110 6L130 2L128 22L144 30L132 44Z"
          tone={FIN}
          depth={3}
        />
        <Solid d="M58 84C54 -14 144 -14 140 84H114C116 26 82 26 84 84Z" tone={SCALES}>
          <Line d="M70 42q5 6 10 0M84 22q5 6 10 0M104 22q5 6 10 0M118 44q5 6 10 0" width={2} />
        </Solid>
        <Solid d={taper([-102, 84], [-94, 52], [-114, 44], 22, 9)} tone={SCALES} depth={4} />
        <Solid
          d="M-108 48Q-126 62 -142 48L-130 42L-138 28L-124 30L-120 16Q-102 30 -108 48Z"
          tone={FIN}
          depth={3}
        />
        <Solid d="M4 -42C64 -10 30 34 26 84H-30C-26 40 10 20 -18 0Z" tone={SCALES} depth={8}>
          <Chip d="M-20 -6C34 10 -4 44 -6 86H-34Z" fill={LIGHTS.warm} />
          <Line d="M-10 20L4 20M-16 32L2 34" width={2} />
        </Solid>
        <Solid d="M-18 42Q6 56 32 46C58 58 38 76 4 74C-34 72 -46 46 -18 42Z" tone={TONES.red} depth={3}>
          <Line d="M-16 44L-24 70M16 50L18 78" colour={WHITE} width={12} />
        </Solid>
        <Head />
      </Figure>
      <Solid
        d="M-156 72Q-130 84 -112 68Q-100 82 -78 76Q-58 72 -50 62Q-40 86 0 82Q34 84 52 68Q70 84 96 68Q120 84 156 64V106H-156Z"
        tone={WATER}
      />
      <Line
        d="M-150 77Q-130 85 -112 72Q-100 85 -78 79Q-58 75 -51 67Q-40 89 0 85Q34 87 52 72Q70 87 96 72Q120 87 150 70"
        colour={FOAM}
        width={4}
      />
    </>
  );
}
