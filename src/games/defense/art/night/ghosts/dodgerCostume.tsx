import type { ReactElement } from 'react';
import {
  ellipse,
  INK,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Place,
  polygon,
  taper,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { Limb, RIM } from '../../ghosts/body';
import { Mark, Mouth, TOOTH } from '../../ghosts/face';
import type { Pose } from '../../ghosts/pose';
import { polar } from '../../pictures/props/shapes';

export const CYAN: Tone = { fill: '#3fe0f0', shade: '#1f8cc8' };
export const MAGENTA: Tone = { fill: '#ff4f9a', shade: '#b42478' };
const FAN_RIBS = 6;

export function DoubleArrow(): ReactElement {
  return (
    <Part
      d="M0 -44L27 -14H10V14H27L0 44L-27 14H-10V-14H-27Z"
      fill={LIGHTS.lightning}
      shade="#ffb52e"
      shadeBy={[-3, -3]}
    />
  );
}

/** A hit is what makes it change its face, so the two colours swap. */
export function SplitMask({ mood }: Pick<Pose, 'mood'>): ReactElement {
  const [left, right] = mood === 'hit' ? [MAGENTA, CYAN] : [CYAN, MAGENTA];
  return (
    <Part
      d="M-44 -22Q0 -50 44 -22C50 14 26 42 0 46C-26 42 -50 14 -44 -22Z"
      {...right}
      shadeBy={[-6, -5]}
      rim={RIM}
    >
      <Mark d="M-60 -50H-3V50H-60Z" fill={left.fill} />
      <Place at={[-3, 0]}>
        <Line d="M0 -40V50" width={2.6} />
        <Mirrored>
          <Part d="M5 4Q8 -18 42 -22Q40 12 5 4Z" fill={mood === 'death' ? INK : '#fff'} ink={3.2} />
        </Mirrored>
        {mood === 'walk' && <Mark d={ellipse(-24, -5, 6, 7) + ellipse(18, -4, 6, 7)} />}
        {mood === 'hit' && <Mark d={ellipse(-23, -6, 3) + ellipse(23, -6, 3)} />}
        {mood === 'hit' ? (
          <Mouth d={ellipse(0, 26, 9, 11)} />
        ) : (
          <Part d="M-22 16Q0 26 24 13Q18 36 0 36Q-16 34 -22 16Z" fill={TOOTH} ink={2.6} />
        )}
      </Place>
    </Part>
  );
}

/** Comes to a point like an arrowhead, with a pompom bobbing on each side. */
export function Headdress({ bob }: { bob: number }): ReactElement {
  return (
    <>
      <Mirrored>
        <Part d={taper([34, -24], [52, -28], [58, -42 + bob], 5, 4)} fill={TONES.gold.fill} ink={2} />
        <Part d={ellipse(58, -44 + bob, 10)} {...TONES.lantern} shadeBy={[-3, -3]} />
      </Mirrored>
      <Part d="M-50 -16Q-24 -44 0 -68Q24 -44 50 -16Q0 -42 -50 -16Z" {...TONES.gold} shadeBy={[-6, -3]}>
        <Part d={ellipse(0, -44, 7)} fill={TONES.lantern.fill} ink={2} />
      </Part>
    </>
  );
}

/** Held at the origin, opening upwards. */
export function Fan(): ReactElement {
  const corner = (i: number): Point => polar(-150 + (120 * i) / FAN_RIBS, 60);
  return (
    <>
      {times(FAN_RIBS, (i) => (
        <Part
          key={i}
          d={polygon([[0, 4], corner(i), corner(i + 1)])}
          fill={i % 2 ? '#fff' : MAGENTA.fill}
          ink={1.6}
        />
      ))}
      <Part d="M0 6L-20 -11Q0 -32 20 -11Z" fill={TONES.gold.fill} ink={2} />
    </>
  );
}

const COILS = 3;

export function SpringLeg({
  hip,
  ankle,
  tone,
  turn,
}: {
  hip: Point;
  ankle: Point;
  tone: Tone;
  turn: number;
}): ReactElement {
  const joint = (i: number): Point => {
    const along = i / (COILS * 2);
    const across = i === 0 || i === COILS * 2 ? 0 : i % 2 ? 12 : -12;
    return [hip[0] + (ankle[0] - hip[0]) * along + across, hip[1] + (ankle[1] - hip[1]) * along];
  };
  return (
    <>
      {times(COILS * 2, (i) => {
        const [from, to] = [joint(i), joint(i + 1)];
        const bend: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 + 3];
        return (
          <Part
            key={i}
            d={taper(from, bend, to, 7, 7)}
            fill={i % 2 ? TONES.ghost.fill : TONES.ghost.shade}
            ink={2}
          />
        );
      })}
      <Place at={ankle} turn={turn}>
        <Limb d="M12 -4V14H-16Q-34 12 -34 -10Q-24 2 -10 -4Z" tone={tone} />
      </Place>
    </>
  );
}
