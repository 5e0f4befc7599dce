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
import { Face, Imp } from './anatomy';
import { Backdrop, Puff, repeat, WHITE } from './kit';

/** The Earlier Heaven order, clockwise from the top. Each is read from the inside out; 1 is a whole line. */
const TRIGRAMS = ['111', '011', '010', '001', '000', '100', '101', '110'];

function octagon(radius: number): string {
  return star(0, 0, 4, radius, radius);
}

export function Mirror(): ReactElement {
  return (
    <>
      <Backdrop kind="tool" mid={ellipse(-44, 0, 116)} light="M-44 0L150 -76V110H120Z" />
      <Patch d="M-44 0L150 -42V92Z" fill="#fff4b8" />
      <Imp at={[102, 22]} turn={18} scale={0.74} tone={TONES.boss} eyes="squeezed" />
      <Place at={[-42, 2]} turn={-8}>
        <Figure ink={4}>
          <Place turn={22.5}>
            <Piece d={octagon(91)} {...TONES.lantern} />
            <Piece d={octagon(79)} {...TONES.gold} />
          </Place>
          {TRIGRAMS.map((lines, i) => (
            <Place key={lines} turn={i * 45}>
              <Patch
                d={repeat(
                  3,
                  (row) =>
                    `M-14 ${-51 - row * 8}${lines[row] === '1' ? 'h28v5h-28Z' : 'h11v5h-11Zm17 0h11v5h-11Z'}`,
                )}
              />
            </Place>
          ))}
          <Piece d={ellipse(0, 0, 40)} fill="#17907c" />
          <Piece d={ellipse(0, 0, 33)} fill="#c8f0ff" shade="#6cb8e8" shadeBy={[-6, -6]}>
            <Patch d="M-34 14L14 -34h16L-28 26ZM-18 30L32 -20v7L-12 32Z" fill={WHITE} />
          </Piece>
        </Figure>
      </Place>
      <Patch d={glint(-14, -16, 28) + glint(76, -34, 10)} fill={WHITE} />
    </>
  );
}

export function Firecrackers(): ReactElement {
  return (
    <>
      <Backdrop kind="tool" mid={ellipse(72, 36, 160)} light={ellipse(72, 36, 88)} />
      <Puff at={[116, -22]} turn={20} />
      <Puff at={[6, 82]} scale={0.9} />
      <Figure ink={3}>
        <Piece d={star(80, 38, 10, 64, 36)} fill="#ff8a2a">
          <Patch d={star(80, 38, 10, 50, 30)} fill={LIGHTS.lightning} />
        </Piece>
      </Figure>
      <Face eyes="squeezed" mouth="grin" at={[82, 34]} turn={-10} scale={0.9} />
      <Figure ink={3.5}>
        <Place at={[-84, -34]} turn={-64}>
          {[112, 88, 64, 40, 16].flatMap((y, row) =>
            [-1, 1].map((side) => (
              <Place key={y * side} at={[side * 2, y]} turn={-side * (66 + ((row * 7 + side * 5) % 12))}>
                <Piece d={roundRect(-9.5, 4, 19, 50, 4)} {...TONES.lantern} shadeBy={[-5, 0]}>
                  <Patch d="M-10 10h20v5h-20ZM-10 43h20v6h-20Z" fill={TONES.gold.fill} />
                </Piece>
              </Place>
            )),
          )}
          <Line d="M0 -80V140" width={8} />
          <Line d="M0 -80V140" colour={TONES.paper.fill} width={3.5} />
          <Piece d="M0 -46L32 -14L0 18L-32 -14Z" {...TONES.gold} />
          <Place at={[0, -14]} turn={50}>
            <Lettering text="炮" face="serif" size={28} fill={TONES.lantern.shade} />
          </Place>
        </Place>
      </Figure>
      <Patch
        d="M50 -60l12 -6l4 9l-12 5ZM-70 66l12 4l-4 10l-11 -5ZM-110 44l9 -6l5 8l-9 6ZM76 -44l8 2l-2 9l-8 -3Z"
        fill={TONES.red.fill}
      />
      <Patch d={glint(26, -74, 10) + glint(-42, 80, 9)} fill={LIGHTS.lightning} />
    </>
  );
}
