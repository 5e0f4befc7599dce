import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Part,
  Place,
  roundRect,
  sway,
  taper,
  TONES,
  type Point,
} from '../../../../artkit/ink';
import { DizzyStar, Drop, Fist, Limb, OpenHand, RIM } from './body';
import { Fang, Mark } from './face';
import { Tofu } from './loot';
import { ramp, squash, warp, type Pose } from './pose';
import { RedFace } from './redFace';

const SKIN = TONES.red;
const WISP = { fill: '#c23c8c', shade: '#7a2c94' };
const HIPS: Point = [0, -36];

/** The origin is under its heel. */
function Foot(place: { at: Point; turn: number }): ReactElement {
  return (
    <Place {...place}>
      <Limb d="M-14 -46L18 -46C18 -28 22 -14 19 -5Q18 0 12 0L-26 0C-36 -2 -34 -20 -16 -22Z" tone={SKIN} />
      {[-26, -13].map((x) => (
        <Place key={x} at={[x, -8]} turn={62}>
          <Fang width={10} length={13} />
        </Place>
      ))}
    </Place>
  );
}

/** A foot seen from underneath. */
function Sole(place: { at: Point; turn: number }): ReactElement {
  return (
    <Place {...place}>
      {[-1, 0, 1].map((toe) => (
        <Place key={toe} at={[toe * 12, Math.abs(toe) * 4 - 19]} turn={180 + toe * 20}>
          <Fang width={11} length={16} />
        </Place>
      ))}
      <Limb d="M-21 -6C-22 -28 22 -28 21 -6C20 10 16 22 0 22C-16 22 -20 10 -21 -6Z" tone={SKIN}>
        <Mark d={ellipse(-2, 0, 11, 13)} fill="#ff9a7a" />
      </Limb>
    </Place>
  );
}

/** One foot of the stomp: it is hoisted forward, slammed down and then slides back. */
function StompingFoot({ x, phase }: { x: number; phase: number }): ReactElement {
  const lift = Math.max(0, sway(phase));
  return <Foot at={[x - 15 * sway(phase, 0.2) - 6 * lift, -23 * lift]} turn={24 * lift} />;
}

function Torso({ mood, phase, gape }: Pose & { gape: number }): ReactElement {
  const wag = ([x, y]: Point): Point => [x, y + 10 * ramp(x, 64, 116) * sway(phase, x / 160)];
  const flap = ([x, y]: Point): Point => [x + 5 * ramp(y, -50, -24) * sway(phase, 0.2), y];
  const loincloth =
    'M-80 -64Q-6 -46 76 -68L80 -42L62 -32L52 -38L34 -26L20 -33L0 -23L-16 -32L-36 -25L-48 -35L-68 -31L-82 -44Z';
  return (
    <>
      {mood !== 'death' && (
        <Limb
          d={warp(
            'M60 -92C76 -68 100 -72 116 -94C124 -62 108 -50 96 -48Q100 -42 110 -40C92 -30 72 -34 56 -46Z',
            wag,
          )}
          tone={WISP}
        />
      )}
      <Part
        d="M-74 -142C-74 -172 -50 -178 -4 -178C46 -178 74 -170 74 -138L75 -68Q74 -38 0 -36Q-78 -38 -79 -70Z"
        {...SKIN}
        shadeBy={[-22, -8]}
        rim={RIM}
      >
        {mood !== 'death' && <Mark d="M-90 -190H90V-160Q0 -172 -90 -166Z" fill={SKIN.shade} />}
      </Part>
      <Part d={warp(loincloth, flap)} {...TONES.gold} shadeBy={[-14, -5]}>
        {[-66, -42, -18, 6, 30, 54].map((x) => (
          <Mark key={x} d={taper([x, -66], [x + 7, -52], [x + 3, -38], 13, 1)} />
        ))}
      </Part>
      <RedFace mood={mood} gape={gape} />
    </>
  );
}

interface CarryingProps extends Pose {
  gape: number;
  /** Degrees that the board is tipped. */
  tilt: number;
  /** How far the elbows have given under the weight. */
  sag: number;
  tofu: { hop: number; turn: number; wobble: number; flatten: number };
}

function Carrying({ tilt, sag, tofu, ...torso }: CarryingProps): ReactElement {
  const grip = (side: number): Point => [side * 80, sag - 192 + side * tilt * 1.4];
  return (
    <>
      {[-1, 1].map((side) => (
        <Limb
          key={side}
          d={taper([side * 58, -116], [side * (128 + sag), -134], grip(side), 36, 25)}
          tone={SKIN}
        />
      ))}
      <Torso {...torso} />
      <Place at={[0, sag - 192]} turn={tilt}>
        <Place at={[0, 4 - tofu.hop]} turn={tofu.turn} scale={squash(tofu.flatten)}>
          <Tofu wobble={tofu.wobble} />
        </Place>
        <Limb d={roundRect(-94, -5, 188, 14, 5)} tone={TONES.wood} />
      </Place>
      {[-1, 1].map((side) => (
        <Fist key={side} at={grip(side)} turn={tilt - 90} scale={1.18} tone={SKIN} />
      ))}
    </>
  );
}

function Stomping({ phase }: { phase: number }): ReactElement {
  // Both feet land in one loop, so the weight comes down twice.
  const landing = (lag: number): number => sway(phase * 2, lag - 0.25);
  const tofu = {
    hop: 3 - 3 * landing(0.33),
    turn: 0,
    wobble: 14 * sway(phase, 0.3),
    flatten: 0.07 * landing(0.33),
  };
  return (
    <Figure>
      <StompingFoot x={-38} phase={phase} />
      <StompingFoot x={40} phase={phase + 0.5} />
      <Place
        at={[0, 4 * landing(0) - 5]}
        turn={3.5 * sway(phase) - 3}
        scale={squash(0.05 * landing(0))}
        pivot={HIPS}
      >
        <Carrying
          mood="walk"
          phase={phase}
          gape={3 * landing(0.2) + 1}
          tilt={1 - 4 * sway(phase, 0.1)}
          sag={3 * landing(0.2)}
          tofu={tofu}
        />
      </Place>
    </Figure>
  );
}

function Struck(): ReactElement {
  return (
    <>
      <Figure>
        <Foot at={[-56, -18]} turn={48} />
        <Foot at={[38, 0]} turn={0} />
        <Place turn={7} scale={squash(0.05)} pivot={HIPS}>
          <Carrying
            mood="hit"
            phase={0.4}
            gape={12}
            tilt={4}
            sag={2}
            tofu={{ hop: 26, turn: -20, wobble: -12, flatten: -0.04 }}
          />
        </Place>
      </Figure>
      <Drop at={[-116, -206]} turn={130} scale={1.1} />
      <Drop at={[-92, -236]} turn={155} scale={0.8} />
    </>
  );
}

/** Flat on its seat under the board, which has snapped over its head. */
function Floored(): ReactElement {
  return (
    <Figure>
      <Place at={[0, 18]} turn={4} scale={squash(0.05)} pivot={HIPS}>
        {[-1, 1].map((side) => (
          <Place key={side} scale={[side, 1]}>
            <Limb d={taper([58, -116], [100, -130], [110, -104], 34, 23)} tone={SKIN} />
            <OpenHand at={[114, -95]} turn={-120} scale={1.1} tone={SKIN} />
          </Place>
        ))}

        <Torso mood="death" phase={0.8} gape={0} />
        {[-32, 32].map((turn) => (
          <Place key={turn} at={[-20, -172]} turn={turn}>
            <Part d={roundRect(-20, -6, 40, 12, 4)} {...TONES.paper} shadeBy={[-2, -3]} ink={2} />
          </Place>
        ))}
        {[-1, 1].map((side) => (
          <Place key={side} at={[side * 14 - 4, -210]} turn={side * 22} scale={[side, 1]}>
            <Limb d="M2 -8H84Q89 -8 89 -3V3Q89 8 84 8H0L9 3L-3 0L10 -3Z" tone={TONES.wood} />
          </Place>
        ))}
      </Place>
      {[-1, 1].map((side) => (
        <Sole key={side} at={[side * 62 - 8, -18]} turn={side * 24} />
      ))}
      <DizzyStar at={[-68, -212]} turn={-15} scale={1.2} />
      <DizzyStar at={[6, -226]} turn={10} scale={0.9} />
      <DizzyStar at={[80, -204]} turn={25} />
    </Figure>
  );
}

export function Red({ mood, phase }: Pose): ReactElement {
  return (
    <Place at={[2, 113]} scale={[0.9, 0.86]}>
      {mood === 'walk' && <Stomping phase={phase} />}
      {mood === 'hit' && <Struck />}
      {mood === 'death' && <Floored />}
    </Place>
  );
}
