import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Mirrored,
  Part,
  polygon,
  times,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { CloudWing } from '../../pictures/props/CloudWing';
import { polar } from '../../pictures/props/shapes';

const RAYS = 16;
/** Angle and reach of the rays that pass the halo, where the card has room for them. */
const LONG_RAYS = [
  [-52, 146],
  [-28, 168],
  [-4, 154],
  [20, 156],
] as const;

/** What marks a dish as evolved: a gilded halo of its own colour behind it, and gold clouds below. */
export function Regalia({ tone, children }: { tone: Tone; children: ReactNode }): ReactElement {
  return (
    <>
      <Mirrored>
        {LONG_RAYS.map(([angle, reach]) => (
          <path
            key={angle}
            d={polygon([polar(angle - 7, 100), polar(angle, reach), polar(angle + 7, 100)])}
            fill={LIGHTS.warm}
          />
        ))}
      </Mirrored>
      <Figure ink={3}>
        <Part d={ellipse(0, 0, 110)} {...TONES.gold} shadeBy={[-2, -3]}>
          <path d={times(36, (i) => ellipse(...polar(i * 10, 104), 2.6)).join('')} fill={TONES.paper.fill} />
        </Part>
        <Part d={ellipse(0, 0, 96)} fill={tone.shade} ink={2}>
          {times(RAYS, (i) => (
            <path
              key={i}
              d={polygon([[0, 0], polar((i * 360) / RAYS, 100), polar(((i + 0.5) * 360) / RAYS, 100)])}
              fill={tone.fill}
            />
          ))}
        </Part>
        <Mirrored>
          <CloudWing at={[42, 89]} turn={-5} scale={[1.12, 0.96]} />
        </Mirrored>
      </Figure>
      <Figure ink={4}>{children}</Figure>
    </>
  );
}
