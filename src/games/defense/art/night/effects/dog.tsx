import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Part,
  Place,
  sway,
  taper,
  TONES,
  type Drawing,
  type Point,
} from '../../../../../artkit/ink';
import { LightEdge, WHITE, type Pose } from '../../pictures/props/flourishes';
import { Paint, THROAT, TONGUE } from '../../vendor/materials';
import { animation, still, type Looping } from './sprite';

const COAT = { fill: '#443c5c', shade: '#2a2240' };
const SHEEN = '#7c76a8';

type Paws = readonly [far: Point, near: Point];
interface Stride {
  rise: number;
  pitch: number;
  fore: Paws;
  hind: Paws;
}

/** Stretch, land, gather, push off. */
const GALLOP: readonly Stride[] = [
  {
    rise: 6,
    pitch: -3,
    fore: [
      [50, 28],
      [58, 18],
    ],
    hind: [
      [-54, 30],
      [-62, 20],
    ],
  },
  {
    rise: 0,
    pitch: 7,
    fore: [
      [38, 35],
      [22, 38],
    ],
    hind: [
      [-52, 20],
      [-42, 32],
    ],
  },
  {
    rise: 3,
    pitch: 2,
    fore: [
      [10, 34],
      [-2, 31],
    ],
    hind: [
      [-14, 36],
      [-6, 38],
    ],
  },
  {
    rise: 2,
    pitch: -9,
    fore: [
      [34, 32],
      [44, 24],
    ],
    hind: [
      [-30, 36],
      [-46, 33],
    ],
  },
];

/** A black dog needs a light edge to show on the night street. */
function Backlit({ children }: { children: ReactNode }): ReactElement {
  return (
    <LightEdge colour={LIGHTS.warm} width={2}>
      <Figure ink={3}>{children}</Figure>
    </LightEdge>
  );
}

function Leg({
  from,
  to,
  bend,
  far = false,
}: {
  from: Point;
  to: Point;
  bend: number;
  far?: boolean;
}): ReactElement {
  const knee: Point = [(from[0] + to[0]) / 2 + bend, (from[1] + to[1]) / 2 + 3];
  return (
    <>
      <Part d={taper(from, knee, to, 16, 6)} fill={far ? COAT.shade : COAT.fill} ink={far ? 1.6 : 0} />
      <Part d={ellipse(to[0] + 2, to[1], 6.5, 4.5)} fill={far ? COAT.shade : SHEEN} ink={1.4} />
    </>
  );
}

/** The breed's sickle tail. */
function Tail(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={taper([0, 0], [-24, -14], [-6, -36], 11, 3)} fill={COAT.fill} ink={2} />
    </Place>
  );
}

/** With the scarf, whose loose end turns by `flutter` degrees. */
function Head({ flutter, ...pose }: Pose & { flutter: number }): ReactElement {
  return (
    <Place {...pose}>
      <Place at={[-16, 10]} turn={flutter}>
        <Part d="M0 0Q-12 -14 -28 -10L-19 -3L-26 5Q-10 8 0 0Z" {...TONES.lantern} shadeBy={[0, -3]} ink={2} />
      </Place>
      <Part d="M-19 5L12 13Q10 26 2 33Q-16 26 -19 5Z" {...TONES.lantern} shadeBy={[-2, -3]} ink={2}>
        <Paint d={ellipse(0, 23, 2) + ellipse(-9, 19, 2)} fill={WHITE} />
      </Part>
      <Part d="M0 -14L9 -35Q17 -22 14 -8Z" fill={COAT.shade} ink={2} />
      <Part d="M-17 -6Q-22 -22 -15 -37Q-2 -28 1 -14Z" fill={COAT.fill} ink={2}>
        <Paint d="M-13 -12L-13 -28L-4 -15Z" fill="#e8849c" />
      </Part>
      <Part
        d="M-19 0C-20 -22 14 -24 18 -7L33 -3Q36 6 27 9L24 15Q12 20 -2 17Q-18 14 -19 0Z"
        {...COAT}
        shadeBy={[0, -3]}
        ink={2}
      >
        <Line d="M-12 -9Q-8 -15 -1 -15M19 -3L27 -1" colour={SHEEN} width={2.4} />
        <Paint d="M4 5Q16 11 30 7L26 14Q10 18 4 5Z" fill={THROAT} />
      </Part>
      <Part d={taper([16, 12], [19, 16], [16 + flutter / 5, 21], 7, 8)} fill={TONGUE} ink={1.4} />
      <Part d={ellipse(32, -1, 4.5, 3.6)} fill="#120818" ink={1} />
      <Part d={ellipse(6, -5, 6, 6.5)} fill={WHITE} ink={1.2}>
        <Paint d={ellipse(8, -5, 3.8, 4.6)} />
        <Paint d={ellipse(7, -7, 1.4)} fill={WHITE} />
      </Part>
    </Place>
  );
}

function Running({ rise, pitch, fore, hind }: Stride): ReactElement {
  return (
    <Backlit>
      <Place at={[-2, -rise]} turn={pitch}>
        <Leg from={[20, 8]} to={fore[0]} bend={4} far />
        <Leg from={[-28, 6]} to={hind[0]} bend={8} far />
        <Tail at={[-36, -2]} turn={-22 + pitch * 2} />
        <Part
          d="M-42 2C-42 -14 -18 -10 4 -12L24 -22L38 -4C38 18 18 25 4 21Q-10 13 -22 15Q-42 20 -42 2Z"
          {...COAT}
          shadeBy={[0, -5]}
          ink={2}
        >
          <Line d="M-33 -4Q-20 -8 -4 -6" colour={SHEEN} width={2.4} />
        </Part>
        <Leg from={[18, 8]} to={fore[1]} bend={3} />
        <Leg from={[-30, 6]} to={hind[1]} bend={8} />
        <Head at={[33, -18]} turn={-pitch / 2} flutter={10 + pitch * 2.4} />
      </Place>
    </Backlit>
  );
}

function Sitting({ phase }: Looping): ReactElement {
  const wag = sway(phase, 0.25);
  return (
    <Backlit>
      <Tail at={[-24, 32]} turn={-20 + wag * 22} />
      <Leg from={[14, 6]} to={[22, 38]} bend={0} far />
      <Part d="M-4 -16H18C28 6 18 24 8 40H-20C-36 30 -20 6 -4 -16Z" {...COAT} shadeBy={[-3, -2]} ink={2}>
        <Line d="M-18 19Q-2 14 -2 32" width={2.4} />
      </Part>
      <Part d={ellipse(-8, 39, 11, 4.5)} fill={SHEEN} ink={1.4} />
      <Leg from={[8, 8]} to={[10, 39]} bend={0} />
      <Head at={[10, -20 + wag]} turn={-6 + wag * 4} flutter={-24 + wag * 6} />
    </Backlit>
  );
}

export const drawings: Drawing[] = [
  ...GALLOP.map((stride, i) => still(`helper/dog/${i}`, [-80, -72, 160, 128], <Running {...stride} />)),
  ...animation('helper/dogSit', [-68, -68, 128, 124], 2, (phase) => <Sitting phase={phase} />),
];
