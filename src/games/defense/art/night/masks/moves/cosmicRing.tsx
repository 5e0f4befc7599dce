import type { ReactElement } from 'react';
import { ellipse, Figure, Part, Place, sway, TONES } from '../../../../../../tools/ink';
import { band, polar, swoosh, times } from '../../../pictures/props/shapes';
import { JADE, Paint } from '../../../vendor/materials';
import { Jewel } from '../heads/trimmings';

/** The hole is wound against the rim, which leaves it empty. */
const HOOP = `${ellipse(0, 0, 47)}M-33 0a33 33 0 1 1 66 0a33 33 0 1 1 -66 0Z`;
/** A tongue of fire on top of the hoop, blown back by the spin. */
const FLAME = 'M26 -33C28 -58 6 -72 -18 -70Q-9 -65 -8 -59Q-22 -63 -36 -55Q-24 -50 -22 -36Q2 -48 26 -33Z';

function Ribbon({ phase }: { phase: number }): ReactElement {
  const course = times(33, (i) => {
    const along = i / 32;
    return polar(-along * 84, 42 + 21 * Math.sqrt(along) + 6 * along * sway(along * 2, phase));
  });
  const d = band(course, (along) => (9 + 4 * sway(along * 2, phase + 0.2)) * Math.min(1, 6 * (1.03 - along)));
  return <Part d={d} {...TONES.lantern} shadeBy={[-2, 2]} ink={2.2} />;
}

/** 乾坤圈, spinning clockwise. Its thirds match, so a third of a turn makes a loop. */
export function CosmicRing({ phase }: { phase: number }): ReactElement {
  const thirds = times(3, (i) => 120 * (i + phase));
  return (
    <Figure ink={3.5}>
      {thirds.map((turn) => (
        <Place key={turn} turn={turn}>
          <Part d={FLAME} fill="#ff8a24" shade="#ffee58" shadeBy={[-2, -9]} ink={2.2} />
        </Place>
      ))}
      <Part d={HOOP} {...TONES.gold} shadeBy={[-3, -4]}>
        <Paint d={swoosh(41, 180, 280, 6) + swoosh(37, 10, 70, 4)} fill="#fff8c4" />
      </Part>
      {thirds.map((turn) => (
        <Place key={turn} turn={turn}>
          <Jewel at={[0, -40]} radius={4.5} tone={JADE} />
          <Paint d={swoosh(23, 0, 80, 4)} fill="#ffe08a" />
        </Place>
      ))}
      {thirds.map((turn) => (
        <Place key={turn} turn={turn + 90}>
          <Ribbon phase={phase} />
          <Part d="M31 -4L49 -6Q52 0 49 6L31 4Z" {...TONES.lantern} shadeBy={[0, -3]} ink={2.2} />
        </Place>
      ))}
    </Figure>
  );
}
