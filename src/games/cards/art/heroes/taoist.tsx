import type { ReactElement } from 'react';
import { ellipse, Lettering, Line, Mirrored, Patch, Place, taper, type Tone } from '../../../../artkit/ink';
import { Arm, Hand } from './parts/body';
import { Head, type HeroHeadProps } from './parts/Head';
import { Cloud, Rays, Sky } from './parts/scenery';
import { Inked, Shape, type Pose } from './parts/shapes';
import { BLACK, BLUE, GOLD, JADE, PAPER, RED, STRAW, WHITE, WOOD, YELLOW } from './parts/tones';

/** His spectacles and topknot last him from boyhood to old age. */
function TaoistHead({
  mood,
  hair = BLACK,
  children,
  ...pose
}: HeroHeadProps & { hair?: Tone }): ReactElement {
  return (
    <Place {...pose}>
      <Shape d={ellipse(0, -49, 13, 12)} tone={hair} />
      <Shape d={taper([-24, -46], [0, -49], [24, -53], 6, 3)} tone={JADE} depth={1} />
      <Head mood={mood} />
      <Shape d="M-36 2C-46 -54 44 -54 37 -6Q30 -28 3 -29Q-26 -28 -30 0Z" tone={hair} depth={2} />
      <Line d={`${ellipse(-11, 1, 13)}${ellipse(19, 1, 13)}M-24 0L-35 -1`} colour="#9a3a20" width={3} />
      {children}
    </Place>
  );
}

function Talisman(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Shape d="M-11 -23H11Q9 0 12 24L0 21L-10 24Q-13 0 -11 -23Z" tone={YELLOW} depth={2} />
      <Lettering text="平安" size={16} vertical fill={RED.shade} bold={0.8} />
    </Place>
  );
}

export function TalismanPupil(): ReactElement {
  return (
    <>
      <Sky fill="#6e4aa8" />
      <Patch d={ellipse(-6, -6, 92)} fill="#8c68c8" />
      <Line d="M-150 -46Q-110 -28 -60 -44" colour="#402a74" width={2.2} />
      <Talisman at={[-104, -12]} turn={6} scale={1.1} />
      <Inked>
        <Shape d="M-54 84Q-54 30 -14 26Q30 28 32 84Z" tone={BLUE} depth={7}>
          <Line d="M-32 30L-8 58M8 30L-24 76" colour={PAPER.fill} width={7} />
        </Shape>
        <Shape d="M-156 76H156V106H-156Z" tone={WOOD} />
        <Shape d="M-10 72H108L122 94H-22Z" tone={YELLOW} depth={2} />
        <Line d="M4 86Q14 74 18 84T34 82T48 86Q70 92 58 80T86 82" colour={RED.fill} width={4} />
        <Shape d={taper([70, -46], [76, 0], [82, 44], 8, 10)} tone={STRAW} depth={2} />
        <Shape d="M75 42H89Q102 62 86 82Q68 64 75 42Z" tone={WHITE} depth={2}>
          <Patch d="M68 62L80 56L86 62L100 54V84H68Z" fill={RED.fill} />
        </Shape>
        <Arm joints={[18, 46, 50, 54, 76, 16]} width={22} sleeve={BLUE} cuff={PAPER} />
        <Arm joints={[-44, 48, -72, 72, -34, 78]} width={22} sleeve={BLUE} cuff={PAPER} grip="open" />
        <TaoistHead
          at={[-10, -14]}
          turn={9}
          scale={1.15}
          mood={{ eyes: 'round', brows: 'raised', mouth: 'tongue', look: [2, -3] }}
        >
          <Patch d={ellipse(-20, 21, 5, 3) + ellipse(-12, 26, 2)} fill={RED.fill} />
          <Talisman at={[25, -30]} turn={-22} scale={0.72} />
        </TaoistHead>
        <Shape d="M-132 70H-96Q-98 88 -114 88Q-130 88 -132 70Z" tone={WHITE} />
        <Shape d={ellipse(-114, 70, 18, 5)} tone={RED} depth={1} />
      </Inked>
    </>
  );
}

export function TaoistPriest(): ReactElement {
  return (
    <>
      <Sky fill="#4e3090" />
      <Patch d={ellipse(0, 0, 118)} fill="#6a46b0" />
      <Patch d="M0 -100A100 100 0 0 1 0 100A50 50 0 0 1 0 0A50 50 0 0 0 0 -100Z" fill="#9470d8" />
      <Line
        d="M-124 -38Q-134 -20 -128 -2M-136 -42Q-146 -20 -140 2M-62 -44Q-54 -36 -54 -24"
        colour={YELLOW.fill}
        width={3}
      />
      <Inked>
        <Mirrored>
          <Shape d="M20 30L80 24Q98 70 78 106L30 90Z" tone={RED} depth={7}>
            <Line d="M77 22Q95 70 75 106" colour={GOLD.fill} width={12} />
          </Shape>
        </Mirrored>
        <Shape d="M-48 108Q-46 30 -20 24H20Q46 30 48 108Z" tone={RED} depth={7}>
          <Line d="M-22 26L-14 108M22 26L14 108" colour={GOLD.fill} width={10} />
          <Patch d="M-16 26H16L9 108H-9Z" fill={BLACK.shade} />
        </Shape>
        <Place at={[-90, 22]} turn={-12}>
          <Shape d={ellipse(4, -60, 6)} tone={RED} depth={2} />
          <Shape d="M-3 16V-18Q-17 -20 -17 -42Q-18 -52 -25 -57H25Q18 -52 17 -42Q17 -20 3 -18V16Z" tone={GOLD}>
            <Line d="M-20 -47H20M-16 -31H16" colour={GOLD.shade} width={3} />
          </Shape>
          <Hand turn={180} scale={[1.15, -1.15]} />
        </Place>
        {[-28, 6, 40].map((turn) => (
          <Place key={turn} at={[90, 26]} turn={turn}>
            <Talisman at={[0, -40]} scale={1.15} />
          </Place>
        ))}
        <Hand at={[88, 22]} turn={-60} scale={1.2} />
        <TaoistHead
          at={[-3, -12]}
          turn={-5}
          scale={1.05}
          mood={{ eyes: 'fierce', brows: 'fierce', mouth: 'shout' }}
        >
          <Shape d="M-36 -22L-30 -52L0 -66L32 -52L37 -24Q0 -34 -36 -22Z" tone={BLACK} />
          <Shape d={ellipse(2, -44, 9)} tone={JADE} depth={2} />
          <Patch
            d={
              taper([2, 16], [-16, 14], [-18, 40], 6, 1) +
              taper([8, 16], [26, 14], [27, 40], 6, 1) +
              taper([4, 41], [6, 48], [3, 58], 9, 1)
            }
          />
        </TaoistHead>
      </Inked>
    </>
  );
}

/** Clockwise from the top in the Earlier Heaven order. 1 is a whole line, and the innermost comes first. */
const TRIGRAMS = ['111', '011', '010', '001', '000', '100', '101', '110'];

function TrigramRing(): ReactElement {
  return (
    <>
      <Patch d={ellipse(0, 0, 101)} fill={GOLD.fill} />
      <Patch d={ellipse(0, 0, 97)} fill="#38207a" />
      <Patch d={ellipse(0, 0, 68)} fill={GOLD.fill} />
      <Patch d={ellipse(0, 0, 63)} fill="#fff0b8" />
      {TRIGRAMS.map((lines, i) => (
        <Place key={lines} turn={i * 45}>
          <Patch
            d={Array.from(
              lines,
              (line, row) =>
                `M-16 ${-77 - row * 8}${line === '1' ? 'h32v5h-32Z' : 'h13v5h-13Zm19 0h13v5h-13Z'}`,
            ).join('')}
            fill={YELLOW.fill}
          />
        </Place>
      ))}
    </>
  );
}

export function CelestialMaster(): ReactElement {
  return (
    <>
      <Sky fill="#5c34ac" />
      <Rays at={[0, 0]} fill="#784cc8" count={10} />
      <TrigramRing />
      <Mirrored>
        <Patch d="M104 8L112 -24L120 -16L140 -56L130 -2L121 -10Z" fill={YELLOW.fill} />
      </Mirrored>
      <Inked>
        <Mirrored>
          <Shape d="M14 14Q50 36 88 30Q100 60 78 84L20 76Z" tone={GOLD} depth={7}>
            <Line d="M86 28Q98 60 76 84" colour={JADE.fill} width={13} />
          </Shape>
          <Hand at={[99, 27]} turn={-50} grip="open" />
        </Mirrored>
        <Shape d="M-54 90Q-44 20 -16 14H16Q44 20 54 90Z" tone={GOLD} depth={7}>
          <Line d="M-22 18L-26 90M22 18L26 90" colour={RED.fill} width={10} />
        </Shape>
        <TaoistHead
          at={[-3, -12]}
          scale={0.84}
          hair={WHITE}
          mood={{ eyes: 'calm', brows: 'raised', mouth: 'smirk' }}
        >
          <Shape d="M-28 22Q4 40 34 20Q36 66 12 80Q4 88 10 100Q-30 76 -28 22Z" tone={WHITE} />
          <Place at={[4, 0]}>
            <Mirrored>
              <Shape
                d={taper([4, 18], [22, 16], [34, 36], 8, 2) + taper([9, -16], [22, -24], [33, -12], 7, 3)}
                tone={WHITE}
                depth={1}
              />
            </Mirrored>
          </Place>
          <Shape
            d="M-14 -38Q-28 -46 -25 -62Q-14 -62 -9 -54Q-8 -66 1 -73Q10 -66 11 -54Q16 -62 27 -62Q30 -46 16 -38Z"
            tone={GOLD}
            depth={2}
          />
          <Patch d={ellipse(1, -48, 5)} fill={RED.fill} />
        </TaoistHead>
        <Mirrored>
          <Cloud at={[112, 84]} scale={0.85} tone={{ fill: '#ffd8f0', shade: '#c890e0' }} />
          <Cloud at={[40, 92]} />
        </Mirrored>
      </Inked>
    </>
  );
}
