import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  INK,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Patch,
  Place,
  roundRect,
  star,
  taper,
  TONES,
} from '../../../../artkit/ink';
import { Piece } from '../strokes';
import { Eyes } from './Cave';
import { Flame, SKIN, sparkle, Wheel, WHITE } from './marks';
import { Stall } from './street';

const STEEL = { fill: '#f0f6ff', shade: '#9db4dc' };
const CLAY = { fill: '#3cc8a4', shade: '#17807c' };

/** The shapes of each icon, without the outline round the whole. */
export const ICONS: Record<string, ReactElement> = {
  gold: (
    <Piece d={ellipse(0, 0, 39) + 'M-11 -11H11V11H-11Z'} {...TONES.gold}>
      <Line d={ellipse(0, 0, 30)} colour={TONES.gold.shade} width={4} />
      <Line d="M-29 -14Q-24 -26 -12 -30" colour={WHITE} width={5} />
    </Piece>
  ),
  xp: (
    <Piece d={star(0, 3, 5, 43, 22)} {...TONES.green} shadeBy={[-5, -5]}>
      <Patch d={star(-1, 2, 5, 19, 9)} fill="#e4ffb8" />
    </Piece>
  ),
  light: <Flame />,
  shield: (
    <Piece d="M0 -40Q16 -29 35 -30C38 8 24 28 0 40C-24 28 -38 8 -35 -30Q-16 -29 0 -40Z" fill="#c4e8ff">
      <Patch
        d="M0 -30Q12 -23 27 -22C28 6 18 21 0 31C-18 21 -28 6 -27 -22Q-12 -23 0 -30Z"
        fill={TONES.blue.fill}
      />
      <Patch d="M0 -30Q12 -23 27 -22C28 6 18 21 0 31Z" fill={TONES.blue.shade} />
    </Piece>
  ),
  strength: (
    <>
      <Piece d="M-30 -14H33V4Q32 20 19 26H-17Q-34 14 -30 -14Z" {...SKIN} />
      {[17, 1, -15, -31].map((x, i) => (
        <Piece key={x} d={roundRect(x, i % 3 ? -38 : -33, 16, 34, 7)} {...SKIN} shadeBy={[-2, -4]} ink={3} />
      ))}
      <Piece d={taper([-27, 6], [-26, -4], [0, 1], 19, 15)} {...SKIN} shadeBy={[0, -3]} ink={3} />
      <Piece d={roundRect(-22, 25, 46, 14, 4)} {...TONES.lantern} />
    </>
  ),
  attack: (
    <Place at={[-2, 3]} turn={45} scale={[1.1, 0.92]}>
      <Piece d="M-6 18H6V42H-6Z" {...TONES.lantern} />
      <Piece d="M-11 18L-15 -28L-10 -55Q26 -30 11 18Z" {...STEEL} shadeBy={[9, 0]} />
      <Piece d={roundRect(-21, 15, 42, 10, 5) + ellipse(0, 44, 8)} {...TONES.gold} shadeBy={[0, -3]} />
    </Place>
  ),
  magic: (
    <>
      <Piece d="M0 -41Q9 -9 40 0Q9 9 0 40Q-9 9 -40 0Q-9 -9 0 -41Z" fill="#cc8cff" shade="#8a4ce0">
        <Patch d={sparkle(-1, -1, 19)} fill={WHITE} />
      </Piece>
      <Piece d={sparkle(28, -28, 11) + sparkle(-28, 27, 9)} fill="#ecd0ff" />
    </>
  ),
  weight: (
    <Piece
      d="M-18 -38H18Q28 -38 28 -28V-12H34L40 30L35 37H-35L-40 30L-34 -12H-28V-28Q-28 -38 -18 -38ZM-16 -27V-11H16V-27Z"
      fill="#b8b8cc"
      shade="#7c7898"
    >
      <Lettering text="斤" size={34} at={[-1, 13]} fill="#443c5e" bold={2.5} />
    </Piece>
  ),
  hp: (
    <Piece
      d="M0 -20C14 -46 44 -32 39 -6Q34 16 0 38Q-34 16 -39 -6C-44 -32 -14 -46 0 -20Z"
      fill="#ff5470"
      shade="#c42050"
      shadeBy={[-5, -6]}
    >
      <Line d="M-29 -12Q-28 -23 -18 -23" colour={WHITE} width={6} />
    </Piece>
  ),
  vp: (
    <>
      <Mirrored>
        <Piece d="M2 12L16 41L22 30L35 32L20 2Z" {...TONES.gold} />
      </Mirrored>
      <Piece d={star(0, -9, 12, 33, 28)} {...TONES.lantern}>
        <Line d={ellipse(0, -9, 20)} colour={LIGHTS.warm} width={3.5} />
        <Place at={[0, -9]}>
          <Wheel spokes={5}>
            <Patch d={ellipse(0, -8, 5.2)} fill={LIGHTS.warm} />
          </Wheel>
        </Place>
      </Piece>
    </>
  ),
  dark: (
    <>
      <Piece
        d="M-24 34C-46 34 -46 4 -31 0C-40 -30 -10 -44 6 -30C26 -40 42 -18 32 0C46 6 44 34 24 34Z"
        fill="#241a3c"
      >
        <Line
          d="M-24 34C-46 34 -46 4 -31 0C-40 -30 -10 -44 6 -30C26 -40 42 -18 32 0C46 6 44 34 24 34Z"
          colour="#9c88dc"
          width={8}
        />
      </Piece>
      <Patch d="M2 -21A22 22 0 1 0 21 10A18 18 0 0 1 2 -21Z" fill="#fff0b8" />
    </>
  ),
};

export const ACTIONS: Record<string, ReactElement> = {
  village: <Stall stripe={TONES.lantern.fill} scale={1.1} />,
  rest: (
    <Figure ink={5}>
      <Mirrored>
        <Piece d="M24 32H40L50 71H35Z" {...TONES.wood} />
      </Mirrored>
      <Piece d="M-32 50H32V58H-32Z" fill={TONES.wood.shade} />
      <Piece d={roundRect(-58, 22, 116, 16, 6)} fill="#eeb070" shade={TONES.wood.fill} />
      <Piece d={taper([28, -26], [78, -30], [32, 8], 10, 8)} {...CLAY} />
      <Piece d="M-30 10Q-58 6 -58 -20L-68 -32Q-44 -36 -44 -18L-30 -14Z" {...CLAY} />
      <Piece d={ellipse(2, -50, 7)} fill={TONES.gold.fill} />
      <Piece d={ellipse(2, -33, 23, 12)} {...CLAY} />
      <Piece d="M-20 -32H24C52 -18 46 12 24 20H-20C-42 12 -48 -18 -20 -32Z" {...CLAY} shadeBy={[-7, -6]}>
        <Line d="M-20 -9q6 7 12 0M10 -9q6 7 12 0M-3 3q4 4 8 0" width={3.5} />
        <Patch d={ellipse(-23, 2, 6, 4) + ellipse(25, 2, 6, 4)} fill="#ff9a90" />
      </Piece>
      <Piece d="M-60 -46C-74 -56 -56 -62 -58 -72C-42 -60 -60 -56 -60 -46Z" fill={WHITE} />
    </Figure>
  ),
  dungeon: (
    <Figure ink={5}>
      <Piece
        d="M-72 62L-66 8L-50 -8L-42 -42L-10 -66L16 -54L34 -56L56 -18L66 0L72 62Z"
        fill="#a490c4"
        shade="#685094"
        shadeBy={[-10, -2]}
      >
        <Line d="M-50 -8L-40 -2M16 -54L10 -42M56 -18L44 -12M-66 30l12 4" />
        <Piece
          d="M-50 -36L-10 -70L16 -56Q8 -44 0 -50Q-8 -36 -16 -46Q-24 -30 -32 -38Q-38 -24 -50 -36Z"
          {...TONES.green}
        />
      </Piece>
      <Piece d="M-44 62C-52 -56 52 -56 44 62Z" fill={INK} />
      <Piece
        d="M-32 -12L-22 10L-14 -24ZM-8 -27L0 -8L8 -27ZM14 -24L22 10L32 -12ZM-42 62L-32 40L-24 62ZM24 62L32 40L42 62Z"
        fill="#e0d4f4"
        ink={1.5}
      />
      <Eyes at={[0, 27]} scale={1.15} colour={LIGHTS.lightning} />
    </Figure>
  ),
};
