import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  scatter,
  times,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { Wash } from '../../street/brushes';
import { Onlooker } from '../../street/Onlooker';
import { alongRope, joined, rect, rope } from './shapes';

interface BulbsProps {
  from: Point;
  to: Point;
  sag?: number;
  gap?: number;
  colours?: readonly string[];
}

export function Bulbs({ from, to, sag = 0, gap = 13, colours = ['#fff0b0'] }: BulbsProps): ReactElement {
  const count = Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / gap);
  const spots = times(count + 1, (i) => alongRope(from, to, sag, i / count));
  return (
    <>
      {sag > 0 && <Line d={rope(from, to, sag)} width={1.5} />}
      {colours.map((colour, n) => {
        const d = spots.map((spot, i) => (i % colours.length === n ? `M${spot.join(' ')}h0` : '')).join('');
        return (
          <g key={colour}>
            <Line d={d} colour={colour} width={10} opacity={0.22} />
            <Line d={d} colour={colour} width={4.6} />
          </g>
        );
      })}
    </>
  );
}

interface BoardProps {
  at: Point;
  text: string;
  size: number;
  fill: string;
  letters: string;
  frame?: string;
  face?: 'round' | 'serif';
  vertical?: boolean;
  turn?: number;
}

/** A painted or backlit sign, as long as its text. */
export function Board({
  at,
  text,
  size,
  fill,
  letters,
  frame,
  face = 'serif',
  vertical = false,
  turn = 0,
}: BoardProps): ReactElement {
  const [long, short] = [text.length * (size + 2) + size * 0.6, size * 1.4];
  const [width, height] = vertical ? [short, long] : [long, short];
  const board = roundRect(-width / 2, -height / 2, width, height, 3);
  return (
    <Place at={at} turn={turn}>
      <Part d={board} fill={fill} ink={frame ? 3.4 : 1.8} />
      {frame && <Line d={board} colour={frame} width={2.8} />}
      <Lettering
        text={text}
        size={size}
        face={face}
        spacing={2}
        vertical={vertical}
        fill={letters}
        bold={face === 'round' ? size / 24 : 0}
      />
    </Place>
  );
}

export function Crowd({
  left,
  count,
  colour,
}: {
  left: number;
  count: number;
  colour: string;
}): ReactElement {
  return (
    <>
      {times(count, (i) => (
        <Onlooker
          key={i}
          at={[left + i * 20 + scatter(left + i, -5, 5), 291]}
          scale={scatter(left - i, 0.58, 0.85)}
          colour={colour}
        />
      ))}
    </>
  );
}

/** The house behind the vendor's stalls, where the sky ends. Three lanterns hang from its eave. */
export function CornerHouse({ wall, trim }: { wall: string; trim: Tone }): ReactElement {
  return (
    <>
      <Part d={rect(-6, 70, 474, 222)} fill={wall} ink={2}>
        <Line d={joined(14, (i) => `M0 ${92 + i * 15}h470`)} width={1.4} opacity={0.3} />
      </Part>
      <Part d="M-6 62H470l14 24H-6Z" {...trim} shadeBy={[0, -6]} ink={2} />
    </>
  );
}

/** The underworld's light in a doorway of shape `d`, whose sill is the origin, and those who wait in it. */
export function GhostDoor({ d }: { d: string }): ReactElement {
  return (
    <Part d={d} fill="#2040a0" ink={2.5}>
      <Wash box={[-70, -110, 140, 112]} colours={['#2040a0', '#38a8e8', '#b0f4ff']} />
      {(
        [
          [-22, 0.66],
          [24, 0.56],
          [0, 0.95],
        ] as const
      ).map(([x, scale]) => (
        <Place key={x} at={[x, 2]} scale={scale}>
          <Patch d="M-16 0C-20 -30 -18 -62 2 -64C22 -62 20 -30 18 0Z" fill="#2858b0" opacity={scale * 0.85} />
          <Patch
            d={ellipse(-5, -44, 3, 4.5) + ellipse(7, -44, 3, 4.5) + ellipse(1, -32, 3, 2.4)}
            fill="#e8fcff"
          />
        </Place>
      ))}
    </Part>
  );
}

/** A paper lantern of shape `d`, 8 to 46 below its hanging point, with a cap and a tassel. */
export function HangingLantern({
  d,
  tone,
  core,
  trim,
  children,
}: {
  d: string;
  tone: Tone;
  core: string;
  trim: string;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      <Line d="M0 0V8" width={3} />
      <Figure ink={2.8}>
        <Part d="M-2 46H2L4.5 58H-4.5Z" fill={trim} ink={1.4} />
        <Part d={roundRect(-8, 5, 16, 44, 2)} fill={trim} ink={1.4} />
        <Part d={d} {...tone} shadeBy={[-3, -2]} ink={1.7}>
          <Patch d={ellipse(-1, 26, 9, 13)} fill={core} />
          {children}
        </Part>
      </Figure>
    </>
  );
}
