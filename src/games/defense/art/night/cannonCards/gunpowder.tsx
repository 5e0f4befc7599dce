import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  INK,
  Lettering,
  LIGHTS,
  Line,
  Part,
  Place,
  polygon,
  roundRect,
  star,
  taper,
  times,
  TONES,
  type Point,
} from '../../../../../artkit/ink';
import { Expression } from '../../pictures/props/Expression';
import { Cloud, Flame, Flash, WHITE, type Pose } from '../../pictures/props/flourishes';
import { Grains } from '../../pictures/props/ingredients';
import { polar, scallops } from '../../pictures/props/shapes';
import { IRON, LittleGhost } from './props';

/** Its fuse is at the origin and it hangs down. */
function Cracker({ children, ...pose }: Pose & { children?: ReactElement }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={roundRect(-14, 4, 28, 64, 6)} {...TONES.lantern} shadeBy={[-7, 0]}>
        <Line d="M-15 13H15M-15 59H15" colour={TONES.gold.fill} width={7} />
        {children ?? <Line d="M-7 24V46" colour="#ffb8a0" width={3} />}
      </Part>
    </Place>
  );
}

const SCRAPS: Pose[] = [
  { at: [126, -58], turn: 20 },
  { at: [-34, 94], turn: -30 },
  { at: [134, 94], turn: 50, scale: 0.8 },
  { at: [52, -96], turn: -16, scale: 0.8 },
];

/** The bangs run up the string, and the next in line have noticed. */
export function Firecrackers(): ReactElement {
  return (
    <Figure>
      <Cloud at={[28, 84]} scale={0.8} />
      <Flash at={[88, -46]} radius={40} tips={8} seed={6} />
      <Place at={[-112, -68]} turn={31}>
        {times(4, (i) =>
          [-1, 1].map((side) => (
            <Cracker
              key={`${i} ${side}`}
              at={[26 + i * 36, 0]}
              turn={side * (i * 2 - 30) + (side < 0 ? 180 : 0)}
              scale={side < 0 ? 0.8 + i * 0.07 : 1.08}
            >
              {i > 1 && side > 0 ? (
                <Expression eyes="shocked" mouth="yell" at={[-1, 34]} scale={0.56} />
              ) : undefined}
            </Cracker>
          )),
        )}
        <Part d={taper([0, 0], [90, 0], [190, 0], 10, 7)} {...TONES.gold} shadeBy={[0, -3]} />
      </Place>
      <Place at={[-112, -68]} turn={-8}>
        <Part d="M0 -38L38 0L0 38L-38 0Z" fill={TONES.gold.fill}>
          <path d="M0 -31L31 0L0 31L-31 0Z" fill={TONES.lantern.fill} />
          <Lettering text="炮" face="serif" size={32} bold={1.2} fill={TONES.paper.fill} />
        </Part>
      </Place>
      <Flash at={[80, 36]} radius={68} tips={12} seed={1} />
      {SCRAPS.map((pose, i) => (
        <Place key={i} {...pose}>
          <Part d="M-10 -6L8 -8L11 6L-7 8Z" {...TONES.lantern} shadeBy={[-3, -3]} ink={2} />
        </Place>
      ))}
    </Figure>
  );
}

const LOOSE_PUFFS: Point[] = [
  [-38, -88],
  [138, 44],
  [112, 84],
  [70, 94],
  [-66, -66],
];

/** The puffed-rice cannon goes off, with a ghost in the batch. */
export function PopRice(): ReactElement {
  return (
    <Figure>
      <Place at={[54, -14]}>
        <Part d={star(0, 0, 11, 95, 66)} fill="#ff6a2e">
          <path d={star(0, 0, 11, 82, 60)} fill={LIGHTS.lightning} />
        </Part>
      </Place>
      <Place at={[54, -14]}>
        <Part d={scallops(11, 54, 3)} fill="#fffdf0" shade={TONES.paper.shade} shadeBy={[-5, -8]}>
          <Grains from={[-62, -62]} columns={11} rows={11} fill="#e3b784" />
        </Part>
        <Lettering text="爆" size={70} bold={2.5} ink={4} inkColour={WHITE} fill={TONES.lantern.fill} />
      </Place>
      <Part d="M-116 104L-98 54H-38L-22 104H-38L-50 74H-88L-100 104Z" {...TONES.lantern} shadeBy={[-4, 0]} />
      <Flame at={[-68, 102]} scale={[0.6, 0.4]} />
      <Place at={[-56, 32]} turn={-20}>
        <Part d={roundRect(-76, -5, 30, 12, 3)} fill={TONES.gold.shade} />
        <Part d={roundRect(-78, -40, 10, 48, 4)} {...TONES.gold} shadeBy={[-3, 0]} />
        <Part d={roundRect(-84, -50, 22, 14, 6)} {...TONES.lantern} shadeBy={[0, -4]} />
        <Part d={roundRect(-28, -56, 9, 26, 2)} fill={TONES.gold.shade} />
        <Part d={ellipse(-24, -66, 17)} fill={TONES.paper.fill}>
          <Line d="M-24 -78A12 12 0 0 1 -12 -66" colour={TONES.lantern.fill} width={6} />
          <path d={taper([-25, -65], [-20, -67], [-12, -72], 6, 2)} fill={INK} />
        </Part>
        <Part
          d="M-56 -16C-46 -56 24 -52 44 -22H58V22H44C24 52 -46 56 -56 16Z"
          {...IRON}
          shadeBy={[0, -14]}
          ink={4}
        >
          <path d={taper([-38, -24], [-18, -40], [10, -33], 3, 7)} fill="#c8d0f4" />
          <Expression eyes="squeezed" mouth="yell" at={[-4, -5]} scale={1.25} />
        </Part>
        <Part d={roundRect(50, -31, 15, 62, 6)} {...TONES.gold} shadeBy={[0, -16]} />
      </Place>
      <LittleGhost eyes="shocked" mouth="yell" at={[118, -76]} turn={36} scale={0.56} />
      {LOOSE_PUFFS.map((at, i) => (
        <Place key={i} at={at} turn={i * 67}>
          <Part d={ellipse(0, 0, 11, 7)} {...TONES.paper} shadeBy={[-2, -2]} ink={2} />
        </Place>
      ))}
    </Figure>
  );
}

/** A rocket that takes the name of the beehive literally. It flies right. */
function BeeRocket(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Flame at={[-24, 0]} turn={-90} scale={[0.48, 0.62]} />
      <Part d="M-4 -12C-36 -28 -18 -46 -6 -30C0 -50 24 -36 2 -12Z" fill="#d6fcff" ink={2.4} />
      <Part d={roundRect(-28, -15, 54, 30, 7)} fill={LIGHTS.lightning} shade="#ffb62e" shadeBy={[0, -7]}>
        <Line d="M-19 -16V16M-5 -16V16" width={7} />
        <Part d={ellipse(13, -2, 6.5, 7.5)} fill={WHITE} ink={1.5}>
          <path d={ellipse(15.5, -1, 3.6)} fill={INK} />
        </Part>
        <Line d="M5 -12L21 -6" width={3} />
      </Part>
      <Part d="M24 -19Q42 -12 52 0Q42 12 24 19Z" {...TONES.lantern} shadeBy={[0, -8]} />
    </Place>
  );
}

const CELLS: Point[] = [[0, 0], ...times(6, (i) => polar(i * 60, 41))];
const hexagon = (radius: number): string => polygon(times(6, (i) => polar(30 + i * 60, radius)));

/** The rack is a honeycomb, and it has been disturbed. */
export function Beehive(): ReactElement {
  return (
    <Figure>
      <Place at={[-64, 24]} turn={-7}>
        <Part d="M-54 40H-38V76H-54ZM38 40H54V80H38Z" fill={TONES.lantern.shade} />
        <Part d={roundRect(-66, -66, 132, 130, 6)} {...TONES.lantern} shadeBy={[-8, -6]} />
        {CELLS.map((at, i) => (
          <Place key={i} at={at}>
            <Part d={hexagon(22)} {...TONES.gold} shadeBy={[-2, -3]} ink={2}>
              <path d={hexagon(14)} fill="#5a1626" />
              {i % 3 !== 0 && (
                <Part d={ellipse(0, 0, 9)} fill="#ff8a24" shade="#fff8c4" shadeBy={[3, 3]} ink={0} />
              )}
            </Part>
          </Place>
        ))}
        <Part
          d="M-76 -84Q-50 -76 -38 -100H38Q50 -76 76 -84Q74 -62 56 -62H-56Q-74 -62 -76 -84Z"
          {...TONES.gold}
          shadeBy={[0, -7]}
        >
          <Line d="M-24 -100L-34 -62M0 -100V-62M24 -100L34 -62" colour={TONES.gold.shade} width={3} />
        </Part>
      </Place>
      <Cloud at={[2, 84]} scale={0.72} />
      <BeeRocket at={[62, -64]} turn={-32} scale={0.92} />
      <BeeRocket at={[92, 82]} turn={6} scale={0.9} />
      <BeeRocket at={[80, 8]} turn={-14} scale={1.35} />
    </Figure>
  );
}
