import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  taper,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { OpenHand } from '../../ghosts/body';
import { SatedFace } from '../../ghosts/ghostFace';
import { Talisman } from '../../ghosts/ghostProps';
import { WHITE, type Pose } from '../../pictures/props/flourishes';
import { Glow, sliver } from '../../street/brushes';
import { JADE, PINK } from '../../vendor/materials';

const FULL_BODY =
  'M-80 -140C-82 -190 -48 -216 -10 -218C8 -220 18 -232 14 -250C38 -240 46 -222 42 -204C64 -186 70 -156 68 -128C84 -104 88 -82 104 -80Q130 -80 140 -104C152 -56 112 -28 70 -32C36 0 -40 -2 -76 -34C-106 -62 -100 -112 -80 -140Z';

interface HomewardGhostProps extends Pose {
  tone?: Tone;
  /** What it takes home, held at the origin. */
  children?: ReactNode;
}

/** A fed ghost that looks back and waves. The origin is under its belly. */
export function HomewardGhost({ tone = TONES.ghost, children, ...pose }: HomewardGhostProps): ReactElement {
  return (
    <Place {...pose}>
      <Figure ink={7}>
        <Part d={taper([-70, -108], [-120, -116], [-124, -166], 26, 18)} {...tone} shadeBy={[-5, -4]} />
        <OpenHand at={[-125, -176]} turn={80} scale={1.35} tone={tone} />
        <Part d={FULL_BODY} {...tone} shadeBy={[-16, -14]} rim={LIGHTS.warm} rimBy={[7, -2]}>
          <path d={ellipse(-22, -58, 56, 42)} fill={WHITE} opacity={0.6} />
          <Line d="M-32 -52l11 10m0 -10l-11 10" width={3.5} />
        </Part>
        <SatedFace />
        <Place at={[34, -80]}>{children}</Place>
        <Part d={taper([56, -114], [68, -82], [36, -80], 17, 22)} {...tone} shadeBy={[-4, -4]} />
        <Place at={[28, -204]} turn={-32}>
          <Talisman word="飽" phase={0.6} />
        </Place>
      </Figure>
      <Line
        d="M-166 -196Q-176 -176 -166 -156M-184 -202Q-198 -176 -184 -150"
        colour={TONES.paper.fill}
        width={5}
      />
    </Place>
  );
}

const TAIL_FEATHERS = [
  { bend: [74, -44], tip: [70, -4], tone: TONES.blue },
  { bend: [76, -84], tip: [80, -34], tone: JADE },
  { bend: [46, -116], tip: [78, -70], tone: JADE },
] as const;

/** Crows to the left. The origin is between its feet. */
export function Rooster(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Figure ink={4}>
        {TAIL_FEATHERS.map(({ bend, tip, tone }, i) => (
          <Part key={i} d={taper([22, -40], bend, tip, 22, 3)} {...tone} shadeBy={[-2, -4]} />
        ))}
        {[-8, 8].map((x) => (
          <Part key={x} d={`M${x - 2} -22h5v18l6 4h-20l9 -4Z`} fill={TONES.gold.fill} ink={2} />
        ))}
        <Part
          d="M-28 -98C-40 -112 -24 -120 -19 -111C-20 -128 0 -126 -4 -110C8 -118 16 -102 0 -94Z"
          {...TONES.lantern}
          shadeBy={[-2, -3]}
        />
        <Part
          d="M-24 -72C-50 -46 -30 -16 2 -16C26 -16 38 -36 36 -56Q14 -48 2 -72Z"
          fill="#d8582c"
          shade="#962c30"
          shadeBy={[-5, -6]}
        />
        <Part d="M-8 -48C-8 -24 22 -24 32 -44Q14 -40 8 -54Z" {...JADE} shadeBy={[-2, -4]} ink={2} />
        <Part d="M-26 -98L-48 -106L-32 -90L-50 -86L-26 -80Z" fill={TONES.gold.fill} ink={2.4} />
        <Part
          d="M-30 -90C-28 -108 0 -108 1 -88Q2 -72 12 -60L0 -60L-2 -50L-12 -57L-20 -47L-25 -57L-35 -53Q-28 -72 -30 -90Z"
          {...TONES.gold}
          shadeBy={[-5, -2]}
          ink={2.4}
        />
        <Part d={ellipse(-31, -74, 5, 8)} fill={TONES.lantern.fill} ink={2} />
        <Line d="M-11 -95L-20 -91L-11 -87" width={2.6} />
      </Figure>
      <Line d="M-60 -114L-74 -124M-64 -99L-82 -101M-60 -84L-75 -78" colour={TONES.paper.fill} width={4} />
    </Place>
  );
}

/** The little paper house that lights a ghost's way over water. */
export function WaterLantern(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Glow at={[0, -10]} reach={[52, 40]} colour="#ffb050" strength={0.7} />
      <Patch d={sliver(0, 11, 52, 4) + sliver(3, 18, 32, 3.5)} fill={LIGHTS.warm} />
      <Part d={roundRect(-13, -24, 26, 24, 1)} fill="#ffd858" ink={2}>
        <path d={ellipse(0, -11, 6, 8)} fill={WHITE} />
      </Part>
      <Part d="M-21 -26Q-8 -26 0 -38Q8 -26 21 -26L16 -20H-16Z" fill={TONES.lantern.fill} ink={2} />
      <Part
        d="M-25 -9Q-14 -9 -9 -3L0 -8L9 -3Q14 -9 25 -9Q22 5 0 5Q-22 5 -25 -9Z"
        {...PINK}
        shadeBy={[0, -3]}
        ink={2}
      />
    </Place>
  );
}
