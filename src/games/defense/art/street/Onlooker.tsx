import type { ReactElement } from 'react';
import { ellipse, Patch, Place, type Point } from '../../../../artkit/ink';

interface OnlookerProps {
  /** The middle of the waist. */
  at: Point;
  scale?: number;
  colour: string;
  /** Gives the silhouette an apron and a startled face, turned to the ghosts. */
  staring?: boolean;
}

export function Onlooker({ at, scale = 1, colour, staring = false }: OnlookerProps): ReactElement {
  return (
    <Place at={at} scale={scale}>
      <Patch d={ellipse(0, -33, 12, 13)} fill={colour} />
      <Patch d="M-19 0C-20 -29 20 -29 19 0Z" fill={colour} />
      {staring && (
        <>
          <Patch d="M-8 -33Q0 -35 4 -41Q7 -37 11 -36C13 -19 -7 -17 -8 -33Z" fill="#f0b890" />
          <Patch
            d={ellipse(0, -31, 1.4, 2) + ellipse(7, -31, 1.4, 2) + ellipse(3.5, -25.5, 1.8)}
            fill={colour}
          />
          <Patch d="M-8 0L-6 -14H8L10 0Z" fill="#d8c0b8" />
        </>
      )}
    </Place>
  );
}
