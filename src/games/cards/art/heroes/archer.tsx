import type { ReactElement } from 'react';
import { ellipse, Line, Patch, Place, roundRect, star, taper, type Tone } from '../../../../artkit/ink';
import { glint } from '../strokes';
import { Arm, Hand, Leg } from './parts/body';
import { Head, type HeroHeadProps } from './parts/Head';
import { Cloud, Rays, Sky } from './parts/scenery';
import { beads, Inked, puff, scales, Shape, type Pose } from './parts/shapes';
import { BLACK, GOLD, LEAF, PAPER, RED, SKIN, STEEL, STRAW, WHITE, WOOD, YELLOW } from './parts/tones';

const AUBURN: Tone = { fill: '#9a4a2c', shade: '#642a28' };

function ArcherHead({ mood, children, ...pose }: HeroHeadProps): ReactElement {
  return (
    <Place {...pose}>
      <Shape
        d="M-24 -34C-44 -70 -78 -50 -74 -22Q-74 -8 -88 -2Q-64 6 -54 -12Q-48 -30 -32 -22Z"
        tone={AUBURN}
      />
      <Shape d={ellipse(-32, -32, 8)} tone={RED} depth={2} />
      <Head mood={mood} />
      <Shape
        d="M-36 4C-50 -56 48 -58 39 -8L30 -24L22 -18L14 -28L2 -20L-4 -28L-22 -18L-28 -20Z"
        tone={AUBURN}
        depth={2}
      />
      <Place at={[-19, 18]} turn={-20}>
        <Patch d={roundRect(-8, -3.5, 16, 7, 2)} fill={WHITE.fill} />
        <Patch d="M-2 -3.5h4v7h-4Z" fill={SKIN.shade} />
      </Place>
      {children}
    </Place>
  );
}

/** A drawn bow, gripped at the origin and aimed along +x. */
function Bow({
  reach,
  draw,
  tone,
  ...pose
}: Pose & { reach: number; draw: number; tone: Tone }): ReactElement {
  const limb = (side: number): string =>
    taper([0, 0], [2, side * reach * 0.55], [-26, side * reach * 0.85], reach / 7, 6) +
    taper([-26, side * reach * 0.85], [-32, side * reach * 0.95], [-20, side * reach * 1.05], 6, 3);
  return (
    <Place {...pose}>
      <Line d={`M-28 ${-reach * 0.88}L${-draw} 0L-28 ${reach * 0.88}`} colour={WHITE.fill} width={2} />
      <Shape d={limb(1) + limb(-1)} tone={tone} depth={2.5} />
      <Shape d={`M${-draw} -1.5H24V1.5H${-draw}Z`} tone={STRAW} depth={0} />
      <Shape d={`M${24 - draw} 0l-8 -7h-14l5 7l-5 7h14Z`} tone={RED} depth={1} />
      <Shape d="M18 -8L40 0L18 8L22 0Z" tone={STEEL} depth={2} />
      <Hand at={[-1, 9]} />
    </Place>
  );
}

export function SlingshotKid(): ReactElement {
  return (
    <>
      <Sky fill="#58ac58" />
      <Patch d={ellipse(-10, 10, 100)} fill="#84cc68" />
      <Patch d={beads([-150, 70, 0, 130, 150, 70], 8, 30) + puff(130, -84, 48)} fill="#348450" />
      <Inked>
        <Arm joints={[-8, 56, 36, 66, 82, 54]} width={19} sleeve={PAPER} />
        <Shape d="M-70 108Q-70 40 -34 34Q4 38 4 108Z" tone={PAPER}>
          <Shape d="M-62 30H-52V72H-14V30H-4V110H-62Z" tone={RED} />
          <Patch d={ellipse(-54, 78, 3.5) + ellipse(-13, 78, 3.5)} fill={GOLD.fill} />
        </Shape>
        <ArcherHead
          at={[-32, -14]}
          turn={5}
          scale={1.15}
          mood={{ eyes: 'round', brows: 'fierce', mouth: 'tongue', wink: true, look: [3, 0] }}
        />
        <Shape d={taper([68, -12], [20, 16], [-26, 46], 4, 4)} tone={RED} depth={0} />
        <Shape
          d={
            taper([84, 78], [84, 50], [86, 30], 13, 13) +
            taper([86, 30], [62, 18], [66, -20], 12, 10) +
            taper([86, 30], [112, 22], [110, -12], 12, 10)
          }
          tone={WOOD}
          depth={3}
        />
        <Shape d={taper([110, -2], [40, 26], [-26, 50], 4, 4)} tone={RED} depth={0} />
        <Hand at={[84, 54]} scale={1.35} />
        <Shape d={ellipse(-24, 47, 9)} tone={STEEL} depth={3} />
        <Arm joints={[-66, 52, -90, 78, -40, 52]} width={18} />
      </Inked>
    </>
  );
}

export function HillHunter(): ReactElement {
  return (
    <>
      <Sky fill="#98d47c" />
      <Patch d="M-150 0L-96 -66L-40 -8L26 -80L90 -14L126 -44L150 -20V100H-150Z" fill="#58ac68" />
      <Patch d="M-150 40Q-70 -10 10 44Q80 10 150 30V100H-150Z" fill="#348458" />
      <Patch d="M-150 100V60L-138 20L-126 56L-116 36L-100 100Z" fill="#205c4c" />
      <Place scale={[-1, 1]}>
        <Inked>
          <Shape d="M-140 108L-120 86L-30 80L50 88L70 108Z" tone={{ fill: '#8a9488', shade: '#566068' }} />
          <Place at={[-68, 30]} turn={-48}>
            <Shape d="M-9 -20L-15 -50L-7 -44L-4 -56L2 -46L10 -54L9 -20Z" tone={RED} depth={2} />
            <Shape d={roundRect(-11, -26, 22, 56, 4)} tone={WOOD} />
          </Place>
          <Leg joints={[-46, 58, -66, 78, -98, 72]} tone={BLACK} shoe={WOOD} />
          <Leg joints={[-26, 58, 10, 50, 12, 76]} tone={BLACK} shoe={WOOD} />
          <Arm joints={[-12, 16, 28, 18, 68, 16]} sleeve={PAPER} cuff={WOOD} />
          <Shape d="M-62 66Q-60 10 -44 2H-12Q-4 30 -12 66Z" tone={RED}>
            <Line d="M-64 50l7 -7l7 7l7 -7l7 7l7 -7l7 7l7 -7l7 7" colour={PAPER.fill} width={3} />
            <Line d="M-64 60H-8" width={6} colour={GOLD.fill} />
          </Shape>
          <Shape d={beads([-56, 4, -30, 26, -8, 4], 6, 8)} tone={STRAW} />
          <ArcherHead
            at={[-26, -32]}
            scale={0.95}
            mood={{ eyes: 'fierce', brows: 'fierce', mouth: 'smirk', look: [4, 0] }}
          >
            <Shape d="M-30 -30C-24 -60 30 -60 36 -32L52 -24Q10 -36 -30 -30Z" tone={STRAW} />
            <Shape d="M-4 -38Q-26 -44 -22 -66Q0 -60 -4 -38Z" tone={LEAF} depth={2} />
          </ArcherHead>
          <Bow at={[72, 8]} reach={78} draw={88} tone={WOOD} turn={-3} />
          <Arm joints={[-54, 14, -68, 36, -22, 14]} sleeve={PAPER} cuff={WOOD} />
        </Inked>
      </Place>
    </>
  );
}

export function SunArcher(): ReactElement {
  return (
    <>
      <Sky fill="#248c60" />
      <Rays at={[108, -34]} fill="#48a860" />
      <Patch d={ellipse(108, -34, 66)} fill="#d8ec78" />
      <Place at={[108, -34]}>
        <Shape d={star(0, 0, 12, 52, 36)} tone={{ fill: '#ff8a2c', shade: RED.fill }} />
        <Shape d={ellipse(0, 0, 32)} tone={YELLOW} />
        <Shape d={ellipse(-14, -2, 7, 9) + ellipse(6, 0, 7, 9)} tone={WHITE} depth={0} />
        <Patch d={ellipse(-17, 1, 3) + ellipse(3, 3, 3) + ellipse(-5, 19, 5, 7)} />
        <Line d="M-22 -15L-11 -20M4 -18L14 -12" width={3} />
      </Place>
      <Inked>
        <Shape
          d="M-60 20Q-110 0 -154 24L-136 42L-154 66L-128 70L-132 98Q-80 100 -40 70Z"
          tone={RED}
          depth={8}
        />
        <Arm joints={[-30, 30, 4, 20, 34, 2]} width={20} sleeve={PAPER} cuff={GOLD} />
        <Shape d="M-80 110L-76 34Q-52 14 -24 24Q-10 56 -14 110Z" tone={GOLD} depth={6}>
          <Line d={scales(-84, 36, 6, 5, 14)} colour={GOLD.shade} width={2.2} />
          <Shape d="M-84 80L-8 76V90L-84 94Z" tone={RED} />
        </Shape>
        <Shape d={star(-44, 84, 8, 14, 9)} tone={YELLOW} depth={2} />
        <ArcherHead
          at={[-58, -16]}
          turn={-14}
          scale={0.95}
          mood={{ eyes: 'fierce', brows: 'fierce', mouth: 'grin', look: [4, -1] }}
        >
          <Shape d={taper([-36, -18], [0, -40], [35, -27], 8, 8)} tone={GOLD} depth={2} />
          <Shape d={star(8, -44, 10, 24, 15)} tone={YELLOW} depth={2} />
          <Patch d={ellipse(8, -44, 9)} fill={RED.fill} />
        </ArcherHead>
        <Bow at={[38, -4]} turn={-25} reach={96} draw={88} tone={GOLD} />
        <Arm joints={[-72, 38, -94, 62, -46, 35]} width={20} sleeve={PAPER} cuff={GOLD} />
        <Cloud at={[100, 86]} scale={0.9} />
      </Inked>
      <Patch d={glint(72, -20, 16)} fill="#fff" />
    </>
  );
}
