import type { ReactElement } from 'react';
import {
  ellipse,
  INK,
  Line,
  Part,
  Patch,
  Place,
  polygon,
  taper,
  times,
  type Tone,
} from '../../../../../artkit/ink';
import type { Pose as Placing } from '../../pictures/props/flourishes';
import { polar } from '../../pictures/props/shapes';

export const TONGUE: Tone = { fill: '#ff6486', shade: '#cf3568' };
const SHINE = '#ffc2d0';
const COIL_POINTS = 60;

/** A cross-section of the tongue, as the top and height of each stripe. */
const STRIPES = [
  [-21, 42, INK],
  [-16, 31, TONGUE.shade],
  [-16, 22, TONGUE.fill],
  [-11, 4, SHINE],
] as const;

/** The tongue rolled up like a party blower, 40 in radius. It comes in at the top, from the right. */
export function Coil(place: Placing): ReactElement {
  const seam = times(COIL_POINTS, (i) => polar(-40 - i * 9.5, 27 * (1 - i / 68)));
  return (
    <Place {...place}>
      <Part d={ellipse(0, 0, 40)} {...TONGUE} shadeBy={[-4, -7]}>
        <Line d={polygon([polar(-26, 41), ...seam]).replace('Z', '')} width={4} />
        <Patch d={taper([-32, -6], [-28, -28], [-6, -33], 2, 6)} fill={SHINE} />
      </Part>
    </Place>
  );
}

/** The same at every x, so that it can be stretched. */
export function TongueLength({ from, to }: { from: number; to: number }): ReactElement {
  return (
    <>
      {STRIPES.map(([top, height, fill]) => (
        <rect key={fill} x={from} y={top} width={to - from} height={height} fill={fill} />
      ))}
    </>
  );
}

/** It joins the length at the origin, and curls up to the left of it. */
export function TongueTip(): ReactElement {
  const d =
    'M0 -16H-22C-38 -16 -42 -34 -32 -38C-26 -40 -26 -32 -18 -34C-6 -38 -10 -60 -32 -60C-76 -60 -80 15 -22 15H0Z';
  return (
    <>
      <path d={d} fill={INK} stroke={INK} strokeWidth={10} />
      <path d={d} fill={INK} stroke={INK} strokeWidth={10} transform="translate(0 1)" />
      <Part d={d} {...TONGUE} shadeBy={[3, -9]} ink={0}>
        <Patch d={taper([-4, -9], [-56, -6], [-50, -38], 4, 2)} fill={SHINE} />
      </Part>
      <TongueLength from={-12} to={10} />
    </>
  );
}
