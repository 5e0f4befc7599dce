import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Part,
  Place,
  sway,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { Fist, Limb, OpenHand, RIM } from '../../ghosts/body';
import { Eye, Mark } from '../../ghosts/face';
import { ramp, warp, type Pose } from '../../ghosts/pose';
import { stride, Leg } from './limbs';
import { Worn, PaperMask } from './paperMask';
import { Sweat, SeeingStars, BareFace } from './reactions';

const SACKCLOTH: Tone = { fill: '#a898b8', shade: '#665684' };
const CLOAK =
  'M-66 -90C-44 -132 30 -134 64 -112C80 -110 94 -116 102 -128C110 -102 98 -88 94 -76C106 -40 88 -10 84 8C86 44 98 70 108 88Q90 104 72 92Q54 110 32 96Q10 112 -12 96Q-36 110 -54 94Q-76 102 -90 90C-70 50 -74 -30 -66 -90Z';

/** Striped in the colour of every elite, so that it gives nothing away. */
function Tail({ at, turn }: { at: Point; turn: number }): ReactElement {
  return (
    <Place at={at} turn={turn}>
      <Limb d="M-10 -8C20 0 34 -14 26 -44L14 -44L32 -76L54 -46L42 -45C52 -4 28 20 -10 12Z" tone={TONES.red}>
        <Part d="M14 -42L60 -44V-8L14 -20Z" fill={TONES.green.fill} ink={1.5} />
        <Part d="M14 -20L60 -8L30 30L-10 20V-14Z" fill={TONES.blue.fill} ink={1.5} />
      </Limb>
    </Place>
  );
}

function PeekingEyes({ struck, phase }: { struck: boolean; phase: number }): ReactElement {
  return (
    <Part d={ellipse(30, -56, 58, 44)} fill="#241236">
      {struck ? (
        <Line d="M34 -70L48 -58L34 -48M78 -70L62 -58L78 -48" width={7} colour={LIGHTS.lightning} />
      ) : (
        <Place at={[5 * sway(phase) - 2, 2 * sway(phase * 2)]}>
          {[41, 68].map((x) => (
            <Eye key={x} at={[x, -58]} size={[12, 17]} white={LIGHTS.lightning} pupil={5.5} look={[-4, 1]} />
          ))}
        </Place>
      )}
    </Part>
  );
}

function Shuffling({ struck, phase }: { struck: boolean; phase: number }): ReactElement {
  const billow = ([x, y]: Point): Point => {
    const [hem, peak] = [ramp(y, 20, 90), ramp(x, 70, 100) * ramp(y, -90, -125)];
    return [
      x + hem * (7 * sway(phase, x / 200) + (struck ? 0.16 * x : 0)) + 9 * peak * sway(phase, 0.2),
      y + hem * (6 * sway(phase, x / 130) - (struck ? 14 : 0)),
    ];
  };
  return (
    <Figure>
      <Tail at={[84, 62]} turn={struck ? -8 : 9 * sway(phase, 0.3) - 3} />
      <Leg
        hip={[30, 70]}
        ankle={stride([38, 110], phase + 0.5, 18, 10)}
        tone={TONES.blue}
        girth={22}
        turn={struck ? -30 : 0}
      />
      <Leg
        hip={[-24, 70]}
        ankle={stride([-30, 111], phase, 18, 10)}
        tone={TONES.red}
        girth={24}
        turn={struck ? 35 : 0}
      />
      <Part d={warp(CLOAK, billow)} {...SACKCLOTH} shadeBy={[-16, -10]} rim={RIM}>
        {[-40, 4, 48].map((x) => (
          <Mark
            key={x}
            d={taper([x * 0.7, 30], [x * 0.8, 60], billow([x, 100]), 1, 9)}
            fill={SACKCLOTH.shade}
          />
        ))}
        <PeekingEyes struck={struck} phase={phase} />
        <Part d={taper([10, 18], [56, 22], [92, 2], 10, 9)} {...TONES.wood} shadeBy={[0, -3]} ink={2.4} />
      </Part>
      <Worn>
        <PaperMask />
      </Worn>
      <Fist at={[-102, 20]} turn={-8} tone={TONES.green} />
      <Fist at={[28, 14]} turn={172} tone={TONES.ghost} />
    </Figure>
  );
}

function Exposed(): ReactElement {
  const slump = ([x, y]: Point): Point => [x * 0.95 - 4, 82 + y * 0.36];
  return (
    <>
      <Figure>
        <Tail at={[84, 102]} turn={-4} />
        <Part d={warp(CLOAK, slump)} {...SACKCLOTH} shadeBy={[-16, -10]} rim={RIM}>
          <Part d={ellipse(0, 66, 62, 22)} fill="#241236" />
        </Part>
        <Part
          d="M-44 74C-74 30 -64 -44 -6 -54Q10 -58 14 -76C26 -66 28 -54 28 -46C72 -22 68 40 44 74Q0 92 -44 74Z"
          {...TONES.ghost}
          rim={RIM}
        />
        <BareFace at={[-2, 6]} eyes="googly" mouth="tiny" />
        <OpenHand at={[-36, 62]} turn={170} tone={TONES.ghost} />
        <OpenHand at={[38, 62]} turn={0} tone={TONES.ghost} />
        <Place at={[-78, -84]} turn={-26} scale={0.66}>
          <PaperMask half="left" />
        </Place>
        <Place at={[80, -80]} turn={28} scale={0.66}>
          <PaperMask half="right" />
        </Place>
      </Figure>
      <SeeingStars
        at={[
          [-96, 20],
          [94, 10],
        ]}
      />
    </>
  );
}

export function PaperFace({ mood, phase }: Pose): ReactElement {
  if (mood === 'death') return <Exposed />;
  return (
    <>
      <Shuffling struck={mood === 'hit'} phase={phase} />
      {mood === 'hit' && <Sweat at={[128, -72]} turn={80} />}
    </>
  );
}
