import type { ReactElement } from 'react';
import {
  ellipse,
  Line,
  Part,
  Place,
  star,
  taper,
  TONES,
  type Drawing,
  type Point,
} from '../../../../../artkit/ink';
import { square } from '../../effects/sprite';
import { WHITE } from '../../pictures/props/flourishes';
import { brush, curl, polar } from '../../pictures/props/shapes';
import { animation, still, type Looping } from './sprite';

const RAIN = '#cfe8ff';
const CONFETTI = [
  'M-8 -5L7 -8L9 4L-6 8Z',
  'M-9 3Q-6 -10 1 -4Q4 -1 6 -8L10 -4Q6 10 -1 3Q-4 0 -5 8Z',
  star(0, 1, 5, 10, 5),
];
const SHARDS = [
  { d: 'M-16 -10L2 -16L16 -6L8 2L10 14L-8 10Z', paint: curl(11, 5), colour: TONES.lantern.fill },
  { d: 'M-17 8L-6 -15L2 -8L16 -11L12 12L0 7Z', paint: 'M-10 0Q0 -8 12 -4Q4 8 -10 0Z', colour: '#38284e' },
  { d: 'M-14 -14Q8 -16 17 2L4 4L0 16L-6 2Z', paint: 'M-18 -18H20V6Q6 -10 -18 -6Z', colour: TONES.gold.fill },
];

/** A stroke that runs right for `length` and then rolls up into a curl. */
function windCurl(length: number, radius: number): string {
  return brush((along): Point => {
    if (along < 0.3)
      return [
        length * (along / 0.3 - 1),
        radius + 5 * Math.sin((along / 0.3) * Math.PI * 2) * (1 - along / 0.3),
      ];
    const rolled = (along - 0.3) / 0.7;
    return polar(90 - rolled * 430, radius * (1 - rolled * 0.62));
  }, 8);
}

function Gust({ phase }: Looping): ReactElement {
  return (
    <>
      <Place at={[44 + phase * 24, -24]}>
        <path d={windCurl(126 - phase * 30, 22 + phase * 6)} fill={WHITE} />
      </Place>
      <Place at={[14 + phase * 42, 36]} scale={[1, -1]}>
        <path d={windCurl(96, 17 - phase * 3)} fill={WHITE} />
      </Place>
      <path
        d={brush((along) => [-76 + phase * 40 + along * 70, -22 - 5 * Math.sin(along * Math.PI)], 5)}
        fill={WHITE}
      />
    </>
  );
}

function Ripple({ phase }: Looping): ReactElement {
  const radius = 10 + phase * 21;
  return (
    <>
      <Line d={ellipse(0, 0, radius, radius * 0.38)} colour={RAIN} width={3.2 - phase * 2.6} />
      {phase > 0 && <Line d={ellipse(0, 0, radius * 0.45, radius * 0.16)} colour={RAIN} width={1.4} />}
      {phase < 0.5 &&
        [-1, 0, 1].map((side) => (
          <path
            key={side}
            d={ellipse(side * (7 + phase * 20), -11 - phase * 15 + Math.abs(side) * 4, 1.8, 3.4 - phase * 4)}
            fill={RAIN}
          />
        ))}
    </>
  );
}

export const drawings: Drawing[] = [
  still('fx/chevron', [-40, -54, 80, 108], <Part d="M-33 0L3 -47H33L-2 0L33 47H3Z" fill={WHITE} />),
  ...animation('fx/gust', [-96, -60, 192, 120], 3, (phase) => <Gust phase={phase} />),
  still('fx/rain', [-8, -40, 16, 80], <path d={taper([6, -38], [0, 0], [-5, 32], 0.6, 3.6)} fill={RAIN} />),
  ...animation('fx/splash', [-28, -22, 56, 36], 3, (phase) => <Ripple phase={phase} />),
  ...SHARDS.map(({ d, paint, colour }, i) =>
    still(
      `fx/shard/${i}`,
      square(22),
      <Part d={d} {...TONES.paper} shadeBy={[-2, -3]} ink={2.4}>
        <path d={paint} fill={colour} />
      </Part>,
    ),
  ),
  ...CONFETTI.map((d, i) => still(`fx/confetti/${i}`, square(12), <path d={d} fill={WHITE} />)),
  still('fx/solid', square(16), <rect x={-16} y={-16} width={32} height={32} fill={WHITE} />),
];
