import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  sway,
  times,
  TONES,
  type Point,
} from '../../../../../artkit/ink';
import { polar } from '../../pictures/props/shapes';
import { SleepingFace } from './dinerFaces';
import { BUN, Topknot } from './dinerParts';
import { Glint } from './tokens';

const LANTERN =
  'M0 -122C40 -116 96 -104 98 -54C98 -22 84 14 74 38C70 48 66 58 62 66C60 71 57 76 54 80C40 90 -40 90 -54 80C-70 46 -98 -8 -98 -54C-96 -104 -40 -116 0 -122Z';
const FLAME = 'M0 10C-20 10 -20 -10 -8 -20Q-2 -26 0 -36C10 -26 17 -16 17 -4Q16 10 0 10Z';
const NUMBER = /-?\d+/g;

/** From the paper's edge in to the flame. Flat bands stand in for a gradient. */
const BANDS = [
  { fill: '#ffa83a', size: 1 },
  { fill: '#ffcf52', size: 0.84 },
  { fill: '#ffe994', size: 0.64 },
  { fill: '#fffadc', size: 0.36 },
];
const EMBER = { fill: '#ff7a34', shade: '#e8492e' };

/** The diner's outline at 0 and the lantern's at 1. */
function outline(change: number): string {
  const ends = (LANTERN.match(NUMBER) ?? []).map(Number);
  let next = 0;
  return BUN.replace(NUMBER, (start) =>
    (Number(start) * (1 - change) + (ends[next++] ?? 0) * change).toFixed(1),
  );
}

/** The lit paper, `change` of the way from a diner to a lantern. */
export function LitPaper({ change, flicker = 0 }: { change: number; flicker?: number }): ReactElement {
  const d = outline(change);
  const heart: Point = [0, 20 + 50 * change];
  return (
    <>
      <Topknot at={[-4 + 4 * change, -108 - 10 * change]} scale={1 - 0.35 * change} tone={EMBER} />
      <Part d={d} fill={EMBER.fill}>
        {BANDS.map(({ fill, size }) => (
          <Place key={fill} pivot={heart} scale={size * (1.22 - 0.3 * change) + 0.025 * flicker}>
            <Patch d={d} fill={fill} />
          </Place>
        ))}
        {change > 0.5 && (
          <Line
            d="M0 -122C-50 -104 -76 -88 -74 -46Q-68 10 -34 88M0 -122C50 -104 76 -88 74 -46Q68 10 34 88"
            colour={EMBER.fill}
            width={3}
            opacity={0.6}
          />
        )}
      </Part>
    </>
  );
}

/** The bamboo hoop, seen from below, with its flame and a wish that says "full". */
export function Hoop({ phase }: { phase: number }): ReactElement {
  const lick: Point = [1 - 0.08 * sway(phase, 0.1), 1 + 0.16 * sway(phase, 0.1)];
  return (
    <>
      <Place at={[0, 94]} turn={9 * sway(phase, 0.2)}>
        <Part d="M0 -2L25 24L0 50L-25 24Z" {...TONES.lantern} shadeBy={[-3, -3]}>
          <Lettering text="飽" size={25} bold={0.8} at={[0, 24]} fill="#ffe994" />
        </Part>
      </Place>
      <Part d={ellipse(0, 80, 57, 17)} {...TONES.lantern} shadeBy={[-6, -2]}>
        <Patch d={ellipse(0, 80, 47, 10)} fill="#ffe994" />
      </Part>
      <Place at={[0, 80]} scale={lick} turn={6 * sway(phase, 0.35)}>
        <Patch d={FLAME} fill={EMBER.fill} />
        <Place scale={0.58} at={[0, 2]}>
          <Patch d={FLAME} fill="#fff" />
        </Place>
      </Place>
    </>
  );
}

export function SkyLantern({ phase }: { phase: number }): ReactElement {
  return (
    <>
      <Place turn={2.5 * sway(phase)} pivot={[0, -40]}>
        <Line d={LANTERN} colour={LIGHTS.warm} width={21 + 3 * sway(phase, 0.1)} />
        <Figure ink={4.5}>
          <LitPaper change={1} flicker={sway(phase, 0.1)} />
          <Hoop phase={phase} />
          <Place at={[0, -32]} scale={0.95}>
            <SleepingFace />
          </Place>
        </Figure>
      </Place>
      {times(4, (i) => (
        <Glint
          key={i}
          at={polar([-140, 32, 152, -34][i] ?? 0, i % 3 ? 118 : 144)}
          scale={0.9 + 0.5 * sway(phase, i / 4)}
        />
      ))}
    </>
  );
}
