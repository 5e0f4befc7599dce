import type { ReactElement } from 'react';
import {
  ellipse,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../artkit/ink';
import { BAMBOO, LEAF } from './materials';

interface PropProps {
  at: Point;
  turn?: number;
  scale?: number;
}

/** Hangs from `at`. */
export function Lantern({ tone = TONES.lantern, ...place }: PropProps & { tone?: Tone }): ReactElement {
  return (
    <Place {...place}>
      <Part d="M-2 50H2L6 68H-6Z" fill={TONES.gold.fill} ink={2} />
      <Part d={roundRect(-11, 0, 22, 54, 3)} fill={TONES.gold.fill} ink={2.5} />
      <Part d={ellipse(0, 27, 26, 21)} {...tone} shadeBy={[-3, -4]} ink={2.5}>
        <Patch d={ellipse(0, 27, 16, 20)} fill="#ff8c3c" />
        <Patch d={ellipse(0, 27, 7.5, 17)} fill={LIGHTS.warm} />
      </Part>
    </Place>
  );
}

/** Grows upwards from `at`. */
export function Leaf({ tone = LEAF, ...place }: PropProps & { tone?: Tone }): ReactElement {
  return (
    <Place {...place}>
      <Part d="M0 0C-20 -2 -17 -24 0 -36C17 -24 20 -2 0 0Z" fill={tone.fill} ink={2.2}>
        <Patch d="M0 2Q3 -16 0 -38H20V2Z" fill={tone.shade} />
      </Part>
    </Place>
  );
}

/** A straight bamboo cane. */
export function Cane({ from, to, width = 10 }: { from: Point; to: Point; width?: number }): ReactElement {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(across, down);
  const joints = `M26 -9v18${'m42 -18v18'.repeat(length / 42)}`;
  return (
    <Place at={from} turn={(Math.atan2(down, across) * 180) / Math.PI}>
      <Part
        d={taper([0, 0], [length / 2, 0], [length, 0], width, width)}
        {...BAMBOO}
        shadeBy={[0, -3]}
        ink={2.4}
      >
        <Line d={joints} colour={TONES.wood.shade} />
      </Part>
    </Place>
  );
}
