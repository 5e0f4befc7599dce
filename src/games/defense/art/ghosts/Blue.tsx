import type { ReactElement } from 'react';
import { Figure, Lettering, Part, Place, sway, taper, TONES, type Point } from '../../../../artkit/ink';
import { BlueFace, Hat } from './blueHead';
import { Drop, Fist, Limb, Mist, OpenHand, RIM } from './body';
import { Mark } from './face';
import { Club, Skewer } from './loot';
import { ramp, squash, warp, type Pose } from './pose';

const SKIN = TONES.blue;
const CLOAK =
  'M-50 -160C-66 -120 -84 -70 -100 -34C-86 -22 -72 -28 -64 -36C-58 -14 -36 -12 -24 -28C-12 -8 14 -10 22 -28C36 -12 58 -16 64 -32C82 -20 108 -28 118 -54C78 -52 66 -104 44 -160C30 -190 -36 -190 -50 -160Z';
const BASE: Point = [0, -24];

/** A wave of height `ripple` runs back along the hem, which `spread` pushes outwards. */
function Cloak({
  mood,
  phase,
  ripple,
  spread = 0,
}: Pose & { ripple: number; spread?: number }): ReactElement {
  const flow = ([x, y]: Point): Point => {
    const hem = ramp(y, -80, -34);
    return [
      x + hem * (spread * x + 0.6 * ripple * sway(phase, x / 150 + 0.25)),
      y + hem * ripple * sway(phase, x / 150),
    ];
  };
  return (
    <>
      <Part d={warp(CLOAK, flow)} {...SKIN} shadeBy={[-22, -12]} rim={RIM}>
        <Mist top={-66} colours={['#6fd0ff', '#7df3ff']} phase={phase} />
        {mood === 'walk' && <Mark d="M-70 -200H70V-134Q0 -146 -70 -128Z" fill={SKIN.shade} />}
      </Part>
      <BlueFace mood={mood} phase={phase} />
    </>
  );
}

function FreeArm({ hand, turn }: { hand: Point; turn: number }): ReactElement {
  return (
    <>
      <Limb d={taper([-56, -92], [-76, -82], hand, 21, 15)} tone={SKIN} />
      <OpenHand at={hand} turn={turn} scale={0.95} tone={SKIN} />
    </>
  );
}

function WieldingArm({
  hand,
  turn,
  children,
}: {
  hand: Point;
  turn: number;
  children: ReactElement;
}): ReactElement {
  return (
    <>
      <Limb d={taper([42, -86], [hand[0] - 8, -80], hand, 18, 17)} tone={SKIN} />
      <Place at={hand} turn={turn}>
        {children}
        <Fist at={[0, 0]} turn={180} tone={SKIN} />
      </Place>
    </>
  );
}

function Waddling({ phase }: { phase: number }): ReactElement {
  const swing = sway(phase, 0.1);
  return (
    <Place
      at={[0, -5 * Math.abs(sway(phase))]}
      turn={5.5 * sway(phase) - 3}
      scale={squash(0.025 * sway(phase * 2, -0.25))}
      pivot={BASE}
    >
      <Figure>
        <FreeArm hand={[-92, -94 + 9 * swing]} turn={14 - 22 * swing} />
        <Cloak mood="walk" phase={phase} ripple={6} />
        <Place at={[-4, -160 + 2 * sway(phase * 2, 0.2)]} turn={-5 - 5 * sway(phase, -0.15)}>
          <Hat />
        </Place>
        <WieldingArm hand={[68 + 2 * swing, -104 + 7 * swing]} turn={6 + 15 * sway(phase, 0.18)}>
          <Club droop={-18 * sway(phase, 0.05)} />
        </WieldingArm>
      </Figure>
    </Place>
  );
}

function Struck(): ReactElement {
  return (
    <Place at={[-8, -4]} turn={7} pivot={BASE}>
      <Figure>
        <FreeArm hand={[-94, -118]} turn={55} />
        <Cloak mood="hit" phase={0.3} ripple={10} />
        <Place at={[-22, -192]} turn={-21}>
          <Hat />
        </Place>
        <WieldingArm hand={[68, -108]} turn={16}>
          <Club droop={30} />
        </WieldingArm>
      </Figure>
      <Drop at={[-118, -84]} turn={70} />
    </Place>
  );
}

/** Melting into a puddle, with a flag of surrender on the stick that held its dinner. */
function Surrendering(): ReactElement {
  return (
    <Place at={[-4, 0]} scale={[1, 0.9]} pivot={BASE}>
      <Figure>
        <FreeArm hand={[-100, -76]} turn={-50} />
        <Cloak mood="death" phase={0.55} ripple={5} spread={0.14} />
        <Place at={[-34, -172]} turn={-27} scale={0.88}>
          <Hat />
        </Place>
        <WieldingArm hand={[62, -104]} turn={2}>
          <>
            <Part
              d="M2 -132C24 -144 42 -120 68 -132Q60 -104 70 -76C44 -64 26 -88 2 -76Z"
              fill="#fbfbff"
              shade="#b9bde0"
              shadeBy={[-5, -5]}
            >
              <Lettering text="降" size={36} face="serif" at={[33, -105]} fill={TONES.lantern.fill} />
            </Part>
            <Skewer length={140} />
          </>
        </WieldingArm>
      </Figure>
    </Place>
  );
}

export function Blue({ mood, phase }: Pose): ReactElement {
  return (
    <Place at={[-8, 123]} scale={0.96}>
      {mood === 'walk' && <Waddling phase={phase} />}
      {mood === 'hit' && <Struck />}
      {mood === 'death' && <Surrendering />}
    </Place>
  );
}
