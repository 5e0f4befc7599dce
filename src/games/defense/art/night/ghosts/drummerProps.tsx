import type { ReactElement } from 'react';
import {
  ellipse,
  INK,
  LIGHTS,
  Mirrored,
  Part,
  Place,
  star,
  taper,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { Limb, RIM } from '../../ghosts/body';
import { Eye, Mark, Mouth, Tooth, Wince } from '../../ghosts/face';
import type { Pose } from '../../ghosts/pose';
import { swoosh } from '../../pictures/props/shapes';

const MANE: Tone = { fill: '#ff8a24', shade: '#d0482a' };

export function FestivalMask({ mood, gape }: Pick<Pose, 'mood'> & { gape: number }): ReactElement {
  return (
    <>
      <Place at={[0, -6]} scale={[1.1, 0.86]}>
        <Limb d={star(0, 0, 11, 66, 46)} tone={MANE} />
      </Place>
      <Part
        d={`M-42 -20C-38 -52 38 -52 42 -20C62 0 52 ${48 + gape} 0 ${50 + gape}C-52 ${48 + gape} -62 0 -42 -20Z`}
        fill="#ffe27a"
        shade="#eca43c"
        shadeBy={[-6, -5]}
      />
      <Place at={[-4, 0]}>
        <Mark d={ellipse(-38, -6, 8, 6) + ellipse(42, -6, 9, 6)} fill={TONES.red.fill} />
        {mood === 'hit' ? (
          <Place at={[0, -20]} scale={0.8}>
            <Wince />
          </Place>
        ) : (
          [-17, 18].map((x) => (
            <Eye
              key={x}
              at={[x, -22]}
              size={[13, 13]}
              white={mood === 'death' ? INK : '#fff'}
              pupil={mood === 'death' ? 0 : 5.5}
              look={[-3, 1]}
            />
          ))
        )}
        <Part
          d={`M-44 0Q0 -6 46 0C48 ${56 + gape} -44 ${56 + gape} -44 0Z`}
          fill={TONES.lantern.fill}
          ink={2.4}
        />
        <Mouth d={`M-36 6Q0 1 38 6C38 ${46 + gape} -34 ${46 + gape} -36 6Z`} tongue={[2, 40 + gape]}>
          {[-21, -7, 8, 22].map((x) => (
            <Tooth key={x} at={[x, -2]} width={13} />
          ))}
        </Mouth>
        <Mirrored>
          <Mark d={taper([5, -30], [18, -42], [36, -36], 9, 4)} fill="#177478" />
        </Mirrored>
        <Part d="M-13 -4Q-14 -13 -6 -11Q0 -18 6 -11Q14 -13 13 -4Q0 1 -13 -4Z" fill="#3fd6b0" ink={2.2} />
      </Place>
    </>
  );
}

/** The centre of its skin is the origin. The chevrons say "faster", and point the way the ghosts go. */
export function Drum({ burst = false }: { burst?: boolean }): ReactElement {
  return (
    <>
      <Part
        d="M-66 0C-82 26 -80 60 -60 84Q0 106 60 84C80 60 82 26 66 0Z"
        {...TONES.lantern}
        shadeBy={[-15, -7]}
        rim={RIM}
      >
        <Part d="M-80 0H80V14Q0 52 -80 14Z" fill={TONES.paper.shade} ink={2.2} />
        {[-60, -38, -13, 13, 38, 60].map((x) => (
          <Mark key={x} d={ellipse(x, 27 - (x * x) / 320, 3.2)} />
        ))}
        {[-40, -4].map((x) => (
          <Part key={x} d={`M${x} 63l22 -22h19l-21 22l21 22h-19Z`} fill={LIGHTS.lightning} ink={2.4} />
        ))}
      </Part>
      <Part d={ellipse(0, 0, 66, 20)} {...TONES.paper} shadeBy={[-6, -4]}>
        <Mark d={ellipse(0, 0, 20, 6)} fill={TONES.lantern.fill} />
        {burst && (
          <Place scale={[1, 0.34]}>
            <Mark d={star(0, 0, 7, 54, 28)} />
          </Place>
        )}
      </Part>
    </>
  );
}

/** Held at the origin, pointing up. */
export function Drumstick(): ReactElement {
  return (
    <>
      <Part d={taper([0, 16], [0, -10], [0, -40], 8, 9)} fill="#f3cf8e" />
      <Part d={ellipse(0, -44, 13)} {...TONES.lantern} shadeBy={[-3, -4]} />
    </>
  );
}

/** Waves of sound, spreading to the left of the origin. */
export function Boom({ spread }: { spread: number }): ReactElement {
  return (
    <>
      {[18, 36].map((radius) => (
        <Part key={radius} d={swoosh(radius + spread, 132, 228, 9)} fill={LIGHTS.lightning} ink={2.4} />
      ))}
    </>
  );
}
