import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Mirrored,
  Patch,
  Place,
  roundRect,
  star,
  times,
  TONES,
} from '../../../../artkit/ink';
import { Piece } from '../strokes';
import { Eyes } from './Cave';
import { BOLT, BOLT_SHAPE, rays, sparkle, Wheel } from './marks';

const CARD = 'M-110 -155H110V155H-110Z';
const BONE = { fill: '#f4e4d8', shade: '#b890b0' };

export function PlayerBack(): ReactElement {
  return (
    <>
      <Patch d={CARD} fill="#16225c" />
      <Piece d={roundRect(-98, -143, 196, 286, 10)} fill="#2444a8">
        <Patch d={rays(16, 180)} fill="#2e56c4" />
      </Piece>
      <Line d={roundRect(-98, -143, 196, 286, 10)} colour={TONES.gold.fill} width={4} />
      <Wheel spokes={2}>
        <Mirrored>
          <Line d="M88 -80V-133H56V-106H77V-122H67V-116M46 -133H22" colour={TONES.gold.fill} width={3.5} />
          <Place at={[34, -72]} turn={14} scale={0.62}>
            <Piece d={BOLT_SHAPE} {...BOLT} ink={3.5} />
          </Place>
          <Piece
            d="M0 -100H34C50 -100 48 -120 34 -117C32 -128 18 -127 15 -121Q8 -134 0 -132"
            fill="#9ad4ff"
            shade="#58a8ff"
            shadeBy={[0, -5]}
            ink={0}
          />
          <Line d="M33 -108q-8 -4 -12 2M8 -116q-2 -6 -8 -6" colour="#2444a8" />
          <Patch d={sparkle(78, -52, 8)} fill={TONES.gold.fill} />
        </Mirrored>
      </Wheel>
      <Figure ink={4}>
        <Piece d={star(0, 0, 16, 76, 60)} fill={TONES.gold.shade} />
        <Piece d={ellipse(0, 0, 60)} fill={TONES.gold.fill} />
        <Piece d={ellipse(0, 0, 47)} fill="#16225c" />
      </Figure>
      <Wheel spokes={16}>
        <Patch d={ellipse(0, -54.5, 2.4)} fill="#a85a20" />
      </Wheel>
      <Patch d={rays(8, 44)} fill="#2444a8" />
      <Place scale={[1.25, 1.2]}>
        <Piece d={BOLT_SHAPE} {...BOLT} shadeBy={[-3, -2]} />
      </Place>
    </>
  );
}

export function MonsterBack(): ReactElement {
  return (
    <>
      <Patch d={CARD} fill="#24102c" />
      <Piece d={roundRect(-98, -143, 196, 286, 10)} fill="#421846">
        <Patch d={star(0, 0, 14, 150, 96)} fill="#541e54" />
        <Wheel spokes={2}>
          <Piece
            d={times(7, (i) => `M${-98 + i * 28} -144l14 ${i % 6 ? 20 : 44}l14 ${i % 6 ? -20 : -44}Z`).join(
              '',
            )}
            fill="#8a4888"
            shade="#682c6c"
            shadeBy={[-5, 0]}
          />
        </Wheel>
      </Piece>
      <Line d={roundRect(-98, -143, 196, 286, 10)} colour="#b0508c" width={4} />
      <Figure ink={4.5}>
        <Mirrored>
          <Piece d="M24 -56Q52 -68 48 -104Q86 -68 54 -34Z" {...BONE} />
          <Piece d="M56 -28L88 -32L74 -4L86 10L68 22L76 46L48 50L42 80L18 72L0 96V0Z" fill="#b0306c" />
        </Mirrored>
        <Piece
          d="M0 -62C46 -62 66 -40 62 -4C78 44 40 72 0 72S-78 44 -62 -4C-66 -40 -46 -62 0 -62Z"
          fill="#7c3c94"
          shade="#562870"
          shadeBy={[0, -8]}
        />
        <Piece d="M-52 8Q0 28 52 8C52 72 -52 72 -52 8Z" fill="#24081c">
          <Patch d={ellipse(0, 56, 20, 13)} fill="#e04870" />
          <Piece d="M-24 12l8 20l8 -14l8 16l8 -16l8 14l8 -20Z" fill={BONE.fill} ink={1.5} />
        </Piece>
        <Mirrored>
          <Piece d="M26 16L47 10Q50 44 32 66Q34 40 26 16Z" {...BONE} />
          <Patch d="M4 -14L56 -46C62 -2 22 4 4 -14ZM4 4q6 -4 9 2q-5 4 -9 -2Z" />
        </Mirrored>
        <Eyes at={[0, -20]} scale={2.1} colour={TONES.gold.fill} />
        <Patch d="M0 -56L8 -43L0 -28L-8 -43Z" fill="#ff4f9a" />
      </Figure>
    </>
  );
}
