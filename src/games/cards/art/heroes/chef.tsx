import type { ReactElement } from 'react';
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
import { Arm } from './parts/body';
import { Head, type HeroHeadProps } from './parts/Head';
import { Flame, Rays, Sky } from './parts/scenery';
import { beads, Inked, puff, Shape, type Pose } from './parts/shapes';
import { BLACK, GOLD, INDIGO, JADE, LEAF, PINK, RED, STEEL, STRAW, WHITE, WOOD, YELLOW } from './parts/tones';

const PERM: Tone = { fill: '#7a3c64', shade: '#4a2248' };

function ChefHead({ mood, children, ...pose }: HeroHeadProps): ReactElement {
  return (
    <Place {...pose}>
      <Shape d={puff(0, -13, 43, 12)} tone={PERM} />
      <Head mood={mood} jaw="plump" browWidth={3.2} />
      <Shape d={beads([-31, -16, 0, -56, 34, -20], 6, 9.5)} tone={PERM} depth={2} />
      <Line d="M-22 -30q2 -7 8 -4M0 -38q5 -4 8 1M22 -32q6 -1 6 5" colour="#b8709c" width={2.2} />
      <Shape d={ellipse(-40, 22, 5.5)} tone={JADE} depth={2} />
      {children}
    </Place>
  );
}

function Bowl(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Shape d="M-29 -10H29Q26 8 12 11V14H-12V11Q-26 8 -29 -10Z" tone={WHITE}>
        <Line d="M-30 -4H30" colour={INDIGO.fill} width={4} />
      </Shape>
    </Place>
  );
}

export function KitchenHand(): ReactElement {
  return (
    <>
      <Sky fill="#d86488" />
      <Patch d={ellipse(0, 0, 104)} fill="#f08ca0" />
      <Patch
        d={beads([-150, 74, -110, 70, -70, 104], 4, 22) + beads([150, 70, 120, 80, 90, 106], 3, 22)}
        fill="#ffd8e0"
      />
      <Line
        d={ellipse(-122, 22, 9) + ellipse(-108, -8, 5) + ellipse(126, 26, 7)}
        colour="#ffe8ec"
        width={2.2}
      />
      <Inked>
        <Arm joints={[-4, 48, 26, 84, 62, 72]} width={21} sleeve={YELLOW} />
        <Shape d="M-90 108Q-90 34 -42 26Q10 32 12 108Z" tone={YELLOW} depth={7}>
          <Shape d="M-62 30L-56 56H-20L-14 30H-8L0 110H-78L-68 30Z" tone={JADE} />
        </Shape>
        <ChefHead
          at={[-42, -14]}
          turn={-10}
          scale={1.1}
          mood={{ eyes: 'wide', brows: 'worried', mouth: 'oh', look: [4, -5] }}
        />
        {[7, 6, 5, 4, 3, 2, 1, 0].map((i) => (
          <Bowl key={i} at={[56 + 9 * Math.sin(i * 0.95), 50 - i * 18]} turn={8 * Math.cos(i * 0.95)} />
        ))}
        <Arm joints={[-76, 56, -46, 94, 26, 68]} width={21} sleeve={YELLOW} grip="open" />
        <Bowl at={[118, -22]} turn={56} scale={0.8} />
      </Inked>
      <Line d="M94 -70Q108 -66 114 -56M100 -54L104 -50M16 -74Q12 -64 16 -54" colour={WHITE.fill} width={3} />
    </>
  );
}

function Prawn(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Shape
        d={`${taper([-9, 4], [0, -16], [11, 4], 12, 5)}M11 3L18 12L6 13Z`}
        tone={{ fill: '#ffb088', shade: '#f0643c' }}
        depth={2}
      />
      <Line d="M-7 -8L-2 -1M4 -9L2 -2" colour={RED.fill} width={2} />
    </Place>
  );
}

export function WokCook(): ReactElement {
  return (
    <>
      <Sky fill="#b83c74" />
      <Patch d={star(-60, 10, 14, 116, 86)} fill="#e8648c" />
      <Place scale={[-1, 1]}>
        <Inked>
          <Flame at={[70, 52]} scale={[1.9, 1.6]} turn={6} />
          <Shape d="M34 108L42 80H106L114 108Z" tone={RED} />
          <Shape
            d={taper([-116, 20], [-118, -4], [-120, -26], 5, 5) + roundRect(-132, -48, 24, 24, 4)}
            tone={STEEL}
            depth={2}
          />
          <Arm joints={[-80, 46, -112, 54, -117, 14]} width={21} sleeve={WHITE} />
          <Shape d="M-100 108Q-100 34 -56 26Q-8 32 -8 108Z" tone={WHITE} depth={7}>
            <Shape d="M-76 30L-72 58H-36L-32 30H-26L-18 110H-90L-82 30Z" tone={JADE} />
          </Shape>
          <Shape d={taper([-12, 72], [8, 64], [26, 56], 9, 8)} tone={WOOD} depth={2} />
          <Place at={[74, 46]} turn={-10}>
            <Shape d="M-56 0C-46 46 46 46 56 0Z" tone={BLACK} depth={7} />
            <Shape d={ellipse(0, 0, 56, 10)} tone={STEEL} depth={3} />
            <Shape d={beads([-30, 0, 0, -8, 32, -2], 6, 8)} tone={YELLOW} depth={2} />
          </Place>
          <Arm joints={[-26, 48, -30, 80, 2, 67]} width={20} sleeve={WHITE} />
          <ChefHead
            at={[-52, -14]}
            turn={6}
            scale={1.05}
            mood={{ eyes: 'fierce', brows: 'fierce', mouth: 'laugh', look: [4, 0] }}
          >
            <Shape d={taper([-39, -18], [0, -44], [39, -22], 9, 9)} tone={RED} depth={2} />
          </ChefHead>
        </Inked>
        <Prawn at={[132, -22]} turn={70} />
        <Prawn at={[84, -54]} turn={10} scale={1.2} />
        <Prawn at={[30, -50]} turn={-40} />
        <Shape
          d="M46 -66Q46 -86 66 -78Q62 -62 46 -66ZM24 -26Q10 -18 18 -4Q32 -10 24 -26Z"
          tone={LEAF}
          depth={2}
        />
      </Place>
    </>
  );
}

function SteamerTower({ tiers, ...pose }: Pose & { tiers: number }): ReactElement {
  return (
    <Place {...pose}>
      {times(tiers, (i) => (
        <Shape key={i} d={roundRect(-28 + (i % 2) * 3, -i * 21, 56, 20, 5)} tone={STRAW} depth={3}>
          <Line d={`M-30 ${6 - i * 21}H34m-24 0v14m-7 0v-14`} colour={STRAW.shade} width={3} />
        </Shape>
      ))}
      {[-12, 14].map((x) => (
        <Place key={x} at={[x, 19 - tiers * 21]}>
          <Shape d="M-12 0C-18 -14 -4 -16 0 -23C4 -16 18 -14 12 0Z" tone={WHITE} depth={2}>
            <Patch d={ellipse(0, -21, 10)} fill={PINK.fill} />
          </Shape>
        </Place>
      ))}
    </Place>
  );
}

export function BanquetMaster(): ReactElement {
  return (
    <>
      <Sky fill="#d03c7c" />
      <Rays at={[0, 0]} fill="#e85c8c" />
      <Patch d={ellipse(0, -10, 74)} fill="#ffd890" />
      <Mirrored>
        <Patch d={beads([112, -40, 150, -60, 116, -96], 4, 19)} fill="#ffe4ec" />
      </Mirrored>
      <Inked>
        <SteamerTower at={[-118, 70]} tiers={5} turn={-3} />
        <SteamerTower at={[122, 70]} tiers={4} turn={4} />
        <Shape d={taper([62, 92], [70, 20], [76, -50], 8, 8)} tone={GOLD} depth={2} />
        <Place at={[78, -62]} turn={8}>
          <Shape d={ellipse(0, 0, 25, 27)} tone={GOLD} />
          <Shape d={ellipse(0, 0, 17, 19)} tone={{ fill: GOLD.shade, shade: YELLOW.fill }} depth={6} />
        </Place>
        <Arm joints={[26, 42, 54, 56, 70, 18]} width={22} sleeve={RED} cuff={GOLD} />
        <Arm joints={[-36, 42, -74, 58, -44, 76]} width={22} sleeve={RED} cuff={GOLD} />
        <Shape d="M-50 100Q-54 30 -6 24Q42 30 42 100Z" tone={RED} depth={7}>
          <Shape d="M-26 30L-22 52H14L18 30H24L30 100H-38L-32 30Z" tone={JADE} />
          <Shape d={puff(-4, 66, 9)} tone={GOLD} depth={2} />
        </Shape>
        <ChefHead
          at={[-6, -4]}
          turn={-5}
          scale={0.98}
          mood={{ eyes: 'happy', brows: 'raised', mouth: 'laugh' }}
        >
          <Shape
            d="M-24 -38L-27 -60C-48 -68 -34 -92 -16 -83C-8 -98 12 -98 18 -83C38 -92 50 -68 29 -60L26 -38Z"
            tone={WHITE}
          />
          <Shape d={roundRect(-27, -48, 56, 12, 4)} tone={GOLD} depth={2} />
        </ChefHead>
        <Shape d="M-156 92Q0 74 156 92V108H-156Z" tone={RED} />
      </Inked>
      <Patch d={glint(58, -82, 13) + glint(-66, -60, 11)} fill="#fff" />
    </>
  );
}
