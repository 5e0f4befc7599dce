import type { ReactElement } from 'react';
import {
  ellipse,
  Line,
  Part,
  Place,
  roundRect,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { Limb, RIM } from '../../ghosts/body';
import { Eye, Mark, Mouth, TOOTH } from '../../ghosts/face';
import { Club, Pearl, Tofu } from '../../ghosts/loot';
import { ramp, warp } from '../../ghosts/pose';
import { BLUSH } from './reactions';

const RAT: Tone = { fill: '#eeeaf6', shade: '#a89cc8' };
const KERCHIEF: Tone = { fill: '#22bfa0', shade: '#177478' };
const BURLAP: Tone = { fill: '#e6b874', shade: '#a8703c' };
const DOTS: Point[] = [
  [4, -34],
  [24, -28],
  [38, -10],
  [24, -6],
  [36, 12],
  [22, 26],
];

function Ear({ at, radius }: { at: Point; radius: number }): ReactElement {
  return (
    <Part d={ellipse(...at, radius)} {...RAT} shadeBy={[-4, -4]}>
      <Mark d={ellipse(at[0] - 1, at[1] + 2, radius * 0.62)} fill={BLUSH} />
    </Part>
  );
}

export function Kerchief({ flap }: { flap: number }): ReactElement {
  return (
    <>
      {[-28, 24].map((turn) => (
        <Place key={turn} at={[44, -18]} turn={turn + flap - 20}>
          <Limb d="M0 0Q18 -18 42 -2Q20 14 0 0Z" tone={KERCHIEF} />
        </Place>
      ))}
      <Part d={ellipse(6, -2, 43, 42)} {...KERCHIEF} shadeBy={[-6, -6]} rim={RIM}>
        {DOTS.map((dot, i) => (
          <Mark key={i} d={ellipse(...dot, 4)} fill="#fff" />
        ))}
      </Part>
      <Limb d={ellipse(46, -19, 8)} tone={KERCHIEF} />
    </>
  );
}

export function RatMask({ look }: { look: 'sly' | 'gleeful' | 'hurt' | 'empty' }): ReactElement {
  return (
    <>
      <Ear at={[-34, -42]} radius={21} />
      <Ear at={[8, -46]} radius={25} />
      {look === 'gleeful' && <Mouth d="M-56 20L10 8C10 70 -48 70 -56 20Z" tongue={[-18, 60]} />}
      <Part d="M-56 20H-36V40H-54Z" fill={TOOTH} ink={2.2}>
        <Line d="M-46 22V40" width={2} />
      </Part>
      <Part
        d="M-76 10C-58 -2 -48 -34 -12 -34C24 -34 28 18 0 28C-24 34 -58 28 -76 10Z"
        {...RAT}
        shadeBy={[-5, -6]}
      >
        <Mark d="M-60 -22Q-20 -26 30 -22V2Q-6 12 -26 4Q-44 8 -60 0Z" fill="#4a3670" />
        <Mark d={taper([-44, 20], [-14, 26], [0, 14], 2, 4.5)} />
      </Part>
      {look === 'sly' &&
        [-36, -6].map((x) => (
          <Eye
            key={x}
            at={[x, -9]}
            size={[12, 12]}
            white="#fff6a8"
            pupil={5}
            look={[-4, 2]}
            lid={{ fill: '#4a3670', height: -6, turn: x < -20 ? 14 : -16 }}
          />
        ))}
      {look === 'gleeful' && (
        <Line d="M-45 -4Q-36 -22 -28 -4M-16 -4Q-5 -24 6 -4" width={6} colour="#fff6a8" />
      )}
      {look === 'hurt' && <Line d="M-44 -16L-30 -8L-44 -2M6 -17L-12 -8L6 -1" width={5.5} colour="#fff6a8" />}
      {look === 'empty' && <Mark d={ellipse(-36, -9, 9) + ellipse(-6, -9, 10)} />}
      <Part d={ellipse(-76, 8, 10, 9)} fill={BLUSH} shade="#e05580" shadeBy={[-2, -3]} />
    </>
  );
}

function SewnPatch({ at }: { at: Point }): ReactElement {
  return (
    <Place at={at} turn={14}>
      <Part d={roundRect(-13, -12, 26, 24, 3)} fill={TONES.red.fill} ink={2} />
      <Line d="M-5 -16v8M5 -16v8M-17 2h8M9 2h8" width={2.2} />
    </Place>
  );
}

/** Held by its neck, at the origin. */
export function EmptySack({ swing }: { swing: number }): ReactElement {
  const trail = ([x, y]: Point): Point => [x + swing * ramp(y, 0, 80), y - swing * 0.5 * ramp(x, 20, 90)];
  return (
    <Part
      d={warp(
        'M-4 -4L26 -6C56 -24 82 -6 80 18C80 32 98 40 94 60C90 82 44 84 38 64C34 46 50 30 26 8L-4 8Z',
        trail,
      )}
      {...BURLAP}
      shadeBy={[-7, -6]}
      rim={RIM}
    >
      <Mark
        d={taper([30, 0], [56, 6], [58, 32], 7, 1) + taper([30, -2], [56, -10], [68, 6], 5, 1)}
        fill={BURLAP.shade}
      />
      <Line d="M26 -8V10" width={7} colour={TONES.lantern.shade} />
      <SewnPatch at={trail([66, 54])} />
    </Part>
  );
}

/** Held at the origin, with all three stalls' food poking out of it. */
export function FullSack({ jiggle }: { jiggle: number }): ReactElement {
  return (
    <>
      <Place at={[90, -14 + jiggle]} turn={14} scale={0.62}>
        <Club droop={jiggle * 5} />
      </Place>
      <Place at={[58, -30 - jiggle]} turn={-12} scale={0.6}>
        <Tofu wobble={jiggle * 2} />
      </Place>
      <Part
        d="M-6 -4Q12 -14 18 -38Q36 -28 52 -36Q74 -26 96 -38C126 -14 126 20 114 40C112 72 76 80 56 72C22 78 8 40 -6 10Z"
        {...BURLAP}
        shadeBy={[-12, -10]}
        rim={RIM}
      >
        <Mark
          d={taper([4, 2], [26, -6], [44, -4], 6, 1) + taper([4, 6], [22, 18], [32, 34], 6, 1)}
          fill={BURLAP.shade}
        />
        <SewnPatch at={[78, 34]} />
      </Part>
      <Pearl at={[70, -34]} />
      <Pearl at={[92, -32]} />
    </>
  );
}
