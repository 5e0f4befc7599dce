import type { ReactElement } from 'react';
import { ellipse, Figure, Part, Place, roundRect, taper, TONES, type Tone } from '../../../../../tools/ink';
import { Expression } from '../../pictures/props/Expression';
import { Cloud, Drop, Flame, Line, Mirrored, WHITE, type Pose } from '../../pictures/props/flourishes';
import { Chilli, Cube, Dumpling, Leaf, Pearl, RiceBlock } from '../../pictures/props/ingredients';
import { polar, splash, times } from '../../pictures/props/shapes';
import { LittleGhost } from './LittleGhost';
import { Grip, IRON, STEEL, Streak, Wok } from './props';

const OIL: Tone = { fill: '#ffd83c', shade: '#f08c1c' };
const STEW: Tone = { fill: '#e8823a', shade: '#a8482a' };
const ENAMEL: Tone = { fill: '#2cc8a8', shade: '#12808a' };

const SPOUT =
  'M-62 10Q-54 -14 -72 -36C-86 -54 -62 -66 -54 -46Q-46 -24 -36 -28Q-28 -40 -36 -76C-40 -102 -8 -102 -10 -76Q-12 -44 0 -42Q14 -46 28 -88C38 -114 66 -98 50 -78Q30 -52 36 -38Q50 -36 76 -62C96 -78 108 -50 86 -44Q56 -30 60 10Q0 30 -62 10Z';

/** A bad-tempered wok spits at a ghost that came too near. */
export function HotOil(): ReactElement {
  return (
    <Figure>
      <Flame at={[-84, 102]} turn={-34} scale={0.74} />
      <Flame at={[34, 102]} turn={34} scale={[-0.74, 0.74]} />
      <LittleGhost mood="hurt" at={[102, -44]} turn={18} scale={0.78} />
      <Wok
        at={[-22, 26]}
        turn={5}
        inside={OIL.shade}
        face={<Expression eyes="fierce" mouth="yell" at={[2, 39]} scale={[1.3, 1.1]} />}
      >
        <Place at={[-6, 0]} scale={[0.92, 1.08]}>
          <Part d={SPOUT} {...OIL} shadeBy={[-7, -3]}>
            <path
              d={ellipse(-27, -84, 4, 6) + ellipse(40, -90, 4, 5) + ellipse(-68, -49, 3, 4)}
              fill={WHITE}
            />
            <Line
              d={ellipse(-32, -4, 8) + ellipse(4, -20, 6) + ellipse(28, 0, 9) + ellipse(-6, 6, 4)}
              colour="#fffbe0"
              width={3.4}
            />
          </Part>
        </Place>
      </Wok>
      <Drop tone={OIL} at={[-112, -52]} turn={-130} scale={1.3} />
      <Drop tone={OIL} at={[-80, -90]} turn={-110} />
      <Drop tone={OIL} at={[96, 34]} turn={-10} scale={1.3} />
      <Drop tone={OIL} at={[124, 62]} turn={20} />
    </Figure>
  );
}

const RING_FLAMES = 11;

/** A dumpling is tossed through a hoop of fire, like a circus lion. */
export function WokHei(): ReactElement {
  return (
    <Figure>
      <Place at={[30, -10]} scale={[1.14, 0.94]}>
        {times(RING_FLAMES, (i) => {
          const angle = (i * 360) / RING_FLAMES;
          return <Flame key={i} at={polar(angle, 60)} turn={angle + 122} scale={i % 2 ? 0.56 : 0.64} />;
        })}
        <Part d={ellipse(0, 0, 70)} fill="#ffd83c" ink={0}>
          <path d={ellipse(0, 0, 63)} fill="#fff8c4" />
          <path d={ellipse(0, 0, 56)} fill={TONES.lantern.fill} />
          <path d={ellipse(3, 3, 46)} fill={TONES.lantern.shade} />
        </Part>
      </Place>
      <Wok at={[0, 56]} turn={-12} scale={[0.92, 0.74]} inside="#2c2448" />
      <Grip at={[-104, 76]} turn={-14} scale={0.92} />
      <Dumpling at={[30, -14]} turn={-18} scale={0.96}>
        <Expression eyes="squeezed" mouth="grin" at={[0, 6]} />
      </Dumpling>
      <Chilli at={[-92, -52]} turn={-40} scale={0.56} />
      <Leaf at={[-100, 8]} turn={-30} scale={1.2} />
      <Leaf at={[124, 80]} turn={50} scale={1.2} />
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

/** Nothing is wasted: the ladle is a catapult, and a ghost gets the lot. */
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
        <LittleGhost mood="hurt" at={[100, 30]} turn={20} scale={0.82} />
        <Place at={[84, -40]}>
          <Part d={splash(8, 50, 26, 2)} {...STEW} shadeBy={[-4, -5]} />
          <Cube kind="fried" at={[4, 0]} turn={24} scale={0.5} />
          <Leaf at={[-14, -14]} turn={-40} />
        </Place>
        <Drop tone={STEW} at={[8, -84]} turn={6} scale={1.3} />
        <Cloud at={[-126, -88]} scale={0.42} />
      </Figure>
      <Streak from={[-16, -102]} bend={[22, -114]} to={[56, -94]} />
      <Streak from={[-16, -60]} bend={[4, -66]} to={[24, -56]} />
    </>
  );
}
