import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  sway,
  taper,
  TONES,
  type Tone,
} from '../../../../../../artkit/ink';
import { Limb, RIM } from '../../../ghosts/body';
import { Eye, Mouth, Wince } from '../../../ghosts/face';
import { squash, type Pose } from '../../../ghosts/pose';
import { BareFace, SeeingStars } from '../../../night/ghosts/reactions';
import { WHITE } from '../../../pictures/props/flourishes';

const TOFFEE: Tone = { fill: '#e08a34', shade: '#a04c24' };
const TIN: Tone = { fill: '#b8c4e8', shade: '#6c70b0' };
const HONEYCOMB = '#ffe9a0';
const FISSURES =
  'M-8 -92L-20 -70L-48 -72L-40 -60L-68 -44L-30 -52L-14 -58L-2 -40L6 -58L34 -52L56 -28L46 -58L60 -68L30 -66L12 -72L14 -92Z';

function Dome({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <Part
        d="M-72 50C-104 30 -98 -22 -74 -46C-66 -72 -38 -88 -14 -84Q2 -94 20 -84C48 -86 70 -66 76 -44C100 -18 102 30 72 50Z"
        {...TOFFEE}
        shadeBy={[-12, -7]}
        rim={RIM}
      >
        <Part d={FISSURES} fill={HONEYCOMB} ink={2.2}>
          <Patch
            d={
              ellipse(-2, -68, 4) +
              ellipse(-26, -62, 3) +
              ellipse(24, -60, 3) +
              ellipse(4, -82, 3) +
              ellipse(42, -54, 2.5)
            }
            fill={TOFFEE.fill}
          />
        </Part>
        <Part d="M96 -8L72 -4L64 12L78 6L96 12Z" fill={HONEYCOMB} ink={2} />
        <Patch d={taper([-84, -4], [-82, -24], [-72, -34], 3, 7)} fill="#ffcc80" />
      </Part>
      {children}
    </>
  );
}

/** Holding its breath to grow. */
function PuffedFace({ puff, hurt }: { puff: number; hurt: boolean }): ReactElement {
  return (
    <Place at={[-14, -14]}>
      {hurt ? (
        <Wince />
      ) : (
        [-1, 1].map((side) => (
          <Eye
            key={side}
            at={[side * 22, -4]}
            size={[15, 17 + 2 * puff]}
            white={WHITE}
            pupil={7}
            look={[-4, -2]}
          />
        ))
      )}
      <Mirrored>
        <Patch d={ellipse(40, 29, 21 + 3 * puff, 16 + 2 * puff)} fill="#ff7a68" />
        <Line d="M26 16Q13 29 25 43" width={3.5} />
        <Patch d={ellipse(44, 22, 6, 3.5)} fill="#ffd0b8" />
      </Mirrored>
      <Mouth d={ellipse(0, 29, hurt ? 11 : 4.5, hurt ? 13 : 5)} />
    </Place>
  );
}

function Ladle(): ReactElement {
  return (
    <Part
      d="M-86 38Q0 58 86 38C82 78 46 94 0 94C-46 94 -82 78 -86 38Z"
      {...TIN}
      shadeBy={[-10, -8]}
      rim={RIM}
    >
      <Line d="M-88 47Q0 68 88 47" width={2.6} />
      <Patch d={taper([-66, 62], [-54, 78], [-30, 82], 6, 2)} fill={WHITE} />
      <Part d="M14 40H48V58Q42 68 37 58V72Q30 84 24 72V58Q14 62 14 52Z" fill={TOFFEE.fill} ink={2.2} />
    </Part>
  );
}

export function SugarPuff({ mood, phase }: Pose): ReactElement {
  const [hurt, dead] = [mood === 'hit', mood === 'death'];
  const puff = mood === 'walk' ? sway(phase) : 0;
  return (
    <>
      <Figure>
        <Place
          at={[-8, dead ? 22 : -2 + 3 * sway(phase, 0.25)]}
          turn={hurt ? 11 : -3 + 3 * sway(phase, 0.1)}
          pivot={[0, 80]}
        >
          <Limb d={taper([74, 56], [108, 40], [114, 0], 15, 11)} tone={TIN} />
          <Limb d={taper([113, 4], [118, -30], [124, -70], 17, 21)} tone={TONES.lantern} />
          <Place scale={dead ? [1.04, 0.62] : squash(hurt ? 0.08 : -0.04 * puff)} pivot={[0, 50]}>
            <Dome>{!dead && <PuffedFace puff={puff} hurt={hurt} />}</Dome>
          </Place>
          {dead && <BareFace at={[-8, 14]} scale={0.85} eyes="spiral" mouth="tiny" />}
          <Ladle />
          {mood !== 'walk' &&
            [-56, -4, 46].map((x) => (
              <Place key={x} at={[x, (dead ? -76 : -110) + Math.abs(x) / 4]} turn={x * 3}>
                <Part d="M-13 -6L4 -13L14 4L-4 12Z" fill={TOFFEE.fill} shade={HONEYCOMB} shadeBy={[-3, -5]} />
              </Place>
            ))}
        </Place>
        {!dead &&
          [-52, 52, 0].map((x, i) => (
            <Place
              key={x}
              at={[x - 8, 120 - Math.abs(x) / 6]}
              turn={x * 0.6 + 10 * sway(phase, i / 3)}
              scale={1 + 0.12 * sway(phase, i / 3 + 0.2)}
            >
              <Part
                d="M0 4C-22 4 -24 -14 -19 -28L-10 -20Q-8 -36 2 -48Q5 -30 11 -22L18 -30C26 -12 20 4 0 4Z"
                fill={LIGHTS.cold}
              >
                <Patch d="M0 0C-14 0 -10 -14 1 -26C8 -14 14 0 0 0Z" fill="#e0fcff" />
              </Part>
            </Place>
          ))}
      </Figure>
      {dead && (
        <SeeingStars
          at={[
            [-108, -8],
            [72, -78],
          ]}
        />
      )}
    </>
  );
}
