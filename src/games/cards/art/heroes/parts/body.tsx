import type { ReactElement } from 'react';
import { ellipse, Line, Place, roundRect, taper, type Point, type Tone } from '../../../../../artkit/ink';
import { Shape, type Joints, type Pose } from './shapes';
import { BLACK, SKIN, WHITE } from './tones';

function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

function bone(from: Point, to: Point, fromWidth: number, toWidth: number): string {
  return taper(from, between(from, to, 0.5), to, fromWidth, toWidth);
}

function heading(from: Point, to: Point): number {
  return (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
}

function pointsOf([x0, y0, x1, y1, x2, y2]: Joints): [Point, Point, Point] {
  return [
    [x0, y0],
    [x1, y1],
    [x2, y2],
  ];
}

/** Wound the same way as a taper, so that fingers merge with it. */
const PALM = 'M-1 -9Q-9 -9 -9 0Q-9 10 0 10H4Q11 10 11 3V-3Q11 -9 4 -9Z';

const HANDS = {
  fist: {
    outline: PALM + taper([-3, -6], [0, -11], [5, -10], 8, 7),
    creases: 'M5 0H11M5 5H10M1 -5H9',
  },
  open: {
    outline:
      taper([-2, 0], [0, 0], [2, 0], 17, 18) +
      taper([0, -5], [2, -11], [5, -16], 8, 6) +
      taper([4, -4], [12, -6], [19, -8], 7, 6) +
      taper([4, 0], [12, 1], [21, 1], 7, 6) +
      taper([4, 5], [10, 7], [17, 10], 7, 5.5),
    creases: '',
  },
  point: {
    outline: PALM + taper([4, -5], [14, -6], [24, -5], 8, 6.5),
    creases: 'M3 -1H9M3 4H9',
  },
};

type Grip = keyof typeof HANDS;

/** A hand whose fingers point along +x. */
export function Hand({
  grip = 'fist',
  skin = SKIN,
  ...pose
}: Pose & { grip?: Grip; skin?: Tone }): ReactElement {
  return (
    <Place {...pose}>
      <Shape d={HANDS[grip].outline} tone={skin} depth={2} />
      <Line d={HANDS[grip].creases} width={1.5} />
    </Place>
  );
}

function shortSleeve(radius: number): string {
  return `M0 ${-radius}a${radius} ${radius} 0 0 0 0 ${2 * radius}l20 2q3 ${-radius - 2} 0 ${-2 * radius - 4}Z`;
}

interface ArmProps {
  joints: Joints;
  width?: number;
  sleeve?: Tone;
  /** Makes the sleeve long. Without a cuff it stops above the elbow. */
  cuff?: Tone;
  skin?: Tone;
  grip?: Grip;
}

export function Arm({ joints, width = 18, sleeve, cuff, skin = SKIN, grip }: ArmProps): ReactElement {
  const [shoulder, elbow, hand] = pointsOf(joints);
  const turn = heading(elbow, hand);
  const size = Math.sqrt(width / 18);
  const wrist = between(hand, elbow, (11 * size) / Math.hypot(hand[0] - elbow[0], hand[1] - elbow[1]));
  const limb = bone(shoulder, elbow, width, width * 0.9) + bone(elbow, wrist, width * 0.9, width * 0.7);
  return (
    <>
      <Shape d={limb} tone={(cuff && sleeve) ?? skin} depth={width / 5} />
      {sleeve && !cuff && (
        <Place at={shoulder} turn={heading(shoulder, elbow)}>
          <Shape d={shortSleeve(width / 2 + 1)} tone={sleeve} depth={3} />
        </Place>
      )}
      {cuff && (
        <Place at={wrist} turn={turn}>
          <Shape d={roundRect(-6, -width * 0.48, 9, width * 0.96, 3)} tone={cuff} depth={2} />
        </Place>
      )}
      <Hand
        at={hand}
        turn={turn}
        scale={[size, Math.abs(turn) > 90 ? -size : size]}
        skin={skin}
        grip={grip}
      />
    </>
  );
}

interface LegProps {
  joints: Joints;
  tone: Tone;
  width?: number;
  shoe?: Tone;
  /** 1 points the toes right when the shin hangs down, and -1 left. */
  toes?: 1 | -1;
}

export function Leg({ joints, tone, width = 22, shoe = BLACK, toes = 1 }: LegProps): ReactElement {
  const [hip, knee, ankle] = pointsOf(joints);
  const size = width / 22;
  return (
    <>
      <Shape d={bone(hip, knee, width, width) + bone(knee, ankle, width, width * 0.6)} tone={tone} />
      <Place at={ankle} turn={heading(knee, ankle) - 90} scale={[toes * size, size]}>
        <Shape d="M-8 0H7Q22 2 22 13H-9Z" tone={shoe} depth={2} />
        <Shape d={ellipse(0, -2, 9, 4)} tone={WHITE} depth={1} />
      </Place>
    </>
  );
}
