import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  taper,
  times,
  type Tone,
} from '../../../../../artkit/ink';
import { Expression } from '../../pictures/props/Expression';
import { Cloud, Drop, Flame, WHITE, type Pose } from '../../pictures/props/flourishes';
import { Chilli, Cube, Dumpling, Leaf, Pearl, RiceBlock } from '../../pictures/props/ingredients';
import { polar } from '../../pictures/props/shapes';
import { LittleGhost } from './LittleGhost';
import { Grip, IRON, STEEL, Streak, Wok } from './props';

const OIL: Tone = { fill: '#ffd83c', shade: '#f08c1c' };
const STEW: Tone = { fill: '#e8823a', shade: '#a8482a' };
const ENAMEL: Tone = { fill: '#2cc8a8', shade: '#12808a' };

const WAVE =
  'M-68 10Q-70 -14 -88 -32Q-62 -32 -50 -16Q-62 -48 -50 -74Q-42 -50 -28 -44C-24 -84 14 -116 62 -104C78 -98 72 -84 58 -88Q44 -90 40 -82Q62 -82 78 -68C86 -56 72 -50 64 -58Q48 -68 34 -58C22 -46 28 -22 44 -20Q62 -20 80 -36Q78 -10 64 10Q0 30 -68 10Z';

/** A bad-tempered wok spits at a ghost that came too near. */
export function HotOil(): ReactElement {
  return (
    <Figure>
      <Flame at={[-84, 102]} turn={-34} scale={0.74} />
      <Flame at={[34, 102]} turn={34} scale={[-0.74, 0.74]} />
      <LittleGhost mood="hurt" at={[102, -18]} turn={18} scale={0.78} />
      <Wok
        at={[-22, 26]}
        turn={5}
        inside={OIL.shade}
        face={<Expression eyes="fierce" mouth="yell" at={[2, 39]} scale={[1.3, 1.1]} />}
      >
        <Part d={WAVE} {...OIL} shadeBy={[-8, -4]}>
          <path d={taper([-16, -46], [-6, -84], [34, -96], 2, 8)} fill={WHITE} />
          <Line
            d={ellipse(-36, -4, 8) + ellipse(2, -34, 6) + ellipse(24, -2, 9) + ellipse(-8, 2, 4)}
            colour="#fffbe0"
            width={3.4}
          />
        </Part>
      </Wok>
      <Drop tone={OIL} at={[-116, -42]} turn={-130} scale={1.3} />
      <Drop tone={OIL} at={[-66, -84]} turn={-110} />
      <Drop tone={OIL} at={[92, -88]} turn={14} scale={1.3} />
      <Drop tone={OIL} at={[104, 62]} turn={20} />
    </Figure>
  );
}

const HOOP_TONGUES = 7;

/** Tongues of fire that all lick clockwise, from a hoop of `radius`. */
function fireWheel(radius: number, reach: number): string {
  const at = (tongue: number, out: number): string =>
    polar((tongue * 360) / HOOP_TONGUES, radius + out * reach).join(' ');
  const tongues = times(
    HOOP_TONGUES,
    (i) =>
      `Q${at(i + 0.1, 0.8)} ${at(i + 0.85, 1)}Q${at(i + 0.62, 0.6)} ${at(i + 0.68, 0.3)}L${at(i + 1.05, 0.42)}Q${at(i + 0.92, 0.2)} ${at(i + 1, 0)}`,
  );
  return `M${at(0, 0)}${tongues.join('')}Z`;
}

/** A dumpling is tossed through a hoop of fire, like a circus lion. */
export function WokHei(): ReactElement {
  return (
    <Figure>
      <Place at={[26, -10]} scale={[1.1, 0.92]}>
        {/* The ellipse winds the other way, so it cuts the hole. */}
        <Part d={fireWheel(72, 36) + ellipse(0, 0, 50)} fill="#ff5428">
          <path d={fireWheel(65, 28)} fill="#ff9c24" />
          <path d={fireWheel(58, 18)} fill="#ffe04c" />
          <path d={ellipse(0, 0, 56)} fill="#fff8c4" />
        </Part>
      </Place>
      <Wok at={[6, 52]} turn={-10} scale={[0.98, 0.8]} inside="#ff9c24">
        <Flame at={[-44, 18]} turn={-18} scale={0.62} />
        <Flame at={[46, 18]} turn={24} scale={[-0.66, 0.66]} />
        <Flame at={[0, 22]} scale={[0.8, 0.5]} />
      </Wok>
      <Grip at={[-100, 70]} turn={-10} scale={0.92} />
      <Dumpling at={[26, -18]} turn={-18} scale={0.9}>
        <Expression eyes="squeezed" mouth="grin" at={[0, 6]} />
      </Dumpling>
      <Chilli at={[-110, -58]} turn={-40} scale={0.62} />
      <Leaf at={[-116, 12]} turn={-30} scale={1.2} />
      <Leaf at={[124, 84]} turn={50} scale={1.2} />
    </Figure>
  );
}

function Fishbone(pose: Pose): ReactElement {
  const ribs = [-6, 8, 22].map((x) => taper([x + 4, -12], [x - 4, 0], [x + 4, 12], 4, 4)).join('');
  return (
    <Place {...pose}>
      <Part d={ribs + roundRect(-16, -2.5, 54, 5, 2) + 'M34 0L50 -14L46 0L50 14Z'} fill={WHITE} ink={2.4} />
      <Part d="M-14 -17Q-34 -14 -42 0Q-34 14 -14 17Q-10 0 -14 -17Z" {...STEEL} shadeBy={[0, -5]} ink={2.4}>
        <Line d="M-29 -7l8 8m0 -8l-8 8" width={2.4} />
      </Part>
    </Place>
  );
}

/** Nothing is wasted: the ladle is a catapult, and a ghost mistakes it for table service. */
export function Leftovers(): ReactElement {
  return (
    <>
      <Figure>
        <Place at={[-54, 22]} turn={-5}>
          <Mirrored>
            <Part d={roundRect(62, 20, 30, 15, 7)} {...IRON} shadeBy={[0, -4]} />
          </Mirrored>
          <Part d={ellipse(0, 0, 76, 20)} fill={STEEL.fill}>
            <path d={ellipse(0, 1, 68, 15)} fill={STEW.fill} />
          </Part>
          <Place at={[-6, 8]} turn={8}>
            <Part d={taper([0, 0], [-8, -44], [0, -84], 11, 9)} {...STEEL} shadeBy={[-3, 0]} />
            <Part d="M14 -126C-26 -128 -28 -74 12 -74Z" {...STEEL} shadeBy={[3, -7]} />
            <Part d={ellipse(13, -100, 9, 26)} fill={STEW.fill} ink={2.6} />
          </Place>
          <Fishbone at={[-50, -24]} turn={-118} scale={0.95} />
          <RiceBlock at={[40, -4]} turn={16} scale={0.5} />
          <Cube kind="tofu" at={[10, 2]} turn={-12} scale={0.48} />
          <Pearl at={[-22, 8]} r={11} />
          <Part d="M-76 0C-66 26 66 26 76 0L70 58C62 88 -62 88 -70 58Z" {...ENAMEL} shadeBy={[-16, -5]}>
            <Line d="M-76 2C-66 28 66 28 76 2" colour={STEEL.fill} width={8} />
            <Part
              d="M-62 8L-36 14V26Q-40 34 -45 26V40Q-51 50 -56 40V24Q-62 22 -62 8Z"
              fill={STEW.fill}
              ink={1.6}
            />
            <Expression eyes="fierce" mouth="grin" at={[4, 50]} scale={1.3} />
          </Part>
        </Place>
        <LittleGhost mood="eager" at={[98, 46]} turn={24} scale={0.82} />
        <Place at={[86, -50]} turn={40}>
          <Part
            d="M-62 -8Q-36 -10 -24 -22Q-34 -26 -40 -34Q-18 -32 0 -32C44 -30 44 30 2 30Q-16 30 -34 22Q-24 18 -22 12Q-36 -2 -62 -8Z"
            {...STEW}
            shadeBy={[-3, -6]}
          />
          <Cube kind="tofu" at={[12, -8]} turn={-14} scale={0.46} />
          <Pearl at={[8, 16]} r={9} />
          <Leaf at={[-14, -2]} turn={-80} />
        </Place>
        <Drop tone={STEW} at={[132, -68]} turn={-50} />
        <Drop tone={STEW} at={[2, -84]} turn={-6} scale={1.3} />
        <Cloud at={[-126, -88]} scale={0.42} />
      </Figure>
      <Streak from={[-18, -100]} bend={[6, -110]} to={[32, -104]} />
      <Streak from={[-16, -60]} bend={[4, -66]} to={[24, -56]} />
    </>
  );
}
