import type { ReactElement } from 'react';
import {
  ellipse,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  taper,
  times,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { BloodCake, MILK_TEA, PEANUT } from '../../pictures/props/dishes';
import { Expression } from '../../pictures/props/Expression';
import { Twinkle, WHITE, type Pose } from '../../pictures/props/flourishes';
import { Leaf, Pearl } from '../../pictures/props/ingredients';
import { polar, scallops, speckle } from '../../pictures/props/shapes';
import { PINK } from '../../vendor/materials';
import { Regalia } from './Regalia';

const SYRUP: Tone = { fill: '#a85424', shade: '#6c2c1c' };
const CARAMEL = '#e8923a';
const ICE: Tone = { fill: '#e4fcff', shade: '#7cd0f4' };

/** Each pearl's place, radius and heading in degrees. */
const FLYING_PEARLS = [
  [-58, -92, 15, -125],
  [64, -90, 16, -52],
  [-114, -62, 19, -168],
  [116, -56, 19, -6],
  [-126, 2, 17, 132],
  [128, 14, 17, 50],
  [-82, 42, 15, 108],
  [82, 48, 15, 74],
] as const;

/** The cup blows its lid, and it rains pearls. */
export function PearlStorm(): ReactElement {
  return (
    <Regalia tone={{ fill: '#9cf0b4', shade: '#48cc90' }}>
      <Mirrored>
        <Part
          d="M0 -20H46C52 -34 66 -38 76 -30C90 -24 94 -48 76 -52Q60 -56 48 -46C54 -56 62 -62 58 -70C48 -84 30 -66 24 -56C26 -90 4 -92 0 -76Z"
          {...MILK_TEA}
          fill={TONES.paper.fill}
          shadeBy={[0, -8]}
          ink={0}
        />
      </Mirrored>
      <Part d={taper([2, -20], [6, -60], [12, -98], 19, 19)} {...PINK} shadeBy={[-6, 0]} />
      <Pearl at={[-26, -44]} r={15} />
      <Pearl at={[32, -42]} r={14} />
      <Pearl at={[2, -38]} r={15} />
      <Part
        d="M-54 -22H54L43 96Q42 106 32 106H-32Q-42 106 -43 96Z"
        fill="#fff0d4"
        shade={MILK_TEA.fill}
        shadeBy={[-10, 0]}
      >
        {[-48, -24, 2, 28, 50].map((x, i) => (
          <path
            key={x}
            d={
              taper([x, -20], [x + 8, -8], [x - 2, i % 4 ? -2 : 34], 16, 2) +
              taper([x * 0.85, 76], [x - 8, 58], [x * 0.9, i % 4 ? 50 : 36], 20, 2)
            }
            fill={SYRUP.fill}
          />
        ))}
        <path d="M-54 68H54V108H-54Z" fill={SYRUP.fill} />
        {times(7, (i) => (
          <Pearl key={i} at={[i * 11 - 33, i % 2 ? 74 : 93]} r={10.5} ink={1.5} />
        ))}
        <Expression eyes="squeezed" mouth="yell" at={[-1, 20]} scale={1.4} />
      </Part>
      <Part d={roundRect(-60, -29, 120, 14, 6)} {...TONES.gold} shadeBy={[-2, -4]} />
      {FLYING_PEARLS.map(([x, y, radius, heading]) => (
        <Place key={x} at={[x, y]}>
          <Place turn={heading} scale={radius / 16}>
            <Line d="M-34 -8H-8M-44 0H-8M-30 8H-8" colour={WHITE} width={3.5} />
          </Place>
          <Part d={ellipse(0, 0, radius)} fill="#7c3828" shade={CARAMEL} shadeBy={[-2, -5]} ink={2}>
            <path d={ellipse(-radius * 0.34, -radius * 0.4, radius * 0.3, radius * 0.22)} fill={WHITE} />
          </Part>
        </Place>
      ))}
    </Regalia>
  );
}

function Snowflake(pose: Pose): ReactElement {
  const arms = times(6, (i) => {
    const [tip, fork] = [polar(i * 60, 20), polar(i * 60, 10)];
    return `M0 0L${tip.join(' ')}M${polar(i * 60 - 20, 17).join(' ')}L${fork.join(' ')}L${polar(i * 60 + 20, 17).join(' ')}`;
  }).join('');
  return (
    <Place {...pose}>
      <Line d={arms} width={11} />
      <Line d={arms} colour={ICE.fill} width={3.6} />
    </Place>
  );
}

const SCOOPS = [
  { at: [0, -66], tone: { fill: '#d4aef8', shade: '#9c6cd8' } },
  { at: [-23, -40], tone: { fill: '#fffaf0', shade: '#e4cfc0' } },
  { at: [23, -40], tone: { fill: '#ffe27c', shade: '#f0ac44' } },
] as const;

/** Taro, milk and pineapple scoops in a crêpe, with shaved peanut brittle and cilantro. */
function IceCreamRoll(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      {SCOOPS.map(({ at, tone }, scoop) => (
        <Place key={scoop} at={at}>
          <Part d={scallops(8, 26, scoop, 1)} {...tone} shadeBy={[-5, -5]}>
            <path
              d={times(7, (i) => ellipse(i * 6 - 18, speckle(i + scoop * 7) * 16 - 20, 2.4, 1.8)).join('')}
              fill={PEANUT.shade}
            />
          </Part>
        </Place>
      ))}
      <Leaf at={[-4, -90]} turn={-14} scale={1.35} />
      <Leaf at={[34, -62]} turn={46} scale={1.25} />
      <Part d="M-47 -34Q0 -12 47 -34L40 66Q38 84 0 84Q-38 84 -40 66Z" {...TONES.paper} shadeBy={[-9, -3]}>
        <path d="M-50 -36Q0 -12 50 -36V-22Q0 0 -50 -22Z" fill={PEANUT.fill} />
        <Expression eyes="serene" mouth="grin" at={[-2, 12]} scale={1.25} />
        <Line d="M-44 36Q0 62 42 68M44 40Q24 52 4 59" colour={PEANUT.shade} width={2.5} />
      </Part>
    </Place>
  );
}

/** The roll is at its ease, while the blood cake shivers in a scarf. */
export function SnowRoll(): ReactElement {
  return (
    <Regalia tone={{ fill: '#8ce0ff', shade: '#48b0f0' }}>
      <Mirrored>
        {[24, 52].map((turn) => (
          <Place key={turn} at={[62, 72]} turn={turn} scale={0.88}>
            <Part d="M-10 0L-15 -70L0 -96L15 -70L10 0Z" {...ICE} shadeBy={[-13, 0]} />
          </Place>
        ))}
      </Mirrored>
      <Place at={[-54, 12]} turn={-15} scale={1.4}>
        <BloodCake>
          <Expression eyes="shocked" mouth="yell" at={[0, -8]} scale={0.85} />
        </BloodCake>
        <Part d="M-24 22L-36 44L-22 48L-12 24Z" {...TONES.lantern} shadeBy={[-3, 0]} ink={2} />
        <Part d="M-30 14Q0 22 30 14V26Q0 34 -30 26Z" {...TONES.lantern} shadeBy={[0, -3]} ink={2}>
          <Line d="M-16 14V34M0 14V34M16 14V34" colour={WHITE} width={4} />
        </Part>
      </Place>
      <IceCreamRoll at={[30, 6]} turn={10} scale={1.02} />
      <Part
        d="M-72 98C-76 80 -54 76 -44 84C-34 70 -12 74 -6 84C6 74 30 76 34 86C48 74 76 80 72 98Q0 118 -72 98Z"
        {...ICE}
        fill={WHITE}
        shadeBy={[0, -7]}
      />
      <Snowflake at={[-126, -76]} turn={10} scale={1.15} />
      <Snowflake at={[126, -70]} turn={-14} scale={1.05} />
      <Snowflake at={[-134, -16]} turn={30} scale={0.65} />
      <Twinkle at={[134, -18]} fill={WHITE} scale={0.8} />
    </Regalia>
  );
}
