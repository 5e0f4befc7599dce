import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Part,
  Place,
  polygon,
  roundRect,
  sway,
  taper,
  times,
  TONES,
  type Point,
} from '../../../../../../artkit/ink';
import { polar } from '../../../pictures/props/shapes';
import { BAMBOO, Paint, PINK } from '../../../vendor/materials';
import { PLUM_BLOSSOM } from '../heads/trimmings';

const RADIUS = 87;
const APEX = 48;
const RIB_STEP = 12;
/** Degrees between blossoms, after which the canopy looks the same again. */
const REPEAT = 60;

/** A point of the canopy: `degrees` round from the rib nearest us, `out` from 0 at the apex to 1 at the rim. */
function onCanopy(degrees: number, out: number): Point {
  const [near, down] = polar(degrees, out);
  return [APEX - 14 * out - 30 * out * out - 27 * near, RADIUS * down];
}

function rib(degrees: number): Point[] {
  return times(9, (i) => onCanopy(degrees, i / 8));
}

function hoop(out: number): Point[] {
  return times(25, (i) => onCanopy(-90 + i * 7.5, out));
}

/** The canopy between its apex and `out`. */
function cap(out: number): string {
  const edge = (degrees: number): Point[] => times(8, (i) => onCanopy(degrees, (out * i) / 8));
  return polygon([...edge(-90), ...hoop(out), ...edge(90).toReversed()]);
}

/** Every `step` degrees round the side of the canopy that faces us. */
function facingUs(step: number, spin: number): number[] {
  return times(360 / step, (i) => ((i * step + spin) % 360) - 180).filter(
    (degrees) => Math.abs(degrees) < 90,
  );
}

/** An oil-paper umbrella, held out to the right and twirled. */
export function Umbrella({ phase }: { phase: number }): ReactElement {
  const spin = REPEAT * phase;
  const ribs = facingUs(RIB_STEP, spin);
  return (
    <Figure ink={4.5}>
      <Place at={[-47, 3]} turn={11 * sway(phase)}>
        <Part d="M-1 0V12L-6 32H6L1 12V0Z" {...TONES.lantern} shadeBy={[-3, 0]} ink={2} />
        <Part d={ellipse(0, 13, 4)} fill={TONES.gold.fill} ink={2} />
      </Place>
      <Part d={taper([-54, 0], [-30, 0], [0, 0], 7, 6)} {...BAMBOO} shadeBy={[0, -2]} />
      <Part d={roundRect(-58, -5, 20, 10, 4)} {...TONES.wood} shadeBy={[0, -3]} />
      <Part d={cap(1)} {...TONES.lantern} shadeBy={[0, -14]}>
        <Part d={cap(0.86)} {...TONES.paper} shadeBy={[0, -16]} ink={1.2} />
        {ribs.map((degrees) => (
          <Line key={degrees} d={polygon(rib(degrees)).slice(0, -1)} colour="#8a4a2a" width={1.1} />
        ))}
        {facingUs(REPEAT, spin).map((degrees) => (
          <Place
            key={degrees}
            at={onCanopy(degrees, 0.62)}
            turn={degrees * 0.4}
            scale={[0.72, 0.4 + polar(degrees, 0.6)[0]]}
          >
            <Part d={PLUM_BLOSSOM} {...PINK} shadeBy={[-2, -3]} ink={1.6} />
            <Paint d={ellipse(0, 0, 4.5)} fill={TONES.gold.fill} />
          </Place>
        ))}
        <Part d={cap(0.3)} {...TONES.lantern} shadeBy={[0, -8]} ink={1.6} />
      </Part>
      <Part d="M44 -7L57 -5Q60 0 57 5L44 7Q41 0 44 -7Z" {...TONES.gold} shadeBy={[0, -4]} ink={2.4} />
    </Figure>
  );
}
