import type { ReactElement, ReactNode } from 'react';
import {
  LIGHTS,
  Line,
  Part,
  Place,
  roundRect,
  taper,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { Bolt, WHITE, Wisp, type Pose } from './flourishes';
import { Cube, Grains, Leaf, Oyster, Pearl, RiceBlock, SAUCE } from './ingredients';
import { polar, scallops, speckle, swoosh } from './shapes';
import { BAMBOO, Bowl, Plate, PORCELAIN } from './tableware';

export const MILK_TEA: Tone = { fill: '#efc08c', shade: '#cf9160' };
export const PEANUT: Tone = { fill: '#f5bf66', shade: '#c9822e' };
export const EGG: Tone = { fill: '#ffd43c', shade: '#f29a26' };

export function Platter(): ReactElement {
  return (
    <Bowl glaze="red" at={[0, 2]}>
      <Bolt at={[22, -8]} turn={-62} length={56} swing={8} width={15} />
      <Part d={taper([0, -20], [0, -40], [2, -54], 5, 4)} fill={BAMBOO.fill} />
      <RiceBlock at={[0, -22]} turn={6} scale={0.6} />
      <Cube kind="tofu" at={[-29, -7]} turn={-14} scale={0.62} />
      <Pearl at={[38, -1]} r={13} />
      <Pearl at={[13, 5]} r={13} />
    </Bowl>
  );
}

export function Pickles(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part
        d="M-17 4C-24 -8 -8 -12 -4 -8C2 -18 18 -10 14 -4C26 0 14 12 4 7C-4 12 -14 10 -17 4Z"
        fill="#e6f7b0"
        shade="#a5d46a"
        shadeBy={[-3, -3]}
        ink={2.5}
      >
        <Line d="M-11 -2Q-4 -3 2 2M5 -7L12 1" colour="#ff6a38" width={3.4} />
      </Part>
    </Place>
  );
}

export function StinkyTofu(): ReactElement {
  return (
    <>
      <Wisp fill={TONES.green.fill} at={[-40, -14]} turn={-10} scale={0.9} />
      <Wisp fill={TONES.green.fill} at={[41, -12]} turn={10} scale={0.9} />
      <Plate at={[0, 26]} />
      <Cube kind="fried" at={[0, -16]} scale={0.66} />
      <Cube kind="fried" at={[-24, 13]} turn={-6} scale={0.64} />
      <Cube kind="fried" at={[24, 15]} turn={8} scale={0.64} />
      <Pickles at={[0, -38]} />
    </>
  );
}

const SUNK_PEARLS: Point[] = [
  [-15, 39],
  [0, 40],
  [15, 39],
  [-9, 25],
  [7, 26],
  [19, 16],
  [-19, 13],
];

/** The origin is the middle of the cup; `children` are painted on it. */
export function TeaCup({ children, ...pose }: Pose & { children?: ReactNode }): ReactElement {
  return (
    <Place {...pose}>
      <Part
        d={taper([-2, -24], [-5, -40], [-9, -53], 11, 11)}
        fill={LIGHTS.neon}
        shade="#c42c78"
        shadeBy={[-4, 0]}
        ink={2.4}
      />
      <Part d="M-32 -26H32L25 42Q24 48 18 48H-18Q-24 48 -25 42Z" {...MILK_TEA} shadeBy={[-7, -2]} ink={2.4}>
        <path d="M-34 -28H34V-14Q16 -6 0 -14Q-16 -20 -34 -12Z" fill={TONES.paper.fill} />
        <path d={taper([-25, -16], [-25, -6], [-23, 3], 4, 1)} fill={WHITE} />
        {SUNK_PEARLS.map((at, i) => (
          <Pearl key={i} at={at} r={6.8} ink={1} />
        ))}
        {children}
      </Part>
      <Part d={roundRect(-36, -32, 72, 9, 4)} {...PORCELAIN} shadeBy={[-2, -3]} ink={2.4} />
    </Place>
  );
}

const SLAB = 'M-27 -49L-22 -54L0 -52L24 -55L28 -48L26 -12L28 26L23 32L0 30L-23 33L-27 27L-25 -10Z';

/** Pig's blood cake on its stick, rolled in peanut powder. */
export function BloodCake({ children, ...pose }: Pose & { children?: ReactNode }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={taper([0, 20], [0, 40], [0, 56], 8, 8)} {...BAMBOO} shadeBy={[-3, 0]} />
      <Part d={SLAB} fill="#6e2648" shade="#431630" shadeBy={[-6, -5]}>
        <Grains from={[-22, -24]} columns={4} rows={5} fill="#c27e98" />
        <path d="M-30 -60H30V-6L22 -12L16 -8L8 -20L0 -16L-8 -26L-16 -22L-30 -32Z" fill={PEANUT.fill} />
        {times(30, (i) => (
          <circle
            key={i}
            cx={speckle(i) * 52 - 26}
            cy={speckle(i + 40) * 44 - 54}
            r={1.3 + speckle(i + 80)}
            fill={i % 2 ? PEANUT.shade : '#ffeeb4'}
          />
        ))}
        {children}
      </Part>
      <Leaf at={[-10, -49]} turn={-20} />
      <Leaf at={[12, -44]} turn={30} scale={0.9} />
    </Place>
  );
}

/** An oyster omelette from above, about 100 across. A few big toppings, so that it reads small. */
export function Omelette(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={scallops(12, 47, 2, 0.75)} fill="#e8923a">
        <path d={scallops(9, 42, 5, 0.75)} fill={EGG.fill} transform="translate(-1 -2)" />
        {times(3, (i) => (
          <path key={i} d={swoosh(38, i * 120 - 14, i * 120 + 50, 9)} fill="#fff6dc" />
        ))}
      </Part>
      <Part
        d="M-22 -6C-26 -20 -8 -22 0 -17C12 -26 28 -14 21 -3C30 8 18 17 10 14C8 26 -6 25 -6 15C-18 20 -30 6 -22 -6Z"
        {...SAUCE}
        shadeBy={[-2, -4]}
        ink={1.4}
      >
        <path d={taper([-16, -7], [-13, -14], [-4, -11], 4.5, 2)} fill="#ffd9c4" />
      </Part>
      {times(3, (i) => (
        <Place key={i} turn={i * 120}>
          <Leaf at={polar(-72, 41)} turn={20} scale={0.72} />
          <Oyster at={polar(-42, 32)} turn={30} scale={0.95} />
        </Place>
      ))}
    </Place>
  );
}
