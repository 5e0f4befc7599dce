import type { ReactElement } from 'react';
import { ellipse, Line, Part, Patch, Place, roundRect, taper, TONES, type Point } from '../../artkit/ink';
import { BAMBOO, LEAF, RAVEN, WHITE } from './materials';

// Each dish stands on the origin.

const PEARLS: readonly Point[] = [
  [-15, -9],
  [0, -8],
  [15, -9],
  [-8, -22],
  [8, -21],
  [-19, -32],
  [19, -31],
];
const TOFU_PILE: readonly (readonly [x: number, y: number, turn: number])[] = [
  [-21, -58, -10],
  [21, -59, 9],
  [-42, -35, -16],
  [42, -35, 15],
  [0, -34, 2],
];

export function PearlTea({ straw }: { straw: string }): ReactElement {
  return (
    <>
      <Part d={taper([2, -72], [5, -86], [9, -100], 10, 10)} fill={straw} />
      <Part
        d="M-30 -72H30L24 -6Q23 0 16 0H-16Q-23 0 -24 -6Z"
        fill="#e8b078"
        shade="#c88450"
        shadeBy={[-7, 0]}
      >
        <Patch d="M-32 -76H32V-56Q16 -48 0 -56Q-16 -62 -32 -54Z" fill={TONES.paper.fill} />
        <Patch d={PEARLS.map(([x, y]) => ellipse(x, y, 6.6)).join('')} fill="#3c1820" />
        <Patch d={PEARLS.map(([x, y]) => ellipse(x - 2, y - 2, 1.8)).join('')} fill="#f0c8a8" />
      </Part>
      <Part d={roundRect(-35, -79, 70, 10, 4)} {...WHITE} shadeBy={[0, -3]} />
    </>
  );
}

export function TofuWok(): ReactElement {
  return (
    <>
      {TOFU_PILE.map(([x, y, turn]) => (
        <Place key={x} at={[x, y]} turn={turn}>
          <Part d="M0 -21L21 -12V11L0 21L-21 11V-12Z" fill="#f4a030" ink={2.6}>
            <Patch d="M0 -3L22 -13V22H0Z" fill="#cf6c24" />
            <Patch d="M0 -22L22 -12L0 -2L-22 -12Z" fill="#ffdc78" />
            <Line d="M-13 0h.1M-7 8h.1M11 3h.1" colour="#a04c20" width={3} />
          </Part>
        </Place>
      ))}
      <Part
        d="M-18 -72C-26 -82 -14 -90 -7 -86C-2 -95 12 -92 13 -85C26 -86 26 -72 16 -70Q0 -64 -18 -72Z"
        fill="#d4f4a0"
        shade={LEAF.fill}
        shadeBy={[-2, -4]}
        ink={2.4}
      >
        <Line d="M-11 -77l7 -3M5 -82l6 5" colour={TONES.red.fill} width={3.5} />
      </Part>
      <Part d={taper([-88, -31], [0, -14], [88, -31], 8, 8)} fill={TONES.wood.fill} />
      <Part d="M-70 -29Q0 -17 70 -29C62 -4 36 4 0 4S-62 -4 -70 -29Z" {...RAVEN} shadeBy={[-8, -6]}>
        <Patch d={taper([-56, -20], [-42, -12], [-18, -13], 1, 5)} fill="#a8a0d0" />
      </Part>
    </>
  );
}

export function BloodCake(): ReactElement {
  return (
    <>
      <Part d={roundRect(-3, -30, 6, 30, 2)} fill={BAMBOO.fill} ink={2.2} />
      <Part d={roundRect(-16, -80, 32, 56, 8)} fill="#6a2448" shade="#40142e" shadeBy={[-5, -3]}>
        <Patch d="M-17 -82H17V-54Q8 -48 2 -56Q-7 -51 -17 -62Z" fill="#f0b858" />
        <Line d="M-9 -46l3 2M4 -43l3 -2M-6 -34l3 -2M6 -33l2 1" colour="#c888a8" />
      </Part>
      <Part
        d="M0 -68C-17 -66 -17 -81 -6 -80C-7 -91 8 -91 6 -80C17 -81 16 -66 0 -68Z"
        fill={LEAF.fill}
        ink={2}
      />
    </>
  );
}

export function Steamer(): ReactElement {
  return (
    <Part d={roundRect(-52, -22, 104, 24, 6)} {...BAMBOO} shadeBy={[-9, -3]}>
      <Line d={`M-52 -15h104M-40 -9v6${'m16 -6v6'.repeat(5)}`} colour={TONES.wood.shade} />
    </Part>
  );
}
