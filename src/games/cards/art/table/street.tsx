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
  taper,
  times,
  TONES,
  type Point,
} from '../../../../artkit/ink';
import { Piece } from '../strokes';
import { Flame, Glow, JADE, type Pose } from './marks';

export function Lantern(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Glow at={[0, 0]} size={[52, 52]} colour="#ff8a3c" strength={0.45} />
      <Piece d={roundRect(-7, -18, 14, 36, 2) + 'M-2 18h4l2 12h-8Z'} fill={TONES.gold.fill} />
      <Piece d={ellipse(0, 0, 17, 14)} {...TONES.lantern}>
        <Patch d={ellipse(-1, 0, 9, 13)} fill="#ff8a3c" />
        <Patch d={ellipse(-1, 0, 4, 10)} fill={LIGHTS.warm} />
      </Piece>
    </Place>
  );
}

export function LanternString({ from, to, count }: { from: Point; to: Point; count: number }): ReactElement {
  const sag = 26;
  const along = (t: number): Point => [
    from[0] + (to[0] - from[0]) * t,
    from[1] + (to[1] - from[1]) * t + 4 * sag * t * (1 - t) + 15,
  ];
  return (
    <>
      <Line
        d={`M${from.join(' ')}Q${(from[0] + to[0]) / 2} ${(from[1] + to[1]) / 2 + 2 * sag} ${to.join(' ')}`}
      />
      {times(count, (i) => (
        <Lantern key={i} at={along((i + 0.5) / count)} scale={0.8} turn={((i * 7) % 11) - 5} />
      ))}
    </>
  );
}

/** A market stall, 130 wide, centred on its opening. */
export function Stall({ stripe, ...pose }: Pose & { stripe: string }): ReactElement {
  return (
    <Place {...pose}>
      <Figure ink={4.5}>
        <Piece d="M-48 -24H48V30H-48Z" fill="#ffb648" shade="#c8602c" shadeBy={[0, 18]} />
        <Mirrored>
          <Piece d="M-53 -24h7V30h-7Z" {...TONES.wood} />
        </Mirrored>
        <Piece d={ellipse(-33, 17, 9) + ellipse(-14, 17, 9)} {...TONES.red} shadeBy={[-2, -2]} />
        <Piece d={ellipse(-24, 5, 9)} {...TONES.green} shadeBy={[-2, -2]} />
        <Piece d="M6 24V6Q23 -8 40 6V24Z" {...TONES.paper}>
          <Line d="M6 7H40M6 16H40" width={2} />
        </Piece>
        <Piece d="M-52 30H52L50 62H-50Z" {...TONES.wood}>
          <Line d="M-26 30V62M0 30V62M26 30V62" colour={TONES.wood.shade} />
        </Piece>
        <Piece d={roundRect(-59, 24, 118, 10, 3)} fill="#eeb070" />
        <Piece d={`M-48 -62H48L65 -28${'a13 13 0 0 1 -26 0'.repeat(5)}Z`} fill={TONES.paper.fill}>
          <Mirrored>
            <Patch d="M-10 -62H0.5V-10H-13V-28ZM-50 -62H-29L-39 -28V-10H-70Z" fill={stripe} />
          </Mirrored>
          <g opacity={0.22}>
            <Patch d="M-70 -29H70V-10H-70Z" fill="#5a1650" />
          </g>
        </Piece>
      </Figure>
    </Place>
  );
}

/** A swallowtail roof, 560 wide, with the middle of its ridge at the origin. */
function Roof(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Piece d="M-215 64H215V100H-215Z" fill="#1c5a66">
        {times(14, (i) => (
          <Patch key={i} d={`M${-205 + i * 30} 84h20l-10 11Z`} fill="#c8903c" />
        ))}
      </Piece>
      <Piece
        d="M-190 -6Q0 16 190 -6Q214 44 282 42Q262 76 200 76H-200Q-262 76 -282 42Q-214 44 -190 -6Z"
        fill="#b85a38"
        shade="#76303a"
        shadeBy={[0, -9]}
        ink={3}
      >
        <Line
          d={times(23, (i) => `M${(i - 11) * 17} 0Q${(i - 11) * 18} 44 ${(i - 11) * 23} 76`).join('')}
          colour="#76303a"
          width={4}
        />
      </Piece>
      <Piece
        d="M-246 -44Q-200 -8 0 -6Q200 -8 246 -44L232 -22L252 -26Q200 14 0 14Q-200 14 -252 -26L-232 -22Z"
        fill="#e09c40"
        shade="#a8602c"
      >
        <Line d="M-200 -9Q0 17 200 -9" colour={JADE.shade} width={5} />
      </Piece>
    </Place>
  );
}

function RidgeDragon(): ReactElement {
  return (
    <>
      <Piece
        d="M-170 -20Q-170 -44 -146 -40Q-132 -36 -126 -24Q-118 -18 -110 -32Q-96 -48 -82 -28Q-74 -20 -70 -36L-56 -30Q-64 0 -86 -12Q-96 -32 -104 -14Q-124 0 -138 -20Q-152 -38 -170 -20Z"
        {...JADE}
        shadeBy={[0, -4]}
      />
      <Piece d={taper([-64, -42], [-68, -50], [-80, -52], 5, 2)} fill={TONES.gold.fill} ink={2} />
      <Piece
        d="M-72 -38Q-62 -50 -50 -42L-36 -44V-35L-50 -32L-40 -25Q-68 -20 -72 -38Z"
        {...JADE}
        shadeBy={[0, -3]}
      />
      <Patch d={ellipse(-57, -38, 2.5)} fill={LIGHTS.warm} />
    </>
  );
}

/** The temple front. Its ridge is at the origin and its steps end 380 below. */
export function Temple(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Piece d="M-200 90H200V190H-200ZM-270 190H270V350H-270Z" fill="#5c2440" />
      <Roof />
      <Mirrored>
        <RidgeDragon />
      </Mirrored>
      <Flame at={[0, -27]} scale={0.52} />
      <Roof at={[0, 124]} scale={[1.25, 0.8]} />
      <Mirrored>
        <Piece d="M0 226H56V350H0Z" fill="#a83838" />
        <Patch d={ellipse(14, 292, 6)} fill={TONES.gold.shade} />
        <Piece d={ellipse(168, 272, 36)} fill="#d88440">
          <Line d="M150 230V310M168 230V310M186 230V310M130 260H210M130 284H210" colour="#5c2440" width={5} />
        </Piece>
        <Piece d="M80 205h22V350h-22ZM236 205h22V350h-22Z" fill="#a83838" shade="#76203a" />
      </Mirrored>
      <Piece d="M-290 350H290V365H-290Z" fill="#5a4a74" />
      <Piece d="M-310 365H310V380H-310Z" fill="#4a3c66" />
    </Place>
  );
}

/** The gate from the side, 500 tall, standing on the origin. */
export function Gate({ broken, ...pose }: Pose & { broken?: boolean }): ReactElement {
  const veil = broken
    ? 'M-16 -410H16V-290L6 -318L-2 -280L-16 -310ZM-16 -10V-70L-4 -46L6 -84L16 -56V-10Z'
    : 'M-13 -410H13V-10H-13Z';
  return (
    <Place {...pose}>
      <Mirrored>
        <Piece d="M20 -410H33V-20H20Z" {...TONES.lantern} shadeBy={[-4, 0]} ink={3} />
        <Piece d="M18 -340H35V-332H18ZM18 -70H35V-62H18Z" fill={TONES.gold.fill} />
      </Mirrored>
      <Glow at={[0, -210]} size={[70, 270]} colour={LIGHTS.cold} strength={broken ? 0.25 : 0.55} />
      <g opacity={0.8}>
        <Patch d={veil} fill={LIGHTS.cold} />
      </g>
      {!broken && (
        <>
          <Line d={`M0 -410${'q12 25 0 50q-12 25 0 50'.repeat(4)}`} colour="#e0faff" width={3} />
          <Line d={`M0 -410${'q-16 25 0 50q16 25 0 50'.repeat(4)}`} colour="#9ae6ff" width={2} />
        </>
      )}
      <Piece d="M-38 0V-22L-32 -30H32L38 -22V0Z" fill="#8a7ca8" shade="#5a4a74" ink={3} />
      <Piece d="M-37 -432H37V-402H-37Z" {...JADE} ink={3}>
        <Patch
          d={ellipse(0, -416, 7) + ellipse(-22, -416, 4) + ellipse(22, -416, 4)}
          fill={TONES.gold.fill}
        />
      </Piece>
      <Piece
        d="M0 -480Q18 -444 62 -456Q54 -428 30 -428H-30Q-54 -428 -62 -456Q-18 -444 0 -480Z"
        fill="#ee8a3c"
        shade="#a8482c"
        shadeBy={[0, -7]}
        ink={3}
      >
        <Line
          d="M0 -476V-428M-6 -466L-18 -428M6 -466L18 -428M-26 -452L-36 -428M26 -452L36 -428"
          colour="#a8482c"
        />
      </Piece>
      <Piece d={ellipse(0, -483, 7)} {...TONES.gold} shadeBy={[-2, -2]} />
      <Piece d="M-8 -402H8V-360L0 -366L-8 -360Z" fill={LIGHTS.lightning}>
        <Line d="M-3 -396H3L-3 -388H3L-3 -380H3L0 -372" colour={TONES.lantern.fill} width={2} />
      </Piece>
    </Place>
  );
}
