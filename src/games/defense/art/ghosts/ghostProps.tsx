import type { ReactElement } from 'react';
import {
  ellipse,
  Lettering,
  Line,
  Part,
  Place,
  roundRect,
  sway,
  taper,
  TONES,
  type Point,
} from '../../../../artkit/ink';
import { Mark } from './face';
import { ramp, warp } from './pose';

const PORCELAIN = { fill: '#fbfbff', shade: '#b9bde0' };

export function Bowl({ upturned = false }: { upturned?: boolean }): ReactElement {
  return (
    <Place scale={[1, upturned ? -1 : 1]}>
      <Part d={roundRect(-12, 16, 24, 11, 3)} fill={PORCELAIN.shade} />
      <Part d="M-33 -6C-32 14 -16 22 0 22C16 22 32 14 33 -6Q0 -12 -33 -6Z" {...PORCELAIN} shadeBy={[-7, -6]}>
        <Line d="M-34 3Q0 15 34 3" width={4.5} colour="#4a78d8" />
        <Line d="M10 2L6 10L12 14L9 22" width={1.8} />
      </Part>
      {!upturned && (
        <Part d={ellipse(0, -6, 33, 8)} fill={PORCELAIN.fill} ink={2}>
          <Mark d={ellipse(0, -4, 29, 6)} fill="#8a8cbc" />
        </Part>
      )}
    </Place>
  );
}

/** Held at the origin and parted by `gape` degrees. */
export function Chopsticks({ gape }: { gape: number }): ReactElement {
  return (
    <>
      {[-gape, 0].map((turn, i) => (
        <Place key={i} turn={turn}>
          <Part d={taper([0, 8], [0, -16], [0, -46], 5.5, 3.5)} fill="#ee7a3c" ink={2} />
        </Place>
      ))}
    </>
  );
}

/** Stuck on at the origin; the free end flaps. */
export function Talisman({ word, phase }: { word: string; phase: number }): ReactElement {
  const flap = ([x, y]: Point): Point => [x + 7 * ramp(y, 22, 56) * sway(phase, y / 110), y];
  return (
    <Part
      d={warp('M-14 0L14 0C15 20 15 36 17 54L8 49L1 57L-6 50L-15 55C-14 36 -14 20 -14 0Z', flap)}
      fill="#ffd94a"
      shade="#e8a62e"
      shadeBy={[-3, -3]}
      ink={2.4}
    >
      <Lettering text={word} size={22} bold={0.8} at={[0, 17]} fill={TONES.lantern.shade} />
      <Line d={warp('M-7 35L7 35M-5 41L6 41', flap)} width={2.2} colour={TONES.lantern.shade} />
    </Part>
  );
}
