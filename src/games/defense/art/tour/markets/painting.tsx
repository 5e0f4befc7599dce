import type { ReactElement } from 'react';
import { ellipse, Patch, type Drawing } from '../../../../../artkit/ink';
import type { MarketLayout } from '../../../content/markets/layout';
import { CRATES } from '../../../content/streetLayout';
import { Glow, Wash } from '../../street/brushes';
import { FOODS } from '../../street/colours';
import { GuardLine, Litter } from '../../street/Paving';
import { Stall } from '../../street/Stall';
import { OpenSky } from './sky';

/** A market's art, back to front. */
export interface Painting {
  id: string;
  layout: MarketLayout;
  sky: ReactElement;
  scenery: ReactElement;
  ground: ReactElement;
  sprites: readonly Drawing[];
  /** The backdrop's, as high as its size allows. */
  quality: number;
}

function hex(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

function Street({ painting: { layout, sky, scenery, ground } }: { painting: Painting }): ReactElement {
  return (
    <>
      {sky}
      {scenery}
      {ground}
      {layout.lights.map(({ at, size, colour }) => (
        <g key={at[0]}>
          <Glow at={at} reach={[size[0] * 0.7, size[1] * 0.7]} colour={hex(colour)} strength={0.12} />
          <Glow at={[at[0], 336]} reach={[size[0] * 0.8, 130]} colour={hex(colour)} strength={0.27} />
        </g>
      ))}
    </>
  );
}

function Backdrop({ painting }: { painting: Painting }): ReactElement {
  return (
    <>
      <Street painting={painting} />
      {/* Dusk over the far side of the street keeps it behind the ghosts that cross it. */}
      <Wash
        box={[0, 120, 1920, 200]}
        colours={['#1c164000', '#1c164024', '#1c164030', '#1c164030', '#1c164000']}
      />
      <Litter />
      {[380, 630, 880].map((y) => (
        <Glow key={y} at={[380, y]} reach={[400, 160]} colour="#ff6a18" strength={0.34} />
      ))}
      <Glow at={[1960, 620]} reach={[480, 480]} colour="#1a8cd8" strength={0.28} />
      {Object.values(CRATES).map(([x, y]) => (
        <Patch key={y} d={ellipse(x + 6, y + 106, 74, 13)} opacity={0.45} />
      ))}
      <GuardLine />
      {/* The menu covers the foot of the picture, so no bytes are spent there. */}
      <Wash box={[0, 900, 1920, 180]} colours={['#0c061800', '#0c061848', '#0c0618', '#0c0618']} />
      {FOODS.map((food) => (
        <Stall key={food} food={food} />
      ))}
      {painting.layout.lanterns.map(([x, y]) => (
        <Glow key={`${x} ${y}`} at={[x, y + 26]} reach={[56, 56]} colour="#ff8a2a" strength={0.42} />
      ))}
    </>
  );
}

export function skySprite(id: string, art: ReactElement): Drawing {
  return { name: `${id}/sky`, box: [340, 0, 1580, 300], density: 0.4, use: `tour-${id}`, art };
}

export function drawingsOf(painting: Painting): Drawing[] {
  const { id, scenery, sprites, quality } = painting;
  return [
    {
      name: `backdrop-${id}`,
      box: [0, 0, 1920, 1080],
      use: 'picture',
      quality,
      art: <Backdrop painting={painting} />,
    },
    skySprite(id, <OpenSky horizon={180}>{scenery}</OpenSky>),
    ...sprites,
  ];
}
