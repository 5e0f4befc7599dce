import type { ReactElement } from 'react';
import { LIGHTS, polygon, times, type Point } from '../../../../../../artkit/ink';
import { brush, speckle } from '../../../pictures/props/shapes';

export const BEAM_LENGTH = 400;
const BARBS = 7;
/** From the outside in: each layer's half height, and how far its barbs stand out. */
const LAYERS = [
  { fill: '#19c28a', reach: 40, barb: 16 },
  { fill: '#b6f25a', reach: 33, barb: 9 },
  { fill: LIGHTS.lightning, reach: 25, barb: 6 },
  { fill: '#fff', reach: 14, barb: 0 },
];

/** How wide the beam is, from 0 to 1: it flares from the eyes and ends in a spearhead. */
function girth(along: number): number {
  return Math.min(1, 1 - (1 - Math.min(1, along / 0.2)) ** 3, (1 - along) / 0.06);
}

function outline(reach: number, barb: number, phase: number): string {
  const edge = (side: number): Point[] =>
    times(BEAM_LENGTH + 1, (x) => {
      const along = x / BEAM_LENGTH;
      const rise = ((along * BARBS + 2 - phase + side / 4 + reach / 20) % 1) ** 2;
      return [x, side * girth(along) * (reach + barb * rise)];
    });
  return polygon([...edge(-1), ...edge(1).toReversed()]);
}

/** The beam from Thousand-Mile Eye's gaze. It is all barbs and streaks, which bear stretching. */
export function Gaze({ phase }: { phase: number }): ReactElement {
  const streak = (i: number): string => {
    const [x, y] = [44 + (i + 2 * phase) * 28, (i % 2 ? 1 : -1) * (18 + 22 * speckle(i))];
    return brush((along) => [x + 70 * along, y], 4.5);
  };
  return (
    <>
      {LAYERS.map(({ fill, reach, barb }) => (
        <path key={fill} d={outline(reach, barb, phase)} fill={fill} />
      ))}
      <path d={times(9, streak).join('')} fill="#fff" />
    </>
  );
}
