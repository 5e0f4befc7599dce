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
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { TeaCup } from '../../pictures/props/dishes';
import { Expression } from '../../pictures/props/Expression';
import { Cloud, Flash, Twinkle, WHITE, type Pose } from '../../pictures/props/flourishes';
import { Cube, Dumpling, Pearl, RiceBlock } from '../../pictures/props/ingredients';
import { Bowl, Steamer } from '../../pictures/props/tableware';
import { Grip, IRON, STEEL, Streak, Tremble } from './props';

const TRUCK_BLUE: Tone = { fill: '#3690ff', shade: '#2a50c8' };

function Wheel({ at }: { at: Point }): ReactElement {
  return (
    <Place at={at}>
      <Part d={ellipse(0, 0, 21)} {...IRON} shadeBy={[-4, -4]} />
      <Part d={ellipse(0, 0, 9)} {...STEEL} shadeBy={[-2, -2]} ink={2} />
    </Place>
  );
}

/** The little blue truck, so overloaded that its nose is off the ground. */
export function Restock(): ReactElement {
  return (
    <>
      <Figure>
        <Cloud at={[-118, 86]} scale={0.62} />
        <Place at={[12, 0]} turn={-9} pivot={[-56, 86]}>
          <Cube kind="tofu" at={[-74, 14]} turn={-6} scale={0.82} />
          <RiceBlock at={[-12, 18]} scale={0.86} />
          <Steamer at={[-42, -24]} turn={-3} scale={1.02}>
            <Dumpling at={[-24, -40]} turn={-14} scale={0.86}>
              <Expression eyes="shocked" mouth="yell" at={[0, 5]} />
            </Dumpling>
            <Cube kind="fried" at={[34, -32]} turn={14} scale={0.66} />
          </Steamer>
          <TeaCup at={[54, -34]} turn={8} scale={0.62} />
          <Part d={roundRect(-104, 36, 136, 44, 5)} {...TRUCK_BLUE} shadeBy={[0, -9]}>
            <Line d="M-104 47H32M-84 47V80M10 47V80" colour={TRUCK_BLUE.shade} width={3} />
            <Lettering text="補貨" size={25} at={[-18, 61]} fill={WHITE} bold={1.2} />
          </Part>
          <Part d="M28 80V2Q28 -8 38 -8H84Q96 -8 101 4L116 40V80Z" {...TRUCK_BLUE} shadeBy={[-6, -9]}>
            <Part d="M42 4H86L100 38H42Z" fill="#d6f6ff" ink={2.4}>
              <Dumpling at={[68, 27]} turn={8} scale={0.56}>
                <Expression eyes="fierce" mouth="grin" at={[6, -2]} />
              </Dumpling>
            </Part>
            <Line d="M42 49H54" width={4} />
          </Part>
          <Part d={ellipse(114, 52, 7, 10)} fill={LIGHTS.lightning} ink={2.4} />
          <Part d={roundRect(96, 70, 28, 13, 5)} {...STEEL} shadeBy={[0, -4]} />
          <Wheel at={[-68, 84]} />
          <Wheel at={[68, 86]} />
        </Place>
        <Pearl at={[-132, -26]} r={12} />
        <Pearl at={[-136, 16]} r={9} />
      </Figure>
      <Streak from={[-146, -60]} to={[-116, -66]} />
    </>
  );
}

const TOWER_TILTS = [-5, 7, -8, 9, 9];

/** Each bowl sits inside the one below, tipped by the next of `tilts`. */
function Empties({ tilts: [tilt, ...rest], ...pose }: Pose & { tilts: number[] }): ReactElement {
  return (
    <Bowl glaze="blue" {...pose}>
      {tilt !== undefined && <Empties tilts={rest} at={[0, -26]} turn={tilt} />}
    </Bowl>
  );
}

/** Six bowls down, a dumpling holds up the seventh. */
export function SecondHelping(): ReactElement {
  return (
    <>
      <Figure>
        <Empties tilts={TOWER_TILTS} at={[-68, 55]} turn={-2} scale={1.04} />
        <Part d={taper([30, 66], [6, 44], [36, 2], 17, 14)} {...TONES.paper} shadeBy={[-4, -3]} />
        <Part d={taper([106, 66], [132, 44], [106, 8], 17, 14)} {...TONES.paper} shadeBy={[-4, -3]} />
        <Dumpling at={[68, 62]} turn={3} scale={1.3}>
          <Expression eyes="happy" mouth="yell" at={[0, 3]} />
        </Dumpling>
        <Bowl glaze="red" at={[74, -36]} turn={7} scale={1.08} />
        <Twinkle at={[132, -84]} />
      </Figure>
      <Place at={[72, -80]} turn={7}>
        <Lettering text="+1" size={60} fill={TONES.green.fill} bold={4} ink={6} />
      </Place>
      <Tremble at={[-136, -46]} scale={[-1, 1]} />
    </>
  );
}

const SLIP = 'M-42 -72H42V66L31 58L21 68L10 58L0 68L-10 58L-21 68L-31 58L-42 66Z';

/** The bell has hardly rung before the order flies out. */
export function MadeToOrder(): ReactElement {
  return (
    <>
      <Figure>
        <Place at={[-94, 2]} turn={-11}>
          <Part d={SLIP} fill="#ffd4e4" shade="#f094bc" shadeBy={[-6, -5]}>
            <Lettering text="現點" size={31} at={[-2, -48]} fill={TONES.lantern.shade} bold={1.4} />
            {[-14, 12, 38].map((y) => (
              <Place key={y} at={[0, y]}>
                <Line d="M-4 2H28" colour="#7a3060" width={4} />
                <Line d="M-31 -1L-24 7L-12 -9" colour={TONES.lantern.fill} width={5} />
              </Place>
            ))}
          </Part>
        </Place>
        <Flash at={[8, -6]} radius={68} />
        <Part d={roundRect(1, -14, 14, 30, 3)} {...STEEL} shadeBy={[-4, 0]} />
        <Part d="M-62 86C-64 -18 80 -18 78 86Z" {...TONES.gold} shadeBy={[-14, -4]} ink={4}>
          <path d={taper([-46, 62], [-42, 32], [-18, 20], 4, 10)} fill={WHITE} />
          <Expression eyes="squeezed" mouth="yell" at={[8, 48]} scale={1.4} />
        </Part>
        <Part d={roundRect(-72, 86, 160, 19, 8)} {...TONES.lantern} shadeBy={[-4, -6]} />
        <Grip at={[10, -40]} turn={96} scale={1.24} />
        <Grip at={[124, 0]} turn={-76} scale={0.8} />
        <Bowl glaze="red" at={[112, -46]} turn={10} scale={0.66}>
          <Dumpling at={[0, -18]} scale={1.1}>
            <Expression eyes="happy" mouth="grin" at={[0, 2]} />
          </Dumpling>
        </Bowl>
      </Figure>
      <Tremble at={[96, 60]} turn={-14} />
      <Streak from={[-26, -108]} to={[-28, -70]} />
      <Streak from={[58, -104]} to={[54, -66]} />
    </>
  );
}
