/** What the decorations share. */
import type { ReactElement, ReactNode } from 'react';
import {
  frames,
  INK,
  Line,
  Part,
  Place,
  TONES,
  type Box,
  type Drawing,
  type Point,
  type Tone,
} from '../../../../artkit/ink';

/** Decorations are small, so they take less ink than actors do. */
export const OUTLINE = 3;
export const SEAM = 1.5;

export const PINK: Tone = { fill: '#ff6fb0', shade: '#d02f80' };
export const AQUA: Tone = { fill: '#5fe6e6', shade: '#2496c0' };
export const YELLOW: Tone = { fill: '#ffe44e', shade: '#f0a028' };

export function sprite(
  id: string,
  box: Box,
  count: number,
  draw: (phase: number, index: number) => ReactElement,
): Drawing[] {
  return frames({ name: `decor/${id}`, box, use: 'decorations' }, count, draw);
}

/** A 200 px picture of `art`, enlarged about its point `centre`. */
export function thumbnail(id: string, centre: Point, scale: number, art: ReactNode): Drawing {
  return {
    name: `decor-${id}`,
    box: [-100, -100, 200, 200],
    use: 'picture',
    art: (
      <Place at={[-centre[0] * scale, -centre[1] * scale]} scale={scale}>
        {art}
      </Place>
    ),
  };
}

/** A string that hangs between two points, dipping by `sag` in the middle. */
export interface Swag {
  from: Point;
  to: Point;
  sag: number;
}

export function swagPath({ from, to, sag }: Swag): string {
  return `M${from.join(' ')}Q${(from[0] + to[0]) / 2} ${(from[1] + to[1]) / 2 + 2 * sag} ${to.join(' ')}`;
}

/** Evenly spaced places on a swag, each with the string's slope there in degrees. */
export function alongSwag({ from, to, sag }: Swag, count: number): { at: Point; slope: number }[] {
  const [run, drop] = [to[0] - from[0], to[1] - from[1]];
  return Array.from({ length: count }, (_, i) => {
    const t = (i + 0.5) / count;
    return {
      at: [from[0] + run * t, from[1] + drop * t + 4 * sag * t * (1 - t)],
      slope: (Math.atan2(drop + 4 * sag * (1 - 2 * t), run) * 180) / Math.PI,
    };
  });
}

/** An inked string or stem, which shows on both dark and light grounds. */
export function Cord({ d, colour, width }: { d: string; colour: string; width: number }): ReactElement {
  return (
    <>
      <Line d={d} colour={INK} width={width + 3.4} />
      <Line d={d} colour={colour} width={width} />
    </>
  );
}

/** A heart-shaped leaf that points up from its stalk at `at` until it is turned. */
export function Leaf({ at, turn, scale = 1 }: { at: Point; turn: number; scale?: number }): ReactElement {
  return (
    <Place at={at} turn={turn} scale={scale}>
      <Part d="M0 -1C-13 4 -14 -13 0 -23C14 -13 13 4 0 -1Z" {...TONES.green} shadeBy={[-4, -1]} ink={SEAM}>
        <Line d="M0 -1V-15" colour="#1f7c54" width={1.5} />
      </Part>
    </Place>
  );
}
