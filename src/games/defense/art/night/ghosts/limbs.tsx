import type { ReactElement } from 'react';
import { Line, Place, sway, taper, type Point, type Tone } from '../../../../../artkit/ink';
import { Fist, Limb, OpenHand } from '../../ghosts/body';

/** The point on the street that a figure leans and squashes about. */
export const GROUND: Point = [0, 120];

type Curve = readonly [from: Point, bend: Point, to: Point];

/** Where a foot that rests at `home` is: it swings forward through the air and slides back along the ground. */
export function stride(home: Point, phase: number, reach: number, lift: number): Point {
  return [home[0] - reach * sway(phase), home[1] - lift * Math.max(0, sway(phase, -0.25))];
}

interface ArmProps {
  through: Curve;
  tone: Tone;
  girth?: number;
  /** Opens the hand, with its fingers turned this many degrees from the left. */
  splay?: number;
}

export function Arm({ through, tone, girth = 18, splay }: ArmProps): ReactElement {
  const hand = { at: through[2], tone, scale: 0.4 + girth / 34 };
  return (
    <>
      <Limb d={taper(...through, girth, girth * 0.72)} tone={tone} />
      {splay === undefined ? <Fist {...hand} turn={180} /> : <OpenHand {...hand} turn={splay} />}
    </>
  );
}

/** Its ankle is at `at` and its toes point left. */
export function Foot({
  tone,
  ...place
}: {
  at: Point;
  turn?: number;
  scale?: number;
  tone: Tone;
}): ReactElement {
  return (
    <Place {...place}>
      <Limb d="M10 -6C14 2 14 11 6 11H-22C-32 10 -30 -4 -16 -5C-8 -12 6 -13 10 -6Z" tone={tone}>
        <Line d="M-20 4V11M-11 4V11" width={2.4} />
      </Limb>
    </Place>
  );
}

export function Leg(props: {
  hip: Point;
  ankle: Point;
  tone: Tone;
  girth: number;
  turn?: number;
}): ReactElement {
  const { hip, ankle, tone, girth, turn = 0 } = props;
  const knee: Point = [(hip[0] + ankle[0]) / 2 - 9, (hip[1] + ankle[1]) / 2 - 3];
  return (
    <>
      <Limb d={taper(hip, knee, ankle, girth, girth * 0.7)} tone={tone} />
      <Foot at={ankle} turn={turn} scale={0.4 + girth / 42} tone={tone} />
    </>
  );
}
