import type { ReactElement } from 'react';
import { ellipse, Part, Place, roundRect, sway, taper, type Point } from '../../../../artkit/ink';
import { RIM } from './body';
import { Mark } from './face';
import { ramp, warp } from './pose';

const PORES: Point[] = [
  [-38, -32],
  [-22, -18],
  [-18, -30],
  [-42, -20],
  [22, -26],
  [40, -34],
  [38, -20],
];

/** Stands on the origin; its top is sheared sideways by `wobble`. */
export function Tofu({ wobble }: { wobble: number }): ReactElement {
  const lean = ([x, y]: Point): Point => [
    x + wobble * ramp(y, -10, -74) ** 1.5,
    y + (wobble * x * ramp(y, -20, -60)) / 150,
  ];
  const block =
    'M-58 -54Q-59 -59 -51 -61L-5 -73Q2 -74 8 -73L53 -62Q59 -60 59 -54Q62 -34 58 -16Q58 -12 51 -10L6 0Q0 1 -6 0L-51 -10Q-58 -12 -58 -16Q-61 -34 -58 -54Z';
  return (
    <Part d={warp(block, lean)} fill="#ffeab8">
      <Mark d={warp('M2 -43L68 -61L68 -6L2 6Q3 -20 2 -43Z', lean)} fill="#e3b784" />
      <Mark d={warp('M-66 -59L0 -84L68 -61L6 -43Q0 -42 -6 -43Z', lean)} fill="#fffdf0" />
      {PORES.map((pore, i) => (
        <Mark key={i} d={ellipse(...lean(pore), 2.8, 2)} fill={pore[0] < 0 ? '#e3b784' : '#c48f66'} />
      ))}
      <Part d={ellipse(...lean([-6, -62]), 10, 4)} fill="#6fd04a" ink={1.8} />
      <Part d={ellipse(...lean([14, -57]), 8, 3.2)} fill="#6fd04a" ink={1.8} />
    </Part>
  );
}

export function Pearl({ at }: { at: Point }): ReactElement {
  return (
    <Place at={at}>
      <Part d={ellipse(0, 0, 10.5)} fill="#47202a" shade="#b4602c" shadeBy={[-1, -3]} ink={1.6}>
        <Mark d={ellipse(-3.5, -4, 3, 2.2)} fill="#fff" />
      </Part>
    </Place>
  );
}

const PEARLS: Point[] = [
  [-24, 30],
  [-2, 32],
  [21, 30],
  [-35, 11],
  [-13, 12],
  [10, 12],
  [33, 11],
  [-24, -7],
  [-1, -7],
  [22, -7],
];

/** The higher a pearl lies, the more it jiggles. */
export function Jar({ phase, empty = false }: { phase: number; empty?: boolean }): ReactElement {
  const glass = empty ? { fill: '#d6fcff', shade: '#9db4ea' } : { fill: '#ffe2ae', shade: '#e0ac74' };
  return (
    <>
      <Part
        d="M-32 -38C-58 -22 -56 36 -24 42H24C56 36 58 -22 32 -38Z"
        {...glass}
        shadeBy={[-7, -6]}
        rim={RIM}
      >
        {!empty &&
          PEARLS.map(([x, y], i) => {
            const loose = ramp(y, 34, -7);
            return (
              <Pearl
                key={i}
                at={[x + 3 * loose * sway(phase, 0.4), y - 5 * loose * (1 + sway(phase, i * 0.37))]}
              />
            );
          })}
        <Mark d={taper([-33, -27], [-44, -12], [-43, 4], 6, 2)} fill="#fff" />
      </Part>
      <Part d={roundRect(-38, -48, 76, 13, 6)} fill="#fff" shade="#b9bde0" shadeBy={[-4, -4]} />
    </>
  );
}

const PEANUT_TONES = ['#ffe6a0', '#c9822e'];

/** Held at the origin. */
export function Skewer({ length }: { length: number }): ReactElement {
  return <Part d={taper([0, 24], [0, 0], [0, -length], 8, 8)} fill="#f3cf8e" />;
}

/** A pig's blood cake on its stick, in peanut dust, whose coriander is blown over by `droop` degrees. */
export function Club({ droop }: { droop: number }): ReactElement {
  return (
    <>
      <Skewer length={50} />
      <Place at={[0, -72]} scale={1.18}>
        <Part
          d="M-27 -49L-22 -54L0 -52L24 -55L28 -48L26 -12L28 26L23 32L0 30L-23 33L-27 27L-25 -10Z"
          fill="#6a2444"
          shade="#351228"
          shadeBy={[-8, -6]}
          rim={RIM}
          rimBy={[-3, 1]}
        >
          {Array.from({ length: 20 }, (_, i) => (
            <Place
              key={i}
              at={[(i % 4) * 12 - 18 + 3 * sway(i * 0.37), Math.floor(i / 4) * 11 - 20 + 2 * sway(i * 0.61)]}
              turn={i * 67}
            >
              <Mark d={ellipse(0, 0, 3.6, 1.7)} fill="#b8748e" />
            </Place>
          ))}
          <Mark d="M-30 -60H30V-2L22 -8L16 -4L8 -16L0 -12L-8 -24L-16 -20L-30 -30Z" fill="#eeb45c" />
          {Array.from({ length: 16 }, (_, i) => {
            const x = ((i * 19) % 46) - 22;
            return <Mark key={i} d={ellipse(x, x * 0.4 - 40 + i * 1.8, 2.1)} fill={PEANUT_TONES[i % 2]} />;
          })}
        </Part>
        <Coriander at={[-8, -49]} turn={droop - 20} />
        <Coriander at={[12, -43]} turn={droop + 30} />
      </Place>
    </>
  );
}

function Coriander(place: { at: Point; turn: number }): ReactElement {
  return (
    <Place {...place}>
      <Part
        d="M0 6C-12 8 -16 -2 -7 -4C-10 -15 8 -17 6 -5C17 -6 14 8 0 6Z"
        fill="#6fd04a"
        shade="#2f9a4a"
        shadeBy={[-3, -3]}
        ink={2}
      />
    </Place>
  );
}
