import { useId, type ReactElement, type ReactNode } from 'react';
import { ellipse, Part, Patch, Place, scatter, star, type Point } from '../../../../../artkit/ink';
import { Glow, Wash } from '../../street/brushes';
import { joined, rect } from './shapes';

interface NightSkyProps {
  /** From the top of what is seen down to the horizon. */
  colours: readonly [string, ...string[]];
  moon: Point;
  clouds: readonly Point[];
  cloudColour: string;
}

export const CLOUD = 'M-70 0q6 -11 26 -8q12 -15 34 -6q20 -8 30 6q30 -4 50 8ZM10 9q10 -7 30 -4q20 -5 50 4Z';

export function NightSky({ colours, moon: [x, y], clouds, cloudColour }: NightSkyProps): ReactElement {
  const stars = joined(60, (i) =>
    star(scatter(i, 340, 1920), scatter(i + 70, 80, 150), 4, scatter(i + 9, 1.6, 3.8), 0.9),
  );
  return (
    <>
      <Patch d={rect(0, 0, 1920, 294)} fill={colours[0]} />
      <Wash box={[0, 70, 1920, 170]} colours={colours} />
      <Patch d={stars} fill="#fff4e8" opacity={0.7} />
      <Glow at={[x, y]} reach={[120, 80]} colour="#c8d8ff" strength={0.45} />
      <Part d={ellipse(x, y, 21)} fill="#fff6dc" shade="#e0d4d8" shadeBy={[-4, -2]} ink={0}>
        <Patch d={ellipse(x - 7, y - 6, 5, 4) + ellipse(x + 6, y + 5, 3.5)} fill="#e8dcd4" />
      </Part>
      {clouds.map((at, i) => (
        <Place key={at[0]} at={at} scale={[i % 2 ? -1.2 : 1, 0.9]}>
          <Patch d={CLOUD} fill={cloudColour} />
        </Place>
      ))}
    </>
  );
}

/** A far town: blocks that stand on `ground`, with some windows lit. */
export function Town({
  left,
  count,
  ground,
  colour,
}: {
  left: number;
  count: number;
  ground: number;
  colour: string;
}): ReactElement {
  const top = (i: number): number => ground - Math.round(scatter(left + i, 14, 44));
  const windows = joined(count * 4, (n) => {
    const i = Math.floor(n / 4);
    return scatter(n + left) > 0.55
      ? rect(left + i * 28 + 5 + (n % 2) * 10, top(i) + 5 + (n & 2) * 4, 5, 4)
      : '';
  });
  return (
    <>
      <Patch
        d={
          joined(count, (i) => rect(left + i * 28, top(i), 25, 292 - top(i))) +
          rect(left, ground, count * 28, 292 - ground)
        }
        fill={colour}
      />
      <Patch d={windows} fill="#ffd08a" opacity={0.7} />
    </>
  );
}

/** White where the sky shows between the `children`, strongest at the horizon. */
export function OpenSky({ horizon, children }: { horizon: number; children: ReactNode }): ReactElement {
  const [mask, silhouette] = [useId(), useId()];
  return (
    <>
      <filter id={silhouette} filterUnits="userSpaceOnUse" x={340} y={0} width={1580} height={300}>
        {/* Solid things turn black, and their glows vanish. */}
        <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 -1" />
      </filter>
      <mask id={mask}>
        <Patch d={rect(340, 0, 1580, 290)} fill="#fff" />
        <g filter={`url(#${silhouette})`}>{children}</g>
      </mask>
      <g mask={`url(#${mask})`}>
        <Wash box={[340, 0, 1580, horizon]} colours={['#ffffff50', '#ffffff80', '#ffffff']} />
        <Patch d={rect(340, horizon, 1580, 290 - horizon)} fill="#fff" />
      </g>
    </>
  );
}
