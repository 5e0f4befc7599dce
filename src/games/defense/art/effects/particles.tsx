import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  INK,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Place,
  taper,
  times,
  TONES,
  type Drawing,
  type Point,
} from '../../../../artkit/ink';
import { Cloud, TWINKLE, WHITE } from '../pictures/props/flourishes';
import { polar, speckle } from '../pictures/props/shapes';
import { still, TINTABLE } from './sprite';

/** For each frame of a puff: the size of its heart, and the distance and size of the clouds round it. */
const PUFF_STAGES = [
  { heart: 0.9, reach: 0, size: 0 },
  { heart: 1.25, reach: 36, size: 0.7 },
  { heart: 1.35, reach: 54, size: 0.92 },
  { heart: 0.6, reach: 70, size: 0.74 },
  { heart: 0, reach: 82, size: 0.48 },
  { heart: 0, reach: 90, size: 0.24 },
] as const;

function Puff({ heart, reach, size }: { heart: number; reach: number; size: number }): ReactElement {
  return (
    <>
      {size > 0 &&
        times(5, (i) => {
          const [x, y] = polar(i * 72 - 96, reach);
          const scale = size * (0.85 + speckle(i) * 0.25);
          return (
            <Cloud
              key={i}
              tone={TINTABLE}
              at={[x, y * 0.85]}
              scale={[i % 2 ? -scale : scale, scale]}
              ink={3.4 / Math.max(scale, 0.5)}
            />
          );
        })}
      {heart > 0 && <Cloud tone={TINTABLE} scale={heart} ink={3.6 / heart} />}
    </>
  );
}

const BLAST = 'M0 -14L26 -40L32 -20L72 -34L62 -12L118 0L62 12L74 32L32 20L24 40L0 14Q-8 0 0 -14Z';

function Blast({ scale }: { scale: Point }): ReactElement {
  return (
    <Place scale={scale}>
      <Part d={BLAST} fill="#ffa52e">
        <path d={BLAST} fill={LIGHTS.lightning} transform="scale(0.8 0.76)" />
        <path d={BLAST} fill={WHITE} transform="scale(0.54 0.48)" />
      </Part>
    </Place>
  );
}

const MUZZLE_STAGES = [
  { blast: [0.72, 1.1], steam: [8, 34], size: 0.26 },
  { blast: [1.05, 0.8], steam: [14, 44], size: 0.42 },
  { blast: [0.5, 0.3], steam: [22, 54], size: 0.3 },
] as const;

const SOUL =
  'M0 -30C14 -30 21 -20 21 -8Q27 -10 31 -17C40 -18 38 0 21 8C20 24 8 36 -12 40Q-5 32 -10 26Q-19 20 -21 8C-38 0 -40 -18 -31 -17Q-27 -10 -21 -8C-21 -20 -14 -30 0 -30Z';

function Soul(): ReactElement {
  return (
    <>
      <Line d={ellipse(0, -43, 15, 4.5)} width={8} />
      <Line d={ellipse(0, -43, 15, 4.5)} colour={WHITE} width={3.4} />
      <Part d={SOUL} {...TINTABLE} shadeBy={[-4, -4]} ink={3.6}>
        <Mirrored>
          <Line d="M5 -15L12 -8M12 -15L5 -8" width={2.6} />
        </Mirrored>
        <path d={ellipse(0, 2, 3.6, 5)} fill={INK} />
      </Part>
    </>
  );
}

function Warning(): ReactElement {
  const sign = 'M-6 -27Q0 -36 6 -27L31 18Q35 27 25 27H-25Q-35 27 -31 18Z';
  return (
    <Figure ink={4}>
      <Part d={sign} {...TONES.gold} shadeBy={[-2, -3]} />
      <Place at={[0, 2]} scale={0.76}>
        <Part d={sign} {...TONES.lantern} shadeBy={[-5, -4]} ink={1.6} />
      </Place>
      <Part
        d={taper([0, -10], [0, -2], [0, 6], 8, 4) + ellipse(0, 15.5, 3.6)}
        fill={TONES.paper.fill}
        ink={1.6}
      />
    </Figure>
  );
}

export const drawings: Drawing[] = [
  ...MUZZLE_STAGES.map(({ blast, steam: [x, y], size }, i) =>
    still(
      `fx/muzzle/${i}`,
      136,
      <>
        <Cloud at={[x, -y]} scale={size} ink={7} />
        <Cloud at={[x + 4, y]} scale={size * 0.85} ink={7} />
        <Blast scale={blast} />
      </>,
    ),
  ),
  ...PUFF_STAGES.map((stage, i) => still(`fx/puff/${i}`, 120, <Puff {...stage} />)),
  still('fx/soul', 56, <Soul />),
  still('fx/spark', 16, <path d={TWINKLE} fill={WHITE} />),
  still('fx/dot', 10, <circle r={8} fill={WHITE} />),
  still('fx/ring', 104, <Line d={ellipse(0, 0, 100)} colour={WHITE} width={4} />),
  still(
    'fx/bubble',
    50,
    <Part d={ellipse(0, 0, 42)} fill={WHITE} shade="#dcdce2" shadeBy={[-4, -5]} ink={4} />,
  ),
  still('fx/warning', 44, <Warning />),
];
