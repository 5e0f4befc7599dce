import type { ReactElement } from 'react';
import {
  ellipse,
  Lettering,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  taper,
  times,
  TONES,
  type Point,
} from '../../../../artkit/ink';
import { Glow } from './brushes';
import { LIVERY, PALE_WOOD, STEEL } from './colours';
import { Cube, Pearl, RiceGrains } from './stock';

// Each kitchen stands on the origin, in the half of the counter that the stock rack leaves free.

const CUP_PEARLS: readonly Point[] = [
  [-14, -9],
  [0, -8],
  [14, -9],
  [-8, -21],
  [7, -20],
  [17, -27],
  [-17, -32],
];
const FRYING: readonly Point[] = [
  [0, -60],
  [-26, -48],
  [26, -48],
  [0, -43],
];

function TeaCup(): ReactElement {
  return (
    <>
      <Part
        d={taper([3, -74], [6, -90], [10, -104], 10, 10)}
        fill="#ff5fa2"
        shade="#c42f7e"
        shadeBy={[-3, 0]}
      />
      <Part
        d="M-30 -74H30L23 -6Q22 0 16 0H-16Q-22 0 -23 -6Z"
        fill="#efc08c"
        shade="#cf9160"
        shadeBy={[-7, -4]}
      >
        <Patch d="M-32 -76H32V-60Q16 -52 0 -60Q-16 -66 -32 -58Z" fill={TONES.paper.fill} />
        {CUP_PEARLS.map((at) => (
          <Place key={at.join()} at={at} scale={0.34}>
            <Pearl />
          </Place>
        ))}
        <Patch d={taper([-21, -64], [-21, -52], [-18, -42], 5, 1)} fill="#fff" />
      </Part>
      <Part d={roundRect(-35, -81, 70, 10, 4)} fill="#fff" shade="#b9bde0" shadeBy={[0, -3]} />
    </>
  );
}

export function TeaBar(): ReactElement {
  return (
    <>
      <Part d={roundRect(-52, -62, 54, 62, 7)} {...STEEL} shadeBy={[-8, -4]} ink={2.5} />
      <Part d={ellipse(-25, -72, 7, 5)} {...TONES.lantern} shadeBy={[-2, -2]} ink={2} />
      <Part d={roundRect(-55, -70, 60, 10, 4)} fill="#fff" shade={STEEL.shade} shadeBy={[-3, -3]} ink={2.5} />
      <Part d={roundRect(-43, -48, 32, 32, 4)} fill={LIVERY.pearl.paint.fill} ink={2} />
      <Lettering text="茶" at={[-27, -32]} size={24} fill={TONES.paper.fill} bold={0.9} />
      <Place at={[26, 0]} scale={0.8}>
        <TeaCup />
      </Place>
    </>
  );
}

export function Fryer(): ReactElement {
  return (
    <>
      <Part d={taper([22, -50], [30, -72], [40, -94], 4, 6)} fill={TONES.wood.fill} ink={2} />
      <Part d={ellipse(0, -41, 49, 10)} {...TONES.gold} shadeBy={[0, 4]} ink={2.5} />
      {FRYING.map((at, i) => (
        <Place key={i} at={at} turn={[6, -16, 14, -4][i] ?? 0} scale={0.82}>
          <Cube top="#ffd870" left="#f4a838" right="#cf7426" />
        </Place>
      ))}
      <Part d="M-34 -20H34L39 0H-39Z" {...STEEL} shadeBy={[-8, 0]} ink={2.5} />
      <Part d={roundRect(-24, -14, 48, 11, 3)} fill="#e8402c" ink={1.6}>
        <Patch d={times(4, (i) => `M${-22 + i * 11} -2q-1 -6 6 -11q0 6 5 11Z`).join('')} fill="#ffe060" />
      </Part>
      <Part
        d="M-52 -41Q0 -26 52 -41C46 -20 26 -15 0 -15S-46 -20 -52 -41Z"
        fill="#564c78"
        shade="#322850"
        shadeBy={[-6, -5]}
        ink={2.5}
      >
        <Patch d={taper([-42, -33], [-32, -26], [-14, -25], 1, 3.5)} fill="#a8a0d0" />
      </Part>
      <Glow at={[0, -8]} reach={[44, 18]} colour="#ff7a1c" strength={0.5} />
    </>
  );
}

function Skewer(): ReactElement {
  return (
    <>
      <Part d={roundRect(-2, -36, 4, 36, 1)} fill={PALE_WOOD.fill} ink={1.8} />
      <Part d={roundRect(-13, -78, 26, 48, 7)} fill="#5a2040" shade="#38142e" shadeBy={[-4, -2]} ink={2.4}>
        <Place at={[2, -46]}>
          <RiceGrains />
        </Place>
        <Patch d="M-14 -80H14V-56Q7 -50 2 -57Q-6 -52 -14 -61Z" fill="#f0b858" />
        <Line d="M-7 -64h0M1 -62h0M8 -60h0M6 -67h0" colour="#b8703c" width={2.4} />
      </Part>
      <Part
        d="M0 -70C-14 -68 -14 -80 -5 -79C-6 -88 7 -88 5 -79C14 -80 13 -68 0 -70Z"
        fill="#5cd04a"
        ink={1.6}
      />
    </>
  );
}

export function Steamer(): ReactElement {
  return (
    <>
      {[-20, -40].map((y) => (
        <Part
          key={y}
          d={roundRect(-16, y, 70, 19, 5)}
          fill="#ecbc70"
          shade="#c08444"
          shadeBy={[-7, -3]}
          ink={2.4}
        >
          <Line
            d={`M-16 ${y + 5}h70${times(7, (i) => `M${-8 + i * 9} ${y + 9}v6`).join('')}`}
            colour={TONES.wood.shade}
            width={1.6}
          />
        </Part>
      ))}
      <Part d={ellipse(19, -62, 7, 5)} fill="#c08444" ink={2} />
      <Part d="M-17 -42C-12 -66 50 -66 55 -42Z" fill="#f4cc84" shade="#c08444" shadeBy={[-7, -2]} ink={2.4}>
        <Line d="M19 -62Q4 -54 0 -42M19 -62V-42M19 -62Q34 -54 38 -42" colour={TONES.wood.shade} width={1.4} />
      </Part>
      <Place at={[-34, -6]} turn={-5}>
        <Skewer />
      </Place>
      <Place at={[-24, 0]} turn={13}>
        <Skewer />
      </Place>
      <Part d={roundRect(-50, -20, 42, 20, 3)} {...LIVERY.bloodCake.paint} shadeBy={[-6, -3]} ink={2.4}>
        <Line d="M-50 -13h42" colour="#fff" width={3} />
      </Part>
    </>
  );
}
