import type { ReactElement } from 'react';
import {
  ellipse,
  Lettering,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  polygon,
  roundRect,
  times,
  TONES,
  type Point,
} from '../../../../../artkit/ink';
import { Lantern } from '../../pictures/props/Lantern';
import { polar, speckle } from '../../pictures/props/shapes';
import { Glow, sliver, Wash } from '../../street/brushes';
import { WaterLantern } from './dawnFolk';

const SUN: Point = [96, 26];
export const QUAY = 104;
export const STALLS = [
  { x: -262, stripe: '#3aa868', sign: '茶' },
  { x: 58, stripe: '#e0483c', sign: '豆腐' },
  { x: 150, stripe: '#4a78d8', sign: '米血' },
];

const CLOUDS = [
  [-380, -70, 1.2],
  [90, -104, 0.9],
  [470, -20, 1.3],
] as const;

export function Sky(): ReactElement {
  return (
    <>
      <Wash box={[-600, -170, 1200, 280]} colours={['#4a3c94', '#b45ca4', '#ff8c80', '#ffc880', '#ffe8a8']} />
      <Place at={SUN}>
        {times(9, (i) => (
          <Patch
            key={i}
            d={polygon([[0, 0], polar(176 + i * 22, 620), polar(186 + i * 22, 620)])}
            fill="#fff0c0"
            opacity={0.14}
          />
        ))}
        <Glow at={[0, 0]} reach={[330, 220]} colour="#ffc860" strength={0.85} />
        <Patch d={ellipse(0, 0, 96)} fill="#ffe07c" />
        <Patch d={ellipse(0, 0, 84)} fill="#fffad8" />
      </Place>
      {CLOUDS.map(([x, y, scale]) => (
        <Place key={x} at={[x, y]} scale={scale}>
          <Patch d="M-70 0q6 -14 28 -10q14 -20 40 -6q22 -8 30 8q30 -2 44 8Z" fill="#ffd0c0" opacity={0.55} />
        </Place>
      ))}
      <Patch
        d="M-600 40Q-500 -6 -400 34Q-300 0 -160 50Q20 70 200 62Q300 22 400 56Q510 20 600 50V110H-600Z"
        fill="#d87c98"
      />
      <Patch d="M180 84Q300 56 420 80Q520 58 600 74V110H180Z" fill="#a85c94" />
    </>
  );
}

/** Shophouses against the light, with the water tanks that every roof in Taiwan wears. */
export function Roofs(): ReactElement {
  return (
    <>
      {times(12, (i) => {
        const [x, top] = [i * 68 - 606, (i > 8 ? 48 : 14) + speckle(i + 3) * 30];
        const tank = `M${x + 14} ${top}v-15q10 -7 20 0v15Z`;
        const gable = `M${x - 5} ${top + 1}q24 -4 39 -18q15 14 39 18Z`;
        return (
          <g key={i}>
            <Patch
              d={roundRect(x, top, 69, QUAY - top, 0) + (i % 3 === 1 ? gable : tank)}
              fill={i % 2 ? '#7c4484' : '#8c4c88'}
            />
            <Patch
              d={times(3, (j) => roundRect(x + 10 + j * 18, top + 12, 11, 15, 2)).join('')}
              fill="#c8788c"
            />
          </g>
        );
      })}
    </>
  );
}

export function ClosedStall({ x, stripe, sign }: (typeof STALLS)[number]): ReactElement {
  return (
    <Place at={[x, QUAY]}>
      <Part d={roundRect(-35, -44, 70, 44, 0)} fill="#4c2850" ink={2} />
      <Part d={roundRect(-38, -20, 76, 20, 2)} {...TONES.wood} shadeBy={[0, -4]} ink={2} />
      <Lettering text={sign} size={14} at={[0, -11]} fill={TONES.paper.fill} bold={0.5} />
      <Part
        d={`M-34 -60H34L42 -42${'a7 6 0 0 1 -14 0'.repeat(6)}Z`}
        fill={TONES.paper.fill}
        rim={LIGHTS.warm}
        rimBy={[0, 3]}
        ink={2}
      >
        <Patch
          d={times(3, (i) => `M${i * 23 - 34} -60h11L${i * 28 - 28} -42v8h-14v-8Z`).join('')}
          fill={stripe}
        />
      </Part>
    </Place>
  );
}

const STRUNG_LANTERNS = [
  [16, 21],
  [54, 32],
  [94, 37],
  [136, 37],
  [178, 33],
] as const;

/** A string of lanterns that go out one by one towards the sun. */
export function FadingLanterns(): ReactElement {
  return (
    <>
      <Line d="M-20 -6Q90 50 214 14M214 104V6" width={2.5} />
      {STRUNG_LANTERNS.map(([x, y], i) => (
        <Place key={x} at={[x, y]} scale={0.36}>
          <Lantern out />
          <g opacity={1 - i * 0.15}>
            <Lantern />
          </g>
        </Place>
      ))}
    </>
  );
}

const WATER_LANTERNS = [
  [560, 120, 0.45],
  [486, 124, 0.55],
  [396, 128, 0.65],
  [272, 134, 0.72],
  [452, 152, 0.85],
  [334, 152, 0.95],
  [170, 148, 0.9],
  [-20, 146, 0.9],
  [-170, 150, 0.8],
] as const;

export function River(): ReactElement {
  return (
    <>
      <Wash box={[-600, QUAY, 1200, 170 - QUAY]} colours={['#f0a08c', '#a85c9c', '#54408c']} />
      <Patch
        d={times(6, (i) => sliver(SUN[0] + (speckle(i) - 0.5) * 40, 120 + i * 9, 170 - i * 22, 5)).join('')}
        fill="#fff0b8"
      />
      <Patch
        d={times(24, (i) => sliver(i * 50 - 580, 118 + speckle(i + 9) * 48, 56, 2.5)).join('')}
        fill="#ffc8b0"
        opacity={0.45}
      />
      <Part d={roundRect(-610, QUAY, 846, 11, 4)} fill="#9c6488" shade="#5c3868" shadeBy={[0, -5]} ink={2} />
      {WATER_LANTERNS.map(([x, y, scale]) => (
        <WaterLantern key={x} at={[x, y]} scale={scale} turn={speckle(x) * 10 - 5} />
      ))}
    </>
  );
}
