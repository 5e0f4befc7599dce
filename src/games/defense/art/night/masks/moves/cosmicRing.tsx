import type { ReactElement } from 'react';
import { ellipse, Figure, LIGHTS, Part, Place, sway, times, TONES } from '../../../../../../artkit/ink';
import { band, polar, swoosh } from '../../../pictures/props/shapes';
import { JADE, Paint } from '../../../vendor/materials';
import { Jewel } from '../heads/trimmings';

/** The hole is wound against the rim, which leaves it empty. */
const HOOP = `${ellipse(0, 0, 47)}M-33 0a33 33 0 1 1 66 0a33 33 0 1 1 -66 0Z`;
/** A tongue of fire on top of the hoop, blown back by the spin. */
const FLAME = 'M26 -33C28 -58 6 -72 -18 -70Q-9 -65 -8 -59Q-22 -63 -36 -55Q-24 -50 -22 -36Q2 -48 26 -33Z';
const FLAME_HEART = 'M20 -38C18 -54 8 -62 -3 -64Q2 -58 1 -53Q-10 -57 -20 -54L-12 -40Z';

function Ribbon({ phase }: { phase: number }): ReactElement {
  const course = times(33, (i) => {
    const along = i / 32;
    return polar(-along * 80, 44 + 23 * Math.sqrt(along) + 3.5 * along * sway(along * 1.5, phase));
  });
  const d = band(
    course,
    (along) => (10 + 3 * sway(along * 1.5, phase + 0.2)) * Math.min(1, 6 * (1.03 - along)),
  );
  return <Part d={d} {...TONES.lantern} shadeBy={[-2, 2]} ink={2.2} />;
}

/** 乾坤圈, spinning clockwise. Its halves match, so half a turn makes a loop. */
export function CosmicRing({ phase }: { phase: number }): ReactElement {
  const halves = times(2, (i) => 180 * (i + phase));
  return (
    <Figure ink={3.5}>
      {halves.map((turn) => (
        <Place key={turn} turn={turn}>
          {[-26, 12].map((lag) => (
            <Place key={lag} turn={lag}>
              <Part d={FLAME} fill="#ff7a24" ink={2.2}>
                <Paint d={FLAME_HEART} fill={LIGHTS.lightning} />
              </Part>
            </Place>
          ))}
        </Place>
      ))}
      <Part d={HOOP} {...TONES.gold} shadeBy={[-3, -4]}>
        <Paint d={swoosh(41, 180, 280, 6) + swoosh(37, 10, 70, 4)} fill="#fff8c4" />
      </Part>
      {halves.map((turn) => (
        <Place key={turn} turn={turn}>
          <Jewel at={polar(-58, 40)} radius={5} tone={JADE} />
          <Paint d={swoosh(23, 0, 110, 4)} fill="#ffe08a" />
        </Place>
      ))}
      {halves.map((turn) => (
        <Place key={turn} turn={turn + 32}>
          <Ribbon phase={phase} />
          <Part d="M31 -4L49 -6Q52 0 49 6L31 4Z" {...TONES.lantern} shadeBy={[0, -3]} ink={2.2} />
        </Place>
      ))}
    </Figure>
  );
}
