import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Part,
  Place,
  roundRect,
  star,
  taper,
  TONES,
  type Point,
} from '../../../../../artkit/ink';
import { DizzyStar } from '../../ghosts/body';
import { Expression } from '../../pictures/props/Expression';
import { Cloud, Drop, Flash, Twinkle, WHITE } from '../../pictures/props/flourishes';
import { band } from '../../pictures/props/shapes';
import { BAMBOO } from '../../pictures/props/tableware';
import { PINK } from '../../vendor/materials';
import { IRON, LittleGhost, Streak, SWEAT } from './props';

const SKEWERED = [
  { x: 84, tone: TONES.ghost, eyes: 'shocked', mouth: 'yell', turn: 4 },
  { x: 0, tone: TONES.green, eyes: 'squeezed', mouth: 'yell', turn: -4 },
  { x: -84, tone: TONES.ghost, eyes: 'happy', mouth: 'grin', turn: -2 },
] as const;

/** Three ghosts served like fishballs. The first has got used to it. */
export function Skewer(): ReactElement {
  return (
    <Figure>
      <Place at={[0, 0]} turn={-31}>
        <Flash at={[104, 4]} radius={46} seed={2} tips={12} />
        <Part d="M-150 -4H138L172 4L138 12H-150Z" {...BAMBOO} shadeBy={[0, -5]} />
        {SKEWERED.map(({ x, ...ghost }) => (
          <LittleGhost key={x} at={[x, 0]} scale={[0.84, 1.08]} {...ghost} />
        ))}
        <Part d="M-158 -12H-140L-131 -3V11L-140 20H-158L-152 4Z" {...TONES.green} shadeBy={[0, -9]} />
        <Streak from={[-84, 76]} bend={[-40, 76]} to={[10, 76]} />
        <Streak from={[-76, -84]} bend={[-40, -84]} to={[4, -84]} />
      </Place>
      <Drop tone={SWEAT} at={[118, 34]} turn={40} />
    </Figure>
  );
}

const PINS: Point[] = [
  [-64, -46],
  [-44, -68],
  [-14, -76],
  [-24, -44],
  [6, -46],
  [-70, 44],
  [-42, 44],
  [-14, 44],
  [42, 44],
  [70, 44],
  [66, 18],
  [0, 6],
];
const RICOCHET: Point[] = [
  [-66, 30],
  [-34, -58],
  [16, 38],
  [96, -62],
];
const POCKETS = [TONES.lantern, TONES.gold, TONES.green, PINK, TONES.gold, TONES.lantern];

/** The marble has had enough of the pins and is leaving the board. */
export function Pinball(): ReactElement {
  return (
    <Figure>
      <Place at={[-16, -2]} turn={-8}>
        <Part d="M-108 78H108V94Q108 100 102 100H-102Q-108 100 -108 94Z" fill={TONES.wood.shade} />
        <Part d="M-108 84L-94 -38C-86 -124 86 -124 94 -38L108 84Z" {...TONES.wood} shadeBy={[-6, -3]} />
        <Part d="M-93 74L-80 -36C-74 -106 74 -106 80 -36L93 74Z" {...TONES.blue} shadeBy={[8, 10]}>
          {POCKETS.map((tone, i) => (
            <Part key={i} d={roundRect(i * 31 - 93, 56, 31, 30, 4)} fill={tone.fill} ink={2} />
          ))}
          {PINS.map(([x, y], i) => (
            <Part key={i} d={ellipse(x, y, 3.6)} fill={LIGHTS.warm} ink={2} />
          ))}
        </Part>
        <LittleGhost eyes="squeezed" mouth="yell" at={[14, -50]} turn={14} scale={0.62} />
        <Part
          d={band(RICOCHET, (along) => 5 + 19 * along)}
          fill={LIGHTS.lightning}
          shade="#ffb62e"
          shadeBy={[-2, -3]}
        />
        <Flash at={[-34, -56]} radius={28} tips={8} />
        <Flash at={[16, 38]} radius={32} tips={8} seed={3} />
      </Place>
      <Place at={[100, -62]}>
        <Part d={ellipse(0, 0, 42)} fill="#d8fff6" shade="#4cd0cc" shadeBy={[-6, -7]} ink={4}>
          <path d="M-40 18Q-4 44 40 8Q16 52 -40 30Z" fill={LIGHTS.neon} />
          <path d={taper([-28, -16], [-22, -30], [-6, -33], 3, 7)} fill={WHITE} />
          <Expression eyes="fierce" mouth="grin" at={[3, -3]} turn={-10} scale={1.1} />
        </Part>
      </Place>
      <DizzyStar at={[128, 30]} turn={14} scale={1.2} />
    </Figure>
  );
}

const CRESCENT = 'M-76 30C-68 -58 68 -58 76 30Q75 39 66 34C30 10 -30 10 -66 34Q-75 39 -76 30Z';

/** One block lands round side up and the other flat side up: the gods say yes. */
export function MoonBlocks(): ReactElement {
  return (
    <Figure>
      <Part d={star(0, -2, 14, 84, 66)} fill={TONES.blue.shade}>
        <path d={star(0, -2, 14, 72, 54)} fill={LIGHTS.cold} />
      </Part>
      <Cloud at={[-78, 80]} scale={[1.15, 0.85]} />
      <Cloud at={[82, 82]} scale={[-1.1, 0.8]} />
      <Place at={[-80, 4]} turn={-68} scale={1.12}>
        <Part d={CRESCENT} {...TONES.lantern} shadeBy={[5, -14]} ink={4}>
          <path d={taper([-50, 0], [-22, -32], [22, -22], 3, 11)} fill="#ffb8a0" />
          <path d={ellipse(39, -12, 5)} fill={WHITE} />
        </Part>
      </Place>
      <Place at={[84, 8]} turn={74} scale={1.12}>
        <Place at={[5, -10]}>
          <Part d={CRESCENT} fill={TONES.lantern.shade} ink={4} />
        </Place>
        <Part d={CRESCENT} fill="#ff7460" ink={3}>
          <Line d="M-66 23C-52 -45 52 -45 66 23C30 1 -30 1 -66 23Z" colour={LIGHTS.warm} width={2.6} />
          <Place at={[0, -11]} turn={-74}>
            <Lettering text="聖" size={27} bold={0.8} fill={TONES.paper.fill} />
          </Place>
        </Part>
      </Place>
      <Lettering text="×3" size={64} spacing={0} at={[0, 10]} fill={WHITE} bold={5} ink={5} />
      <Twinkle at={[-122, -84]} scale={1.4} />
      <Twinkle at={[122, -82]} scale={1.1} />
    </Figure>
  );
}

const MOCHI = { fill: '#ffe3ee', shade: '#ff9cc4' };

/** The mallet comes out of the mortar, mochi and all, and sends a ghost flying. */
export function Mallet(): ReactElement {
  return (
    <Figure>
      <Flash at={[46, -34]} radius={74} seed={5} tone={{ fill: '#ffb0d4', shade: LIGHTS.neon }} />
      <Place at={[-46, -40]} turn={10}>
        <Part d={taper([-8, 20], [-14, 80], [-26, 134], 20, 24)} {...BAMBOO} shadeBy={[-7, 0]}>
          <Line d="M-40 100L0 112M-40 112L0 124M-40 124L0 136" colour={TONES.lantern.fill} width={7} />
        </Part>
        <Part
          d="M-70 -44Q-8 -56 56 -44C74 -30 74 30 56 44Q-8 56 -70 44Z"
          {...TONES.wood}
          shadeBy={[0, -18]}
          ink={4}
        >
          <path d={taper([-44, -33], [-8, -39], [30, -34], 3, 7)} fill="#f0bc7c" />
          <Line d="M-50 -52Q-30 0 -50 52" colour={TONES.lantern.fill} width={9} />
          <Expression eyes="fierce" mouth="grin" at={[2, -3]} scale={1.25} />
        </Part>
        <Part d={ellipse(-70, 0, 17, 44)} fill={BAMBOO.fill}>
          <Line d={ellipse(-70, 0, 10, 28) + ellipse(-70, 0, 4, 12)} colour={BAMBOO.shade} width={3} />
        </Part>
      </Place>
      <Place at={[6, 76]}>
        <Part d="M-28 18H28L34 32H-34Z" fill={IRON.shade} />
        <Part d="M-52 -14C-58 36 58 36 52 -14Z" {...IRON} shadeBy={[-12, -4]}>
          <Line d="M-38 8L-33 14M-22 13L-19 19M-4 15V21" colour="#b4bce4" width={3} />
        </Part>
        <Part d={ellipse(0, -14, 52, 13)} fill="#b4bce4">
          <path d={ellipse(0, -14, 42, 8)} fill={IRON.shade} />
        </Part>
      </Place>
      <Part
        d="M6 -82C46 -84 42 -20 22 12C8 36 14 46 34 54C50 70 -38 72 -26 56C0 46 0 30 -8 14Q-22 0 -6 -10Q4 -18 -2 -30Q-8 -42 4 -50Q-10 -74 6 -82Z"
        {...MOCHI}
        shadeBy={[-7, -3]}
      />
      <LittleGhost eyes="squeezed" mouth="yell" at={[102, -36]} turn={34} scale={[0.9, 1.1]} />
      <Streak from={[70, 62]} bend={[104, 60]} to={[134, 42]} />
      <DizzyStar at={[88, -96]} turn={20} />
      <DizzyStar at={[112, 88]} turn={-12} scale={1.2} />
    </Figure>
  );
}
