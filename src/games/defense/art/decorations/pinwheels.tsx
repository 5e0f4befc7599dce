import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Part,
  Place,
  roundRect,
  taper,
  times,
  TONES,
  type Drawing,
  type Point,
  type Tone,
} from '../../../../artkit/ink';
import { AQUA, OUTLINE, PINK, SEAM, sprite, thumbnail, YELLOW } from './kit';

const BAMBOO: Tone = { fill: '#b8dc6c', shade: '#5c9c4c' };

/** Opposite sails match, so half a turn makes a loop. */
const WHEELS: readonly { hub: Point; scale: number; sails: readonly [Tone, Tone] }[] = [
  { hub: [-21, -37], scale: 0.85, sails: [AQUA, TONES.ghost] },
  { hub: [20, -42], scale: 0.98, sails: [PINK, YELLOW] },
];

function Sails({ sails }: { sails: readonly [Tone, Tone] }): ReactElement {
  return (
    <Figure ink={2.6}>
      {times(4, (i) => {
        const { fill, shade } = sails[i % 2]!;
        return (
          <Place key={i} turn={i * 90}>
            <Part d="M0 0L-12 -11L-3 -20Z" fill={shade} ink={1} />
            <Part d="M0 0Q-2 -14 -7 -24C12 -25 22 -8 0 0Z" fill={fill} ink={1} />
          </Place>
        );
      })}
      <Part d={ellipse(0, 0, 3.2)} fill={TONES.lantern.fill} ink={SEAM} />
    </Figure>
  );
}

function Pinwheels({ phase }: { phase: number }): ReactElement {
  return (
    <>
      <Figure ink={OUTLINE}>
        {WHEELS.map(({ hub }, i) => (
          <Part
            key={i}
            d={taper([0, -6], [hub[0] / 2, hub[1] / 2], hub, 3, 3)}
            fill={TONES.paper.fill}
            ink={1}
          />
        ))}
        <Part d={roundRect(-10, -18, 20, 19, 3)} {...BAMBOO} shadeBy={[-5, 0]} ink={SEAM}>
          <Line d="M-10 -10q10 4 20 0" colour={TONES.lantern.fill} width={3.5} />
        </Part>
      </Figure>
      {WHEELS.map(({ hub, scale, sails }, i) => (
        <Place key={i} at={hub} scale={scale} turn={180 * phase + 15 + i * 40}>
          <Sails sails={sails} />
        </Place>
      ))}
    </>
  );
}

export const drawings: Drawing[] = [
  ...sprite('pinwheels', [-52, -80, 104, 88], 6, (phase) => <Pinwheels phase={phase} />),
  thumbnail('pinwheels', [0, -33], 2.05, <Pinwheels phase={0} />),
];
