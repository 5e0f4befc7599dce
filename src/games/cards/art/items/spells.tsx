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
  taper,
  TONES,
} from '../../../../artkit/ink';
import { glint, Piece } from '../strokes';
import { SKIN } from './anatomy';
import { Backdrop, CHARM, Fire, rays, repeat, WHITE, type Pose } from './kit';

const CINNABAR = '#d02434';

export function FireCharm(): ReactElement {
  return (
    <>
      <Backdrop kind="spell" mid={star(0, 6, 12, 190, 116)} light={ellipse(0, 6, 104)} />
      <Figure ink={3}>
        <Fire at={[-108, 50]} turn={-24} scale={0.5} />
        <Fire at={[116, 40]} turn={20} scale={[-0.42, 0.42]} />
        <Place at={[0, 18]} scale={1.85}>
          <Piece
            d="M0 44C-40 44 -52 14 -44 -16L-34 -4Q-40 -32 -22 -48L-18 -34Q-6 -58 18 -62L14 -44Q32 -46 40 -54Q44 -38 36 -22L50 -28C56 10 40 44 0 44Z"
            fill="#ee3b34"
            ink={0.5}
          >
            <Patch
              d="M0 42C-34 40 -42 20 -39 4L-28 10Q-32 -14 -22 -28L10 -46L32 -36L28 -8L42 -12C44 18 30 42 0 42Z"
              fill="#ff8a2a"
            />
          </Piece>
        </Place>
      </Figure>
      <Place at={[-2, 6]} turn={14}>
        <Figure ink={3.5}>
          <Piece
            d="M-32 -62L-20 -72L-10 -66L4 -80L16 -70L32 -76Q26 0 34 82L0 72L-32 82Q-38 0 -32 -62Z"
            {...CHARM}
            shadeBy={[-6, 0]}
          >
            <Line d="M-32 -62L-20 -72L-10 -66L4 -80L16 -70L32 -76" colour="#8a3420" width={11} />
            <Lettering text="敕令" face="serif" size={23} at={[-2, -42]} fill={CINNABAR} />
            <Lettering text="火" face="serif" size={48} at={[-2, 4]} fill={CINNABAR} bold={1} />
            <Line
              d="M-24 -23H21M-16 38H14L-12 47H10L-2 56V62M-24 34V64M22 34V64"
              colour={CINNABAR}
              width={3}
            />
          </Piece>
        </Figure>
      </Place>
      <Fire at={[40, -58]} turn={16} scale={0.5} />
      <Patch d={glint(-86, -36, 11) + glint(106, -18, 9) + glint(92, 82, 8)} fill={LIGHTS.lightning} />
    </>
  );
}

function Crane({ fill, shade, ...pose }: Pose & { fill: string; shade: string }): ReactElement {
  return (
    <Place {...pose}>
      <Figure ink={3.6}>
        <Piece d="M-6 10L20 -66L28 -8L16 22Z" fill={shade} ink={1.8} />
        <Piece d="M-10 34L-78 -8L-12 12Z" fill={shade} ink={1.8} />
        <Piece d="M8 34L30 28L60 -28L82 -16L58 -42L18 12Z" fill={fill} ink={1.8}>
          <Patch d="M20 34L58 -36L64 -26L34 32Z" fill={shade} />
          <Patch d="M52 -36L58 -44L86 -14L60 -28Z" fill={CINNABAR} />
        </Piece>
        <Piece d="M-22 24L2 2L28 26L2 40Z" fill={shade} ink={1.8} />
        <Piece d="M-20 26L-42 -14L-46 -70L4 -24L20 24Z" fill={fill} ink={1.8}>
          <Line d="M-46 -70L0 25" colour={shade} width={2} />
          <Line d="M-28 -24l14 -6l-9 14l14 -6l-8 14l10 8" colour={CINNABAR} />
        </Piece>
      </Figure>
    </Place>
  );
}

export function Cranes(): ReactElement {
  return (
    <>
      <Backdrop
        kind="spell"
        mid={ellipse(20, -4, 92)}
        light={
          taper([-150, 84], [-60, 84], [0, 40], 2, 22) +
          taper([-150, 10], [-120, 10], [-96, -14], 2, 10) +
          taper([10, 100], [60, 96], [100, 70], 2, 12)
        }
      />
      <Crane at={[-88, -22]} turn={-12} scale={0.55} {...CHARM} />
      <Crane at={[88, -58]} turn={-4} scale={0.42} fill="#ffb0cc" shade="#e870a4" />
      <Crane at={[-106, 66]} turn={4} scale={0.42} fill="#a8ecff" shade="#58a8e8" />
      <Crane at={[106, 66]} turn={-14} scale={0.5} {...CHARM} />
      <Crane at={[4, 18]} turn={-4} scale={1.3} fill={WHITE} shade="#ccbcec" />
      <Patch d={glint(-10, -78, 9) + glint(132, 8, 8) + glint(-44, 80, 7)} fill={LIGHTS.warm} />
    </>
  );
}

export function Thunder(): ReactElement {
  const bolts = [
    [-98, 1.4],
    [-50, 1.3],
    [0, 0.95],
    [50, 1.3],
    [98, 1.4],
  ] as const;
  return (
    <>
      <Backdrop
        kind="spell"
        mid={rays(0, 0, 10)}
        light={repeat(7, (i) => ellipse(i * 50 - 150, 104 - Math.abs(i - 3) * 5, 32))}
      />
      {bolts.map(([turn, scale]) => (
        <Place key={turn} at={[0, 4]} turn={turn} scale={[turn > 0 ? -1.1 : 1.1, scale]}>
          <Piece
            d="M-4 -20L-18 -62L-4 -58L-14 -84L-4 -81L-2 -108L16 -68L5 -71L18 -42L4 -46L8 -20Z"
            fill={LIGHTS.lightning}
            shade="#ffb62e"
            shadeBy={[-3, 0]}
          />
        </Place>
      ))}
      <Patch d={star(0, -4, 12, 54, 38)} fill={LIGHTS.cold} />
      <Patch d={star(0, -4, 12, 42, 30)} fill={WHITE} />
      <Figure ink={4}>
        <Piece d="M-28 74H28L48 110H-48Z" {...TONES.gold} />
        <Piece d={roundRect(-20, -24, 18, 70, 9)} {...SKIN}>
          <Line d="M-15 2h8" width={1.6} />
        </Piece>
        <Piece d={roundRect(-2, -31, 18, 76, 9)} {...SKIN}>
          <Line d="M3 -2h8" width={1.6} />
        </Piece>
        <Piece d="M-22 26H34Q40 62 20 76H-20Q-38 54 -22 26Z" {...SKIN} />
        <Piece d={roundRect(24, 24, 15, 28, 7)} {...SKIN} />
        <Piece d={roundRect(10, 17, 16, 36, 8)} {...SKIN} />
        <Piece d={taper([-20, 58], [-24, 34], [14, 40], 20, 14)} {...SKIN} />
        <Piece d={roundRect(-32, 72, 64, 14, 5)} {...TONES.lantern} />
      </Figure>
    </>
  );
}
