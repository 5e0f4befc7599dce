import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  Line,
  Part,
  Patch,
  Place,
  star,
  times,
  TONES,
  type Drawing,
  type Point,
} from '../../../../artkit/ink';
import { OUTLINE, SEAM, sprite, thumbnail } from './kit';

const CROWN_TURNS = [-62, 62, -32, 32, 0];
const GLINTS: readonly Point[] = [
  [-19, -46],
  [19, -16],
  [18, -50],
];
const HONEYCOMB = times(9, (i) => `M${i * 11 - 70} -56l52 56M${70 - i * 11} -56l-52 56`).join('');

/** Stands on the origin. 旺, for thriving trade, is how "pineapple" begins in Taiwanese. */
function GoldPineapple({ glint }: { glint: Point }): ReactElement {
  return (
    <>
      <Figure ink={OUTLINE}>
        {CROWN_TURNS.map((turn) => (
          <Place key={turn} at={[0, -49]} turn={turn}>
            <Part d="M-4 0Q-9 -14 0 -26Q9 -14 4 0Z" {...TONES.green} shadeBy={[-4, 0]} ink={SEAM} />
          </Place>
        ))}
        <Part
          d="M0 -53C17 -53 24 -39 24 -26C24 -11 16 -3 0 -3C-16 -3 -24 -11 -24 -26C-24 -39 -17 -53 0 -53Z"
          fill="#ffd23c"
          shade="#f09a24"
          shadeBy={[-5, -4]}
          ink={SEAM}
        >
          <Patch d={ellipse(-11, -41, 7, 8)} fill="#fff4a8" />
          <Line d={HONEYCOMB} colour="#c86a1c" width={1.4} />
        </Part>
        <Part d="M0 -44L16 -28L0 -12L-16 -28Z" fill={TONES.lantern.fill} ink={SEAM} />
        <Lettering text="旺" at={[0, -28]} size={16} bold={0.6} fill="#fff4a8" />
        <Part
          d="M0 -4C-22 -18 -28 6 0 -3C28 6 22 -18 0 -4Z"
          {...TONES.lantern}
          shadeBy={[0, -2]}
          ink={SEAM}
        />
        <Part d={ellipse(0, -4, 4)} fill={TONES.lantern.fill} ink={SEAM} />
      </Figure>
      <Part d={star(...glint, 4, 9, 3)} fill="#fff" ink={1.2} />
    </>
  );
}

export const drawings: Drawing[] = [
  ...sprite('goldPineapple', [-34, -82, 68, 90], GLINTS.length, (_, i) => (
    <GoldPineapple glint={GLINTS[i]!} />
  )),
  thumbnail('goldPineapple', [0, -37], 2.25, <GoldPineapple glint={GLINTS[0]!} />),
];
