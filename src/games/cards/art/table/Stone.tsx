import type { ReactElement } from 'react';
import { Figure, Line, Patch, Place } from '../../../../artkit/ink';
import { Piece } from '../strokes';
import { BOLT, BOLT_SHAPE, sparkle, WHITE, type Pose } from './marks';

const CRACKLE = 'M-7 -52L-12 -72L-2 -70L-4 -92L13 -62L3 -63L6 -52Z';

export function Stone(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      {[-128, -82, -34, 42, 92, 140].map((turn) => (
        <Place key={turn} turn={turn}>
          <Piece d={CRACKLE} fill="#fff8b0" shade="#6ad8ff" shadeBy={[-3, 0]} ink={2.6} />
        </Place>
      ))}
      <Figure ink={5}>
        <Piece d="M6 -70L42 -38L52 18L24 60L-20 64L-50 26L-38 -40Z" {...BOLT}>
          <Patch d="M6 -70L2 -44L-24 -26L-30 18L-50 26L-38 -40Z" fill="#fffbc8" />
          <Patch d="M42 -38L52 18L24 60L14 40L32 12L26 -26Z" fill="#f59a24" />
          <Patch d="M-50 26L-30 18L-12 42L14 40L24 60L-20 64Z" fill="#ffc23c" />
          <Line
            d="M2 -44L26 -26L32 12L14 40L-12 42L-30 18L-24 -26ZM2 -44L6 -70M26 -26L42 -38M32 12L52 18M-12 42L-20 64M-24 -26L-38 -40"
            colour="#dd7f24"
            width={2}
          />
          <Place scale={0.82}>
            <path d={BOLT_SHAPE} fill={WHITE} stroke="#d8641c" strokeWidth={7} paintOrder="stroke" />
          </Place>
        </Piece>
      </Figure>
      <Piece d={sparkle(-28, -42, 15) + sparkle(74, 36, 9) + sparkle(-76, -42, 8)} fill={WHITE} ink={1.6} />
    </Place>
  );
}
