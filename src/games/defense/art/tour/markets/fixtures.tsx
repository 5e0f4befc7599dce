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
import { STEEL } from '../../street/colours';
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

const HEADWEAR = [
  { d: 'M-12 -38Q0 -54 12 -39Q0 -43 -12 -38l-6 5l1 -8Z', fill: '#e8483c' },
  { d: 'M-11 -40l-1 -10q12 -5 24 0l-1 10Z', fill: '#f4e4d0' },
  { d: 'M-12 -38C-12 -52 10 -52 11 -41l9 3Z', fill: '#4890d8' },
  { d: `M-13 -32C-16 -52 14 -52 12 -37Q2 -44 -13 -32Z${ellipse(-10, -47, 5)}`, fill: '#c8c0d0' },
  { d: 'M-19 -37L0 -52L19 -37Z', fill: '#e8c070' },
] as const;

/** Head and shoulders behind a counter, startled by the ghosts. */
function Cook({ x, look }: { x: number; look: number }): ReactElement {
  return (
    <Place at={[x, 0]} scale={0.88}>
      <Onlooker at={[0, 0]} colour="#38182c" staring />
      <Part {...(HEADWEAR[look % HEADWEAR.length] ?? HEADWEAR[0])} ink={1.2} />
    </Place>
  );
}

interface KioskProps {
  /** The left end of the counter, which is the children's origin. */
  at: Point;
  width: number;
  light: string;
  front: Tone;
  cookAt: number;
  slogan?: string;
  children: ReactNode;
}

/** A lit counter on the far side of the street. Each market gives it a roof of its own. */
export function Kiosk({ at, width, light, front, cookAt, slogan, children }: KioskProps): ReactElement {
  return (
    <Place at={at}>
      <Part d={rect(0, -58, width, 58)} fill={light} ink={2}>
        <Wash box={[0, -58, width, 50]} colours={[front.shade, light, light]} />
        <Line d={joined(width / 18, (i) => `M${9 + i * 18} -58V0`)} width={1.2} opacity={0.14} />
      </Part>
      <Cook x={cookAt} look={Math.floor(at[0] / 87)} />
      {children}
      <Part d={rect(0, 2, width, 21)} {...front} shadeBy={[0, -5]} ink={2} />
      {slogan && (
        <Lettering text={slogan} at={[width / 2, 13]} size={14} spacing={4} fill="#f8e0c0" bold={0.5} />
      )}
      <Part d={roundRect(-3, -1, width + 6, 4, 1)} fill="#e8c8a0" ink={1.6} />
    </Place>
  );
}

export function Pot({ x, broth }: { x: number; broth: string }): ReactElement {
  return (
    <Place at={[x, 0]}>
      <Line d="M-24 -14h48" width={4} />
      <Part d="M-20 -20h40v15q0 5 -6 5h-28q-6 0 -6 -5Z" {...STEEL} shadeBy={[-9, 0]} ink={1.6} />
      <Part d={ellipse(0, -20, 20, 4.5)} fill={broth} ink={1.6} />
      <Line d="M6 -21l12 -16" width={2.6} />
    </Place>
  );
}

export function Bowl({ x, food }: { x: number; food: string }): ReactElement {
  return (
    <Place at={[x, -1]}>
      <Part d="M-9 -10C-9 -23 9 -23 9 -10Z" fill={food} ink={1.3} />
      <Part d="M-11 -11h22q-2 11 -11 11t-11 -11Z" fill="#f4f0e8" ink={1.4} />
      <Line d="M-7 -7h14" colour="#3868c0" width={1.6} />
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
