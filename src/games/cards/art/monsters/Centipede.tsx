import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Mirrored,
  Patch,
  Place,
  roundRect,
  taper,
  TONES,
  type Tone,
} from '../../../../artkit/ink';
import { BONE, Eye, Mouth } from './anatomy';
import { Cave } from './Cave';
import { Chip, Solid } from './marks';
import { Drop } from './props';

const SHELL: Tone = { fill: '#5468a4', shade: '#2c3060' };
/** From the tail to the neck: position, turn and scale. */
const SEGMENTS = [
  [128, -8, 10, 0.55],
  [124, 14, 14, 0.62],
  [116, 37, 30, 0.7],
  [99, 56, 55, 0.76],
  [76, 65, 88, 0.82],
  [53, 57, 130, 0.86],
  [44, 35, 180, 0.9],
  [50, 10, 195, 0.92],
  [53, -17, 175, 0.96],
  [42, -42, 135, 1],
  [16, -53, 95, 1.04],
  [-12, -48, 65, 1.08],
] as const;

function Head(): ReactElement {
  return (
    <Place at={[-54, -6]} turn={14}>
      <Mirrored>
        <Solid d={taper([14, -38], [16, -82], [42, -76], 8, 3)} tone={TONES.red} depth={2} />
      </Mirrored>
      <Solid
        d="M0 -46C40 -46 56 -22 52 4C50 36 28 58 0 58S-50 36 -52 4C-56 -22 -40 -46 0 -46Z"
        tone={TONES.red}
      >
        <Patch d={ellipse(-16, -37, 13, 4)} fill="#ffb09a" />
      </Solid>
      <Mouth
        d="M-36 8Q0 18 36 8C34 60 -34 60 -36 8Z"
        tongue={ellipse(0, 46, 18, 12)}
        teeth="M-36 4L-26 28L-18 14L-9 28L0 16L9 28L18 14L26 28L36 4Z"
      />
      <Mirrored>
        <Solid
          d="M40 8C72 14 68 66 10 74Q26 64 30 57L22 53L34 46Q42 32 36 22Q34 12 40 8Z"
          tone={BONE}
          depth={4}
        >
          <Patch d="M0 56L44 62L30 80H0Z" fill={TONES.boss.shade} />
        </Solid>
        <Eye at={[21, -13]} size={14} look={[-0.3, 0.3]} white={LIGHTS.lightning} pupil={0.36} />
        <Patch d={taper([5, -15], [20, -27], [40, -31], 10, 4)} />
      </Mirrored>
    </Place>
  );
}

export function Centipede(): ReactElement {
  return (
    <>
      <Cave rock="moss" walls="rays" glowAt={[-20, 0]} />
      <Figure ink={3.5}>
        {SEGMENTS.map(([x, y, turn, scale]) => (
          <Place key={y} at={[x, y]} turn={turn} scale={scale}>
            <Mirrored>
              <Chip d="M18 -5L35 -8L45 8L33 1L18 4Z" fill={TONES.gold.fill} />
            </Mirrored>
          </Place>
        ))}
        {SEGMENTS.map(([x, y, turn, scale]) => (
          <Place key={y} at={[x, y]} turn={turn} scale={scale}>
            <Solid d={roundRect(-23, -18, 46, 36, 15)} tone={SHELL} depth={4}></Solid>
          </Place>
        ))}
        <Head />
      </Figure>
      <Drop at={[-68, 84]} fill="#d98cff" />
    </>
  );
}
