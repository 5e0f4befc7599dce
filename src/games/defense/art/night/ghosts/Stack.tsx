import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Mirrored,
  Part,
  Place,
  sway,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { Limb, OpenHand, RIM } from '../../ghosts/body';
import { Eye, Mark, Wince } from '../../ghosts/face';
import { ramp, warp, type Pose } from '../../ghosts/pose';
import { IMP_SKIN, ImpBody } from './Imp';
import { stride, Leg } from './limbs';
import { Sweat, SeeingStars } from './reactions';

const COAT: Tone = { fill: '#f2c044', shade: '#bc7a28' };
const FELT: Tone = { fill: '#9a6040', shade: '#5e3430' };
/** One bulge for each imp. */
const COAT_SHAPE =
  'M-30 -64C-56 -60 -56 -34 -44 -20C-66 -6 -66 26 -48 38C-70 54 -68 84 -66 102Q-34 110 0 102Q36 112 70 100C66 80 72 54 48 38C66 24 66 -6 44 -20C56 -34 56 -60 30 -64Z';

function GrownUpMask({ askew }: { askew: number }): ReactElement {
  return (
    <>
      <Part d="M-34 -26H34C40 10 26 36 0 38C-26 36 -40 10 -34 -26Z" {...TONES.paper} shadeBy={[-6, -4]} />
      <Place at={[-4, 0]}>
        <Mirrored>
          <Part d={ellipse(15, -3, 10)} fill="#d6fcff" ink={3}>
            <Mark d={ellipse(14, -2, 4)} />
          </Part>
          <Mark d="M0 12C12 6 20 22 38 8C36 32 10 32 0 20Z" />
        </Mirrored>
        <Part d={ellipse(0, 10, 7, 6)} fill={TONES.red.fill} ink={2} />
      </Place>
      <Place at={[0, -23]} turn={askew}>
        <Part d="M-30 0L-26 -28Q-12 -34 0 -27Q12 -34 26 -28L30 0Z" {...FELT} shadeBy={[-6, -2]} rim={RIM}>
          <Mark d="M-32 -13H32V0H-32Z" fill={TONES.lantern.fill} />
        </Part>
        <Limb d={taper([-50, -2], [0, 4], [50, -4], 8, 8)} tone={FELT} />
      </Place>
    </>
  );
}

/** A gap between two buttons, full of imp. */
function Peephole({
  at,
  turn,
  look,
  struck,
}: {
  at: Point;
  turn: number;
  look: Point;
  struck: boolean;
}): ReactElement {
  return (
    <Place at={at} turn={turn}>
      <Part d="M-38 -20Q0 -30 38 -20Q46 0 38 20Q0 28 -38 20Q-46 0 -38 -20Z" fill="#241236">
        <Part d={ellipse(0, 14, 36, 36)} {...IMP_SKIN} shadeBy={[-6, -2]} />
        {struck ? (
          <Place at={[0, 2]} scale={0.7}>
            <Wince />
          </Place>
        ) : (
          [-14, 13].map((x) => <Eye key={x} at={[x, 2]} size={[12, 15]} white="#fff" pupil={6} look={look} />)
        )}
      </Part>
      <Mirrored>
        <Part d="M18 -14Q22 -26 32 -33Q36 -18 29 -6Z" {...TONES.paper} shadeBy={[-2, -2]} ink={2.2} />
        <Part d={ellipse(27, 22, 9, 7)} fill={IMP_SKIN.fill} ink={2.2} />
      </Mirrored>
    </Place>
  );
}

/** Far too long for the arm inside it. */
function Sleeve({ at, side, flop }: { at: Point; side: number; flop: number }): ReactElement {
  return (
    <Place at={at} scale={[side, 1]} turn={-side * flop}>
      <Limb d="M-6 -12Q26 -18 50 -12C66 -6 68 14 68 34L42 36Q44 18 38 12Q14 12 -6 16Z" tone={COAT}>
        <Part d="M36 24L72 22V40H36Z" fill={FELT.fill} ink={2} />
      </Limb>
    </Place>
  );
}

function Teetering({ struck, phase }: { struck: boolean; phase: number }): ReactElement {
  // Each imp corrects the one below too late, so a wave climbs the coat.
  const wobble = ([x, y]: Point): Point => [
    x + (struck ? 22 : 15) * ramp(y, 120, 10) * sway(phase, (100 - y) / 260),
    y + (x / 9) * ramp(y, 140, 0) * sway(phase, (100 - y) / 260 + 0.25),
  ];
  const tilt = (y: number): number => 7 * sway(phase, (100 - y) / 260 + 0.25);
  return (
    <Figure>
      <Leg hip={[20, 90]} ankle={stride([26, 117], phase + 0.5, 16, 8)} tone={IMP_SKIN} girth={16} />
      <Leg hip={[-16, 90]} ankle={stride([-18, 117], phase, 16, 8)} tone={IMP_SKIN} girth={16} />
      {[-1, 1].map((side) => (
        <Sleeve
          key={side}
          at={wobble([side * 40, -44])}
          side={side}
          flop={struck ? 42 : side * 24 * sway(phase, 0.7)}
        />
      ))}
      <OpenHand at={wobble([-68, 34])} turn={20 * sway(phase) - 14} scale={0.8} tone={IMP_SKIN} />
      <OpenHand at={wobble([70, 70])} turn={170 + 20 * sway(phase)} scale={0.8} tone={IMP_SKIN} />
      <Part d={warp(COAT_SHAPE, wobble)} {...COAT} shadeBy={[-15, -6]} rim={RIM}>
        <Line d={warp('M-8 -50L-8 4L-8 68L-8 110', wobble)} width={3} />
        <Part d={warp('M-8 -34L-40 -44L-34 -68L28 -68L32 -44Z', wobble)} fill={FELT.fill} ink={2.4} />
      </Part>
      <Peephole at={wobble([-8, 3])} turn={tilt(3)} look={[-4, -4]} struck={struck} />
      <Peephole at={wobble([-8, 68])} turn={tilt(68)} look={[-5, 1]} struck={struck} />
      {[-28, 35, 98].map((y) => (
        <Part key={y} d={ellipse(...wobble([-8, y]), 6.5)} fill={FELT.fill} ink={2.2} />
      ))}
      <Place at={wobble([-4, -80])} turn={tilt(-80)} scale={0.95}>
        <Limb d="M32 -8L60 -14Q56 10 34 16Z" tone={IMP_SKIN} />
        <Limb d={ellipse(10, 2, 34, 30)} tone={IMP_SKIN} />
        <Place at={struck ? [-26, -2] : [-6, 0]} turn={struck ? -26 : 0}>
          <GrownUpMask askew={tilt(-130)} />
        </Place>
      </Place>
    </Figure>
  );
}

const TUMBLERS: readonly { at: Point; turn: number; mood: Pose['mood'] }[] = [
  { at: [62, 50], turn: 32, mood: 'death' },
  { at: [-62, 44], turn: -26, mood: 'hit' },
  { at: [14, -44], turn: 14, mood: 'death' },
];

function Toppled(): ReactElement {
  return (
    <>
      <Figure>
        <Part
          d="M-112 118Q-116 92 -84 96Q-60 70 -24 84Q6 62 40 84Q80 74 92 98Q122 96 116 118Q0 128 -112 118Z"
          {...COAT}
          rim={RIM}
        >
          {[-34, 0, 34].map((x) => (
            <Part key={x} d={ellipse(x, 108, 6.5)} fill={FELT.fill} ink={2.2} />
          ))}
        </Part>
        {TUMBLERS.map(({ mood, ...place }, i) => (
          <Place key={i} {...place} scale={0.76}>
            <ImpBody mood={mood} phase={0.25} />
          </Place>
        ))}
        <Place at={[-88, -80]} turn={-32} scale={0.85}>
          <GrownUpMask askew={-12} />
        </Place>
      </Figure>
      <SeeingStars
        at={[
          [84, -92],
          [108, -30],
        ]}
      />
    </>
  );
}

export function Stack({ mood, phase }: Pose): ReactElement {
  if (mood === 'death') return <Toppled />;
  if (mood === 'walk') return <Teetering struck={false} phase={phase} />;
  return (
    <>
      <Teetering struck phase={0.9} />
      <Sweat at={[-102, 0]} turn={-85} />
    </>
  );
}
