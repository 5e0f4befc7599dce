import type { ReactElement } from 'react';
import { ellipse, Part, Place, sway, taper, TONES, type Point } from '../../../../artkit/ink';
import { Limb, RIM } from './body';
import { Eye, LollingTongue, Mark, Mouth, SpiralEye } from './face';
import { ramp, warp, type Pose } from './pose';

const HAIR = { fill: '#2a8478', shade: '#1a5460' };
const EYE_WHITE = '#fff8d0';
const SKULL =
  'M-56 -222C-50 -262 20 -266 32 -222C36 -208 46 -200 42 -184C38 -164 10 -158 -16 -158C-44 -156 -70 -164 -70 -186C-70 -200 -58 -206 -56 -222Z';
const FRINGE =
  'M-60 -220C-66 -266 24 -282 38 -218C26 -222 18 -230 14 -240C6 -232 -4 -232 -12 -242C-22 -234 -32 -234 -38 -242C-44 -232 -52 -226 -60 -220Z';
const MANE =
  'M-20 -250C30 -272 62 -238 62 -206C64 -184 78 -176 100 -182C94 -164 80 -160 68 -164C72 -150 82 -144 94 -142C58 -128 24 -148 16 -180Z';
const FRIGHTENED_MANE =
  'M-40 -244L-32 -278L-6 -258L22 -284L34 -252L78 -260L60 -226L100 -212L64 -196L88 -164L50 -172L46 -142L16 -180Z';

/** Where the straw enters the head. */
export const LIPS: Point = [-34, -178];

export function Mane({ mood, phase }: Pose): ReactElement {
  const stream = ([x, y]: Point): Point => {
    const loose = ramp(x, 40, 100);
    return [x + 6 * loose * sway(phase, 0.4), y + 10 * loose * sway(phase, x / 150)];
  };
  return <Limb d={mood === 'hit' ? FRIGHTENED_MANE : warp(MANE, stream)} tone={HAIR} />;
}

function Eyes({ mood, gulp }: { mood: Pose['mood']; gulp: number }): ReactElement {
  if (mood === 'death') {
    return (
      <>
        <SpiralEye at={[-44, -210]} radius={15} white={EYE_WHITE} />
        <SpiralEye at={[-2, -211]} radius={20} white={EYE_WHITE} />
      </>
    );
  }
  if (mood === 'hit') {
    return (
      <>
        <Eye at={[-44, -214]} size={[15, 20]} white={EYE_WHITE} pupil={3} />
        <Eye at={[-3, -215]} size={[19, 24]} white={EYE_WHITE} pupil={3.6} />
      </>
    );
  }
  const lid = { fill: TONES.green.shade, height: 2.5 * gulp - 4 };
  return (
    <>
      <Eye
        at={[-42, -210]}
        size={[13, 14]}
        white={EYE_WHITE}
        pupil={4.8}
        look={[-4, 5]}
        lid={{ ...lid, turn: -6 }}
      />
      <Eye
        at={[-4, -210]}
        size={[17, 16]}
        white={EYE_WHITE}
        pupil={6.2}
        look={[-6, 5]}
        lid={{ ...lid, turn: 6 }}
      />
    </>
  );
}

/** `gulp` goes from -1, cheeks sucked in, to 1, cheeks bulging. */
export function GreenHead({ mood, gulp }: { mood: Pose['mood']; gulp: number }): ReactElement {
  const puff = ([x, y]: Point): Point => [
    x + (x + 14) * 0.13 * gulp * ramp(y, -215, -195),
    y + 3 * gulp * ramp(y, -190, -160),
  ];
  return (
    <>
      <Part d={warp(SKULL, puff)} {...TONES.green} shadeBy={[-11, -9]} rim={RIM}>
        <Mark
          d={ellipse(...puff([16, -183]), 13 + 2 * gulp, 8 + gulp) + ellipse(...puff([-63, -186]), 7, 8)}
          fill="#ff9a7a"
        />
      </Part>
      <Limb d={FRINGE} tone={HAIR}>
        <Mark d={taper([-38, -248], [-16, -260], [6, -253], 2, 5)} fill="#58c8a0" />
      </Limb>
      <Eyes mood={mood} gulp={gulp} />
      {mood === 'walk' && (
        <>
          <Mark d={taper([-8, -190], [-16 - 3 * gulp, -180], [-8, -169], 3.5, 1.5)} />
          <Part d={ellipse(...LIPS, 12 - gulp, 10)} fill="#ff7d96" ink={2.4} />
        </>
      )}
      {mood === 'hit' && <Mouth d={ellipse(-30, -174, 16, 13)} tongue={[-26, -152]} />}
      {mood === 'death' && (
        <>
          <Mouth d="M-52 -182Q-42 -188 -32 -182Q-20 -188 -6 -181C-6 -160 -50 -162 -52 -182Z" />
          <Place at={[-30, -174]} scale={0.8}>
            <LollingTongue length={52} swing={12} />
          </Place>
        </>
      )}
    </>
  );
}
