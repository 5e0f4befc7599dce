import type { ReactElement } from 'react';
import { Part, Place, taper, TONES } from '../../../../artkit/ink';
import { Limb } from './body';
import { CrossEye, Eye, Fang, LollingTongue, Mark, Mouth, Tooth, Wince } from './face';
import { ramp, warp, type Pose } from './pose';

const HORN = { fill: '#fff3d6', shade: '#e0b088' };
const EYE_WHITE = '#ffe95c';
const MAW = 'M-64 -104C-40 -112 10 -112 34 -104C38 -82 24 -72 -16 -72C-52 -72 -68 -82 -64 -104Z';

function Glare(): ReactElement {
  const lid = { fill: TONES.red.shade, height: -7 };
  return (
    <>
      <Eye
        at={[-48, -135]}
        size={[15, 15]}
        white={EYE_WHITE}
        pupil={5.4}
        look={[-4, 2]}
        lid={{ ...lid, turn: 22 }}
      />
      <Eye
        at={[5, -135]}
        size={[19, 17]}
        white={EYE_WHITE}
        pupil={6.6}
        look={[-6, 2]}
        lid={{ ...lid, turn: -20 }}
      />
      <Mark
        d={
          taper([-67, -157], [-46, -152], [-32, -140], 4, 11) +
          taper([-15, -140], [5, -155], [28, -157], 12, 4)
        }
      />
    </>
  );
}

/** The jaw and its tusks hang lower by `gape`. */
export function RedFace({ mood, gape }: { mood: Pose['mood']; gape: number }): ReactElement {
  const dead = mood === 'death';
  return (
    <>
      <Limb d="M-66 -162C-84 -164 -94 -152 -106 -168C-106 -138 -82 -134 -70 -140Z" tone={HORN} />
      <Limb d="M44 -164C64 -168 76 -154 90 -172C90 -138 62 -134 46 -142Q40 -153 44 -164Z" tone={HORN} />
      {mood === 'walk' && <Glare />}
      {mood === 'hit' && (
        <Place at={[-24, -139]}>
          <Wince />
        </Place>
      )}
      {dead && <CrossEye at={[-50, -140]} reach={10} />}
      {dead && <CrossEye at={[6, -141]} reach={13} />}
      <Mouth d={warp(MAW, ([x, y]) => [x, y + gape * ramp(y, -104, -72)])} tongue={[-14, gape - 66]}>
        {(dead ? [-36, 6] : [-36, -22, -8, 6]).map((x) => (
          <Tooth key={x} at={[x, -114]} width={12} />
        ))}
      </Mouth>
      {dead && (
        <Place at={[-18, -84]}>
          <LollingTongue length={44} swing={-8} />
        </Place>
      )}
      <Place at={[-54, gape - 75]} turn={172}>
        <Fang width={17} length={40} />
      </Place>
      <Place at={[22, gape - 75]} turn={dead ? 222 : 188}>
        <Fang width={19} length={dead ? 28 : 43} />
      </Place>
      <Part
        d="M-36 -119C-36 -131 -12 -131 -12 -119C-16 -113 -32 -113 -36 -119Z"
        fill={TONES.red.shade}
        ink={2.4}
      >
        <Mark d={taper([-31, -123], [-27, -126], [-22, -125], 3, 2)} fill="#ff9a7a" />
      </Part>
    </>
  );
}
