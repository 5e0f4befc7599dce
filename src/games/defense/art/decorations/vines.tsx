import type { ReactElement } from 'react';
import {
  Figure,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  sway,
  TONES,
  type Drawing,
  type Point,
} from '../../../../artkit/ink';
import { Cord, Leaf, OUTLINE, SEAM, sprite, thumbnail } from './kit';

type Growth = readonly [x: number, y: number, turn: number, scale: number];

interface VineShape {
  stem: string;
  leaves: readonly Growth[];
  pods: readonly Growth[];
}

/** From the counter up the left post, over the awning's corner and on to the signboard. */
const ON_THE_STALL: VineShape = {
  stem: 'M2 0C-14 -14 14 -26 2 -42S-10 -62 2 -76S4 -100 -4 -114S14 -140 10 -156S20 -186 40 -190q16 -4 26 0c10 3 10 -8 3 -7',
  leaves: [
    [0, -6, -45, 0.8],
    [3, -34, -15, 0.8],
    [2, -86, -30, 0.9],
    [-2, -112, 50, 0.9],
    [4, -134, -55, 1],
    [8, -140, 20, 0.8],
    [11, -164, -50, 1.05],
    [23, -181, -35, 0.8],
    [42, -190, 72, 0.75],
  ],
  pods: [
    [-7, -68, 4, 1],
    [-6, -122, 6, 0.9],
    [24, -166, 2, 1],
  ],
};

const ON_A_CANE: VineShape = {
  stem: 'M-4 42C-22 26 18 20 6 2S-16 -16 2 -28c12 -8 20 -2 17 3c-2 4 -8 2 -6 -2',
  leaves: [
    [-6, 34, -75, 1],
    [5, 30, 95, 0.85],
    [-6, -12, -70, 1.15],
    [6, -6, 68, 1.15],
    [-2, -25, -28, 0.85],
  ],
  pods: [
    [-20, -8, 16, 1.1],
    [20, -4, -16, 1.1],
  ],
};

function Pod({ at, turn, scale }: { at: Point; turn: number; scale: number }): ReactElement {
  return (
    <Place at={at} turn={turn} scale={scale}>
      <Part
        d="M0 0C-9 6 -9 26 3 36C3 28 10 8 0 0Z"
        fill="#e0fa84"
        shade="#94d04c"
        shadeBy={[-2, -1]}
        ink={SEAM}
      >
        <Line d="M-0.5 9h0M-1 17h0M0 25h0" colour="#2fa065" width={6} />
      </Part>
      <Part d="M0 -3L-5 5L0 3L5 5Z" fill={TONES.green.shade} ink={1} />
    </Place>
  );
}

function Vine({ shape, phase }: { shape: VineShape; phase: number }): ReactElement {
  return (
    <>
      <Cord d={shape.stem} colour="#6cd45c" width={3.6} />
      <Figure ink={2.4}>
        {shape.leaves.map(([x, y, turn, scale], i) => (
          <Leaf key={i} at={[x, y]} turn={turn + 4 * sway(phase, i / 4)} scale={scale} />
        ))}
      </Figure>
      <Figure ink={2.4}>
        {shape.pods.map(([x, y, turn, scale], i) => (
          <Pod key={i} at={[x, y]} turn={turn + 5 * sway(phase, i / 3)} scale={scale} />
        ))}
      </Figure>
    </>
  );
}

export const drawings: Drawing[] = [
  ...sprite('vines', [-24, -210, 110, 218], 3, (phase) => <Vine shape={ON_THE_STALL} phase={phase} />),
  thumbnail(
    'vines',
    [0, 0],
    1.95,
    <>
      <Figure ink={OUTLINE}>
        <Part d={roundRect(-3, -42, 7, 86, 3)} {...TONES.wood} shadeBy={[-2, 0]} ink={SEAM}>
          <Patch d="M-4 -34h9v2h-9ZM-4 10h9v2h-9Z" fill={TONES.wood.shade} />
        </Part>
      </Figure>
      <Vine shape={ON_A_CANE} phase={0} />
    </>,
  ),
];
