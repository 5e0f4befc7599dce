import type { ReactElement } from 'react';
import {
  ellipse,
  Line,
  Patch,
  Place,
  polygon,
  roundRect,
  times,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { Shape, type Pose } from './shapes';
import { BLUE, GOLD, RED, WHITE, YELLOW } from './tones';

export function Sky({ fill }: { fill: string }): ReactElement {
  return <Patch d="M-151 -101H151V101H-151Z" fill={fill} />;
}

export function Rays({
  at: [x, y],
  fill,
  count = 12,
}: {
  at: Point;
  fill: string;
  count?: number;
}): ReactElement {
  const tip = (step: number): Point => {
    const angle = (step * Math.PI) / count + 0.13;
    return [x + 320 * Math.cos(angle), y + 320 * Math.sin(angle)];
  };
  return (
    <Patch d={times(count, (i) => polygon([[x, y], tip(2 * i), tip(2 * i + 1)])).join('')} fill={fill} />
  );
}

/** The silhouette of a swallowtail-roofed hall, with its eaves at y = 0. */
export function Hall({ fill, ...pose }: Pose & { fill: string }): ReactElement {
  return (
    <Place {...pose}>
      <Patch
        d="M-50 -40Q-30 -24 0 -24Q30 -24 50 -40L38 -18Q48 -6 66 -10Q60 2 42 4V100H-42V4Q-60 2 -66 -10Q-48 -6 -38 -18Z"
        fill={fill}
      />
    </Place>
  );
}

export function Cloud({ tone = WHITE, ...pose }: Pose & { tone?: Tone }): ReactElement {
  return (
    <Place {...pose}>
      <Shape
        d="M-30 14C-52 14 -50 -14 -30 -11C-28 -32 4 -32 8 -14C22 -22 34 -10 32 0Q44 6 58 -2Q50 18 22 15Q0 24 -30 14Z"
        tone={tone}
      />
      <Line d="M-20 -4C-18 -18 2 -14 -2 -2Q-6 4 -11 -2M10 6Q22 8 20 -4" colour={tone.shade} width={2.8} />
    </Place>
  );
}

export function Lantern({ tone = RED, ...pose }: Pose & { tone?: Tone }): ReactElement {
  return (
    <Place {...pose}>
      <Shape d="M-2 22H2L5 40H-5Z" tone={RED} depth={1} />
      <Shape d={roundRect(-10, -25, 20, 50, 3)} tone={GOLD} depth={2} />
      <Shape d={ellipse(0, 0, 23, 20)} tone={tone}>
        <Patch d={ellipse(-1, 0, 13, 17)} fill="#ff9a44" />
        <Patch d={ellipse(-1, 0, 6, 13)} fill="#fff0a8" />
      </Shape>
    </Place>
  );
}

/** A fire whose foot is at the origin. */
export function Flame(pose: Pose): ReactElement {
  const d =
    'M0 0C-26 0 -30 -22 -22 -40Q-18 -30 -12 -30C-16 -48 -4 -60 6 -70Q4 -52 14 -40Q20 -44 21 -52C34 -28 28 0 0 0Z';
  return (
    <Place {...pose}>
      <Shape d={d} tone={{ fill: '#ff8a2c', shade: RED.fill }} depth={3} />
      <Place at={[0, -2]} scale={0.66}>
        <Patch d={d} fill={YELLOW.fill} />
      </Place>
      <Patch d="M0 -3C-12 -3 -8 -16 1 -25C4 -16 12 -3 0 -3Z" fill={WHITE.fill} />
    </Place>
  );
}

export function Sweat(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Shape
        d="M0 9C-9 -2 -5 -8 0 -8C5 -8 9 -2 0 9Z"
        tone={{ fill: '#d8f4ff', shade: BLUE.fill }}
        depth={1.5}
      />
    </Place>
  );
}
