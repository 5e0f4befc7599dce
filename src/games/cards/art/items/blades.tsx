import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Patch,
  Place,
  roundRect,
  star,
  TONES,
} from '../../../../artkit/ink';
import { glint, Piece } from '../strokes';
import { Face, Fist, Limb } from './anatomy';
import { Backdrop, Coin, JADE, repeat, STEEL, WHITE } from './kit';

export function Spear(): ReactElement {
  return (
    <>
      <Backdrop
        kind="weapon"
        mid="M-150 -20L150 -100V10L-150 130Z"
        light="M-150 -30L10 -84L-150 -20ZM-10 90L150 22V34ZM60 100L150 62V70ZM-110 -68L-20 -96L-110 -62Z"
      />
      <Patch d={star(106, -34, 9, 56, 28)} fill="#a8d0f0" />
      <Figure ink={4}>
        <Limb
          through={[
            [-112, 124],
            [-92, 96],
            [-98, 58],
          ]}
          tone={JADE}
          width={44}
        />
        <Place at={[0, 10]} turn={-22}>
          <Piece d="M-175 -7H20V7H-175Z" {...TONES.wood} shadeBy={[0, -5]} />
          <Piece
            d="M16 -10C0 -46 -34 -50 -66 -40L-46 -30Q-70 -28 -82 -10L-54 -12Q-70 2 -72 24L-52 12Q-62 36 -52 58L-38 36Q-34 52 -20 62C-20 40 10 36 16 10Z"
            {...TONES.lantern}
            shadeBy={[2, -8]}
          >
            <Line
              d="M10 -6Q-14 -32 -40 -30M8 -2Q-22 -16 -48 -10M8 3Q-24 -2 -46 12M8 7Q-22 12 -34 32"
              colour={TONES.lantern.shade}
            />
          </Piece>
          <Piece d="M28 -8Q46 -10 56 -27Q94 -18 142 0Q94 18 56 27Q46 10 28 8Z" fill={STEEL.fill}>
            <Patch d="M28 0H142L56 30L28 10Z" fill={STEEL.shade} />
          </Piece>
          <Piece d={roundRect(22, -11, 14, 22, 4)} {...TONES.gold} />
          <Piece d={ellipse(16, 0, 9, 16)} {...TONES.gold} />
          <Fist at={[-108, 0]} scale={1.2} />
        </Place>
      </Figure>
      <Patch d={glint(84, -44, 20)} fill={WHITE} />
    </>
  );
}

export function Cleaver(): ReactElement {
  return (
    <>
      <Backdrop kind="weapon" mid={ellipse(0, 60, 150)} light={star(0, 60, 10, 118, 70)} />
      <Figure ink={4}>
        <Piece d="M-104 70V110H104V70Z" {...TONES.wood} shadeBy={[-24, 0]} />
        <Piece d={ellipse(0, 70, 104, 20)} fill="#f0c088">
          <Line d={ellipse(0, 70, 76, 12)} colour={TONES.wood.fill} />
        </Piece>
        <Place at={[-18, 6]} turn={-13}>
          <Piece d={roundRect(62, -54, 84, 28, 11)} {...TONES.wood} shadeBy={[0, -8]}>
            <Patch d={ellipse(102, -41, 3) + ellipse(126, -41, 3)} fill={LIGHTS.warm} />
          </Piece>
          <Piece d={roundRect(62, -57, 20, 34, 3)} {...TONES.gold} />
          <Piece
            d="M-72 -62L66 -58V48Q0 60 -68 48Q-80 -6 -72 -62Z"
            fill="#c4d4ec"
            shade="#8c9cc8"
            shadeBy={[-7, 0]}
          >
            <Patch d="M-80 30Q0 42 70 30V60H-80Z" fill={WHITE} />
            <Patch d="M30 -62h18L18 36H0Z" fill="#dce8f8" />
            <Patch d={ellipse(-54, -44, 7)} />
          </Piece>
          <Face eyes="fierce" mouth="grin" at={[-2, -16]} scale={1.45} />
        </Place>
        <Place at={[-116, 36]} turn={-32}>
          <Piece d="M-18 14C-22 -14 -4 -30 2 -46C8 -26 22 -12 18 14Z" {...TONES.ghost}>
            <Line d="M-16 -4h12M4 -16h10" width={2} />
          </Piece>
          <Piece d={ellipse(0, 14, 18, 6)} fill={WHITE} />
        </Place>
        <Place at={[96, 36]} turn={36}>
          <Piece
            d="M-6 -18Q-30 -34 -16 -48L-4 -34Q-8 -60 8 -56L8 -34Q28 -48 26 -32L6 -18Z"
            {...TONES.green}
          />
          <Piece d="M-22 20C-32 -36 32 -36 22 20Z" {...TONES.ghost} />
          <Face eyes="shocked" mouth="yell" at={[0, -2]} scale={0.62} />
        </Place>
      </Figure>
    </>
  );
}

export function Glaive(): ReactElement {
  return (
    <>
      <Backdrop
        kind="weapon"
        mid="M-150 100V70l40 -24l50 34l90 -20l60 -30l60 36v34Z"
        light={ellipse(26, -14, 82)}
      />
      <Figure ink={4}>
        <Place at={[-58, 40]} turn={-14}>
          <Piece d="M-140 -8H0V8H-140Z" {...TONES.lantern} shadeBy={[0, -5]}>
            <Line d="M-96 -8l-5 16M-80 -8l-5 16M-64 -8l-5 16" colour={TONES.gold.fill} width={4} />
          </Piece>
          <Piece
            d="M56 -42C36 -48 32 -72 4 -70Q12 -76 24 -80L8 -88C44 -98 60 -68 62 -46Z"
            {...TONES.lantern}
          />
          <Piece
            d="M0 -16Q36 -16 44 -26L60 -52Q66 -26 84 -28Q144 -32 176 -84C196 -6 132 60 0 22Z"
            fill={WHITE}
          >
            <Patch d="M0 -60H150L174 -84C172 -14 116 36 0 8Z" fill="#a8bcdc" />
            <Line
              d="M30 -3q16 10 32 -2t30 0t28 -8q-14 -8 -14 2M122 -12q16 -6 26 -22"
              colour={JADE.shade}
              width={4}
            />
            <Patch d={ellipse(58, -30, 4)} />
          </Piece>
          <Piece d="M-22 -16L-46 -36L-14 -28L-18 -44L2 -22Z" {...TONES.gold} />
          <Piece
            d="M-36 -12Q-18 -34 4 -24L24 -28Q34 -18 22 -10L0 0L22 16Q24 30 4 28L-22 26L-40 30L-34 16L-46 8Z"
            {...JADE}
          />
          <Piece d="M8 -4l8 8l2 -13ZM6 7l10 -1l0 8Z" fill={WHITE} ink={1.4} />
          <Piece d="M-20 -16L-2 -12Q-16 2 -20 -16Z" fill={LIGHTS.lightning} ink={1.8}>
            <Patch d={ellipse(-10, -11, 2.5, 4)} />
          </Piece>
        </Place>
      </Figure>
      <Patch d={glint(112, 36, 22)} fill={LIGHTS.lightning} />
    </>
  );
}

export function PeachSword(): ReactElement {
  const blossoms = [
    [-92, 44, 1.2],
    [-56, 76, 0.8],
  ] as const;
  return (
    <>
      <Backdrop kind="weapon" mid={ellipse(0, 0, 124)} light={ellipse(-6, 0, 84)} />
      <Line d="M-150 90Q-100 60 -92 44M-120 72Q-80 84 -56 76" colour="#3c2434" width={5} />
      <Place at={[0, 0]} turn={21}>
        <Patch d="M-156 0Q-110 -56 60 -36V36Q-110 56 -156 0Z" fill="#b8dcf4" />
        <Patch d="M-146 0Q-110 -40 54 -28V28Q-110 40 -146 0Z" fill="#fff4d0" />
        <Figure ink={4}>
          <Piece d="M-132 0L-102 -18H50V18H-102Z" fill="#f4a868">
            <Patch d="M-132 0H50V18H-132Z" fill="#d87c48" />
            <Line d="M-102 0l14 -7l14 12l14 -10l14 10l14 -8" colour="#a81d3c" width={2} />
            <Patch d={repeat(6, (i) => ellipse(-102 + i * 14, i % 2 ? -6 : 4, 3.4))} fill="#a81d3c" />
            <Lettering text="敕令" face="serif" size={25} at={[10, 0]} fill="#a81d3c" />
          </Piece>
          <Piece d="M56 -10H112V10H56Z" {...TONES.lantern}>
            <Line d={repeat(5, (i) => `M${70 + i * 9} -10l-5 20`)} width={1.8} />
          </Piece>
          <Piece d="M46 0Q48 -18 38 -32Q62 -42 66 -10V10Q62 42 38 32Q48 18 46 0Z" {...TONES.gold} />
          <Piece d="M108 0C104 -22 130 -22 140 0C130 22 104 22 108 0Z" fill="#ffb0b8" shade="#ff6a90" />
        </Figure>
      </Place>
      <Line d="M64 -12Q86 -50 126 -22M34 44Q20 60 30 84" colour={TONES.lantern.fill} width={4} />
      <Coin at={[80, -28]} turn={20} />
      <Coin at={[106, -30]} />
      <Coin at={[130, -14]} turn={40} />
      <Coin at={[26, 58]} />
      <Coin at={[32, 83]} turn={30} />
      {blossoms.map(([x, y, scale]) => (
        <Place key={x} at={[x, y]} scale={scale}>
          <Piece
            d={repeat(5, (i) => ellipse(9 * Math.sin(i * 1.257), 9 * Math.cos(i * 1.257), 7))}
            fill="#ffc0d4"
            ink={2}
          />
          <Patch d={star(0, 0, 5, 7, 3)} fill="#e03870" />
        </Place>
      ))}
    </>
  );
}
