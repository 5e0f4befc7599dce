import type { ReactElement, ReactNode } from 'react';
import { Part, Place, star, sway, taper, TONES, type Point, type Tone } from '../../../../artkit/ink';
import { Mark } from './face';

/** The cold light that catches every ghost from behind. */
export const RIM = '#b8fbff';

interface Placed {
  at: Point;
  turn?: number;
  scale?: number | Point;
}

/** A small rim-lit part: a limb, a horn, a lock of hair. */
export function Limb({ d, tone, children }: { d: string; tone: Tone; children?: ReactNode }): ReactElement {
  return (
    <Part d={d} {...tone} shadeBy={[-6, -5]} rim={RIM} rimBy={[-2.6, 1]}>
      {children}
    </Part>
  );
}

/** Its knuckles point right. */
export function Fist({ tone, ...place }: Placed & { tone: Tone }): ReactElement {
  return (
    <Place {...place}>
      <Limb d="M-13 -6C-13 -16 12 -17 14 -6C18 2 14 14 3 14C-8 16 -16 6 -13 -6Z" tone={tone}>
        {[-5, 4].map((y) => (
          <Mark key={y} d={taper([4, y], [9, y - 1], [16, y], 1.5, 3)} />
        ))}
      </Limb>
    </Place>
  );
}

/** Its fingers point left. */
export function OpenHand({ tone, ...place }: Placed & { tone: Tone }): ReactElement {
  return (
    <Place {...place}>
      <Part
        d="M10 -8C2 -14 -6 -20 -14 -22C-18 -18 -12 -12 -8 -9C-16 -10 -24 -10 -27 -6C-24 -1 -16 -1 -11 0C-18 2 -23 6 -23 10C-16 13 -8 8 -3 8C-4 14 0 18 4 16C12 10 16 0 10 -8Z"
        {...tone}
        shadeBy={[-3, -3]}
        ink={2.6}
      />
    </Place>
  );
}

/** Sweat, a tear or a drip, with its point up. */
export function Drop({ fill = '#d6fcff', ...place }: Placed & { fill?: string }): ReactElement {
  return (
    <Place {...place}>
      <Part d="M0 -12C3 -5 7 -1 7 4C7 13 -7 13 -7 4C-7 -1 -3 -5 0 -12Z" fill={fill} ink={2} />
    </Place>
  );
}

export function DizzyStar(place: Placed): ReactElement {
  return (
    <Place {...place}>
      <Part d={star(0, 0, 5, 13, 6.5)} {...TONES.gold} shadeBy={[-2, -3]} ink={1} />
    </Place>
  );
}

/** Flat, flowing bands from `top` down. They stand in for a gradient, which the atlas would ruin. */
export function Mist({
  top,
  colours,
  phase,
}: {
  top: number;
  colours: string[];
  phase: number;
}): ReactElement {
  return (
    <>
      {colours.map((colour, band) => {
        const crests = Array.from({ length: 8 }, (_, i) => {
          const [x, y] = [i * 36 - 120, top + band * 24 + 4 * sway(phase, i / 4 + band / 3)];
          return `Q${x} ${y + 15} ${x + 18} ${y}`;
        });
        return (
          <path
            key={colour}
            d={`M-138 ${top + band * 24}${crests.join('')}V10H-138Z`}
            fill={colour}
            opacity={0.4}
          />
        );
      })}
    </>
  );
}
