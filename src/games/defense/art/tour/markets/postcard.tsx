import type { ReactElement, ReactNode } from 'react';
import { Part, Patch, Place, scatter, star, type Drawing, type Point } from '../../../../../artkit/ink';
import { Wash } from '../../street/brushes';
import { Reflection } from '../../street/Paving';
import { joined, rect } from './shapes';

/** Where the street's far kerb falls on a postcard. */
const KERB_Y = 240;

interface MovedProps {
  /** The x in the street that comes to `to` on the postcard. */
  from: number;
  to: number;
  scale: number;
  children: ReactNode;
}

/** Brings part of a street onto a postcard. resvg aborts on shaded parts far outside it, so bring few. */
export function Moved({ from, to, scale, children }: MovedProps): ReactElement {
  return (
    <Place at={[to - from * scale, KERB_Y - 291 * scale]} scale={scale}>
      {children}
    </Place>
  );
}

/** A sprite's first frame. */
export function Still({
  of,
  clip,
  at,
  scale = 1,
}: {
  of: readonly Drawing[];
  clip: string;
  at: Point;
  scale?: number;
}): ReactElement {
  return (
    <Place at={at} scale={scale}>
      {of.find(({ name }) => name === clip || name === `${clip}/0`)?.art}
    </Place>
  );
}

interface View {
  sky: readonly string[];
  ground: string;
  light: string;
  quality: number;
  art: ReactElement;
}

export function postcard(id: string, { sky, ground, light, quality, art }: View): Drawing {
  const stars = joined(22, (i) =>
    star(scatter(i, 0, 480), scatter(i + 30, 4, 110), 4, scatter(i + 9, 2, 4), 1),
  );
  return {
    name: `market-${id}`,
    box: [0, 0, 480, 270],
    use: 'picture',
    quality,
    art: (
      <>
        <Wash box={[0, 0, 480, KERB_Y]} colours={sky} />
        <Patch d={stars} fill="#fff4e8" opacity={0.7} />
        {art}
        <Part d={rect(-4, KERB_Y + 2, 488, 32)} fill={ground} ink={2} />
        {[90, 240, 390].map((x) => (
          <Reflection key={x} at={[x, KERB_Y + 8]} width={130} rows={3} colour={light} />
        ))}
      </>
    ),
  };
}
