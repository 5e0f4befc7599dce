import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  INK,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  times,
  TONES,
  type Drawing,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { square } from '../../effects/sprite';
import { Expression } from '../../pictures/props/Expression';
import { Cloud, Drop, LightEdge, Wisp } from '../../pictures/props/flourishes';
import { Chilli } from '../../pictures/props/ingredients';
import { Lantern } from '../../pictures/props/Lantern';
import { curl } from '../../pictures/props/shapes';
import { Eyes } from './statuses';

const WATER = { fill: '#c8f0ff', shade: '#58b8f8' };
const BRASS = { fill: '#e8b44c', shade: '#a86a28' };
const RAINDROPS: readonly Point[] = [
  [-42, 26],
  [-22, 46],
  [-6, 24],
  [12, 50],
  [28, 26],
  [46, 30],
];
const CROWD = [
  { at: [-38, 14], tone: TONES.green, eyes: 'shocked' },
  { at: [38, 14], tone: TONES.blue, eyes: 'happy' },
  { at: [0, 34], tone: TONES.ghost, eyes: 'squeezed' },
] as const;

/** A gold-rimmed disc that clips `children`. */
function Medallion({ sky, children }: { sky: Tone; children?: ReactNode }): ReactElement {
  return (
    <Figure ink={4}>
      <Part d={ellipse(0, 0, 72)} {...TONES.gold} shadeBy={[-2, -4]} />
      <Part d={ellipse(0, 0, 64)} {...sky} shadeBy={[6, 9]} ink={2.4}>
        {children}
      </Part>
    </Figure>
  );
}

function Rain(): ReactElement {
  return (
    <>
      <Medallion sky={{ fill: '#3a6cd8', shade: '#2a44a0' }}>
        {RAINDROPS.map((at, i) => (
          <Drop key={i} at={at} turn={108} tone={WATER} scale={0.9} />
        ))}
      </Medallion>
      <Cloud at={[0, -24]} scale={[1.55, 1.3]} tone={{ fill: '#dce4fa', shade: '#8e9cd0' }} ink={3} />
    </>
  );
}

function Blackout(): ReactElement {
  return (
    <>
      <Medallion sky={{ fill: '#1e1438', shade: '#140a20' }} />
      <Wisp at={[6, -22]} turn={40} fill="#b8b0d8" scale={0.95} />
      <Place at={[-20, -14]} turn={12} scale={1.15}>
        <LightEdge colour="#c4b8f0" width={2}>
          <Lantern out />
        </LightEdge>
      </Place>
      <Place at={[16, 34]} turn={-8} scale={0.95}>
        <Eyes open />
      </Place>
    </>
  );
}

function Rush(): ReactElement {
  return (
    <>
      <Medallion sky={{ fill: '#e8407c', shade: '#a81d5c' }}>
        {CROWD.map(({ at, tone, eyes }) => (
          <Place key={eyes} at={at} turn={at[0] / 4}>
            <Part d="M-27 50V0C-28 -20 -6 -22 6 -36C10 -22 28 -18 27 0V50Z" {...tone} shadeBy={[-5, -2]} />
            <Expression eyes={eyes} mouth="yell" at={[-1, -1]} scale={0.85} />
          </Place>
        ))}
      </Medallion>
      <Line d="M-54 -54Q0 -66 54 -54" width={3} />
      {times(3, (i) => (
        <Lantern key={i} at={[(i - 1) * 42, i === 1 ? -44 : -38]} turn={(1 - i) * 10} scale={0.62} />
      ))}
    </>
  );
}

/** The old kind: a long brass case, with a bolt that slides across the top. */
function Padlock(): ReactElement {
  return (
    <Figure ink={3.5}>
      <Part d={roundRect(-32, -27, 64, 8, 2)} fill="#ffe08a" shade={BRASS.shade} shadeBy={[0, -2]} ink={2} />
      <Part
        d="M-39 -28Q-32 -36 -24 -28V-6H24V-28Q32 -36 39 -28V18Q39 30 27 30H-27Q-39 30 -39 18Z"
        {...BRASS}
        shadeBy={[-3, -5]}
        ink={2.4}
      >
        <Line d="M-35 -26V14" colour={LIGHTS.warm} width={2.4} />
        <Mirrored>
          <path d={curl(8, 2.6)} fill="#7e4620" transform="translate(25 12)" />
        </Mirrored>
      </Part>
      <Part d={ellipse(0, 11, 13)} fill={LIGHTS.warm} ink={1.6}>
        <path d={ellipse(0, 7, 4.5) + 'M-2 8L-4 19H4L2 8Z'} fill={INK} />
      </Part>
    </Figure>
  );
}

function icon(name: string, reach: number, art: ReactElement): Drawing {
  return { name, box: square(reach), use: 'picture', density: 2, art };
}

export const drawings: Drawing[] = [
  icon('twist-rain', 80, <Rain />),
  icon('twist-blackout', 80, <Blackout />),
  icon('twist-rush', 80, <Rush />),
  icon(
    'spice',
    32,
    <Place turn={205} scale={[0.6, 0.5]}>
      <Figure>
        <Chilli />
      </Figure>
    </Place>,
  ),
  icon('lock', 48, <Padlock />),
];
