import type { ReactElement } from 'react';
import { ellipse, Line, Part, taper, TONES } from '../../../../../../artkit/ink';
import { BothSides } from '../../../vendor/masks/features';
import { COTTON, JADE, Lit, Paint, PINK, THROAT } from '../../../vendor/materials';
import type { Mask } from './mask';
import { Blossom, Jewel, RAVEN, RAVEN_SHEEN, ROUGE } from './trimmings';

const POWDER = { fill: '#fffaf2', shade: '#e8c4cc' };
const CREASE = '#cf96a4';

/** The loose ends of the headband. */
function Trail(): ReactElement {
  return (
    <>
      <Lit d="M-76 -16C-98 -30 -110 -8 -134 -22L-128 -8L-136 2C-110 10 -98 -10 -76 -6Z" {...TONES.lantern} />
      <Lit d="M-76 -12C-96 -4 -100 16 -122 18L-113 26L-115 37C-92 30 -90 6 -74 -2Z" {...TONES.lantern} />
    </>
  );
}

function Bun(): ReactElement {
  return (
    <>
      <Part d={taper([-98, -76], [-40, -94], [24, -108], 8, 4.5)} fill={TONES.gold.fill} ink={2.4} />
      <Line d="M-99 -74V-48" width={3} />
      <Jewel at={[-100, -58]} radius={4} tone={COTTON} />
      <Jewel at={[-100, -46]} radius={5} tone={TONES.lantern} />
      <Jewel at={[-98, -76]} radius={8} tone={JADE} />
      <Lit d={ellipse(-34, -86, 36, 28)} {...RAVEN} shadeBy={[-7, -6]}>
        <Line d="M-58 -88Q-52 -106 -28 -105M-45 -86Q-38 -98 -20 -95" colour={RAVEN_SHEEN} width={3} />
      </Lit>
    </>
  );
}

function Face(): ReactElement {
  const plate =
    'M-64 -30C-52 -60 34 -60 48 -30C54 -12 58 10 51 28C42 50 18 60 -3 60C-30 60 -58 48 -66 24C-71 6 -69 -14 -64 -30Z';
  return (
    <Lit d={plate} {...POWDER} shadeBy={[-7, -7]}>
      <BothSides>
        <Paint d={ellipse(-45, 24, 15, 13)} fill={ROUGE} />
        <Paint d={ellipse(-49, 20, 3.5, 2.6)} fill="#fff" />
        <Paint d="M-50 7C-44 -11 -20 -12 -13 6C-23 -3 -39 -3 -50 7Z" />
        <Paint d={taper([-50, -13], [-36, -25], [-19, -18], 1, 4)} fill={RAVEN.fill} />
        <Line
          d="M-54 3l-7 -3M-55 8l-7 1M-38 8Q-31 5 -24 8M-19 20Q-29 28 -27 38"
          colour={CREASE}
          width={2.4}
        />
      </BothSides>
      <Line d="M3 6Q12 19 1 21Q-4 21 -7 18" colour={CREASE} width={3} />
      <Part
        d="M-20 31Q-8 32 -4 30L0 32L4 30Q9 32 17 30C13 50 -14 51 -20 31Z"
        fill={TONES.lantern.fill}
        ink={1.6}
      >
        <Paint d="M-19 32Q0 39 16 31Q10 42 -1 42Q-12 42 -19 32Z" fill={THROAT} />
      </Part>
      <Paint d="M0 -25Q6 -17 0 -12Q-6 -17 0 -25Z" fill={TONES.lantern.fill} />
    </Lit>
  );
}

function Head(): ReactElement {
  return (
    <>
      <Bun />
      <Lit d="M-74 24C-100 -10 -80 -78 -10 -78C46 -78 72 -34 57 8Z" {...RAVEN} shadeBy={[-7, -4]}>
        <Line d="M-8 -70Q-36 -70 -54 -54M6 -69Q24 -66 35 -55" colour={RAVEN_SHEEN} width={3} />
      </Lit>
      <Lit d={ellipse(-71, 14, 10, 13)} {...POWDER} />
      <Jewel at={[-73, 34]} radius={6.5} tone={JADE} />
      <Face />
      <Lit
        d="M0 -52C-30 -58 -66 -46 -81 -20L-76 -2C-58 -30 -26 -40 0 -33C22 -40 44 -30 56 -8L61 -24C50 -48 24 -57 0 -52Z"
        {...TONES.lantern}
        shadeBy={[0, -4]}
      >
        <Line
          d="M-20 -45h.1M-35 -43h.1M-49 -37h.1M-62 -29h.1M19 -45h.1M32 -41h.1M44 -33h.1"
          colour={TONES.gold.fill}
          width={5.5}
        />
      </Lit>
      <Part d={ellipse(0, -44, 12, 13)} {...TONES.gold} shadeBy={[-2, -3]} />
      <Jewel at={[0, -44]} radius={6} tone={JADE} />
      <Part d="M16 -76Q26 -98 46 -92Q42 -74 16 -76Z" {...TONES.green} shadeBy={[0, -5]} />
      <Blossom at={[10, -80]} scale={0.85} tone={COTTON} />
      <Blossom at={[-78, -42]} turn={20} scale={0.8} tone={COTTON} />
      <Blossom at={[-60, -64]} scale={1.2} tone={PINK} />
    </>
  );
}

/** 婆姐, one of the twelve nursemaids who walk in procession to protect children. */
export const granny: Mask = { Head, Trail, icon: { at: [17, 22], scale: 0.88 } };
