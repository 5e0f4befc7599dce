import { useId, type ReactElement, type ReactNode } from 'react';
import { LIGHTS, Part, Place, sway, type Point, type Tone } from '../../../../../artkit/ink';
import { band, brush, curl, spikes, zigzag } from './shapes';

export const WHITE = '#fff';
export const STEAM: Tone = { fill: '#fffaf0', shade: '#cdbfe0' };

/** Where a prop stands; spread onto its `Place`. */
export interface Pose {
  at?: Point;
  turn?: number;
  scale?: number | Point;
}

/** A light edge outside the ink, so that dark food shows on a dark ground. */
export function LightEdge(props: { colour: string; width?: number; children: ReactNode }): ReactElement {
  const { colour, width = 2.5, children } = props;
  const filter = useId();
  return (
    <>
      {/* A thresholded blur grows round corners, where feMorphology would grow square ones. */}
      <filter id={filter} x="-20%" y="-30%" width="140%" height="160%" colorInterpolationFilters="sRGB">
        <feGaussianBlur in="SourceAlpha" stdDeviation={width * 0.8} />
        <feComponentTransfer result="grown">
          <feFuncA type="linear" slope={11} intercept={-0.6} />
        </feComponentTransfer>
        <feFlood floodColor={colour} />
        <feComposite in2="grown" operator="in" />
      </filter>
      <g filter={`url(#${filter})`}>{children}</g>
      {children}
    </>
  );
}

export const TWINKLE = 'M0 -14Q2 -2 14 0Q2 2 0 14Q-2 2 -14 0Q-2 -2 0 -14Z';

export function Twinkle({ fill = LIGHTS.lightning, ...pose }: Pose & { fill?: string }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={TWINKLE} fill={fill} ink={2.5} />
    </Place>
  );
}

const CLOUD =
  'M-30 14C-48 12 -46 -12 -28 -11C-30 -32 -2 -38 6 -22C20 -32 40 -18 32 -4C48 2 40 22 24 19C16 30 -2 28 -6 20C-14 26 -28 24 -30 14Z';

export function Cloud({
  tone = STEAM,
  ink = 4,
  ...pose
}: Pose & { tone?: Tone; ink?: number }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={CLOUD} {...tone} shadeBy={[-3, -6]} ink={ink}>
        <path d={curl(14, 4.5)} fill={tone.shade} transform="translate(-4 -2)" />
      </Part>
    </Place>
  );
}

/** A drop flying right, with its tail behind. */
export function Drop({ tone, ...pose }: Pose & { tone: Tone }): ReactElement {
  return (
    <Place {...pose}>
      <Part d="M-18 0Q-6 -3 0 -7C12 -12 16 8 3 8Q-5 6 -18 0Z" {...tone} shadeBy={[0, -3]} ink={2.5} />
    </Place>
  );
}

/** A wisp of smell or smoke rising from the origin. */
export function Wisp({ fill, ...pose }: Pose & { fill: string }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={brush((along) => [6 * sway(along), -44 * along], 9)} fill={fill} ink={2} />
    </Place>
  );
}

const FLAME =
  'M0 4C-26 4 -34 -18 -26 -40Q-22 -30 -16 -28C-22 -50 -4 -60 -4 -82C12 -70 16 -56 14 -42Q22 -46 24 -56C38 -30 30 4 0 4Z';

/** Burns upward from the origin. */
export function Flame(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={FLAME} fill="#ff8a24">
        <path d={FLAME} fill="#ffd83c" transform="scale(0.8)" />
        <path d={FLAME} fill="#fff8c4" transform="scale(0.4)" />
      </Part>
    </Place>
  );
}

interface BoltProps extends Pose {
  length: number;
  kinks?: number;
  swing?: number;
  width?: number;
  seed?: number;
}

/** Lightning that strikes right from the origin. */
export function Bolt({
  length,
  kinks = 2,
  swing = 10,
  width = 14,
  seed = 0,
  ...pose
}: BoltProps): ReactElement {
  const course = zigzag(length, kinks, swing, seed);
  const girth = (along: number): number => width * (along === 1 ? 0 : along === 0 ? 0.4 : 1.15 - along * 0.5);
  return (
    <Place {...pose}>
      <Part d={band(course, girth)} fill={LIGHTS.lightning} shade="#ffb62e" shadeBy={[0, -width / 6]}>
        <path d={band(course, (along) => girth(along) * 0.36)} fill={WHITE} />
      </Part>
    </Place>
  );
}

interface FlashProps extends Pose {
  radius: number;
  tips?: number;
  seed?: number;
  tone?: Tone;
}

/** A white-hearted comic burst. */
export function Flash(props: FlashProps): ReactElement {
  const { radius, tips = 10, seed = 0, tone = { fill: LIGHTS.lightning, shade: '#ffa52e' }, ...pose } = props;
  const d = spikes(tips, radius, radius * 0.3, seed);
  return (
    <Place {...pose}>
      <Part d={d} fill={tone.shade}>
        <path d={d} fill={tone.fill} transform="scale(0.82)" />
        <path d={d} fill={WHITE} transform="scale(0.54)" />
      </Part>
    </Place>
  );
}
