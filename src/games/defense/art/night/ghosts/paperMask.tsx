import type { ReactElement, ReactNode } from 'react';
import { ellipse, Lettering, Part, Place, taper, TONES, type Point } from '../../../../../artkit/ink';
import { Mark } from '../../ghosts/face';
import { BLUSH } from './reactions';

const SHEET = 'M0 -88Q24 -88 38 -80L66 -50C80 20 52 88 0 90C-52 88 -76 24 -68 -36Q-62 -86 0 -88Z';
const RIP = 'M0 -88L-8 -52L10 -26L-10 2L10 30L-6 56L0 90';
const HALVES = {
  left: `${RIP}C-52 88 -76 24 -68 -36Q-62 -86 0 -88Z`,
  right: `${RIP}C52 88 80 20 66 -50L38 -80Q24 -88 0 -88Z`,
};
const LIGHT_CRACKS: Point[][] = [
  [
    [-34, -84],
    [-44, -58],
    [-30, -44],
    [-48, -18],
    [-40, 0],
  ],
  [
    [68, 22],
    [44, 16],
    [38, 36],
    [22, 32],
  ],
];
const HEAVY_CRACKS: Point[][] = [
  [
    [-34, -84],
    [-44, -58],
    [-30, -44],
    [-48, -18],
    [-26, 6],
    [-38, 30],
    [-22, 50],
    [-28, 76],
  ],
  [
    [68, 22],
    [44, 16],
    [38, 36],
    [14, 28],
    [-4, 38],
    [-26, 6],
  ],
  [
    [18, -84],
    [10, -62],
    [30, -44],
    [22, -22],
    [44, 16],
  ],
  [
    [-68, 34],
    [-52, 22],
    [-38, 30],
  ],
];

/** The mask is here in every walking and hit frame, so that one overlay of cracks fits them all. */
export function Worn({ children }: { children: ReactNode }): ReactElement {
  return (
    <Place at={[-40, -30]} turn={-6}>
      {children}
    </Place>
  );
}

export function PaperMask({ half }: { half?: keyof typeof HALVES }): ReactElement {
  return (
    <Part d={half ? HALVES[half] : SHEET} {...TONES.paper} shadeBy={[-10, -9]}>
      <Mark d={ellipse(-44, 36, 14, 10) + ellipse(38, 36, 14, 10)} fill={BLUSH} />
      <Mark d={ellipse(-42, 8, 8, 11) + ellipse(38, 8, 8, 11)} />
      <Lettering text="?" size={152} bold={10} at={[-2, -4]} fill={TONES.lantern.fill} ink={2.5} />
      <Part d="M38 -82L68 -50L38 -52Z" fill="#fffdf0" ink={2.4} />
    </Part>
  );
}

/** Widest where it starts, at the mask's edge. */
function crack(corners: Point[], width: number): string {
  const widthAt = (i: number): number => width * (1 - (0.75 * i) / (corners.length - 1));
  return corners
    .map((to, i) => {
      const from = corners[i - 1];
      if (!from) return '';
      return taper(from, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], to, widthAt(i - 1), widthAt(i));
    })
    .join('');
}

export function Cracks({ heavy }: { heavy: boolean }): ReactElement {
  return (
    <Worn>
      <Part d={SHEET} fill="none" ink={0}>
        {(heavy ? HEAVY_CRACKS : LIGHT_CRACKS).map((corners, i) => (
          <Mark key={i} d={crack(corners, heavy ? 11 : 9)} />
        ))}
        {heavy && <Mark d="M-22 50L-6 68L10 62L24 92H-36ZM-70 -84H-34L-44 -58L-56 -62L-70 -46Z" />}
      </Part>
    </Worn>
  );
}
