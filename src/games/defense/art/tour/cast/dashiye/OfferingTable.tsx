import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { Flame } from '../../../pictures/props/flourishes';
import { PORCELAIN } from '../../../pictures/props/tableware';

const ORANGE: Tone = { fill: '#ffa030', shade: '#e0602c' };
const FRUIT: readonly Point[] = [
  [-13, -22],
  [13, -22],
  [0, -42],
];

function Censer(): ReactElement {
  return (
    <>
      {[-11, 0, 11].map((x) => (
        <Place key={x}>
          <Part
            d={taper([x / 2, -36], [x * 0.8, -50], [x * 1.2, -66], 3, 3)}
            fill={TONES.lantern.fill}
            ink={1.2}
          />
          <Patch d={ellipse(x * 1.2, -67, 3)} fill={LIGHTS.lightning} />
        </Place>
      ))}
      <Line d="M0 -73q-6 -4 0 -7M14 -73q6 -4 1 -8M-14 -73q-6 -3 -2 -7" colour="#e8dcf8" />
      <Part
        d="M-32 -42H32L24 -34C36 -16 22 -10 18 -10L22 -2H-22L-18 -10C-22 -10 -36 -16 -24 -34Z"
        {...TONES.gold}
        shadeBy={[-6, -3]}
      >
        <Line d="M-24 -33H24" colour="#a85818" />
        <Patch d={ellipse(0, -21, 6)} fill={TONES.lantern.fill} />
      </Part>
    </>
  );
}

export function OfferingTable(): ReactElement {
  return (
    <Figure ink={4.5}>
      <Part d="M-132 6H132L136 76H-136Z" {...TONES.lantern} shadeBy={[-12, -5]}>
        <Line d="M-136 69H136" colour={TONES.gold.fill} width={7} />
        <Lettering text="慶讚中元" face="serif" size={32} spacing={10} at={[0, 44]} fill={LIGHTS.warm} />
      </Part>
      <Part d={`M-140 -4H140V14${'q-17.5 16 -35 0'.repeat(8)}Z`} {...TONES.gold} shadeBy={[0, -5]} />
      <Censer />
      <Mirrored>
        <Place at={[72, 0]}>
          {FRUIT.map(([x, y]) => (
            <Part key={x} d={ellipse(x, y, 13, 12)} {...ORANGE} shadeBy={[-3, -3]} ink={2.2} />
          ))}
          <Part d="M-30 -15H30L14 -5H-14Z" {...PORCELAIN} shadeBy={[0, -3]} ink={2.2} />
        </Place>
        <Part d={roundRect(116, -44, 13, 40, 3)} {...TONES.lantern} shadeBy={[-4, 0]} ink={2.2} />
        <Flame at={[122, -48]} scale={0.3} />
      </Mirrored>
    </Figure>
  );
}
