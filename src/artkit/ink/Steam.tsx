import type { ReactElement } from 'react';
import { Part, Place } from './Figure';
import { Line } from './Line';
import type { Point } from './paths';

const LOOKS = {
  /** Part of a picture. Its tail is on the origin. */
  inked: {
    puff: {
      d: 'M0 0C6 -8 -2 -12 -8 -15C-24 -14 -28 -34 -14 -38C-14 -54 8 -56 12 -43C28 -44 30 -22 15 -19C16 -8 10 -2 0 0Z',
      fill: '#fff',
      shade: '#e6d4ec',
      ink: 2,
    },
    curl: { d: 'M-8 -28C-8 -40 8 -38 7 -29Q5 -24 0 -27', colour: '#c4a8d8' },
  },
  /** A sprite that drifts and fades, so it has no ink and is centred on the origin. */
  soft: {
    puff: {
      d: 'M-2 32C-12 24 -2 18 -10 12C-30 16 -36 -8 -20 -13C-22 -32 4 -36 10 -22C30 -26 36 0 19 6C20 20 2 20 -2 32Z',
      fill: '#fffaf2',
      shade: '#e2d6ec',
      ink: 0,
    },
    curl: {
      d: 'M-13 0C-17 -16 6 -21 7 -7C7 1 -4 2 -4 -5M14 -13Q22 -11 20 -4',
      colour: '#cdbfe0',
      width: 2.6,
    },
  },
};

interface SteamProps {
  look?: keyof typeof LOOKS;
  at?: Point;
  turn?: number;
  scale?: number;
}

export function Steam({ look = 'inked', ...place }: SteamProps): ReactElement {
  const { puff, curl } = LOOKS[look];
  return (
    <Place {...place}>
      <Part {...puff} shadeBy={[-3, -4]}>
        <Line {...curl} />
      </Part>
    </Place>
  );
}
