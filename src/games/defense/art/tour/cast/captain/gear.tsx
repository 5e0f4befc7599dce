import type { ReactElement } from 'react';
import {
  ellipse,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  sway,
  taper,
  times,
  TONES,
  type Tone,
} from '../../../../../../artkit/ink';
import { Chilled } from '../../../bosses/anatomy';
import { WHITE, type Pose as Placing } from '../../../pictures/props/flourishes';
import { polar, swoosh } from '../../../pictures/props/shapes';
import { PORCELAIN } from '../../../pictures/props/tableware';

const STEEL: Tone = { fill: '#a8b4d8', shade: '#5c6498' };
const BRASS: Tone = { fill: '#f5b042', shade: '#b8641e' };
const VERDIGRIS = '#4cc8a8';
export const KELP: Tone = { fill: '#5cc850', shade: '#237c50' };

export function Barnacles(place: Placing): ReactElement {
  return (
    <Place {...place}>
      {[-11, 11, 0].map((x) => (
        <Place key={x} at={[x, x ? 2 : -4]} turn={x * 2.4} scale={x ? 0.8 : 1}>
          <Part d="M-9 5L-5 -9H5L9 5Z" {...TONES.paper} shadeBy={[-3, 0]} ink={2}>
            <Patch d={ellipse(0, -7, 3.5, 2.5)} />
          </Part>
        </Place>
      ))}
    </Place>
  );
}

/** About 112 by 146, round the middle of its shank. */
export function Anchor(place: Placing): ReactElement {
  return (
    <Place {...place}>
      <Part
        d={`${ellipse(0, -60, 14)}M-5 -60a5 5 0 1 1 10 0a5 5 0 1 1 -10 0Z`}
        {...STEEL}
        shadeBy={[-3, -3]}
      />
      <Chilled
        d="M-8 -48H8L10 46Q30 44 38 26L27 24L52 -2L57 34L49 29Q40 60 0 72Q-40 60 -49 29L-57 34L-52 -2L-27 24L-38 26Q-30 44 -10 46Z"
        {...STEEL}
      >
        <Patch d={ellipse(20, 58, 13, 8) + ellipse(-6, 22, 6, 10)} fill="#d8784c" />
      </Chilled>
      <Part d={roundRect(-32, -42, 64, 13, 6)} {...TONES.wood} shadeBy={[0, -4]} />
      <Part d={taper([22, -42], [32, -24], [22, -6], 11, 3)} {...KELP} shadeBy={[-3, 0]} ink={2} />
    </Place>
  );
}

export function Fish(place: Placing): ReactElement {
  return (
    <Place {...place}>
      <Part
        d="M-20 0Q-6 -18 12 -4L24 -12L21 0L24 12L12 4Q-6 18 -20 0Z"
        fill="#ff9440"
        shade="#e0522c"
        shadeBy={[0, -4]}
        ink={2.2}
      >
        <Line d="M0 -12Q4 0 0 12" colour={WHITE} width={4} />
        <Patch d={ellipse(-10, -2, 2.4)} />
      </Part>
    </Place>
  );
}

/** Its band is on the origin. */
export function Cap(place: Placing): ReactElement {
  return (
    <Place {...place}>
      <Chilled d="M-48 -8C-84 -30 -58 -52 -14 -52C30 -52 82 -34 52 -6Z" {...PORCELAIN} shadeBy={[-8, -7]} />
      <Part d="M-50 -14Q0 -22 54 -12L52 4Q0 -4 -48 2Z" fill="#2c3c88">
        <Line d="M-50 -5Q0 -13 54 -3" colour={TONES.gold.fill} width={4} />
      </Part>
      <Part d="M-48 0Q-8 -8 32 1Q-20 16 -68 12Z" fill="#3c4470" />
      <Part d={ellipse(-16, -27, 16, 17)} {...TONES.gold} shadeBy={[-2, -2]} ink={2.2}>
        <Line d="M-16 -38V-17M-21 -33H-11M-25 -25Q-16 -10 -7 -25" width={3.2} />
      </Part>
      <Barnacles at={[38, -42]} turn={22} scale={0.85} />
    </Place>
  );
}

/** Full of sea: two eyes glare out over the waterline, and a fish goes by. */
export function DivingHelmet({ phase }: { phase: number }): ReactElement {
  return (
    <>
      <Part d={roundRect(-9, -80, 22, 20, 3)} {...BRASS} shadeBy={[-5, 0]} />
      <Part d={roundRect(-20, -86, 44, 10, 5)} {...TONES.lantern} shadeBy={[0, -3]} />
      <Chilled d="M-50 40H54L70 66Q0 92 -66 66Z" {...BRASS}>
        <Patch d={[-48, -18, 18, 50].map((x) => ellipse(x, 71 - Math.abs(x) / 6, 3.5)).join('')} />
      </Chilled>
      <Part d={roundRect(-76, -22, 22, 42, 8)} {...BRASS} shadeBy={[0, -8]} />
      <Chilled d={ellipse(0, -6, 67, 63)} {...BRASS} shadeBy={[-11, -9]}>
        <Patch
          d={ellipse(38, -50, 20, 12) + ellipse(26, -40, 8, 7) + ellipse(34, 44, 14, 9)}
          fill={VERDIGRIS}
        />
        <Patch d={swoosh(62, 215, 265, 8)} fill="#fff0b8" />
      </Chilled>
      <Part d={ellipse(58, -4, 12, 21)} fill={BRASS.fill}>
        <Part d={ellipse(60, -4, 6, 14)} fill="#17607c" ink={2} />
      </Part>
      <Part d={ellipse(-12, -2, 48)} fill="#ffd870" shade={BRASS.shade} shadeBy={[-3, -3]}>
        <Patch
          d={times(8, (i) =>
            ellipse(polar(i * 45 + 22, 43)[0] - 12, polar(i * 45 + 22, 43)[1] - 2, 2.6),
          ).join('')}
        />
      </Part>
      <Part d={ellipse(-12, -2, 36)} fill="#123c5c">
        <Patch d={`M-50 10Q-30 ${4 + 6 * sway(phase)} -12 10T26 10V40H-50Z`} fill="#2ca8c0" />
        <Mirrored about={-14}>
          <Patch d="M-42 -21L-18 -10C-20 6 -44 4 -42 -21Z" fill={LIGHTS.lightning} />
          <Patch d={ellipse(-29, -8, 3.6, 4.6)} />
        </Mirrored>
        <Fish at={[-12 + 9 * sway(phase, 0.25), 21]} scale={0.62} />
      </Part>
      <Barnacles at={[-36, -60]} turn={-32} />
    </>
  );
}
