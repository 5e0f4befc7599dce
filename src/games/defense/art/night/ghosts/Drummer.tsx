import type { ReactElement } from 'react';
import { Figure, Part, Place, sway, taper, type Point, type Tone } from '../../../../../artkit/ink';
import { Fist, Limb, RIM } from '../../ghosts/body';
import { ramp, squash, warp, type Pose } from '../../ghosts/pose';
import { FestivalMask, Drum, Drumstick, Boom } from './drummerProps';
import { GROUND, Arm } from './limbs';
import { Sweat, SeeingStars, BareFace } from './reactions';

const SKIN: Tone = { fill: '#8cf0cc', shade: '#34a8a0' };
const BODY =
  'M-36 -40C-20 -70 44 -70 56 -34C70 0 66 40 88 56Q108 64 122 42C130 84 96 108 62 98Q46 116 24 104C-30 100 -50 20 -36 -40Z';

function Body({ phase }: { phase: number }): ReactElement {
  const wag = ([x, y]: Point): Point => [x, y + 12 * ramp(x, 60, 125) * sway(phase, x / 200)];
  return <Part d={warp(BODY, wag)} {...SKIN} shadeBy={[-14, -10]} rim={RIM} />;
}

/** `raised` goes from 0, with the stick on the drum, to 1, with it flung over the head. */
function BeatingArm({ side, raised }: { side: number; raised: number }): ReactElement {
  const hand: Point = [54 + 52 * Math.sin(raised ** 0.6 * 2), -12 - 64 * raised];
  // The stick trails the hand, so it is already upright early in the lift.
  const turn = -128 + 150 * raised ** 0.2;
  return (
    <Place at={[side < 0 ? -14 : -4, 0]} scale={[side, 1]}>
      <Limb d={taper([36, -18], [104, -8 - 14 * raised], hand, 22, 15)} tone={SKIN} />
      <Place at={hand} turn={turn}>
        <Drumstick />
        <Fist at={[0, 0]} turn={180} tone={SKIN} />
      </Place>
    </Place>
  );
}

function Drumming({ mood, phase }: Pose): ReactElement {
  const struck = mood === 'hit';
  const swing = sway(phase, -0.25);
  // The drum jumps on the two frames when a stick lands, and rings on after each.
  const sinceBeat = (phase * 2) % 1;
  const thump = struck ? 0 : 1 - sinceBeat;
  return (
    <Place turn={struck ? 8 : 0} at={[struck ? -14 : 0, 0]} pivot={GROUND}>
      <Figure>
        <Body phase={phase} />
        <Place at={[-16, 22]} turn={-7} scale={squash(0.06 * thump - 0.02)} pivot={[0, 90]}>
          <Drum />
        </Place>
        <Place at={[-4, -74 + 7 * thump]} turn={struck ? 12 : -8 * swing}>
          <FestivalMask mood={mood} gape={struck ? 10 : 8 * thump} />
        </Place>
        {[-1, 1].map((side) => (
          <BeatingArm key={side} side={side} raised={struck ? 0.85 : (1 + side * swing) / 2} />
        ))}
      </Figure>
      {!struck && (
        <Place at={[-88, 64]}>
          <Boom spread={20 * sinceBeat} />
        </Place>
      )}
    </Place>
  );
}

/** It has fallen through its own drum. */
function Drummed(): ReactElement {
  return (
    <>
      <Figure>
        <Place at={[0, 28]} turn={5}>
          <Drum burst />
          <Arm
            through={[
              [-30, -20],
              [-82, -24],
              [-90, 20],
            ]}
            tone={SKIN}
            girth={20}
            splay={-80}
          />
          <Arm
            through={[
              [30, -20],
              [82, -30],
              [94, 12],
            ]}
            tone={SKIN}
            girth={20}
            splay={-110}
          />
          <Part
            d="M-38 2C-66 -30 -56 -90 -6 -96Q6 -100 8 -116Q24 -106 24 -92C62 -76 62 -28 38 2Q0 14 -38 2Z"
            {...SKIN}
            rim={RIM}
          />
          <BareFace at={[-2, -42]} scale={0.95} eyes="spiral" mouth="tiny" />
        </Place>
        <Place at={[-96, -88]} turn={-30} scale={0.66}>
          <FestivalMask mood="death" gape={0} />
        </Place>
        <Place at={[90, -66]} turn={40}>
          <Drumstick />
        </Place>
      </Figure>
      <SeeingStars
        at={[
          [62, -106],
          [-24, -112],
        ]}
      />
    </>
  );
}

export function Drummer({ mood, phase }: Pose): ReactElement {
  if (mood === 'death') return <Drummed />;
  return (
    <>
      <Drumming mood={mood} phase={phase} />
      {mood === 'hit' && <Sweat at={[-118, 10]} turn={-90} />}
    </>
  );
}
