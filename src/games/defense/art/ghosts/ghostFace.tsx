import type { ReactElement } from 'react';
import { ellipse, LIGHTS, Part, Place, star, sway, taper, type Point } from '../../../../artkit/ink';
import { Mark, Mouth, Tooth, Wince } from './face';
import { ramp, warp } from './pose';

const BLUSH = '#ffb3cf';
const MOAN =
  'M-62 -122C-50 -130 -40 -120 -30 -124C-18 -130 -2 -126 4 -114C10 -92 0 -70 -20 -70C-46 -70 -64 -98 -62 -122Z';
const GRIN = 'M-64 -126C-46 -120 -12 -120 8 -128C12 -94 -2 -72 -24 -72C-50 -72 -66 -98 -64 -126Z';
const SOCKETS: { at: Point; turn: number; scale: number }[] = [
  { at: [-54, -156], turn: 8, scale: 0.8 },
  { at: [-8, -156], turn: -10, scale: 1 },
];

/** The jaw hangs lower by `drop`, and drool hangs from it by `drool`. */
function Jaw({ d, drop, drool }: { d: string; drop: number; drool: number }): ReactElement {
  const strand = 'M-5 0C-1 8 -2 12 -5 19C-8 30 8 30 5 19C2 12 2 8 6 2Z';
  return (
    <>
      <Mouth d={warp(d, ([x, y]) => [x, y + drop * ramp(y, -120, -70)])} tongue={[-20, drop - 72]}>
        <Tooth at={[-44, -128]} width={12} />
        <Tooth at={[-15, -128]} width={13} />
      </Mouth>
      {drool > 0 && (
        <Place at={[-47, drop * 0.7 - 88]}>
          <Part d={warp(strand, ([x, y]) => [x, y + drool * ramp(y, 2, 19)])} fill="#d6fcff" ink={1.8} />
        </Place>
      )}
    </>
  );
}

export function HungryFace({ phase, eager }: { phase: number; eager: boolean }): ReactElement {
  const twinkle = sway(phase * 2, 0.1);
  return (
    <>
      <Mark d={ellipse(20, -127, 12, 7)} fill={BLUSH} />
      {SOCKETS.map((socket, i) => (
        <Place key={i} {...socket}>
          <Mark d={ellipse(0, 0, 21, 25)} />
          {eager ? (
            <Place at={[-2, 0]} turn={12 * sway(phase, i / 2)} scale={1 + 0.16 * twinkle}>
              <Mark d={star(0, 0, 4, 19, 7.5)} fill={LIGHTS.lightning} />
              <Mark d={star(0, 0, 4, 8, 3.5)} fill="#fff" />
            </Place>
          ) : (
            <Place at={[-5, 2 + sway(phase, 0.2)]}>
              <Mark d={ellipse(0, 0, 9.5, 11.5)} fill="#7df3ff" />
              <Mark d={ellipse(-2, -3, 4.5) + ellipse(11, -13, 2.4)} fill="#fff" />
            </Place>
          )}
        </Place>
      ))}
      <Place at={[0, (eager ? -4 : 0) + 1.5 * sway(phase, 0.3)]}>
        <Mark d={taper([-68, -180], [-56, -181], [-47, -190], 2, 5.5)} />
        <Mark d={taper([-22, -194], [-8, -184], [8, -185], 6, 2)} />
      </Place>
      <Jaw
        d={eager ? GRIN : MOAN}
        drop={6 * sway(phase, 0.15) - 3}
        drool={(eager ? 16 : 7) + 6 * sway(phase, 0.35)}
      />
    </>
  );
}

export function HurtFace(): ReactElement {
  return (
    <>
      <Place at={[-32, -158]}>
        <Wince />
      </Place>
      <Jaw
        d="M-62 -118C-54 -138 -4 -140 6 -116C14 -92 8 -72 -8 -76C-22 -80 -30 -78 -42 -78C-58 -78 -66 -100 -62 -118Z"
        drop={4}
        drool={0}
      />
    </>
  );
}

export function SatedFace(): ReactElement {
  return (
    <>
      <Mark d={ellipse(18, -144, 14, 9) + ellipse(-66, -144, 9, 8)} fill={BLUSH} />
      <Mark
        d={
          taper([-65, -158], [-54, -180], [-41, -160], 4, 7) +
          taper([-18, -160], [-3, -184], [13, -160], 7, 4)
        }
      />
      <Mouth d="M-48 -146C-36 -140 -16 -140 -2 -147C-2 -112 -46 -112 -48 -146Z" tongue={[-22, -114]}>
        <Tooth at={[-34, -151]} width={10} />
      </Mouth>
      <Place at={[8, -128]} turn={-30}>
        <Part d={ellipse(0, 0, 5, 2.6)} fill="#fff" ink={1.5} />
      </Place>
    </>
  );
}
