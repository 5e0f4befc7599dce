import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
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
import { Fist, HAIR, Head, Imp, Limb } from './anatomy';
import { Backdrop, repeat, STRAW, WHITE, type Pose } from './kit';

function Basket({ produce, ...pose }: Pose & { produce: 'green' | 'red' }): ReactElement {
  return (
    <Place {...pose}>
      <Line d="M-26 60L0 0L26 60" width={6} />
      <Line d="M-26 60L0 0L26 60" colour={TONES.paper.fill} />
      {[-14, 14, 0].map((x) => (
        <Piece key={x} d={ellipse(x, x ? 55 : 49, 12)} {...TONES[produce]} />
      ))}
      <Piece d="M-30 60H30Q30 94 0 94T-30 60Z" {...STRAW}>
        <Line d={repeat(6, (i) => `M${i * 14 - 50} 60l30 34m0 -34l-30 34`)} colour="#a86c38" width={1.8} />
      </Piece>
      <Piece d={roundRect(-33, 57, 66, 8, 4)} fill={STRAW.fill} />
    </Place>
  );
}

export function Pole(): ReactElement {
  return (
    <>
      <Backdrop kind="weapon" mid={ellipse(0, 50, 170, 134)} light={ellipse(0, 50, 118, 84)} />
      <Figure ink={4}>
        <Basket at={[-108, -14]} turn={8} produce="green" />
        <Basket at={[106, -42]} turn={-8} produce="red" />
        <Mirrored>
          <Limb
            through={[
              [22, 72],
              [78, 42],
              [48, -40],
            ]}
            width={23}
          />
        </Mirrored>
        <Piece d="M-30 56H30L40 110H-40Z" {...TONES.ghost} />
        <Piece
          d={taper([-138, -2], [-10, -92], [136, -38], 17, 17)}
          fill="#c4dc58"
          shade="#6ca43c"
          shadeBy={[0, -5]}
        >
          <Line
            d="M-114 -30l10 18M-78 -48l7 18M-18 -66l2 22M18 -68l-1 22M82 -64l-4 20M116 -56l-6 20"
            colour="#3c6c34"
            width={3.5}
          />
        </Piece>
        <Fist at={[-47, -47]} turn={-16} scale={0.9} />
        <Fist at={[48, -55]} turn={4} scale={[-0.9, 0.9]} />
        <Head at={[0, 34]} turn={-5} eyes="fierce" mouth="gritted">
          <Piece d="M0 -58L56 -16Q0 -26 -56 -16Z" {...STRAW}>
            <Line d="M0 -58L-26 -20M0 -58V-20M0 -58L26 -20" colour="#a86c38" width={2} />
          </Piece>
        </Head>
      </Figure>
    </>
  );
}

export function Bench(): ReactElement {
  const curls = [
    [-33, -16],
    [33, -16],
    [-25, -33],
    [25, -33],
    [-9, -39],
    [9, -39],
  ] as const;
  return (
    <>
      <Backdrop
        kind="weapon"
        mid={ellipse(84, 30, 130)}
        light="M-128 10C-120 -110 60 -130 122 -20C60 -90 -70 -90 -128 10Z"
      />
      <Patch d={star(88, 26, 9, 64, 34)} fill={LIGHTS.lightning} />
      <Imp at={[92, 60]} turn={14} scale={[0.92, 0.7]} tone={TONES.green} eyes="squeezed" />
      <Figure ink={4}>
        <Limb
          through={[
            [-94, 84],
            [-136, 40],
            [-82, -34],
          ]}
          width={24}
        />
        <Limb
          through={[
            [-44, 86],
            [4, 60],
            [-8, -18],
          ]}
          width={24}
        />
        <Piece d="M-104 68Q-68 54 -32 70L-26 110H-112Z" fill="#ff6aa0" shade="#c83878">
          <Patch d={ellipse(-92, 84, 5) + ellipse(-70, 94, 5) + ellipse(-46, 86, 5)} fill={WHITE} />
        </Piece>
        <Place at={[12, -12]} turn={14}>
          <Piece d="M-70 -40H70V-32H-70Z" fill={TONES.wood.fill} />
          <Mirrored>
            <Piece d="M44 -8H58L62 -56H49Z" fill={TONES.wood.shade} />

            <Piece d="M60 -8H78L94 -62H77Z" {...TONES.wood} />
          </Mirrored>
          <Piece
            d={roundRect(-116, -14, 228, 28, 5)}
            fill="#eeaa64"
            shade={TONES.wood.fill}
            shadeBy={[0, -8]}
          >
            <Line d="M-74 -4h34M0 -6h40q10 6 20 0h36M26 2h16" colour={TONES.wood.shade} width={2} />
          </Piece>
          <Fist at={[-97, 8]} scale={0.9} />
          <Fist at={[-20, 8]} scale={[-0.9, 0.9]} />
        </Place>
        <Head at={[-62, 42]} turn={8} scale={0.95} eyes="fierce" mouth="yell">
          <Piece d={curls.map(([x, y]) => ellipse(x, y, 12)).join('')} fill="#8450a8" />
          <Piece d={roundRect(-22, -44, 18, 10, 4) + roundRect(8, -42, 18, 10, 4)} fill="#8ce8f0" ink={1.8} />
          <Patch d={ellipse(22, 20, 1.8)} fill={HAIR.shade} />
        </Head>
      </Figure>
    </>
  );
}
