import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Part,
  Place,
  polygon,
  sway,
  TONES,
  type Point,
} from '../../../../../../artkit/ink';
import { Flame } from '../../../pictures/props/flourishes';
import { polar, swoosh } from '../../../pictures/props/shapes';
import { IVORY, Paint, TONGUE } from '../../../vendor/materials';

const SPIRIT = { fill: '#ffd94e', shade: '#ff9a2e' };
const STRIPE = '#a83c1c';
/** The flames that the head trails instead of a body. */
const FLAMES: readonly { at: Point; turn: number }[] = [
  { at: [-6, -52], turn: -52 },
  { at: [6, 50], turn: -124 },
  { at: [-16, -26], turn: -72 },
  { at: [-14, 26], turn: -104 },
];

/** Both jaws are drawn shut, hinged at the origin. */
function UpperJaw(): ReactElement {
  return (
    <>
      <Part d={ellipse(-6, -76, 20, 22)} {...SPIRIT}>
        <Paint d={ellipse(-3, -74, 10, 13)} fill={STRIPE} />
      </Part>
      <Part d="M84 -2Q84 22 93 34Q104 18 104 -2Z" fill={IVORY} ink={2.6} />
      <Part d="M36 -2L44 14L53 2L62 16L70 2L76 14L83 -2Z" fill={IVORY} ink={2.4} />
      <Part
        d="M-30 20C-50 -10 -40 -66 10 -76C38 -80 58 -70 68 -56C84 -54 102 -50 112 -42C124 -28 122 -6 108 2C94 9 76 4 62 2C40 0 20 4 6 14Z"
        {...SPIRIT}
        shadeBy={[4, -8]}
      >
        <Paint d="M10 16C30 -18 60 -8 76 -26Q96 -38 126 -28V16Z" fill={IVORY} />
        <Paint
          d="M14 -80Q18 -62 8 -48Q8 -64 0 -78ZM36 -80Q38 -68 30 -58Q29 -68 24 -80ZM-14 -70Q-4 -52 -12 -34Q-14 -52 -26 -60Z"
          fill={STRIPE}
        />
        <Line d="M78 -50Q84 -44 80 -37M88 -48Q93 -43 90 -37" colour={STRIPE} width={3} />
        <Line d="M90 -18h.1M99 -14h.1M88 -9h.1" width={3.5} />
        <Part d="M30 -50L64 -39C56 -24 32 -26 30 -50Z" fill="#fff" ink={2.6}>
          <Paint d={ellipse(50, -39, 10)} fill="#5fd88a" />
          <Paint d={ellipse(51, -39, 4.5, 7)} />
        </Part>
        <Paint d="M22 -68Q46 -56 70 -33Q46 -43 26 -50Z" />
      </Part>
      <Part
        d="M102 -48Q120 -46 122 -34L116 -24Q104 -32 102 -48Z"
        {...TONES.red}
        shadeBy={[-2, -3]}
        ink={2.6}
      />
    </>
  );
}

function LowerJaw(): ReactElement {
  return (
    <>
      <Part d="M10 10C30 -16 50 6 72 -6C74 10 56 22 30 20Z" fill={TONGUE} ink={2.4} />
      <Part d="M76 18Q78 -2 88 -12Q95 2 94 18Z" fill={IVORY} ink={2.6} />
      <Part d="M44 20L51 7L59 18L66 6L74 20Z" fill={IVORY} ink={2.4} />
      <Part
        d="M-26 0L10 8C40 22 70 18 96 12C106 22 100 38 84 42L80 54L66 47L56 59L44 50C20 58 -6 56 -24 40Z"
        fill={IVORY}
        shade={TONES.paper.shade}
        shadeBy={[0, -8]}
      />
    </>
  );
}

/** A spirit tiger in profile. Its jaws open and the sound spreads as `phase` rises. */
export function Roar({ phase }: { phase: number }): ReactElement {
  const gape = 16 + 22 * Math.sin(phase * 2);
  return (
    <>
      <Place at={[-70, 0]}>
        {[0, 1, 2].map((i) => {
          const spread = 30 + 9 * i + 10 * phase;
          const d = swoosh(130 + 31 * i + 22 * phase, -spread, spread, 16 + 4 * i);
          return (
            <Part
              key={i}
              d={d}
              fill={i === 1 ? '#fff8c4' : LIGHTS.lightning}
              shade="#ffa52e"
              shadeBy={[5, 0]}
            />
          );
        })}
      </Place>
      <Place at={[-48, 6]}>
        <Figure ink={5}>
          {FLAMES.map(({ at, turn }, i) => (
            <Flame
              key={turn}
              at={at}
              turn={turn + 6 * sway(phase, i / 3)}
              scale={[turn < -90 ? -1 : 1, 0.94]}
            />
          ))}
          <Part
            d={polygon([
              [-10, 0],
              polar(-gape, 84),
              polar(-gape / 3, 58),
              polar(gape / 2, 58),
              polar(gape + 12, 84),
            ])}
            fill="#8a1c3c"
          />
          <Place turn={gape}>
            <LowerJaw />
          </Place>
          <Place turn={-gape * 0.8}>
            <UpperJaw />
          </Place>
          <Part
            d="M4 -26L-26 -36L-24 -24L-52 -22L-40 -8L-60 8L-40 14L-48 38L-24 34L-20 56C6 44 20 20 14 0Z"
            {...SPIRIT}
            shadeBy={[2, -9]}
            ink={0}
          >
            <Paint
              d="M-46 -20Q-18 -22 0 -8Q-20 -12 -40 -9ZM-50 6Q-22 0 0 10Q-20 10 -40 16ZM-32 34Q-16 22 0 26Q-14 30 -24 42Z"
              fill={STRIPE}
            />
          </Part>
        </Figure>
      </Place>
    </>
  );
}
