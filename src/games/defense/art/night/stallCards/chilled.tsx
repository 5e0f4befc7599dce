import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Part,
  Place,
  roundRect,
  taper,
  times,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { Expression } from '../../pictures/props/Expression';
import { Drop, Flash, Twinkle, WHITE, type Pose } from '../../pictures/props/flourishes';
import { Leaf } from '../../pictures/props/ingredients';
import { polar } from '../../pictures/props/shapes';
import { Bowl } from '../../pictures/props/tableware';
import { LittleGhost } from './LittleGhost';
import { STEEL, Streak, Tremble } from './props';

const SNOW: Tone = { fill: WHITE, shade: '#b4dcfa' };
const ICE: Tone = { fill: '#8fe6ff', shade: '#3fa4ee' };
const MANGO: Tone = { fill: '#ffb422', shade: '#f0741c' };
const JELLY: Tone = { fill: '#ffd640', shade: '#e8961c' };

function Dice({ tone, ...pose }: Pose & { tone: Tone }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={roundRect(-14, -13, 28, 26, 6)} {...tone} shadeBy={[-5, -6]} ink={2.4}>
        <path d={taper([-9, 0], [-10, -9], [2, -8], 2, 4)} fill="#fff8d0" />
      </Part>
    </Place>
  );
}

function Snowflake(pose: Pose): ReactElement {
  const arm = 'M0 0V-20M-6 -17L0 -11L6 -17';
  return (
    <Place {...pose}>
      <Part d={ellipse(0, 0, 23)} fill={ICE.shade}>
        {times(6, (i) => (
          <Place key={i} turn={i * 60} scale={0.9}>
            <Line d={arm} colour={WHITE} width={3.6} />
          </Place>
        ))}
      </Part>
    </Place>
  );
}

const MOUNTAIN =
  'M-76 62Q-88 40 -70 28Q-76 6 -56 -4Q-60 -28 -40 -36Q-38 -62 -18 -68Q0 -88 18 -68Q38 -62 40 -36Q60 -28 56 -4Q76 6 70 28Q88 40 76 62Z';
const SYRUP =
  'M-60 -90H60V-22Q50 -4 40 -20Q34 -30 28 -18Q20 -6 12 -22Q4 -32 -4 -22Q-14 -8 -22 -24Q-30 -32 -34 -16Q-42 4 -50 -14H-60Z';
const MANGO_PIECES: Pose[] = [
  { at: [-62, 40], turn: -20 },
  { at: [62, 40], turn: 24 },
  { at: [-34, 52], turn: 12 },
  { at: [34, 52], turn: -10 },
  { at: [-17, -66], turn: -22 },
  { at: [17, -66], turn: 18 },
  { at: [0, -84], turn: 6 },
];

/** A mountain of mango ice, very pleased with what it has done to a ghost. */
export function ShavedIce(): ReactElement {
  return (
    <>
      <Figure>
        <Bowl glaze="blue" at={[-52, 45]} scale={[1.6, 1.25]}>
          {/* Undoes the bowl's stretch, so that the mango stays square. */}
          <Place at={[0, -34]} scale={[1 / 1.6, 1 / 1.25]}>
            <Part d={MOUNTAIN} {...SNOW} shadeBy={[-14, 0]}>
              <path d={SYRUP} fill={MANGO.fill} />
              <Line d="M-58 14l7 -6M-48 2l5 -4M50 12l7 5" colour={ICE.shade} width={2.4} />
              <Expression eyes="happy" mouth="grin" at={[0, 10]} scale={1.3} />
            </Part>
            {MANGO_PIECES.map((pose, i) => (
              <Dice key={i} tone={MANGO} {...pose} />
            ))}
            <Leaf at={[20, -88]} turn={40} />
          </Place>
        </Bowl>
        <LittleGhost mood="freezing" at={[88, 42]} turn={5} scale={0.95} />
        <Snowflake at={[52, -72]} turn={12} />
        <Snowflake at={[116, -54]} turn={-10} scale={0.66} />
        <Twinkle fill={WHITE} at={[-126, -58]} />
      </Figure>
      <Tremble at={[136, 26]} turn={-8} />
    </>
  );
}

const SHARDS: Pose[] = [
  { at: [-120, -36], turn: -56, scale: 1.15 },
  { at: [-72, -80], turn: -24 },
  { at: [114, 6], turn: 72, scale: 1.2 },
  { at: [120, 74], turn: 120, scale: 0.9 },
];

/** A pick splits a block of ice, to the dismay of the ghost inside. */
export function IcePick(): ReactElement {
  return (
    <Figure>
      <Place at={[-42, 38]} turn={-8}>
        <Part
          d="M-68 -40L-44 -66H44L32 -40L52 -16L38 8L56 32L44 62H-60Q-68 62 -68 54Z"
          {...ICE}
          shadeBy={[-8, -8]}
          ink={4}
        >
          <path d="M-70 -40L-44 -68H48L32 -40Z" fill="#e4fbff" />
          <LittleGhost mood="startled" at={[-10, 12]} scale={0.82} />
          <path d="M-70 -8L-36 -40H-20L-70 10ZM4 64L52 14V30L20 64Z" fill={WHITE} opacity={0.6} />
        </Part>
      </Place>
      <Place at={[-22, 38]} turn={9}>
        <Part d="M48 -62H92V34L70 54H44L56 28L38 4L52 -18L36 -40Z" {...ICE} shadeBy={[-22, 0]} ink={4}>
          <path d="M36 -40L48 -64H94L70 -40Z" fill="#e4fbff" />
          <Line d="M52 -18L68 -8L64 8L80 20" colour={WHITE} width={3} />
        </Part>
      </Place>
      <Flash at={[8, -14]} radius={48} tone={{ fill: '#d6fcff', shade: LIGHTS.cold }} />
      <Place at={[6, -6]} turn={54}>
        <Part d="M0 4L-8 -40V-80H8V-40Z" {...STEEL} shadeBy={[-6, 0]} />
        <Part
          d="M-13 -84C-13 -100 -24 -112 -21 -130C-18 -150 18 -150 21 -130C24 -112 13 -100 13 -84Z"
          {...TONES.lantern}
          shadeBy={[-8, 0]}
        >
          <path d={taper([-10, -132], [-13, -120], [-7, -102], 6, 2)} fill="#ffd9c4" />
        </Part>
        <Part d={roundRect(-17, -88, 34, 14, 4)} {...TONES.gold} shadeBy={[-7, 0]} />
      </Place>
      {SHARDS.map((pose, i) => (
        <Place key={i} {...pose}>
          <Part d="M0 -22L12 4L2 16L-11 6Z" fill="#e4fbff" shade={ICE.shade} shadeBy={[-7, 0]} />
        </Place>
      ))}
    </Figure>
  );
}

function Lime(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={ellipse(0, 0, 38)} fill="#35b04a">
        <path d={ellipse(0, 0, 32)} fill="#f4ffd0" />
        <path d={ellipse(0, 0, 28)} fill="#a8ec4c" />
        <Line
          d={times(8, (i) => `M0 0L${polar(i * 45, 30).join(' ')}`).join('')}
          colour="#f4ffd0"
          width={3.6}
        />
      </Part>
    </Place>
  );
}

const SLICK =
  'M-142 86C-146 66 -100 62 -60 62H70C110 56 150 66 142 82C136 94 112 90 100 96C80 110 30 100 0 104C-40 110 -70 104 -88 98C-110 96 -138 100 -142 86Z';
const WOBBLE =
  'M-130 74C-136 50 -116 36 -120 10C-124 -22 -96 -32 -70 -32C-40 -32 -18 -24 -18 2C-18 30 0 40 4 72Q0 90 -24 86Q-42 98 -62 90Q-86 98 -102 86Q-126 90 -130 74Z';

/** A ghost has no feet, and loses them anyway. */
export function Aiyu(): ReactElement {
  return (
    <>
      <Figure>
        <Part d={SLICK} {...JELLY} shadeBy={[0, -7]}>
          <path d={taper([18, 84], [60, 92], [104, 78], 2, 7)} fill={WHITE} />
        </Part>
        <Lime at={[-92, -52]} turn={10} scale={1.08} />
        <Part d={WOBBLE} fill="#ffb428" shade="#e07818" shadeBy={[-9, -7]} ink={2.4}>
          {/* Light gathers low in a jelly, which is what makes it look clear. */}
          <path d={ellipse(-66, 54, 52, 30)} fill={JELLY.fill} />
          <path d={taper([-108, 72], [-66, 90], [-22, 72], 3, 7)} fill="#fff4a8" />
          <path d={ellipse(-70, -14, 43, 14)} fill="#ffe878" />
          <path d={taper([-112, 44], [-104, 26], [-107, 6], 3, 9) + ellipse(-86, -17, 13, 5)} fill={WHITE} />
          <Line d={ellipse(-32, 12, 4) + ellipse(-20, 54, 3)} colour="#fff4a8" width={2} />
          <Expression eyes="happy" mouth="grin" at={[-62, 34]} turn={-4} scale={1.35} />
        </Part>
        <Dice tone={JELLY} at={[120, 62]} turn={18} />
        <Dice tone={JELLY} at={[14, -2]} turn={-28} scale={0.8} />
        <LittleGhost mood="startled" at={[82, -22]} turn={58} scale={1.02} />
        <Drop tone={JELLY} at={[26, 42]} turn={-140} scale={1.1} />
      </Figure>
      <Streak from={[6, -46]} bend={[14, -88]} to={[56, -98]} />
      <Streak from={[92, 58]} bend={[70, 76]} to={[46, 62]} />
      <Tremble at={[-134, 14]} turn={4} scale={[-0.9, 0.9]} />
    </>
  );
}
