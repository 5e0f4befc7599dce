import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  sway,
  taper,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { ramp, warp } from '../../ghosts/pose';
import type { Pose as Placing } from '../../pictures/props/flourishes';
import { BAMBOO } from '../../pictures/props/tableware';

export const PEACH: Tone = { fill: '#ffd9a0', shade: '#f59f6e' };
const LINEN: Tone = { fill: '#ffffff', shade: '#dcd6ee' };

/** It has the same curves, in the same order, as the lantern that it becomes. */
export const BUN =
  'M-4 -108C50 -108 98 -66 100 -4C101 30 96 54 106 68C114 76 126 72 134 58C140 100 106 124 66 112C44 122 20 124 -4 122C-66 120 -104 70 -104 0C-104 -64 -62 -108 -4 -108Z';

/** The twist on top of a steamed bun. */
export function Topknot({ tone = PEACH, ...place }: Placing & { tone?: Tone }): ReactElement {
  return (
    <Place {...place}>
      <Part
        d="M-24 8C-36 -10 -22 -22 -12 -14C-10 -32 12 -32 13 -14C26 -22 36 -8 24 8Z"
        {...tone}
        shadeBy={[-5, -2]}
      />
    </Place>
  );
}

export function BunBody({ phase, children }: { phase: number; children?: ReactNode }): ReactElement {
  const wag = ([x, y]: Point): Point => [x, y + 11 * ramp(x, 96, 136) * sway(phase, 0.2)];
  return (
    <>
      <Topknot at={[-4, -108]} turn={7 * sway(phase, 0.15)} />
      <Part d={warp(BUN, wag)} {...PEACH} shadeBy={[-14, -9]} rim={LIGHTS.warm}>
        {[-30, -2, 26].map((x) => (
          <Patch
            key={x}
            d={taper([x * 0.4 - 4, -110], [x - 2, -104], [x * 1.2 - 6, -90], 7, 1.5)}
            fill={PEACH.shade}
          />
        ))}
        <Patch d={taper([-88, -44], [-80, -74], [-56, -88], 3, 9)} fill="#fff6e0" />
        {children}
      </Part>
    </>
  );
}

const BIB = 'M-68 14Q-14 30 42 14C72 50 56 108 -13 108C-82 108 -98 50 -68 14Z';
const FRILL = times(13, (i) => {
  const angle = ((i * 19.5 - 27) * Math.PI) / 180;
  return ellipse(-13 + 67 * Math.cos(angle), 54 + 53 * Math.sin(angle), 12.5);
}).join('');

/** Plain and colourless, so that the order badge on it is the only colour that the diner wears. */
export function Bib({ phase }: { phase: number }): ReactElement {
  return (
    <>
      {[-48, 4].map((turn) => (
        <Place key={turn} at={[94, 4]} turn={turn + 24 + 9 * sway(phase, turn / 300)}>
          <Part d="M0 0Q16 -16 38 -2Q20 16 0 0Z" {...LINEN} shadeBy={[0, -4]} />
        </Place>
      ))}
      <Part d={FRILL} {...LINEN} shadeBy={[-2, -3]} />
      <Part d={BIB} {...LINEN} shadeBy={[-7, -5]} ink={0} />
      <Line d={BIB} colour={PEACH.shade} width={3.5} dashes="8 9" />
      <Part d={taper([-100, 0], [-14, 36], [94, 3], 10, 12)} {...LINEN} shadeBy={[0, -3]} />
    </>
  );
}

export function Paw(place: Placing): ReactElement {
  return (
    <Place {...place}>
      <Part d={ellipse(0, 0, 20, 19)} {...PEACH} shadeBy={[-4, -5]}>
        <Line d="M-20 -5H-6M-20 5H-7" width={3} />
      </Part>
    </Place>
  );
}

/** A china soup spoon, held upright at the origin. */
export function Spoon(place: Placing): ReactElement {
  return (
    <Place {...place}>
      <Part
        d="M-6 30L-7 -32C-30 -46 -24 -90 0 -90C24 -90 30 -46 7 -32L6 30Q0 36 -6 30Z"
        {...LINEN}
        shadeBy={[-4, -2]}
      >
        <Patch d={ellipse(0, -63, 13, 19)} fill="#b9bde0" />
        <Patch d={taper([-6, -58], [-8, -70], [-1, -75], 2, 5)} fill="#fff" />
      </Part>
    </Place>
  );
}

/** Held upright at the origin and parted by `gape` degrees. */
export function Chopsticks({ gape = 10, ...place }: Placing & { gape?: number }): ReactElement {
  return (
    <Place {...place}>
      {[-1, 1].map((side) => (
        <Place key={side} at={[side * 5, 0]} turn={(side * gape) / 2}>
          <Part d={taper([0, 28], [0, -30], [0, -88], 8, 11)} {...BAMBOO} shadeBy={[-2, 0]}>
            <Patch d="M-9 -80H9V-68H-9Z" fill={TONES.wood.shade} />
          </Part>
        </Place>
      ))}
    </Place>
  );
}
