import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Line,
  Mirrored,
  Patch,
  Place,
  roundRect,
  star,
  taper,
  times,
  type Tone,
} from '../../../../artkit/ink';
import { glint } from '../strokes';
import { Arm, Leg } from './parts/body';
import { Head, type HeroHeadProps } from './parts/Head';
import { Hall, Rays, Sky } from './parts/scenery';
import { beads, Inked, puff, scales, Shape, type Joints, type Pose } from './parts/shapes';
import { BLACK, GOLD, JADE, PAPER, PINK, RED, STEEL, WHITE, YELLOW } from './parts/tones';

function DancerHead({ mood, ...pose }: HeroHeadProps): ReactElement {
  return (
    <Place {...pose}>
      <Mirrored>
        <Shape d={ellipse(35, -34, 15)} tone={BLACK} />
        <Shape d={taper([20, -40], [32, -34], [39, -20], 7, 7)} tone={JADE} depth={1} />
      </Mirrored>
      <Head mood={mood} />
      <Shape
        d="M-37 2C-46 -56 46 -56 38 -2Q33 -12 30 -23L8 -23L4 -30L0 -23L-24 -22Q-28 -6 -37 2Z"
        tone={BLACK}
        depth={2}
      />
    </Place>
  );
}

interface LionMaskProps extends Pose {
  tone: Tone;
  /** How far the jaw drops. */
  gape: number;
  /** Whoever looks out of the mouth. */
  children?: ReactNode;
}

function LionMask({ tone, gape, children, ...pose }: LionMaskProps): ReactElement {
  return (
    <Place {...pose}>
      <Mirrored>
        <Shape d={puff(56, -34, 14)} tone={WHITE} />
        <Patch d={ellipse(57, -35, 7)} fill={PINK.fill} />
      </Mirrored>
      <Shape d="M-10 -44Q-8 -62 6 -70Q4 -56 12 -44Z" tone={GOLD} depth={2} />
      <Shape d="M-60 22C-72 -72 72 -72 60 22Z" tone={tone} depth={6} />
      <Shape
        d={`M-50 18H50Q48 ${26 + gape} 0 ${26 + gape}Q-48 ${26 + gape} -50 18Z`}
        tone={{ fill: '#5a1230', shade: '#5a1230' }}
      >
        <Patch d={ellipse(0, 24 + gape, 24, 12)} fill={PINK.fill} />
      </Shape>
      {children}
      <Shape
        d={
          beads([-52, 26, -46, 32 + gape, 0, 30 + gape], 8, 7.5) +
          beads([52, 26, 46, 32 + gape, 0, 30 + gape], 8, 7.5)
        }
        tone={WHITE}
        depth={3}
      />
      <Mirrored>
        <Shape d={ellipse(28, -11, 18, 16)} tone={JADE} depth={2} />
        <Shape d={ellipse(27, -11, 12)} tone={WHITE} depth={1} />
        <Patch d={ellipse(25, -10, 7.5)} />
        <Patch d={ellipse(27, -13, 2.4)} fill="#fff" />
        <Shape d={beads([13, -23, 30, -38, 50, -26], 5, 7)} tone={WHITE} depth={2} />
        <Shape d="M26 20L33 33L40 20Z" tone={WHITE} depth={1} />
      </Mirrored>
      <Shape
        d={beads([0, 14, 34, 24, 60, 10], 7, 8) + beads([0, 14, -34, 24, -60, 10], 7, 8)}
        tone={WHITE}
        depth={3}
      />
      <Shape d={ellipse(0, 3, 13, 9)} tone={RED} depth={3} />
      <Shape d={ellipse(0, -39, 7)} tone={STEEL} depth={2} />
    </Place>
  );
}

/** A leg in the costume's fur-banded trousers, ending in a paw. */
function LionLeg({ joints, tone }: { joints: Joints; tone: Tone }): ReactElement {
  const [, , kneeX, kneeY, x, y] = joints;
  return (
    <>
      <Leg joints={joints} tone={tone} width={24} shoe={GOLD} />
      <Place at={[x, y]} turn={(Math.atan2(kneeX - x, y - kneeY) * 180) / Math.PI}>
        <Shape d={beads([-8, -4, 0, -2, 8, -4], 3, 5.5)} tone={WHITE} depth={2} />
      </Place>
    </>
  );
}

export function LionsTail(): ReactElement {
  return (
    <>
      <Sky fill="#a83244" />
      <Patch d={ellipse(-20, 0, 112)} fill="#c4464c" />
      <Patch d="M-150 70H150V100H-150Z" fill="#76203c" />
      <Inked>
        <LionLeg joints={[104, 20, 100, 54, 90, 78]} tone={JADE} />
        <LionLeg joints={[130, 20, 146, 46, 138, 78]} tone={JADE} />
        <LionLeg joints={[-46, 36, -56, 66, -88, 72]} tone={JADE} />
        <LionLeg joints={[-6, 40, 16, 58, 8, 80]} tone={JADE} />
        <Shape d={taper([-76, -20], [-106, -10], [-112, -34], 14, 9)} tone={GOLD} />
        <Shape d={puff(-114, -32, 15)} tone={WHITE} />
        <Shape d="M-92 40C-102 -60 -40 -92 20 -68Q80 -40 156 -60V28Q60 50 -92 40Z" tone={JADE} depth={7}>
          <Line d={scales(-110, -76, 9, 7, 34)} colour="#1aa08c" width={3} />
        </Shape>
        <Shape d="M-84 46C-76 -80 44 -80 52 46Z" tone={{ fill: '#b83048', shade: '#76203c' }} />
        <Shape d="M-48 56Q-46 26 -16 26Q16 26 18 56Q-16 64 -48 56Z" tone={YELLOW} />
        <Shape
          d={
            beads([-88, 42, -74, -48, -16, -48], 13, 8) +
            beads([-16, -48, 40, -48, 54, 36], 13, 8) +
            beads([54, 36, 100, 44, 154, 28], 9, 8)
          }
          tone={WHITE}
          depth={3}
        />
        <Arm joints={[-42, 42, -68, 32, -70, -4]} width={15} sleeve={YELLOW} />
        <Arm joints={[12, 42, 40, 32, 42, -4]} width={15} sleeve={YELLOW} />
        <DancerHead
          at={[-15, 4]}
          turn={-8}
          scale={0.92}
          mood={{ eyes: 'round', brows: 'worried', mouth: 'oh', look: [3, -2] }}
        />
      </Inked>
      <Line d="M-138 -18Q-134 -6 -122 -4M-96 -56Q-88 -54 -86 -48" colour={PAPER.fill} width={3} />
    </>
  );
}

export function LionDancer(): ReactElement {
  return (
    <>
      <Sky fill="#96203e" />
      <Patch d={star(14, -20, 14, 150, 104)} fill="#c4384a" />
      <Hall at={[112, 62]} fill="#6c1838" />
      <Patch d={star(112, 28, 8, 26, 11)} fill={YELLOW.fill} />
      <Line d="M122 -100Q124 -30 112 24" width={2.2} />
      {times(7, (i) => (
        <Place key={i} at={[122 - i * i * 0.22, -62 + i * 13]} turn={i % 2 ? 28 : 152}>
          <Shape d={roundRect(0, -4, 18, 8, 2)} tone={RED} depth={1}>
            <Patch d="M13 -5H18V5H13Z" fill={GOLD.fill} />
          </Shape>
        </Place>
      ))}
      <Inked>
        <Shape d="M-20 -56C-80 -60 -90 0 -156 -6V66Q-90 84 -20 20Z" tone={JADE} depth={7}>
          <Line d={scales(-160, -50, 5, 7, 34)} colour="#1aa08c" width={3} />
        </Shape>
        <Shape d={beads([-154, 66, -90, 84, -30, 26], 12, 8)} tone={WHITE} depth={3} />
        <Place turn={8}>
          <Shape d="M-26 112L-22 72H36L40 112Z" tone={YELLOW} />
          <LionMask at={[6, -38]} scale={0.92} tone={GOLD} gape={14} />
          <Arm joints={[-18, 86, -50, 62, -44, 4]} width={17} sleeve={YELLOW} />
          <Arm joints={[32, 84, 64, 58, 56, 4]} width={17} sleeve={YELLOW} />
          <DancerHead at={[6, 54]} scale={0.82} mood={{ eyes: 'fierce', brows: 'fierce', mouth: 'laugh' }} />
        </Place>
      </Inked>
    </>
  );
}

export function GoldenLion(): ReactElement {
  return (
    <>
      <Sky fill="#c02440" />
      <Rays at={[44, -14]} fill="#dc4040" />
      <Patch d={ellipse(44, -14, 88)} fill="#ff9c48" />
      {[-136, -104, -42, -6, 30, 66, 134].map((x, i) => (
        <Place key={x} at={[x, 76 + (i % 2) * 6]} turn={i % 2 ? 8 : -8}>
          <Patch d={`${ellipse(0, 0, 8)}M-11 30V9H11V30Z`} fill="#62143a" />
          <Line d="M-8 13L-15 4L-14 -8M8 13L15 4L16 -8" colour="#62143a" width={5} />
        </Place>
      ))}
      <Inked>
        {[-76, 104].map((x) => (
          <Place key={x} at={[x, x < 0 ? 66 : 80]}>
            <Shape d="M-7 0H7V44H-7Z" tone={JADE} depth={3} />
            <Shape d={roundRect(-18, -4, 36, 8, 3)} tone={GOLD} depth={2} />
          </Place>
        ))}
        <LionLeg joints={[-70, -6, -92, 18, -120, 14]} tone={GOLD} />
        <LionLeg joints={[-54, 0, -56, 28, -76, 46]} tone={GOLD} />
        <LionLeg joints={[10, 10, 18, 44, -6, 52]} tone={GOLD} />
        <LionLeg joints={[60, 20, 102, 26, 116, 50]} tone={GOLD} />
        <Shape d={taper([-80, -24], [-100, -24], [-102, -42], 14, 9)} tone={GOLD} />
        <Shape d={puff(-102, -44, 13)} tone={WHITE} />
        <Shape d="M-92 0C-98 -56 -56 -50 -34 -50Q-10 -54 20 -72L30 20Q-30 4 -92 0Z" tone={GOLD} depth={6}>
          <Line d={scales(-100, -60, 6, 6, 26)} colour={GOLD.shade} width={2.6} />
        </Shape>
        <Shape d={beads([-92, -2, -50, 22, 10, 12], 10, 7.5)} tone={WHITE} depth={3} />
        <LionMask at={[50, -36]} turn={-10} scale={0.94} tone={YELLOW} gape={54}>
          <DancerHead at={[0, 47]} scale={0.7} mood={{ eyes: 'happy', brows: 'raised', mouth: 'laugh' }} />
        </LionMask>
      </Inked>
      <Patch
        d={glint(-46, -76, 15) + glint(134, -8, 12) + glint(-132, -16, 9) + glint(-16, -86, 8)}
        fill="#fff6c0"
      />
    </>
  );
}
