import type { ReactElement } from 'react';
import {
  Figure,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  sway,
  taper,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { RIM } from '../../ghosts/body';
import { Eye, Fang, Mouth, SpiralEye, Wince } from '../../ghosts/face';
import { ramp, squash, warp, type Pose } from '../../ghosts/pose';
import { swoosh } from '../../pictures/props/shapes';
import { Arm, GROUND } from '../ghosts/limbs';
import { SeeingStars, Sweat } from '../ghosts/reactions';
import { EmptyBowl, Shard } from './crockery';
import { Vein } from './tokens';

const SKIN: Tone = { fill: '#4fcbd0', shade: '#2680a8' };
const LIP: Tone = { fill: '#a4f0ea', shade: '#4fb0c4' };
const BODY =
  'M-26 -42C26 -46 52 -10 62 36C68 68 86 86 116 76C112 108 84 120 60 110Q44 126 22 114Q0 128 -20 114Q-44 126 -60 112Q-96 120 -102 92C-112 30 -90 -38 -26 -42Z';
const STACKED = 5;

type Temper = 'sulk' | 'rage' | 'hit' | 'dazed';

function Eyes({ temper }: { temper: Temper }): ReactElement {
  if (temper === 'hit') return <Wince />;
  return (
    <>
      {[-1, 1].map((side) =>
        temper === 'dazed' ? (
          <SpiralEye key={side} at={[side * 24, 2]} radius={18 + side * 2} white="#fff" />
        ) : (
          <g key={side}>
            <Eye
              at={[side * 24, 0]}
              size={[19, 20]}
              white="#fff6c8"
              pupil={temper === 'rage' ? 4 : 7}
              look={[-7, 5]}
              lid={{ fill: SKIN.shade, height: temper === 'rage' ? -10 : -3, turn: -side * 14 }}
            />
            <Patch d={taper([side * 6, -15], [side * 26, -22], [side * 46, -30], 13, 6)} />
          </g>
        ),
      )}
    </>
  );
}

function Face({ temper }: { temper: Temper }): ReactElement {
  return (
    <Place at={[-38, 18]}>
      <Eyes temper={temper} />
      {temper === 'sulk' ? (
        <>
          {[-20, 20].map((x) => (
            <Place key={x} at={[x, 44]} turn={180 + x / 2}>
              <Fang width={12} length={20} />
            </Place>
          ))}
          <Part
            d="M-36 58C-30 30 30 30 36 58C26 66 16 60 0 60C-16 60 -26 66 -36 58Z"
            {...LIP}
            shadeBy={[0, -6]}
          />
          <Line d="M-40 58C-30 30 30 30 40 58" width={5.5} />
        </>
      ) : (
        <Mouth d="M-34 66C-38 18 38 18 34 66Q0 58 -34 66Z" tongue={[0, 68]}>
          <Patch d="M-30 26H30V39H-30Z" fill="#fffbea" />
        </Mouth>
      )}
    </Place>
  );
}

function Body({ temper, phase }: { temper: Temper; phase: number }): ReactElement {
  const ripple = ([x, y]: Point): Point => [x, y + 5 * ramp(y, 60, 110) * sway(phase, x / 160)];
  return (
    <>
      <Part
        d="M-44 -34Q-62 -50 -76 -44Q-62 -72 -36 -54Q-38 -74 -18 -78Q-22 -62 -8 -36Z"
        {...SKIN}
        shadeBy={[-5, -3]}
      />
      <Part d={warp(BODY, ripple)} {...SKIN} shadeBy={[-16, -10]} rim={RIM}>
        <Patch d={taper([-88, 10], [-76, -26], [-44, -33], 2, 8)} fill={LIP.fill} />
        <Place at={[34, 76]} turn={-24}>
          {[0, 76].map((turn) => (
            <Place key={turn} turn={turn}>
              <Part d={roundRect(-20, -7, 40, 14, 6)} {...TONES.paper} shadeBy={[0, -3]} ink={2.2} />
            </Place>
          ))}
        </Place>
      </Part>
      <Face temper={temper} />
    </>
  );
}

/** Carried like a waiter's tray. Each bowl lags the one below it. */
function Tower({ phase, lean }: { phase: number; lean: number }): ReactElement {
  return (
    <>
      <Arm
        through={[
          [36, 56],
          [92, 62],
          [78, 8],
        ]}
        tone={SKIN}
        girth={24}
      />
      {times(STACKED, (i) => {
        const totter = sway(phase, i * 0.07) + lean;
        const at: Point = [76 + totter * i * 4 + (i % 2 ? -5 : 3), -22 - i * 21.5];
        return (
          <EmptyBowl
            key={i}
            at={at}
            turn={totter * i * 2.6 + (i % 2 ? -5 : 4)}
            red={i % 2 === 1}
            scale={1.1}
          />
        );
      })}
    </>
  );
}

function Sulking({ mood, phase }: Pose): ReactElement {
  const struck = mood === 'hit';
  const hand: Point = struck ? [-122, 20] : [-114, 72 + 5 * sway(phase, 0.2)];
  return (
    <Place
      at={[struck ? -8 : 8, 0]}
      turn={struck ? 6 : -3}
      scale={squash(struck ? 0.03 : 0.025 * sway(phase))}
      pivot={GROUND}
    >
      <Figure>
        <Arm through={[[-84, 50], [-112, 52], hand]} tone={SKIN} girth={22} splay={struck ? 60 : undefined} />
        <Tower phase={phase} lean={struck ? 0.3 : -0.5} />
        <Body temper={struck ? 'hit' : 'sulk'} phase={phase} />
      </Figure>
      {struck && <Sweat at={[-84, -70]} turn={-30} />}
    </Place>
  );
}

/** It rears back with a bowl overhead, further on the second frame. */
export function TosserWindup({ frame }: { frame: number }): ReactElement {
  const hand: Point = [-84 + 22 * frame, -72 - 2 * frame];
  return (
    <Place at={[-4, 0]} turn={2 + 4 * frame} pivot={GROUND}>
      <Figure>
        <Arm through={[[-84, 40], [-138, -24], hand]} tone={SKIN} girth={26} />
        <Tower phase={frame / 2} lean={-0.3 - frame / 2} />
        <Body temper="rage" phase={frame / 2} />
        <EmptyBowl at={[hand[0] + 2, hand[1] - 34]} turn={-14 + 26 * frame} scale={1.25} />
      </Figure>
      <Vein at={[12, -14]} scale={0.9 + 0.25 * frame} />
      <Place at={[-50, -60]}>
        <Patch d={swoosh(88 - 8 * frame, 176, 206 + 18 * frame, 8)} fill="#fff" />
      </Place>
    </Place>
  );
}

/** The stack has come down on its head. */
function Buried(): ReactElement {
  return (
    <>
      <Figure>
        <Place at={[10, 0]} scale={squash(0.08)} pivot={GROUND}>
          <Body temper="dazed" phase={0} />
        </Place>
        <EmptyBowl at={[-14, -40]} turn={190} scale={1.65} />
        <EmptyBowl at={[96, -34]} turn={56} red />
        <EmptyBowl at={[54, -108]} turn={-30} scale={0.9} />
        <Shard at={[-116, -20]} turn={40} />
        <Shard at={[118, 36]} turn={160} />
      </Figure>
      <SeeingStars
        at={[
          [-84, -84],
          [-24, -112],
        ]}
      />
    </>
  );
}

export function Tosser(pose: Pose): ReactElement {
  return pose.mood === 'death' ? <Buried /> : <Sulking {...pose} />;
}
