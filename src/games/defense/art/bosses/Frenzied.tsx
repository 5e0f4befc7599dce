import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Part,
  Place,
  polygon,
  roundRect,
  sway,
  taper,
  TONES,
  type Point,
} from '../../../../artkit/ink';
import { Chilled, Claw, Drop, Grip, Limb, Mark, Stars, type BossProps } from './anatomy';
import { FrenziedHead, SKIN } from './FrenziedHead';

export const SIZE = 0.85;
const STEEL = { fill: '#e3ebff', shade: '#97a3d4' };
const BOLT: readonly Point[] = [
  [-26, -134],
  [42, -138],
  [22, -100],
  [68, -84],
  [34, -52],
  [82, -40],
  [66, -24],
  [124, -12],
  [26, -6],
  [38, -24],
  [-22, -38],
  [8, -68],
  [-38, -84],
];
/** One jolt for each frame of the gait: uneven on purpose, so that it never settles into a rhythm. */
const JOLTS: readonly Point[] = [
  [0, 0],
  [-5, 5],
  [4, -4],
  [-3, -1],
  [5, 5],
  [-2, -5],
];

export function Cleaver(): ReactElement {
  return (
    <>
      <Part d={roundRect(-4, -20, 9, 40, 3)} fill={TONES.wood.shade} />
      <Chilled d="M-30 -70H8V-18H-28Q-36 -44 -30 -70Z" {...STEEL} shadeBy={[-7, -5]}>
        <Mark d="M-40 -72H-22Q-27 -44 -20 -16H-40Z" colour="#fff" />
        <Mark d="M-21 -72Q-26 -44 -19 -16" colour={STEEL.shade} width={1.6} />
        <Mark d={ellipse(-2, -60, 3.5)} />
      </Chilled>
    </>
  );
}

export function Fork(): ReactElement {
  return (
    <>
      <Part d={taper([0, 16], [0, 0], [0, -22], 7, 5)} fill={STEEL.fill} />
      <Part d="M-13 -50V-28Q0 -12 13 -28V-50L6 -32L0 -52L-6 -32Z" {...STEEL} shadeBy={[-2, -2]} ink={2.4} />
    </>
  );
}

export function BoltBody({ mood, phase }: BossProps): ReactElement {
  // The whip grows towards the tail.
  const whip = (y: number): number => (mood === 'dead' ? 0 : (y + 138) * 0.11 * sway(phase * 2, y / 160));
  return (
    <Chilled
      d={polygon(BOLT.map(([x, y]) => [x + whip(y), y]))}
      {...SKIN}
      shadeBy={[-12, -9]}
      rimBy={[-4.5, 1.5]}
    >
      <Mark d="M-40 -52L0 -44L20 -54L44 -42L140 -50V10H-40Z" colour="#c274e4" />
      <Mark d="M-40 -22L30 -28L50 -20L70 -30L150 -24V10H-40Z" colour="#8a7cf4" />
      <Mark d={ellipse(0, -128, 56, 20)} colour={SKIN.shade} />
    </Chilled>
  );
}

interface ArmProps {
  shoulder: Point;
  hand: Point;
  /** Degrees that the hand is turned. */
  turn: number;
  holds?: ReactElement;
}

export function Arm({ shoulder, hand, turn, holds }: ArmProps): ReactElement {
  const elbow: Point = [shoulder[0] * 0.3 + hand[0] * 0.7, shoulder[1] * 0.8 + hand[1] * 0.2 + 24];
  return (
    <>
      <Limb through={[shoulder, elbow, hand]} skin={SKIN} girth={16} />
      {holds ? (
        <Place at={hand} turn={turn}>
          {holds}
          <Grip at={[0, 0]} scale={0.9} skin={SKIN} />
        </Place>
      ) : (
        <Claw at={hand} turn={turn} skin={SKIN} />
      )}
    </>
  );
}

function Raving({ mood, phase, mask }: BossProps): ReactElement {
  const hit = mood === 'hit';
  const jolt = JOLTS[Math.round(phase * JOLTS.length)] ?? [0, 0];
  const flail = ([x, y]: Point, lag: number): Point => [
    x + 7 * sway(phase, lag + 0.25),
    y + 22 * sway(phase, lag),
  ];
  return (
    <Place turn={hit ? 9 : 0} pivot={[20, -90]}>
      <Arm shoulder={[26, -112]} hand={flail([110, -130], 0.72)} turn={120 + 30 * sway(phase, 0.65)} />
      <Arm shoulder={[-6, -82]} hand={flail([-76, -52], 0.4)} turn={-32 * sway(phase, 0.5)} />
      <Arm
        shoulder={[-16, -112]}
        hand={flail([-102, -136], 0.1)}
        turn={-16 - 20 * sway(phase, 0.1)}
        holds={<Cleaver />}
      />
      <BoltBody mood={mood} phase={phase} />
      <Arm
        shoulder={[28, -80]}
        hand={flail([98, -62], 0.8)}
        turn={64 + 22 * sway(phase, 0.9)}
        holds={<Fork />}
      />
      <Place at={[-8 + jolt[0], -178 + jolt[1]]} turn={hit ? 4 : -11 + jolt[0] * 1.8}>
        <FrenziedHead mood={mood} phase={phase} mask={mask} />
      </Place>
      {hit && <Drop at={[-92, -252]} turn={130} scale={0.9} />}
    </Place>
  );
}

/** Run down like a spring, with his own cutlery stuck in the ground on either side. */
function Collapsed(props: BossProps): ReactElement {
  return (
    <>
      <Place at={[-124, -72]} turn={-16} scale={[1, -1]}>
        <Cleaver />
      </Place>
      <Place at={[132, -56]} turn={192}>
        <Fork />
      </Place>
      <Arm shoulder={[20, -60]} hand={[104, -104]} turn={130} />
      <Arm shoulder={[0, -44]} hand={[-72, -14]} turn={-10} />
      <Place at={[-8, 0]} scale={[1.1, 0.55]}>
        <BoltBody {...props} />
      </Place>
      <Place at={[-4, -112]} turn={-22}>
        <FrenziedHead {...props} />
      </Place>
      <Stars
        at={[
          [-92, -196],
          [-30, -228],
          [66, -210],
        ]}
      />
    </>
  );
}

/** The Frenzied: a four-armed lightning bolt with a cleaver and a fork. */
export function Frenzied(props: BossProps): ReactElement {
  return (
    <Place at={[4, 122]} scale={SIZE}>
      <Figure ink={5.5 / SIZE}>
        {props.mood === 'dead' ? <Collapsed {...props} /> : <Raving {...props} />}
      </Figure>
    </Place>
  );
}
