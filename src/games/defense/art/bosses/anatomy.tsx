import type { ComponentProps, ReactElement } from 'react';
import { Detail, INK, Part, Place, star, taper, TONES, type Point, type Tone } from '../../../../artkit/ink';

export const PORCELAIN: Tone = { fill: '#fbfbff', shade: '#b9bde0' };
export const TONGUE: Tone = { fill: '#ff6486', shade: '#cf3568' };
export const THROAT = '#38102e';
export const IVORY = '#fffbea';

export type Mood = 'hungry' | 'hit' | 'dead';

export interface BossProps {
  mood: Mood;
  /** How far through the gait, from 0 to 1. */
  phase: number;
  /** Worn over the face, and drawn round its own middle. */
  mask?: ReactElement;
}

/** A part rimmed by the cold light of the ghost gate, which is behind a boss, to the right. */
export function Chilled(props: ComponentProps<typeof Part>): ReactElement {
  return <Part shadeBy={[-5, -4.5]} rim="#b8fbff" rimBy={[-3.2, 1]} {...props} />;
}

interface MarkProps {
  d: string;
  colour?: string;
  /** Strokes the path this wide. Without it, the path is filled. */
  width?: number;
}

/** A marking on the skin, with no ink round it. */
export function Mark({ d, colour = INK, width }: MarkProps): ReactElement {
  return (
    <Detail>
      {width ? <path d={d} fill="none" stroke={colour} strokeWidth={width} /> : <path d={d} fill={colour} />}
    </Detail>
  );
}

interface ExtremityProps {
  at: Point;
  turn?: number;
  scale?: number;
  skin: Tone;
}

/** A splayed hand or foot, pointing left. */
export function Claw({ skin, ...place }: ExtremityProps): ReactElement {
  const d =
    'M10 -8C2 -14 -6 -20 -14 -22C-18 -18 -12 -12 -8 -9C-16 -10 -24 -10 -27 -6C-24 -1 -16 -1 -11 0C-18 2 -23 6 -23 10C-16 13 -8 8 -3 8C-4 14 0 18 4 16C12 10 16 0 10 -8Z';
  return (
    <Place {...place}>
      <Chilled d={d} {...skin} shadeBy={[-3, -3]} />
    </Place>
  );
}

export function Grip({ skin, ...place }: ExtremityProps): ReactElement {
  return (
    <Place {...place}>
      <Chilled d="M-13 -6C-13 -16 12 -17 14 -6C18 2 14 14 3 14C-8 16 -16 6 -13 -6Z" {...skin} />
      <Mark d="M4 -5l10 2M4 4l10 1" width={2.4} />
    </Place>
  );
}

interface LimbProps {
  through: readonly [from: Point, bend: Point, to: Point];
  skin: Tone;
  girth?: number;
}

export function Limb({ through, skin, girth = 18 }: LimbProps): ReactElement {
  return <Chilled d={taper(...through, girth, girth * 0.66)} {...skin} />;
}

/** A tooth's root, its turn in degrees from pointing down, and its length. */
export type Fang = readonly [x: number, y: number, turn: number, length: number];

export function Fangs({ row, width }: { row: readonly Fang[]; width: number }): ReactElement {
  const half = width / 2;
  return (
    <>
      {row.map(([x, y, turn, length]) => (
        <Place key={x} at={[x, y]} turn={turn}>
          <Part
            d={`M${-half} -6V0Q${-half} ${length * 0.6} 0 ${length}Q${half} ${length * 0.6} ${half} 0V-6Z`}
            fill={IVORY}
            shade="#e0cfc8"
            shadeBy={[-3, -1]}
            ink={2}
          />
        </Place>
      ))}
    </>
  );
}

export function CrossedEye({
  at: [x, y],
  size,
  colour,
}: {
  at: Point;
  size: number;
  colour?: string;
}): ReactElement {
  const d = `M${x - size} ${y - size}L${x + size} ${y + size}M${x + size} ${y - size}L${x - size} ${y + size}`;
  return <Mark d={d} colour={colour} width={size * 0.55} />;
}

/** A drop of sweat, drool or tears whose tail points up. */
export function Drop(place: { at: Point; turn: number; scale: number }): ReactElement {
  return (
    <Place {...place}>
      <Part
        d="M0 -20C4 -8 10 -2 10 5C10 17 -10 17 -10 5C-10 -2 -4 -8 0 -20Z"
        fill="#b8ecff"
        shade="#58b8f8"
        shadeBy={[-3, -3]}
        ink={2}
      />
    </Place>
  );
}

export function Stars({ at }: { at: readonly Point[] }): ReactElement {
  return (
    <>
      {at.map((point, i) => (
        <Place key={i} at={point} turn={i * 25 - 12} scale={i % 2 ? 0.75 : 1}>
          <Part d={star(0, 0, 5, 15, 7.5)} {...TONES.gold} shadeBy={[-2, -3]} ink={2} />
        </Place>
      ))}
    </>
  );
}
