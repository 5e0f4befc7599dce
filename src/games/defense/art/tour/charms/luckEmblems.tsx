import type { ReactElement } from 'react';
import {
  ellipse,
  Lettering,
  Line,
  Part,
  Patch,
  Place,
  polygon,
  times,
  TONES,
} from '../../../../../artkit/ink';
import { Flame } from '../../pictures/props/flourishes';
import { polar } from '../../pictures/props/shapes';
import { BAMBOO } from '../../pictures/props/tableware';

export function RolyPoly(): ReactElement {
  return (
    <Place at={[0, 8]} turn={12}>
      <Part
        d="M0 -52C26 -52 32 -30 32 -18C58 14 40 50 0 50C-40 50 -58 14 -32 -18C-32 -30 -26 -52 0 -52Z"
        {...TONES.lantern}
        shadeBy={[-6, -5]}
      >
        <Part d={ellipse(0, -18, 23, 20)} fill={TONES.paper.fill} ink={2.4} />
        <Line d="M-15 -21q5 -6 10 0M5 -21q5 -6 10 0M-6 -10q6 6 12 0" width={3.2} />
        <Line d="M-22 16Q-26 28 -18 38M0 16V40M22 16Q26 28 18 38" colour={TONES.gold.fill} width={7} />
      </Part>
    </Place>
  );
}

export function BambooSteps(): ReactElement {
  return (
    <>
      {[40, 72, 104].map((height, i) => (
        <Part
          key={height}
          d={`M${-42 + i * 30} 52v${16 - height}l23 -18V52Z`}
          {...TONES.green}
          shadeBy={[-6, 0]}
        >
          <Patch d={`M${-42 + i * 30} ${68 - height}l23 -18q2 30 -23 18Z`} fill={TONES.paper.fill} />
          <Line
            d={times(i + 1, (node) => `M${-44 + i * 30} ${39 - node * 27}q13 7 27 0`).join('')}
            width={3.5}
          />
        </Part>
      ))}
      <Place at={[-22, -36]} turn={38}>
        <Part d="M0 -24L17 -2H7V18H-7V-2H-17Z" fill={TONES.lantern.fill} />
      </Place>
    </>
  );
}

/** The eight trigrams round 平安. A set bit is an unbroken line. */
export function Bagua(): ReactElement {
  return (
    <Place at={[0, 10]}>
      <Part d={polygon(times(8, (i) => polar(22.5 + i * 45, 56)))} fill="#ffdc58" />
      {[7, 6, 2, 4, 0, 1, 5, 3].map((trigram, side) => (
        <Place key={trigram} turn={side * 45}>
          <Patch
            d={times(
              3,
              (line) =>
                `M-11 ${-37 - line * 5.5}${(trigram >> line) & 1 ? 'h22v3h-22Z' : 'h9v3h-9Zm13 0h9v3h-9Z'}`,
            ).join('')}
          />
        </Place>
      ))}
      <Lettering text="平安" vertical size={30} spacing={-2} fill={TONES.lantern.shade} bold={1.6} />
    </Place>
  );
}

export function CartWheel(): ReactElement {
  return (
    <>
      <Part d={ellipse(0, 0, 52)} {...TONES.wood} shadeBy={[-4, -4]} />
      <Patch d={ellipse(0, 0, 39)} />
      <Line
        d={times(4, (i) => `M${polar(i * 45, 38).join(' ')}L${polar(i * 45, -38).join(' ')}`).join('')}
        colour={BAMBOO.fill}
        width={7}
      />
      <Part d={ellipse(0, 0, 12)} fill={TONES.lantern.fill} />
    </>
  );
}

export function Blaze(): ReactElement {
  return <Flame at={[0, 48]} scale={[1.42, 1.28]} />;
}
