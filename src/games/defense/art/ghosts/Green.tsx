import type { ReactElement } from 'react';
import { ellipse, Figure, Part, Place, sway, taper, TONES, type Point } from '../../../../artkit/ink';
import { DizzyStar, Drop, Limb, Mist, OpenHand, RIM } from './body';
import { Mark } from './face';
import { GreenHead, LIPS, Mane } from './greenHead';
import { Jar, Pearl } from './loot';
import { ramp, warp, type Pose } from './pose';

const SKIN = TONES.green;
const SERPENT =
  'M-8 -176C34 -154 22 -134 2 -110C-32 -70 -22 -16 28 -14C54 -13 64 -26 82 -24C110 -22 128 -48 116 -84C112 -62 100 -52 86 -56C70 -60 58 -46 44 -54C26 -68 66 -94 66 -128C66 -152 46 -170 26 -192Z';
const SCALES: Point[] = [
  [42, -138],
  [10, -52],
  [26, -42],
  [12, -34],
  [46, -34],
  [76, -43],
];
const NECK: Point = [6, -166];
const TEA = '#ffe2ae';

/** One wave runs from the neck down to the ground and on along the tail. */
function slither([x, y]: Point, phase: number, reach: number): Point {
  const tail = ramp(x, 36, 100) * ramp(y, -110, -86);
  return [x + reach * sway(phase, (y + 170) / 240), y + reach * tail * sway(phase, x / 130)];
}

function Serpent({ phase, reach }: { phase: number; reach: number }): ReactElement {
  const move = (point: Point): Point => slither(point, phase, reach);
  return (
    <Part d={warp(SERPENT, move)} {...SKIN} shadeBy={[-16, -11]} rim={RIM}>
      <Mist top={-84} colours={['#4fe0b0', '#22c8d8']} phase={phase} />
      <Mark d={ellipse(4, -162, 48, 16)} fill={SKIN.shade} />
      {SCALES.map((at, i) => (
        <Place key={i} at={move(at)}>
          <Mark d={taper([-6, 0], [0, 8], [6, 0], 3, 1.5)} fill="#1f7c70" />
        </Place>
      ))}
    </Part>
  );
}

function along(from: Point, bend: Point, to: Point, t: number): Point {
  const at = (k: 0 | 1): number => (1 - t) ** 2 * from[k] + 2 * t * (1 - t) * bend[k] + t * t * to[k];
  return [at(0), at(1)];
}

/** `pearl` is how far a pearl has been sucked up it, from 0 to 1. */
function Straw({ from, to, pearl }: { from: Point; to: Point; pearl?: number }): ReactElement {
  const bend: Point = [Math.min(from[0], to[0]) - 12, to[1] + 4];
  return (
    <>
      <Part d={taper(from, bend, to, 12, 11)} fill="#ffd0e4" ink={2.5}>
        <path
          d={`M${from.join(' ')}Q${bend.join(' ')} ${to.join(' ')}`}
          fill="none"
          stroke="#ff4f9a"
          strokeWidth={15}
          strokeDasharray="7 8"
          strokeLinecap="butt"
        />
      </Part>
      {pearl !== undefined && (
        <Place at={along(from, bend, to, pearl)}>
          <Part d={ellipse(0, 0, 9.5)} fill="#ff4f9a" shade="#cf3568" shadeBy={[-2, -3]} ink={2.5}>
            <Mark d={ellipse(-3, -3, 3, 2.4)} fill="#ffd0e4" />
          </Part>
        </Place>
      )}
    </>
  );
}

interface HuggedJarProps {
  at: Point;
  turn: number;
  shoulder: Point;
  phase: number;
}

function HuggedJar({ at, turn, shoulder, phase }: HuggedJarProps): ReactElement {
  const wrist: Point = [at[0] + 48, at[1] + 12 + turn * 0.8];
  return (
    <>
      <Place at={at} turn={turn}>
        <Jar phase={phase} />
        <OpenHand at={[-49, 2]} turn={156} scale={0.75} tone={SKIN} />
      </Place>
      <Limb d={taper(shoulder, [shoulder[0] + 2, wrist[1] - 2], wrist, 16, 13)} tone={SKIN} />
      <OpenHand at={[wrist[0] - 8, wrist[1]]} turn={turn} scale={0.9} tone={SKIN} />
    </>
  );
}

function Slurping({ phase }: { phase: number }): ReactElement {
  const head: Point = [12 * sway(phase, -0.05) - 2, 3 * sway(phase, 0.25) + 2];
  const jar: Point = [-54 + 5 * sway(phase, 0.25), -76 + 4 * sway(phase, 0.5)];
  return (
    <Figure>
      <Place at={head}>
        <Mane mood="walk" phase={phase} />
      </Place>
      <Serpent phase={phase} reach={11} />
      <Place at={head}>
        <GreenHead mood="walk" gulp={sway(phase, -0.2)} />
      </Place>
      <Straw
        from={[jar[0] - 6, jar[1] - 40]}
        to={[LIPS[0] + head[0], LIPS[1] + head[1]]}
        pearl={phase > 0 ? phase : undefined}
      />
      <HuggedJar
        at={jar}
        turn={4 * sway(phase, 0.35) - 5}
        shoulder={slither([30, -110], phase, 11)}
        phase={phase}
      />
    </Figure>
  );
}

function Spluttering(): ReactElement {
  const recoil = { at: [12, 6], turn: 14, pivot: NECK } as const;
  return (
    <>
      <Figure>
        <Place {...recoil}>
          <Mane mood="hit" phase={0} />
        </Place>
        <Serpent phase={0.35} reach={16} />
        <Place {...recoil}>
          <GreenHead mood="hit" gulp={0.6} />
        </Place>
        <Straw from={[-66, -112]} to={[-100, -150]} />
        <HuggedJar at={[-52, -78]} turn={-18} shoulder={[36, -110]} phase={0.3} />
        <Pearl at={[-72, -180]} />
        <Pearl at={[-104, -200]} />
        <Pearl at={[-80, -228]} />
      </Figure>
      <Drop at={[-122, -124]} turn={110} fill={TEA} />
      <Drop at={[-124, -174]} turn={120} scale={0.8} fill={TEA} />
    </>
  );
}

/** It shakes the empty jar for one last drop. */
function Drained(): ReactElement {
  const loll = { at: [18, 22], turn: 24, pivot: NECK } as const;
  return (
    <>
      <Figure>
        <Place {...loll}>
          <Mane mood="death" phase={0} />
        </Place>
        <Limb d={taper([10, -100], [-46, -76], [-62, -126], 17, 13)} tone={SKIN} />
        <Serpent phase={0.2} reach={14} />
        <Limb d={taper([34, -104], [72, -112], [78, -88], 16, 13)} tone={SKIN} />
        <OpenHand at={[79, -80]} turn={-95} scale={0.8} tone={SKIN} />
        <Place {...loll}>
          <GreenHead mood="death" gulp={-0.5} />
        </Place>
        <Place at={[-92, -166]} turn={196} scale={0.85}>
          <Jar phase={0} empty />
        </Place>
        <OpenHand at={[-63, -136]} turn={50} scale={0.85} tone={SKIN} />
        <DizzyStar at={[-32, -240]} turn={-12} />
        <DizzyStar at={[102, -216]} turn={20} scale={0.85} />
      </Figure>
      <Drop at={[-104, -100]} fill={TEA} scale={1.1} />
      <Drop at={[-104, -66]} fill={TEA} scale={0.7} />
    </>
  );
}

export function Green({ mood, phase }: Pose): ReactElement {
  return (
    <Place at={[0, 127]} scale={0.96}>
      {mood === 'walk' && <Slurping phase={phase} />}
      {mood === 'hit' && <Spluttering />}
      {mood === 'death' && <Drained />}
    </Place>
  );
}
