import type { ReactElement } from 'react';
import { ellipse, LIGHTS, Line, Part, roundRect, taper, TONES } from '../../../../../../artkit/ink';
import { BothSides, Pupil } from '../../../vendor/masks/features';
import { IVORY, Lit, Paint, PINK, THROAT, TONGUE } from '../../../vendor/materials';
import { Coin } from '../moves/treasure';
import type { Mask } from './mask';
import { Bow } from './trimmings';

const FUR = { fill: '#ffb628', shade: '#e5701e' };
const STRIPE = '#3a1626';
const SKULL =
  'M-8 -72C-44 -72 -70 -54 -76 -24L-92 -8L-82 -4L-98 16L-82 18L-88 36L-68 38C-52 56 -28 60 -4 60C20 60 40 54 52 38L68 35L63 19L76 15L63 -3L70 -8L58 -24C52 -56 26 -72 -8 -72Z';
/** 王, "king", which a tiger's stripes are said to spell. */
const KING = [
  taper([-17, -58], [-2, -62], [12, -58], 5, 6),
  taper([-14, -47], [-2, -49], [10, -47], 4.5, 5.5),
  taper([-20, -34], [-2, -38], [15, -34], 5.5, 6.5),
  taper([-2, -59], [-2, -48], [-1, -37], 6, 6),
];

function Trail(): ReactElement {
  return (
    <Lit
      d="M-50 6C-84 -6 -104 -26 -140 -14Q-128 0 -134 16Q-116 24 -120 44Q-100 46 -96 64C-74 56 -50 62 -24 62Z"
      {...TONES.lantern}
      shadeBy={[-4, -10]}
    >
      <Line d="M-137 -16Q-125 0 -131 15Q-113 23 -117 42Q-97 44 -93 63" colour={TONES.gold.fill} width={8} />
      <Paint d={taper([-80, 26], [-100, 14], [-116, 10], 7, 1)} fill={TONES.lantern.shade} />
    </Lit>
  );
}

function Muzzle(): ReactElement {
  return (
    <>
      <Part d="M-36 22H30C32 52 16 62 -3 62C-24 62 -38 52 -36 22Z" {...TONES.paper} shadeBy={[-3, -3]} />
      <Part d="M-29 22H24C25 44 13 53 -2 53C-19 53 -30 44 -29 22Z" fill={THROAT} ink={2}>
        <Paint d={ellipse(-2, 53, 16, 12)} fill={TONGUE} />
      </Part>
      <BothSides>
        <Part d="M-29 26Q-29 41 -21 47Q-16 38 -16 26Z" fill={IVORY} ink={2} />
        <Part d="M0 6C-14 2 -30 6 -41 13C-46 34 -12 40 0 23Z" fill={IVORY} shade="#ecce98" shadeBy={[0, -4]}>
          <Line d="M-30 18h.1M-21 15h.1M-22 23h.1" width={3} />
        </Part>
      </BothSides>
      <Part d="M-13 4C-12 -3 11 -3 12 4Q9 13 0 16Q-10 13 -13 4Z" {...TONES.red} shadeBy={[-2, -4]}>
        <Paint d={ellipse(-4, 3, 4, 1.8)} fill="#fff" />
      </Part>
    </>
  );
}

function Head(): ReactElement {
  return (
    <>
      <BothSides>
        <Lit d={ellipse(-62, -64, 24, 25)} {...FUR}>
          <Part d={ellipse(-60, -61, 13, 14)} {...PINK} shadeBy={[3, 4]} ink={2.2} />
        </Lit>
      </BothSides>
      <Coin at={[-5, -91]} turn={10} scale={1.05} />
      <Part d={roundRect(-27, -77, 44, 12, 6)} {...TONES.lantern} shadeBy={[0, 3]} />
      <Lit d={SKULL} {...FUR} shadeBy={[-8, -7]}>
        <BothSides>
          <Paint d="M-104 12Q-70 34 -36 16L-20 64H-100Z" fill={TONES.paper.fill} />
          <Paint d="M-90 -12Q-72 -10 -60 4Q-76 -2 -92 0ZM-96 10Q-72 8 -52 20Q-72 18 -92 22Z" fill={STRIPE} />
          <Paint d="M-62 -60Q-44 -60 -30 -50Q-48 -52 -68 -48Z" fill={STRIPE} />
          <Part d="M-13 -8C-20 -20 -38 -28 -56 -26C-60 -6 -48 4 -33 3Q-19 2 -13 -8Z" fill="#fff" />
        </BothSides>
        <Paint d={ellipse(-29, -10, 11.5) + ellipse(30, -11, 10, 11.5)} fill="#3fcf78" />
        <Pupil at={[-28, -10]} radius={7} />
        <Pupil at={[31, -11]} radius={6.4} />
        <BothSides>
          <Paint d="M-9 -8C-16 -28 -40 -42 -70 -37Q-62 -32 -62 -24C-40 -28 -24 -20 -9 -8Z" fill={STRIPE} />
        </BothSides>
        <Paint d={taper([0, -24], [-1, -14], [0, -4], 2, 9)} fill={LIGHTS.warm} />
        {KING.map((d) => (
          <Paint key={d} d={d} fill={STRIPE} />
        ))}
      </Lit>
      <Muzzle />
      <Bow at={[-64, 44]} turn={22} scale={0.9} />
    </>
  );
}

/** 虎爺, the Tiger Lord, who keeps watch from under the altar and brings in money. */
export const tiger: Mask = { Head, Trail, icon: { at: [9, 17], scale: 0.86 } };
