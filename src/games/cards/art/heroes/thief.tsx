import type { ReactElement } from 'react';
import { ellipse, Line, Mirrored, Patch, Place, taper, type Point, type Tone } from '../../../../artkit/ink';
import { glint } from '../strokes';
import { Arm, Leg } from './parts/body';
import { Head, type HeroHeadProps } from './parts/Head';
import { Hall, Rays, Sky } from './parts/scenery';
import { beads, Inked, Shape, type Pose } from './parts/shapes';
import { BLACK, BLUE, GOLD, LEAF, PAPER, PINK, RED, STRAW, TAN, WHITE, WOOD, YELLOW } from './parts/tones';

const PLUM: Tone = { fill: '#6a4a9c', shade: '#3e2a6c' };

function ThiefHead({ mood, children, ...pose }: HeroHeadProps): ReactElement {
  return (
    <Place {...pose}>
      <Shape d="M-72 -4Q-88 -18 -98 -6Q-86 6 -72 -4Z" tone={BLACK} depth={2} />
      <Shape d={beads([-34, -12, -52, 8, -70, -4], 4, 7.5)} tone={BLACK} depth={2} />
      <Head mood={mood} jaw="pointed">
        <Patch d="M-38 -11Q0 -8 40 -13V10Q22 17 4 8Q-16 17 -38 9Z" fill="#8860c0" />
        <Patch d={ellipse(22, 25, 1.8)} />
      </Head>
      <Shape d="M-36 4C-50 -58 50 -56 39 -6Q32 -20 22 -29Q4 -14 -28 -14Z" tone={BLACK} depth={2}>
        <Line d="M14 -38Q2 -26 -18 -23" colour={WHITE.fill} width={4} />
      </Shape>
      {children}
    </Place>
  );
}

function Coin(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Shape d={ellipse(0, 0, 10)} tone={{ fill: YELLOW.fill, shade: GOLD.shade }} depth={2} />
      <Patch d="M-3 -3H3V3H-3Z" fill={WOOD.shade} />
    </Place>
  );
}

export function Pickpocket(): ReactElement {
  return (
    <>
      <Sky fill="#1c8488" />
      <Patch d={ellipse(-24, 6, 98)} fill="#38aca4" />
      <Inked>
        <Shape d="M156 4H104C74 30 72 76 88 108H156Z" tone={BLUE} depth={6}>
          <Shape d="M70 56Q110 72 160 62V78Q110 88 70 72Z" tone={GOLD} />
        </Shape>
        <Place at={[116, -14]} turn={14} scale={[-0.8, 0.8]}>
          <Head jaw="plump" mood={{ eyes: 'calm', brows: 'raised', mouth: 'oh' }} />
          <Shape d="M-34 -24C-32 -58 34 -58 35 -24Q0 -32 -34 -24Z" tone={RED} />
          <Patch d={taper([1, 16], [-14, 14], [-18, 30], 5, 1) + taper([9, 16], [24, 14], [28, 30], 5, 1)} />
        </Place>
        <Line d="M82 62Q88 16 54 12" colour={YELLOW.fill} width={3} />
        <Line d="M62 -38h9l-9 10h9M46 -62h13l-13 14h13" colour={WHITE.fill} width={3} />
        <Shape d="M44 20L38 8H64L58 20C84 40 74 62 51 62C28 62 20 40 44 20Z" tone={RED} />
        <Coin at={[51, 43]} />
        <Arm joints={[-26, 52, 12, 40, 44, 2]} width={16} sleeve={PLUM} cuff={PAPER} />
        <Shape d="M-104 108Q-100 40 -56 30Q-14 36 -20 108Z" tone={PLUM} depth={7}>
          <Shape d="M-94 76L-76 72L-72 90L-90 94Z" tone={STRAW} depth={1} />
        </Shape>
        <Shape d="M-78 26Q-50 40 -20 28Q-24 54 -54 52L-84 64L-76 46Z" tone={PINK} />
        <ThiefHead
          at={[-44, -14]}
          turn={8}
          scale={1.12}
          mood={{ eyes: 'sly', brows: 'raised', mouth: 'tongue', look: [4, 0] }}
        />
        <Arm joints={[-78, 66, -50, 92, -16, 76]} width={16} sleeve={PLUM} cuff={PAPER} />
        <Coin at={[-6, 62]} />
      </Inked>
      <Patch d={glint(18, 72, 9)} fill={YELLOW.fill} />
    </>
  );
}

export function RooftopThief(): ReactElement {
  return (
    <>
      <Sky fill="#12586c" />
      <Patch d={ellipse(4, -10, 104)} fill="#1c8488" />
      <Patch d={ellipse(4, -10, 86)} fill="#fff3c4" />
      <Patch d={ellipse(62, -44, 11) + ellipse(70, -16, 6) + ellipse(-10, 56, 9)} fill="#ecdc9c" />
      <Mirrored>
        <Shape d="M156 76H92L86 82Q66 98 40 92L46 106H156Z" tone={{ fill: '#d0603c', shade: '#8a3438' }}>
          <Line d="M96 78L80 104M114 78L104 104M132 78L128 104" colour="#8a3438" width={4} />
        </Shape>
        <Shape d="M156 70Q104 74 74 56Q80 80 108 80H156Z" tone={STRAW} depth={3} />
      </Mirrored>
      <Patch d="M108 72Q102 56 110 48L108 30L116 36H122L130 30L128 48Q136 58 130 72Z" fill="#0e2c44" />
      <Patch d={ellipse(114, 42, 2.6) + ellipse(123, 42, 2.6)} fill={YELLOW.fill} />
      <Inked>
        <Shape
          d="M4 0Q-50 30 -84 4Q-106 -8 -134 6L-122 10L-130 22Q-104 8 -84 20Q-44 40 4 12Z"
          tone={PINK}
          depth={3}
        />
        <Shape d="M-10 -14C-20 -76 -84 -66 -78 -26C-74 2 -36 6 -10 -14Z" tone={LEAF} depth={6}>
          <Line d="M-62 -36q8 -14 16 -2q-2 8 -8 4M-46 -14q10 4 14 -8" colour={WHITE.fill} width={3} />
        </Shape>
        <Leg joints={[-14, 34, -42, 52, -76, 44]} tone={PLUM} width={20} />
        <Leg joints={[-4, 36, 32, 32, 42, 60]} tone={PLUM} width={20} />
        <Arm joints={[22, 6, 56, 14, 88, -4]} width={15} sleeve={PLUM} cuff={PAPER} grip="open" />
        <Shape d="M-26 36Q-18 0 6 -8L34 6Q22 26 6 46Z" tone={PLUM}>
          <Line d="M-26 26L14 40" colour={PINK.fill} width={7} />
        </Shape>
        <Shape d={taper([0, -4], [16, 12], [38, 2], 12, 10)} tone={PINK} depth={2} />
        <ThiefHead
          at={[24, -32]}
          turn={14}
          scale={0.88}
          mood={{ eyes: 'sly', brows: 'fierce', mouth: 'grin', look: [3, 0] }}
        />
        <Arm joints={[-2, 10, -26, 16, -18, -12]} width={14} sleeve={PLUM} cuff={PAPER} />
      </Inked>
      <Coin at={[-100, -28]} scale={0.75} turn={20} />
    </>
  );
}

const SCATTERED_COINS: readonly Point[] = [
  [64, -66],
  [92, -50],
  [126, -28],
  [104, 14],
  [132, 26],
  [74, 44],
  [-118, -24],
  [-90, -42],
];

export function GallantOutlaw(): ReactElement {
  return (
    <>
      <Sky fill="#148890" />
      <Rays at={[-10, -10]} fill="#28a8a4" />
      <Patch d={ellipse(-10, -14, 76)} fill="#c8f8d4" />
      <Hall at={[104, 88]} fill="#0e586c" />
      <Inked>
        <Shape
          d="M-30 16Q-100 -10 -152 26Q-128 34 -134 62Q-112 64 -112 104H60Q56 50 10 16Z"
          tone={PINK}
          depth={9}
        >
          <Line d="M-152 26Q-128 34 -134 62Q-112 64 -112 104" colour={GOLD.fill} width={11} />
          <Line d="M-50 24Q-90 24 -112 42" colour={PINK.shade} width={4} />
        </Shape>
        <Arm joints={[12, 36, 52, 22, 76, -12]} width={19} sleeve={PLUM} cuff={GOLD} grip="open" />
        <Shape d="M-42 108L-46 32Q-12 12 20 30L18 108Z" tone={PLUM} depth={7}>
          <Line d="M-28 28L-8 58M10 26L-22 80" colour={GOLD.fill} width={5} />
          <Shape d="M-50 80H24V94H-50Z" tone={GOLD} />
        </Shape>
        <Shape d={beads([-88, 54, -70, 38, -52, 54], 4, 8)} tone={YELLOW} depth={2} />
        <Shape d="M-98 54H-42L-50 64C-28 104 -112 104 -90 64Z" tone={RED} />
        <Arm joints={[-42, 40, -36, 74, -66, 80]} width={18} sleeve={PLUM} cuff={GOLD} />
        <ThiefHead
          at={[-14, -14]}
          turn={-8}
          mood={{ eyes: 'round', brows: 'raised', mouth: 'laugh', wink: true }}
        >
          <Shape d="M-14 -52Q-30 -88 -66 -62Q-40 -64 -26 -44Z" tone={PINK} depth={2} />
          <Shape d="M-62 -22Q-34 -36 -24 -56Q0 -68 26 -56Q36 -38 64 -30Q4 -22 -62 -22Z" tone={PLUM}>
            <Line d="M-36 -38Q0 -36 38 -42" colour={GOLD.fill} width={6} />
          </Shape>
        </ThiefHead>
        <Arm joints={[96, 120, 94, 104, 90, 80]} width={14} grip="open" />
        <Arm joints={[122, 120, 126, 100, 128, 72]} width={14} skin={TAN} grip="open" />
      </Inked>
      {SCATTERED_COINS.map((at, i) => (
        <Coin key={at.join()} at={at} turn={i * 37} scale={[i % 3 ? 1.1 : 0.7, 1.1]} />
      ))}
      <Patch d={glint(106, -18, 10) + glint(44, -84, 9) + glint(108, 46, 8)} fill="#fff" />
    </>
  );
}
