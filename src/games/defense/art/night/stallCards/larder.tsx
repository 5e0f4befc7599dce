import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  INK,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  taper,
  times,
  TONES,
} from '../../../../../artkit/ink';
import { Expression } from '../../pictures/props/Expression';
import { Flame, Flash, Twinkle, WHITE } from '../../pictures/props/flourishes';
import { Cube, Dumpling, Pearl, RiceBlock } from '../../pictures/props/ingredients';
import { Plate } from '../../pictures/props/tableware';
import { general } from '../../vendor/masks/general';
import { MaskedHead } from '../../vendor/Head';
import { COTTON } from '../../vendor/materials';
import { LittleGhost } from './LittleGhost';
import { Tremble } from './props';

/** A crate bulges under more than it can hold. */
export function FullPantry(): ReactElement {
  return (
    <>
      <Figure>
        <Cube kind="tofu" at={[-34, -44]} turn={-16} scale={0.72} />
        <RiceBlock at={[40, -44]} turn={18} scale={0.72} />
        <Dumpling at={[2, -67]} turn={6} scale={0.88}>
          <Expression eyes="happy" mouth="grin" at={[0, 5]} />
        </Dumpling>
        <RiceBlock at={[-66, -8]} turn={-20} scale={0.76} />
        <Cube kind="tofu" at={[68, -10]} turn={18} scale={0.74} />
        <Cube kind="fried" at={[-12, -14]} turn={-6} scale={0.7} />
        <Pearl at={[28, -8]} r={17} />
        <Part d="M-86 10H86Q106 56 80 104H-80Q-106 56 -86 10Z" {...TONES.wood} shadeBy={[-12, -8]} ink={4}>
          <Line d="M-100 44Q0 50 100 44M-100 74Q0 82 100 74" width={3.4} />
          <Mirrored>
            <Part d="M66 8Q84 56 62 106H110V8Z" fill="#e6ac68" ink={2.4} />
            <path d={ellipse(82, 32, 2.6) + ellipse(84, 60, 2.6) + ellipse(78, 88, 2.6)} fill={INK} />
          </Mirrored>
        </Part>
        <Part
          d={taper([-92, 8], [0, 22], [92, 8], 16, 16)}
          fill="#f0c080"
          shade={TONES.wood.fill}
          shadeBy={[0, -5]}
        />
        <Place at={[0, 52]} turn={-5}>
          <Part d="M0 -55L55 0L0 55L-55 0Z" {...TONES.lantern} shadeBy={[-3, -6]}>
            <Line d="M0 -48L48 0L0 48L-48 0Z" colour={TONES.gold.fill} width={2.4} />
            <Lettering text="滿" face="serif" size={52} fill={LIGHTS.warm} bold={0.8} ink={2.4} />
          </Part>
        </Place>
        <Pearl at={[-124, 88]} r={15} />
        <Pearl at={[-108, -54]} r={13} />
        <Cube kind="tofu" at={[126, 84]} turn={28} scale={0.52} />
        <Twinkle at={[100, -76]} scale={1.3} />
      </Figure>
      <Mirrored>
        <Tremble at={[112, 34]} turn={-10} />
      </Mirrored>
    </>
  );
}

/** With nothing left to sell, the vendor has nothing left to lose. */
export function SoldOut(): ReactElement {
  return (
    <>
      <Figure>
        <Mirrored>
          <Flame at={[62, 52]} turn={26} scale={1.55} />
          <Flame at={[30, 10]} turn={20} scale={1.4} />
        </Mirrored>
      </Figure>
      <Place at={[8, -22]} scale={0.74}>
        <MaskedHead costume={general} />
      </Place>
      <Figure>
        <Mirrored>
          {times(3, (i) => (
            <Plate key={i} at={[104 + (i % 2) * 3, 88 - i * 14]} turn={i * 4} scale={0.7} />
          ))}
          <Twinkle fill={WHITE} at={[124, 44]} />
        </Mirrored>
        <Place at={[0, 64]} turn={-5}>
          <Part d={roundRect(-74, -38, 148, 76, 8)} {...TONES.lantern} shadeBy={[-3, -4]} ink={4} />
          <Part d={roundRect(-66, -31, 132, 62, 4)} {...TONES.paper} shadeBy={[-4, -5]} ink={1.5}>
            <Lettering text="完售" face="serif" size={56} spacing={3} fill={TONES.lantern.shade} bold={1.2} />
          </Part>
        </Place>
      </Figure>
    </>
  );
}

const BAG = 'M-12 -50C-30 -34 -72 -16 -78 36C-84 84 -50 92 0 92C50 92 84 84 78 36C72 -16 30 -34 12 -50Z';
const TWINE = { fill: LIGHTS.neon, shade: '#c42c78' };

function Stripes(): ReactElement {
  const stripe = (x: number): string =>
    `M${x * 0.14} -50Q${x * 1.3} 0 ${x} 96h19Q${(x + 19) * 1.3} 0 ${(x + 19) * 0.14} -50Z`;
  return <path d={[-86, -48, -10, 28, 66].map(stripe).join('')} fill={TONES.lantern.fill} />;
}

/** Dinner is tied up safe, and a ghost bounces off the bag. */
export function DoggyBag(): ReactElement {
  return (
    <Figure>
      <LittleGhost mood="hurt" at={[100, -22]} turn={22} scale={0.82} />
      <Flash at={[48, 24]} radius={42} />
      <Place at={[-44, 8]} turn={-7}>
        <Mirrored>
          <Part d="M0 -48C-6 -74 10 -104 34 -106C58 -104 50 -66 10 -48Z" {...COTTON} shadeBy={[-4, -4]}>
            <path d={taper([4, -48], [12, -84], [36, -108], 4, 16)} fill={TONES.lantern.fill} />
          </Part>
        </Mirrored>
        <Part d={BAG} fill={WHITE} ink={4}>
          <Stripes />
          <path d="M20 -50C80 0 76 80 -70 76V100H100V-50Z" fill="#5a1c78" opacity={0.26} />
        </Part>
        <Part d={ellipse(0, 38, 47, 38)} {...TONES.paper} shadeBy={[-4, -5]}>
          <Expression eyes="serene" mouth="grin" at={[0, 33]} scale={1.35} />
        </Part>
        <Part
          d={
            taper([-10, -48], [-44, -70], [-70, -48], 6, 5) + taper([-10, -48], [-46, -28], [-70, -48], 6, 5)
          }
          {...TWINE}
          shadeBy={[0, -2]}
          ink={2.4}
        />
        <Part d={taper([10, -48], [34, -52], [54, -34], 7, 4)} {...TWINE} shadeBy={[0, -2]} ink={2.4} />
        <Part d={roundRect(-18, -56, 36, 15, 6)} {...TWINE} shadeBy={[0, -4]} />
      </Place>
      <Twinkle at={[104, 76]} scale={1.2} />
    </Figure>
  );
}
