import type { ReactElement } from 'react';
import { ellipse, Lettering, Line, Part, TONES } from '../../../../../../artkit/ink';
import { BothSides } from '../../../vendor/masks/features';
import { COTTON, JADE, Lit, Paint, THROAT, TONGUE } from '../../../vendor/materials';
import type { Mask } from './mask';
import { Jewel, PEACH } from './trimmings';

const BROCADE = { fill: '#3f86f0', shade: '#2a44a8' };
const BEARD =
  'M-70 4C-86 22 -84 42 -76 54L-68 48C-64 64 -52 72 -38 76L-37 68C-28 80 -14 86 4 88L3 79Q18 80 28 68L31 74C44 66 50 56 51 46L57 50C66 34 64 18 55 4C50 34 24 30 -2 26C-32 32 -62 36 -70 4Z';

/** The two ribbons that hang from the back of a squire's hat. */
function Trail(): ReactElement {
  return (
    <>
      <Lit d="M-62 -78C-92 -88 -100 -54 -130 -62L-134 -42C-100 -34 -90 -68 -64 -64Z" {...BROCADE}>
        <Line d="M-122 -66L-126 -36" colour={TONES.gold.fill} width={6} />
      </Lit>
      <Lit d="M-64 -64C-92 -54 -92 -22 -120 -16L-112 2C-82 -8 -84 -42 -62 -50Z" {...BROCADE}>
        <Line d="M-114 -22L-103 2" colour={TONES.gold.fill} width={6} />
      </Lit>
    </>
  );
}

function Hat(): ReactElement {
  return (
    <>
      <Lit
        d="M-66 -40L-74 -92Q-72 -102 -58 -104L-8 -112L42 -104Q56 -102 57 -92L50 -40Z"
        {...BROCADE}
        shadeBy={[-10, 0]}
      >
        <Line d="M-74 -92L-6 -101L58 -92M-44 -96L-41 -48M36 -95L33 -48" colour={TONES.gold.fill} width={4} />
        <Line d="M-54 -80q-9 -2 -8 6q2 6 7 2M-53 -65q-8 -2 -7 6" colour="#b8dcff" width={2.4} />
      </Lit>
      <Part d={ellipse(-3, -74, 21)} {...TONES.gold} shadeBy={[-2, -3]}>
        <Paint d={ellipse(-3, -74, 17)} fill={TONES.lantern.fill} />
        <Lettering text="福" at={[-3, -74]} size={25} bold={0.8} fill={TONES.paper.fill} />
      </Part>
      <Lit
        d="M-72 -45Q-6 -62 55 -45Q60 -37 55 -29Q-6 -45 -72 -28Q-77 -37 -72 -45Z"
        {...TONES.gold}
        shadeBy={[0, -5]}
      />
      <Jewel at={[-2, -45]} radius={6.5} tone={JADE} />
    </>
  );
}

function Head(): ReactElement {
  return (
    <>
      <BothSides>
        <Lit d="M-66 -14C-88 -26 -92 -2 -86 10C-94 30 -72 36 -66 16Z" {...PEACH} />
        <Line d="M-76 -9Q-84 -4 -78 6" width={2.4} />
      </BothSides>
      <Lit d="M-66 -40H50C58 -10 62 20 48 44H-62C-76 20 -74 -10 -66 -40Z" {...PEACH} shadeBy={[-7, 0]}>
        <BothSides>
          <Paint d={ellipse(-44, 14, 17, 13)} fill="#ff7f84" />
          <Paint d={ellipse(-49, 10, 4.5, 3)} fill="#fff" />
          <Paint d="M-47 1C-41 -15 -20 -15 -14 1C-23 -7 -38 -7 -47 1Z" />
        </BothSides>
      </Lit>
      <Lit d={BEARD} {...COTTON} shadeBy={[-6, -6]}>
        <Line
          d="M-68 32Q-68 42 -64 48M-42 54Q-41 62 -37 68M-14 62Q-10 72 -3 77M10 60Q10 70 5 77M32 52Q32 60 28 67"
          colour="#9c98cc"
          width={2.4}
        />
      </Lit>
      <Part d="M-19 28H16C16 46 8 52 -1 52C-12 52 -19 46 -19 28Z" fill={THROAT} ink={2.2}>
        <Paint d={ellipse(-1, 52, 12, 9)} fill={TONGUE} />
      </Part>
      <BothSides>
        <Part d="M0 18C-18 12 -28 32 -52 26C-44 46 -12 42 0 28Z" {...COTTON} shadeBy={[0, -4]} ink={2.4} />
      </BothSides>
      <Part
        d="M-13 15C-14 7 -8 1 1 1C9 1 14 7 13 15C10 24 -10 24 -13 15Z"
        fill="#ffb896"
        shade="#ea7c6c"
        shadeBy={[-3, -4]}
        ink={2.4}
      >
        <Paint d={ellipse(-3, 8, 4, 2.6)} fill="#fff" />
      </Part>
      <Hat />
      <BothSides>
        <Part
          d="M-12 -22C-16 -36 -44 -36 -56 -24Q-66 -14 -66 2C-56 -8 -50 -18 -34 -19Q-16 -16 -12 -22Z"
          {...COTTON}
          shadeBy={[0, -3]}
          ink={2.2}
        />
      </BothSides>
    </>
  );
}

/** 土地公, the Earth God, who looks after the neighbourhood and its takings. */
export const earthGod: Mask = { Head, Trail, icon: { at: [7, 9], scale: 0.81 } };
