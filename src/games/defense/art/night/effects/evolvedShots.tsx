import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Part,
  Place,
  star,
  sway,
  times,
  TONES,
  type Drawing,
} from '../../../../../artkit/ink';
import { EGG, PEANUT } from '../../pictures/props/dishes';
import { Expression } from '../../pictures/props/Expression';
import { Flash, Twinkle, WHITE } from '../../pictures/props/flourishes';
import { Chilli, Cube, Leaf, Oyster, Pearl, RiceBlock } from '../../pictures/props/ingredients';
import { brush, polar, scallops } from '../../pictures/props/shapes';
import { animation, type Looping } from './sprite';
import { BlueBolt, Comet, Shedding, Snowflake } from './trails';

const THUNDER = { fill: '#a8ecff', shade: '#3f9cff' };
const AMBER = '#ffa52e';

function ThunderFeast({ phase }: Looping): ReactElement {
  const seed = Math.round(phase * 3);
  return (
    <>
      <Place at={[-30, 0]}>
        <BlueBolt turn={152} length={118} width={19} seed={seed + 1} />
        <BlueBolt turn={208} length={118} width={19} seed={seed + 4} />
        <BlueBolt turn={180} length={166} width={28} seed={seed} />
      </Place>
      <Place at={[-8, 0]}>
        <Comet phase={phase} length={150} width={66} colours={[LIGHTS.cold, THUNDER.fill, WHITE]} />
      </Place>
      <Flash radius={62} tips={12} seed={seed} turn={seed * 20} tone={THUNDER} />
      <Figure ink={3.5}>
        <Part d="M-116 -3H14V-11L44 0L14 11V3H-116Z" {...TONES.gold} shadeBy={[0, -3]} ink={2} />
        <RiceBlock at={[-88, 0]} turn={-10} scale={0.5} />
        <Cube kind="tofu" at={[-47, 0]} turn={10} scale={0.6} />
        <Pearl at={[-8, 0]} r={17} />
      </Figure>
    </>
  );
}

function HellTofu({ phase }: Looping): ReactElement {
  return (
    <>
      <Place at={[-24, 0]}>
        <Comet phase={phase} length={164} width={86} colours={['#e82838', '#ff8a24', '#ffe45c']} />
      </Place>
      <Shedding phase={phase} from={-84} to={-180} spread={42}>
        <Chilli scale={0.36} />
      </Shedding>
      <Figure ink={3.5}>
        <Place at={[-28, 0]} turn={-8 + 8 * sway(phase)}>
          <Part
            d="M-28 -20Q-42 -34 -36 -48Q-22 -38 -12 -28ZM2 -30Q2 -44 14 -52Q20 -36 18 -24Z"
            {...TONES.paper}
            shadeBy={[-2, -2]}
            ink={2}
          />
          <Part
            d="M-32 -22Q-32 -28 -24 -28L22 -30Q30 -30 30 -22V24Q30 30 22 30L-24 28Q-32 28 -32 22Z"
            fill="#e03030"
            shade="#8c1834"
            shadeBy={[3, -7]}
          >
            <path d="M-34 -32H32V-21H-34Z" fill="#ff7a48" />
          </Part>
          <Expression eyes="fierce" mouth="grin" at={[-3, -1]} scale={0.95} />
        </Place>
        <Part
          d="M4 -27Q28 -13 58 0Q28 13 4 27Q-4 0 4 -27Z"
          fill="#ffe45c"
          shade="#ff8a24"
          shadeBy={[0, -8]}
          ink={2.5}
        >
          <Line
            d={times(5, (i) => `M${(i + phase) * 16 - 24} -28q14 26 17 56`).join('')}
            colour="#c81c34"
            width={6}
          />
        </Part>
      </Figure>
    </>
  );
}

function PearlStorm({ phase }: Looping): ReactElement {
  return (
    <>
      <Comet phase={phase} length={150} width={68} colours={[AMBER, '#ffdfae', TONES.paper.fill]} />
      {times(4, (i) => {
        const age = (i + phase) / 4;
        const reach = 30 * (1 - age * 0.75);
        return (
          <path
            key={i}
            d={brush(
              (along) => [
                -18 - age * 96 - 11 * Math.sin(along * Math.PI) + 4 * sway(along),
                reach * (along * 2 - 1),
              ],
              11 - age * 6,
            )}
            fill="#8a3c1c"
          />
        );
      })}
      <Shedding phase={phase} from={-36} to={-150} spread={38}>
        <circle r={12} fill={AMBER} />
        <Pearl r={9} ink={1} />
      </Shedding>
      <Part d={ellipse(0, 0, 26)} fill="#52242c" shade="#8a3c1c" shadeBy={[-2, -6]}>
        {[-14, 2, 18].map((x, i) => (
          <path
            key={x}
            d={brush((along) => [x + 12 * (0.5 - along) + 3 * sway(along * 1.5, i / 3), 60 * along - 26], 7)}
            fill={AMBER}
          />
        ))}
        <path d={ellipse(-10, -11, 7, 5)} fill={WHITE} />
      </Part>
    </>
  );
}

function SnowRoll({ phase }: Looping): ReactElement {
  return (
    <>
      <Place at={[-30, 0]}>
        <Comet phase={phase} length={160} width={76} colours={[LIGHTS.cold, THUNDER.fill, WHITE]} />
      </Place>
      <Shedding phase={phase} from={-84} to={-190} spread={44}>
        <Snowflake />
      </Shedding>
      <Place turn={3 * sway(phase)}>
        <Figure ink={3.5}>
          {[-1, 1].map((side) => (
            <Leaf key={side} at={[-6, side * 31]} turn={90 - side * 80} scale={1.2} />
          ))}
          <Place at={[20, 2]}>
            <Part d={scallops(8, 19, 2, 0.8)} fill="#d8b4f8" shade="#9a70d8" shadeBy={[-2, -5]} ink={2.4}>
              <path d={ellipse(4, -9, 6, 3.5)} fill={WHITE} />
            </Part>
          </Place>
          <Place at={[-4, 0]}>
            <Part d={scallops(10, 24, 1)} {...PEANUT} shadeBy={[-2, -5]} ink={2.4}>
              <path
                d={ellipse(12, -10, 2.4) + ellipse(16, 3, 2) + ellipse(9, 12, 2.4) + ellipse(5, -2, 2)}
                fill="#8a4a2a"
              />
            </Part>
          </Place>
          <Part
            d="M-80 -18Q-40 -26 -6 -27Q-16 0 -4 27Q-40 26 -80 18Q-92 0 -80 -18Z"
            {...TONES.paper}
            shadeBy={[0, -8]}
            ink={2.4}
          >
            <Line d="M-72 -20Q-50 12 -8 22" colour="#b8884c" width={2.4} />
            <path
              d={ellipse(-44, -12, 4, 2.5) + ellipse(-28, -2, 3, 2) + ellipse(-70, 6, 4, 2.5)}
              fill={PEANUT.fill}
            />
          </Part>
          <Leaf at={[12, -17]} turn={50} scale={0.8} />
        </Figure>
      </Place>
    </>
  );
}

function GoldenOmelette({ phase }: Looping): ReactElement {
  return (
    <>
      <Comet phase={phase} length={200} width={112} colours={[AMBER, LIGHTS.lightning, WHITE]} />
      <Place turn={phase * 22.5}>
        <Part d={star(0, 0, 16, 84, 62)} fill="#fff2a0" ink={2.5} />
      </Place>
      <Shedding phase={phase} from={-90} to={-196} spread={54}>
        <Twinkle scale={1.2} fill={WHITE} />
      </Shedding>
      <Figure ink={4}>
        <Place turn={phase * 120}>
          <Part d={scallops(15, 58, 2, 0.7)} {...TONES.gold} shadeBy={[-3, -6]} />
          {times(3, (i) => (
            <Place key={i} turn={i * 120}>
              <Leaf at={polar(-30, 52)} turn={36} scale={0.75} />
              <Oyster at={[0, -50]} scale={0.85} />
            </Place>
          ))}
        </Place>
        <Place scale={[1, 0.72]}>
          <Part d={scallops(9, 44, 3, 0.8)} fill={WHITE} shade="#ffe4b0" shadeBy={[-2, -5]} ink={2} />
        </Place>
        {[-1, 1].map((side) => (
          <Place key={side} at={[side * 21, side * 3 * sway(phase, 0.1)]}>
            <Part d={ellipse(0, 0, 21)} {...EGG} shadeBy={[-3, -4]} ink={2.2} />
            <Expression eyes={side > 0 ? 'fierce' : 'happy'} mouth="grin" at={[0, -2]} scale={0.62} />
          </Place>
        ))}
      </Figure>
    </>
  );
}

const SHOTS = {
  thunderFeast: ThunderFeast,
  hellTofu: HellTofu,
  pearlStorm: PearlStorm,
  snowRoll: SnowRoll,
  goldenOmelette: GoldenOmelette,
};

export const drawings: Drawing[] = Object.entries(SHOTS).flatMap(([dish, Shot]) =>
  animation(`shot/${dish}`, [-212, -92, 304, 184], 3, (phase) => <Shot phase={phase} />),
);
