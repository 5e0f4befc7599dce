import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  taper,
  times,
  TONES,
  type Point,
} from '../../../../../artkit/ink';
import { Expression } from '../../pictures/props/Expression';
import { Drop, Twinkle, WHITE, Wisp } from '../../pictures/props/flourishes';
import { speckle } from '../../pictures/props/shapes';
import { PORCELAIN } from '../../pictures/props/tableware';
import { COTTON, JADE, SKIN } from '../../vendor/materials';
import { IRON, LittleGhost, SWEAT } from './props';

const INDIGO = { fill: '#4a66d0', shade: '#2e3890' };

function MasterHead(): ReactElement {
  return (
    <>
      <Mirrored>
        <Part d={ellipse(45, 8, 9, 14)} {...SKIN} shadeBy={[-3, -3]} />
      </Mirrored>
      <Part d="M-42 0C-46 -62 46 -62 42 0C48 52 -48 52 -42 0Z" {...SKIN} shadeBy={[-6, -4]}>
        <Part d="M-48 -30Q0 -42 48 -30V-16Q0 -28 -48 -16Z" {...TONES.lantern} shadeBy={[0, -4]} ink={2} />
        <Mirrored>
          <path d={ellipse(30, 15, 8, 5)} fill="#ff7a70" />
          <Line d="M10 3Q19 11 28 3" width={3.6} />
        </Mirrored>
      </Part>
      <Part d="M-22 28H22C26 58 8 66 10 88C-14 78 -28 54 -22 28Z" {...COTTON} shadeBy={[-7, -2]}>
        <Line d="M-7 35Q0 41 7 35" width={3} />
      </Part>
      <Mirrored>
        <Part d="M8 -12C26 -26 58 -16 66 24C50 0 30 -8 10 -4Z" {...COTTON} shadeBy={[0, -3]} ink={2.4} />
        <Part d="M0 19C20 12 32 28 44 42C24 42 10 34 0 28Z" {...COTTON} shadeBy={[0, -3]} ink={2.4} />
      </Mirrored>
      <Part d={ellipse(0, 14, 8, 6.5)} fill="#f58a66" ink={2} />
    </>
  );
}

function Sparrow(): ReactElement {
  return (
    <>
      <Part d="M-14 -8L-27 -4L-14 0Z" fill={TONES.gold.shade} ink={2} />
      <Part
        d="M-16 -4C-16 -22 8 -22 12 -6L28 -14C28 6 14 12 0 12C-12 12 -16 6 -16 -4Z"
        {...TONES.gold}
        shadeBy={[-2, -4]}
      >
        <Line d="M-11 -8Q-7 -4 -3 -8M2 0Q9 7 16 -1" width={2.2} />
      </Part>
    </>
  );
}

/** He has kept so still that a sparrow has gone to sleep on his head. */
export function OldHand(): ReactElement {
  return (
    <Figure>
      <Part d={ellipse(0, 4, 100)} {...JADE} shadeBy={[0, -14]}>
        <Line d={ellipse(0, 4, 90)} colour="#a8ffe4" width={3} />
      </Part>
      <Place at={[-104, 50]} turn={-8}>
        <Part d={roundRect(-5, -84, 10, 128, 4)} {...TONES.wood} shadeBy={[-3, 0]} />
        <Part d="M-27 -104C-30 -62 30 -62 27 -104Z" fill="#dde6fa" shade="#9aa4d4" shadeBy={[-7, -4]} />
        <Part d={ellipse(0, -104, 27, 11)} fill="#dde6fa" ink={2}>
          <path d={ellipse(0, -103, 22, 7)} fill={IRON.fill} />
        </Part>
      </Place>
      <Part d="M-74 106C-80 50 -56 30 0 30C56 30 80 50 74 106Z" {...INDIGO} shadeBy={[-14, 0]}>
        <Part d="M-34 30L-44 110H44L34 30Z" {...TONES.paper} shadeBy={[-8, 0]} ink={2.4} />
      </Part>
      <Mirrored>
        <Part d={taper([56, 56], [70, 100], [94, 74], 32, 28)} {...INDIGO} shadeBy={[-3, -8]} />
        <Part d={ellipse(103, 64, 15, 13)} {...SKIN} shadeBy={[-3, -4]}>
          <Line d="M108 60H119M108 67H118" width={2} />
        </Part>
      </Mirrored>
      <Part d="M84 22H128C128 60 84 60 84 22Z" {...PORCELAIN} shadeBy={[-6, -3]}>
        <Line d="M82 31H130" colour={TONES.blue.shade} width={4} />
      </Part>
      <Wisp fill={WHITE} at={[112, 10]} scale={[1.2, 1.3]} />
      <Place at={[0, -10]} scale={1.2}>
        <MasterHead />
      </Place>
      <Place at={[0, -80]} scale={1.3}>
        <Sparrow />
      </Place>
    </Figure>
  );
}

const CRUST = { fill: '#eb962e', shade: '#b0522a' };
/** The corners of a flattened chicken breast, between which the batter bulges. */
const CUTLET_EDGE: Point[] = [
  [-62, 44],
  [-84, 30],
  [-92, 14],
  [-112, 4],
  [-116, -14],
  [-126, -30],
  [-116, -46],
  [-112, -64],
  [-92, -70],
  [-76, -82],
  [-52, -78],
  [-34, -80],
  [-16, -66],
  [2, -62],
  [18, -68],
  [42, -64],
  [60, -66],
  [80, -52],
  [100, -48],
  [112, -32],
  [132, -20],
  [134, -2],
  [118, 12],
  [96, 16],
  [82, 30],
  [60, 36],
  [44, 50],
];
const CUTLET = `M${CUTLET_EDGE.map((corner) => corner.join(' ')).join('A17 17 0 0 1 ')}Z`;

/** A cutlet that its bag barely covers, and the customer who said that he could manage. */
export function Jumbo(): ReactElement {
  return (
    <Figure>
      <Place at={[-4, -14]} turn={4}>
        <Place at={[-88, 24]} turn={52}>
          <Part d="M-7 0H7V26C22 30 14 48 0 40C-14 48 -22 30 -7 26Z" {...TONES.paper} shadeBy={[-4, -2]} />
        </Place>
        <Part d={CUTLET} {...CRUST} shadeBy={[-9, -13]} ink={4}>
          <path d={CUTLET} fill="#fbb848" transform="translate(-8 -14) scale(0.76)" />
          {times(40, (i) => {
            const [x, y] = [
              (i % 8) * 31 - 120 + speckle(i) * 20,
              Math.floor(i / 8) * 25 - 68 + speckle(i + 40) * 14,
            ];
            const crumb = taper([x - 6, y], [x, y - 7], [x + 7, y], 2, 5);
            return (
              <path
                key={i}
                d={i % 4 === 1 ? ellipse(x, y, 2.6) : crumb}
                fill={['#ffdc78', '#c42838', '#ffdc78', CRUST.shade][i % 4]}
              />
            );
          })}
          <Expression eyes="happy" mouth="grin" at={[-4, -28]} scale={1.65} />
        </Part>
        <Part
          d="M-58 26L-48 18L-38 26L-28 18L-18 26L-8 18L2 26L12 18L22 26L32 18L42 26L52 18L40 94H-46Z"
          {...TONES.paper}
          shadeBy={[-10, -4]}
        >
          <Lettering text="大" face="serif" size={58} bold={3.5} at={[-4, 58]} fill={TONES.lantern.fill} />
        </Part>
      </Place>
      <Part
        d={taper([84, 78], [58, 76], [46, 62], 14, 12) + taper([108, 72], [122, 44], [106, 16], 13, 12)}
        {...TONES.ghost}
        shadeBy={[-3, -3]}
      />
      <LittleGhost eyes="squeezed" mouth="yell" at={[94, 72]} turn={6} scale={[0.9, 0.72]} />
      <Drop tone={SWEAT} at={[140, 38]} turn={-40} scale={0.8} />
      <Twinkle at={[120, -88]} scale={1.3} />
    </Figure>
  );
}
