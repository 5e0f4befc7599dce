import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Part,
  Place,
  roundRect,
  sway,
  taper,
  TONES,
  type Point,
} from '../../../../artkit/ink';
import {
  Chilled,
  Claw,
  Fangs,
  Grip,
  Limb,
  Mark,
  PORCELAIN,
  Stars,
  THROAT,
  TONGUE,
  type BossProps,
  type Fang,
} from './anatomy';
import { CREASE, StarvedHead } from './StarvedHead';

const SKIN = TONES.boss;
export const SIZE = 0.79;
const UPPER_FANGS: readonly Fang[] = [
  [-78, -118, -14, 24],
  [-56, -124, -4, 30],
  [-32, -123, 0, 24],
  [-8, -124, 0, 31],
  [16, -126, 4, 25],
  [40, -120, 14, 28],
];
const LOWER_FANGS: readonly Fang[] = [
  [-74, -52, 200, 26],
  [-50, -40, 188, 26],
  [-6, -37, 180, 20],
  [18, -41, 172, 26],
  [41, -52, 158, 26],
];

export function CrackedBowl(): ReactElement {
  return (
    <>
      <Part d={roundRect(-12, 16, 24, 11, 3)} fill={PORCELAIN.shade} />
      <Chilled d="M-33 -6C-32 14 -16 22 0 22C16 22 32 14 33 -6Z" {...PORCELAIN} shadeBy={[-7, -6]}>
        <Mark d="M-34 3Q0 15 34 3" colour={TONES.lantern.fill} width={4} />
        <Mark d="M10 2L6 10L12 14L9 22" width={1.8} />
      </Chilled>
      <Part d={ellipse(0, -6, 33, 8)} fill={PORCELAIN.fill}>
        <Mark d={ellipse(0, -4, 29, 6)} colour="#8a8cbc" />
      </Part>
    </>
  );
}

/** `spread` is the angle between the sticks, in degrees. */
export function Chopsticks({ spread }: { spread: number }): ReactElement {
  return (
    <>
      {[-1, 1].map((side) => (
        <Place key={side} at={[side * 6, 0]} turn={side * (spread / 2 - 2.5)}>
          <Part d={taper([0, 30], [0, -20], [0, -84], 9, 5)} {...TONES.lantern} shadeBy={[-2.5, 0]}>
            <Mark d="M-6 20H6M-6 26H6" colour={TONES.gold.fill} width={3} />
          </Part>
        </Place>
      ))}
    </>
  );
}

/** `open` goes from 0, teeth meshed, to 1, agape. */
export function BellyMouth({ open, wag }: { open: number; wag: number }): ReactElement {
  const [drop, rise] = [20 * (1 - open), 26 * (1 - open)];
  const [top, bottom] = [-122 + drop, -38 - rise];
  const lips = `M-92 -102C-70 ${top - 10} -48 ${top + 2} -20 ${top}C10 ${top - 4} 40 ${top - 8} 58 -100C64 ${bottom - 22} 30 ${bottom} -18 ${bottom}C-66 ${bottom} -96 ${bottom - 24} -92 -102Z`;
  return (
    <>
      <Part d={lips} fill={THROAT} ink={4}>
        <Mark d={ellipse(-18, -72, 48, 30)} colour="#7a1c4a" />
        <Mark d={ellipse(-18, -70, 26, 17)} colour="#e8483c" />
        <Mark d={ellipse(-18, -69, 12, 9)} colour={TONES.gold.fill} />
        <Place at={[0, -rise]}>
          <Fangs row={LOWER_FANGS} width={20} />
        </Place>
        <Place at={[0, drop * 0.8]}>
          <Fangs row={UPPER_FANGS} width={21} />
        </Place>
      </Part>
      <Place at={[-8, -rise * 0.75]} turn={wag} pivot={[-18, -56]} scale={[1, 0.7 + 0.3 * open]}>
        <Part
          d="M-38 -52C-30 -64 -4 -64 2 -52C2 -28 -14 -6 -44 -8C-58 -10 -62 -20 -56 -24C-42 -24 -38 -38 -38 -52Z"
          {...TONGUE}
          shadeBy={[-6, -5]}
        >
          <Mark d={taper([-18, -54], [-19, -34], [-33, -21], 4, 0.5)} colour={TONGUE.shade} />
        </Part>
      </Place>
    </>
  );
}

export function Belly(): ReactElement {
  const d =
    'M-42 -196C-20 -208 26 -208 46 -192C46 -180 44 -172 46 -164C96 -150 118 -112 110 -76C102 -34 54 -18 -4 -18C-66 -18 -112 -42 -112 -88C-112 -126 -82 -154 -42 -164Z';
  const ribs = [-184, -174, -164].map(
    (y) =>
      taper([-36, y], [-24, y + 6], [-10, y + 4], 1, 4) + taper([32, y + 1], [18, y + 7], [2, y + 4], 1, 4),
  );
  return (
    <Chilled d={d} {...SKIN} shadeBy={[-24, -17]} rimBy={[-4.5, 1.4]}>
      <Mark d="M-116 -62Q0 6 116 -70V0H-116Z" colour="#5c50c8" />
      <Mark d={ellipse(-14, -198, 34, 14)} colour={SKIN.shade} />
      <Mark d={ribs.join('')} colour={CREASE} />
      <Mark d={taper([-96, -116], [-84, -142], [-54, -150], 2, 7)} colour="#e6d6ff" />
      <Mark d="M70 -128L88 -98M70 -114L82 -123M76 -103L89 -111" colour={CREASE} width={3} />
    </Chilled>
  );
}

interface Pose {
  lean: number;
  /** Above 0, the belly is flattened. Below, it is stretched. */
  squash: number;
  open: number;
  wag: number;
  nod: number;
  feet: readonly [front: Point, back: Point];
  bowlHand: Point;
  stickHand: Point;
  spread: number;
}

function waddle(phase: number): Pose {
  const step = (x: number, lag: number): Point => [
    x + 17 * sway(phase, lag - 0.25),
    -8 - 20 * Math.max(0, sway(phase, lag)),
  ];
  return {
    lean: 5 * sway(phase) - 1,
    squash: 0.03 * sway(phase * 2, -0.2),
    open: 0.55 + 0.5 * sway(phase, -0.25),
    wag: 14 * sway(phase, 0.2),
    nod: -7 - 8 * sway(phase, 0.12),
    feet: [step(-62, 0), step(52, 0.5)],
    bowlHand: [-116, -182 + 10 * sway(phase, 0.15)],
    stickHand: [108, -200 - 9 * sway(phase, 0.15)],
    spread: 13 + 14 * sway(phase * 2, -0.25),
  };
}

const STRICKEN: Record<'hit' | 'dead', Pose> = {
  hit: {
    lean: 9,
    squash: -0.03,
    open: 0,
    wag: 40,
    nod: 12,
    feet: [
      [-100, -36],
      [54, -8],
    ],
    bowlHand: [-122, -196],
    stickHand: [112, -186],
    spread: 36,
  },
  dead: {
    lean: 3,
    squash: 0.2,
    open: 0.8,
    wag: 24,
    nod: 30,
    feet: [
      [-132, -26],
      [132, -22],
    ],
    bowlHand: [-112, -226],
    stickHand: [116, -214],
    spread: 0,
  },
};

/** The Starved: all belly, and the belly has a mouth of its own. */
export function Starved({ mood, phase, mask }: BossProps): ReactElement {
  const pose = mood === 'hungry' ? waddle(phase) : STRICKEN[mood];
  const { lean, squash, feet, bowlHand, stickHand } = pose;
  const dead = mood === 'dead';
  return (
    <Place at={[2, 118]} scale={SIZE}>
      <Figure ink={5.5 / SIZE}>
        {feet.map(([x, y], i) => (
          <Place key={i}>
            <Limb
              through={[
                [i ? 44 : -46, -54],
                [x + 8, y - 26],
                [x + 4, y],
              ]}
              skin={SKIN}
              girth={26}
            />
            <Claw at={[x, y]} turn={dead && i ? 130 : -18 - y * 1.5} scale={1.1} skin={SKIN} />
          </Place>
        ))}
        <Place at={[0, dead ? 18 : 0]} turn={lean} scale={[1 + squash * 0.6, 1 - squash]} pivot={[0, -18]}>
          <Limb through={[[-36, -186], [-88, -146], bowlHand]} skin={SKIN} />
          {!dead && (
            <Place
              at={[bowlHand[0] - 6, bowlHand[1] - (mood === 'hit' ? 58 : 26)]}
              turn={mood === 'hit' ? -48 : -14 - lean}
            >
              <CrackedBowl />
            </Place>
          )}
          <Claw at={bowlHand} turn={40} scale={0.85} skin={SKIN} />
          <Belly />
          <BellyMouth open={pose.open} wag={pose.wag} />
          <Limb through={[[36, -186], [104, -146], stickHand]} skin={SKIN} />
          <Place at={stickHand} turn={-lean}>
            {dead ? <Claw at={[0, 0]} turn={130} skin={SKIN} /> : <Chopsticks spread={pose.spread} />}
            {!dead && <Grip at={[0, 0]} turn={180} skin={SKIN} />}
          </Place>
          <Place at={[-2, 18]} turn={pose.nod} scale={[1.2, 1.2 / (1 - squash)]} pivot={[-22, -196]}>
            <StarvedHead
              mood={mood}
              gape={mood === 'hungry' ? 5 * (1.05 - pose.open) : 9}
              hairTurn={7 * sway(phase, 0.3)}
              mask={mask}
            />
            {dead && (
              <Place at={[-22, -272]} turn={168} scale={1.15}>
                <CrackedBowl />
              </Place>
            )}
          </Place>
        </Place>
        {dead && (
          <Stars
            at={[
              [-62, -220],
              [-30, -262],
              [96, -252],
            ]}
          />
        )}
      </Figure>
    </Place>
  );
}
