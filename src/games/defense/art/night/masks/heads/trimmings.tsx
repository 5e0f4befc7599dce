import type { ReactElement } from 'react';
import { ellipse, Line, Part, Place, TONES, type Point, type Tone } from '../../../../../../artkit/ink';
import type { Pose } from '../../../pictures/props/flourishes';
import { scallops } from '../../../pictures/props/shapes';
import { Lit, Paint } from '../../../vendor/materials';

/** Hair and black gauze, light enough to show against the ink and the night. */
export const RAVEN: Tone = { fill: '#54467e', shade: '#2e224c' };
export const RAVEN_SHEEN = '#9486c4';
export const PEACH: Tone = { fill: '#ffd9b4', shade: '#eb9c7c' };
export const ROUGE = '#ff8f9c';

export function Jewel({ at, radius, tone }: { at: Point; radius: number; tone: Tone }): ReactElement {
  return (
    <Place at={at}>
      <Part d={ellipse(0, 0, radius)} {...tone} shadeBy={[-radius / 4, -radius / 4]} ink={2.2}>
        <Paint d={ellipse(-radius / 3, -radius / 3, radius / 3.4)} fill="#fff" />
      </Part>
    </Place>
  );
}

export function Pompom({ at, radius, tone }: { at: Point; radius: number; tone: Tone }): ReactElement {
  return (
    <Place at={at}>
      <Lit d={scallops(9, radius)} {...tone} />
    </Place>
  );
}

export const PLUM_BLOSSOM =
  'M0 -8A7 7 0 1 1 8 -2A7 7 0 1 1 5 7A7 7 0 1 1 -5 7A7 7 0 1 1 -8 -2A7 7 0 1 1 0 -8Z';

export function Blossom({ tone, ...pose }: Pose & { tone: Tone }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={PLUM_BLOSSOM} {...tone} shadeBy={[-2, -3]} ink={2.4} />
      <Part d={ellipse(0, 0, 4.5)} fill={TONES.gold.fill} ink={1.4} />
    </Place>
  );
}

/** A red bow, knotted at the origin. */
export function Bow(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      {[-1, 1].map((side) => (
        <Place key={side} scale={[side, 1]}>
          <Part d="M-2 0Q2 16 10 27L14 19L23 20Q12 10 6 -2Z" {...TONES.lantern} shadeBy={[0, 8]} />
          <Part d="M0 -3C12 -20 30 -20 29 -3C30 14 12 12 0 3Z" {...TONES.lantern} shadeBy={[0, -5]}>
            <Line d="M6 -1L17 -4" colour={TONES.lantern.shade} width={3.5} />
          </Part>
        </Place>
      ))}
      <Part d={ellipse(0, 0, 6.5, 7.5)} {...TONES.lantern} shadeBy={[-2, -2]} />
    </Place>
  );
}
