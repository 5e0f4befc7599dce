import type { ReactElement } from 'react';
import { ellipse, Place, type Point } from '../../../../tools/ink';
import { Patch } from './brushes';

interface OnlookerProps {
  /** The middle of the waist. */
  at: Point;
  scale?: number;
  colour: string;
  /** Gives the silhouette wide eyes, turned to the ghosts. */
  staring?: boolean;
}

export function Onlooker({ at, scale = 1, colour, staring = false }: OnlookerProps): ReactElement {
  return (
    <Place at={at} scale={scale}>
      <Patch d={ellipse(0, -33, 12, 13)} fill={colour} />
      <Patch d="M-19 0C-20 -29 20 -29 19 0Z" fill={colour} />
      {staring && (
        <>
          <Patch d={ellipse(-2, -34, 3.2, 4) + ellipse(6, -34, 3.2, 4)} fill="#ffe9c0" />
          <Patch d={ellipse(-0.8, -33.5, 1.5) + ellipse(7.2, -33.5, 1.5)} fill={colour} />
        </>
      )}
    </Place>
  );
}
