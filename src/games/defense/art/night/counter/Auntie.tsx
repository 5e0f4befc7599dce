import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  taper,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { Twinkle, WHITE } from '../../pictures/props/flourishes';
import { brush, curl, polar } from '../../pictures/props/shapes';
import { DARK_WOOD, PALE_WOOD, WOOD_SEAM } from '../../street/colours';
import { JADE, PINK, SKIN, THROAT, TONGUE } from '../../vendor/materials';
import { Abacus } from './Abacus';
import { Cash, GoldCoin, Ingot } from './money';

const PERM: Tone = { fill: '#8c4468', shade: '#54244c' };
const CURLS: readonly Point[] = [
  [-46, 14],
  [46, 14],
  [-50, -10],
  [50, -10],
  [-40, -32],
  [40, -32],
  [-21, -45],
  [21, -45],
  [0, -49],
];
const FLOWERS: readonly Point[] = [
  [-46, 6],
  [-68, 12],
  [46, 4],
  [68, 14],
  [52, 30],
  [0, 6],
];

function Curl({ at, radius }: { at: Point; radius: number }): ReactElement {
  return (
    <Place at={at}>
      <Part d={ellipse(0, 0, radius)} {...PERM} shadeBy={[-3, -4]} ink={2.2}>
        <Patch d={curl(radius * 0.62, 3)} fill="#c878a0" />
      </Part>
    </Place>
  );
}

function Head(): ReactElement {
  return (
    <>
      {CURLS.map((at) => (
        <Curl key={at.join()} at={at} radius={18} />
      ))}
      <Part
        d="M-42 -10C-42 -46 42 -46 42 -10C54 28 30 46 0 46C-30 46 -54 28 -42 -10Z"
        fill="#ffbc8c"
        shade="#e8886c"
        shadeBy={[-5, -4]}
      >
        <Mirrored>
          <Patch d={ellipse(30, 14, 10, 7)} fill="#ff7c78" />
          <Patch d={taper([10, -17], [19, -23], [29, -16], 4, 1.5)} fill={PERM.shade} />
        </Mirrored>
        <Patch d={brush((along) => [-30 + 22 * along, 2 - 9 * Math.sin(along * Math.PI)], 5.5)} />
        <Part d={ellipse(19, -3, 8, 8)} fill={WHITE} ink={1.8}>
          <Patch d={ellipse(18, -3, 6.2, 7.5)} />
          <Patch d={ellipse(15.5, -5, 2.2)} fill={WHITE} />
        </Part>
        <Line d="M27 -8l5 -3M-29 0l-5 -2M-4 9q4 4 8 0" />
        <Part d="M-20 17Q0 22 20 16C18 42 -17 42 -20 17Z" fill={THROAT} ink={2}>
          <Patch d={ellipse(1, 37, 12, 8)} fill={TONGUE} />
          <Patch d="M-22 14H22V22Q0 28 -22 22Z" fill={WHITE} />
          <Patch d="M6 16h7v8l-7 1Z" fill={TONES.gold.fill} />
        </Part>
        <Patch d={ellipse(-26, 28, 1.8)} />
      </Part>
      {(
        [
          [-29, -32],
          [28, -33],
          [-10, -38],
          [10, -38],
        ] as const
      ).map((at) => (
        <Curl key={at[0]} at={at} radius={12} />
      ))}
      <Mirrored>
        <Part d={ellipse(46, 32, 6)} {...TONES.gold} shadeBy={[-1, -2]} ink={2} />
      </Mirrored>
    </>
  );
}

function Body(): ReactElement {
  return (
    <>
      <Part
        d="M-62 76L-64 36L-70 42L-92 18C-70 -8 -50 -14 0 -14C50 -14 70 -8 90 16L72 42L64 36L62 76Z"
        {...PINK}
        shadeBy={[-8, -3]}
      >
        {FLOWERS.map(([x, y]) => (
          <g key={x}>
            <Patch
              d={times(5, (i) => {
                const [dx, dy] = polar(72 * i, 5);
                return ellipse(x + dx, y + dy, 3.4);
              }).join('')}
              fill={TONES.paper.fill}
            />
            <Patch d={ellipse(x, y, 2.6)} fill={TONES.gold.shade} />
          </g>
        ))}
      </Part>
      <Part
        d="M-34 -10H-25L-22 16H22L25 -10H34L32 24L40 76H-40L-32 24Z"
        {...JADE}
        shadeBy={[-5, 0]}
        ink={2.4}
      />
    </>
  );
}

function Counter(): ReactElement {
  return (
    <>
      <Part d={roundRect(-122, 80, 244, 60, 5)} {...DARK_WOOD} shadeBy={[-8, -8]}>
        <Line d={times(8, (i) => `M${-105 + 30 * i} 80v60`).join('')} colour={WOOD_SEAM} width={2} />
      </Part>
      <Part d={roundRect(-72, 84, 144, 48, 4)} {...TONES.lantern} shadeBy={[0, -5]} ink={2.5}>
        <Line d={roundRect(-66, 93, 132, 33, 3)} colour={TONES.gold.fill} width={2} />
        <Lettering
          text="老闆娘"
          at={[0, 109]}
          size={28}
          spacing={8}
          face="serif"
          fill={TONES.paper.fill}
          bold={0.5}
        />
      </Part>
      <Part d={roundRect(-136, 70, 272, 16, 6)} {...PALE_WOOD} shadeBy={[0, -5]} />
    </>
  );
}

/** The wholesaler winks, holds up a coin and works her abacus. */
export function Auntie(): ReactElement {
  return (
    <Figure>
      <Part d={taper([66, 22], [122, 56], [106, -14], 28, 18)} {...SKIN} shadeBy={[-4, -3]} />
      <Part d={taper([-70, 16], [-100, 32], [-104, 56], 28, 22)} {...SKIN} shadeBy={[-4, -3]} />
      <Body />
      <Place at={[0, -60]} turn={-6} scale={1.12}>
        <Head />
      </Place>
      <Counter />
      <Part d={roundRect(95, -6, 26, 8, 4)} {...JADE} shadeBy={[0, -2]} ink={2} />
      <GoldCoin at={[106, -52]} scale={0.9} turn={12} />
      <Part
        d="M94 -14Q88 -26 93 -37Q99 -41 102 -31Q108 -38 117 -34Q126 -22 117 -12Q106 -6 94 -14Z"
        {...SKIN}
        shadeBy={[-3, -3]}
        ink={2.5}
      >
        <Line d="M109 -27h11M109 -20h11" width={2} />
      </Part>
      <Twinkle at={[128, -84]} scale={0.9} />
      <Abacus at={[-24, 52]} turn={-3} scale={1.2} />
      <Part
        d="M-114 60C-118 42 -100 38 -88 42L-66 44Q-60 49 -66 53H-78Q-72 70 -92 71Q-112 72 -114 60Z"
        {...SKIN}
        shadeBy={[0, -4]}
        ink={2.5}
      >
        <Line d="M-88 53h10M-88 61h9" width={2} />
      </Part>
      <Ingot at={[92, 55]} scale={0.95} />
      <Cash at={[52, 60]} scale={0.62} turn={20} />
    </Figure>
  );
}
