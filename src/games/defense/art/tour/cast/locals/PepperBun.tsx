import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  Part,
  Patch,
  Place,
  scatter,
  taper,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { IVORY } from '../../../bosses/anatomy';
import { Limb, RIM } from '../../../ghosts/body';
import { Eye, Mouth, Wince } from '../../../ghosts/face';
import { squash, type Pose } from '../../../ghosts/pose';
import { Arm, Leg, stride } from '../../../night/ghosts/limbs';
import { BareFace } from '../../../night/ghosts/reactions';
import { Cloud, WHITE, type Pose as Placing } from '../../../pictures/props/flourishes';
import { polar, spikes } from '../../../pictures/props/shapes';
import { PORCELAIN } from '../../../pictures/props/tableware';

const CRUST: Tone = { fill: '#f7dca4', shade: '#d89c5c' };
const TOASTED = '#d4772c';
const PEPPER: Tone = { fill: '#c8b098', shade: '#87685c' };
const SESAME: readonly Point[] = [
  [-58, -38],
  [-42, -56],
  [-34, -38],
  [-20, -66],
  [-12, -48],
  [6, -66],
  [14, -46],
  [28, -60],
  [38, -40],
  [50, -52],
  [62, -30],
];
/** How near the sneeze is in each frame of the gait. */
const TICKLES = [0, 0.4, 1, 0.55];

function Shaker(place: Placing): ReactElement {
  return (
    <Place {...place}>
      <Part d="M-13 -30H13L18 16Q0 22 -18 16Z" {...PORCELAIN} shadeBy={[-5, -2]}>
        <Patch d="M-20 -18H20V4H-20Z" fill="#3cb878" />
      </Part>
      <Part d="M-15 -28C-17 -52 17 -52 15 -28Z" {...TONES.lantern} shadeBy={[-3, -2]}>
        <Patch d={ellipse(-6, -36, 2) + ellipse(0, -41, 2) + ellipse(6, -36, 2)} />
      </Part>
    </Place>
  );
}

function Bun({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      {[-22, 10, 40].map((turn) => (
        <Place key={turn} at={[18, -72]} turn={turn}>
          <Part
            d={taper([0, 0], [-3, -18], [4, -34 + Math.abs(turn) / 5], 10, 12)}
            {...TONES.green}
            shadeBy={[-4, 0]}
          />
        </Place>
      ))}
      <Part
        d="M-86 8C-88 -108 88 -108 86 8C86 62 48 80 0 80C-48 80 -86 62 -86 8Z"
        {...CRUST}
        shadeBy={[-12, -9]}
        rim={RIM}
      >
        <Patch
          d="M-90 -12Q-70 -32 -50 -25Q-26 -34 0 -27Q30 -32 50 -20Q74 -20 90 -4V-90H-90Z"
          fill={TOASTED}
        />
        <Patch d="M-80 56Q-50 72 -34 66Q0 78 30 66Q54 68 80 52V90H-80Z" fill="#8a4a2a" />
        {SESAME.map((at, i) => (
          <Place key={i} at={at} turn={i * 53}>
            <Patch d="M-6 0Q3 -7 6 0Q3 7 -6 0Z" fill="#fff8e0" />
          </Place>
        ))}
      </Part>
      {children}
    </>
  );
}

function TicklishFace({ tickle, hurt }: { tickle: number; hurt: boolean }): ReactElement {
  return (
    <Place at={[-16, -4 * tickle]}>
      {hurt || tickle === 1 ? (
        <Place at={[0, -4]} scale={1.15}>
          <Wince />
        </Place>
      ) : (
        [-1, 1].map((side) => (
          <Eye
            key={side}
            at={[side * 29, -3]}
            size={[16, 17]}
            white={WHITE}
            pupil={6}
            look={[-side * 6, 7]}
            lid={{ fill: CRUST.shade, height: side > 0 ? -12 + 10 * tickle : 2, turn: -side * 10 }}
          />
        ))
      )}
      <Mouth d={ellipse(2, 44, 17 + 8 * tickle, 9 + 11 * tickle)} tongue={[2, 62 + 6 * tickle]} />
      <Part d={ellipse(-3, 17, 15 + 3 * tickle, 12 + 2 * tickle)} {...TONES.red} shadeBy={[-3, -3]}>
        <Patch d={ellipse(-9, 12, 4, 3)} fill={WHITE} />
      </Part>
      {!hurt && tickle > 0 && (
        <Lettering text="哈" size={24 + 18 * tickle} at={[-44, -92]} fill={IVORY} bold={1.5} ink={4} />
      )}
    </Place>
  );
}

export function PepperBun({ mood, phase }: Pose): ReactElement {
  const [hurt, dead] = [mood === 'hit', mood === 'death'];
  const tickle = mood === 'walk' ? (TICKLES[Math.floor(phase * TICKLES.length)] ?? 0) : 0.6;
  const hand: Point = [-102, 22 - 20 * tickle];
  return (
    <Figure>
      {[0.5, 0].map((lag) => (
        <Leg
          key={lag}
          hip={[lag ? 30 : -22, 74]}
          ankle={dead ? [lag ? 84 : -70, 104] : stride([lag ? 34 : -22, 108], phase + lag, 14, 12)}
          tone={CRUST}
          girth={20}
        />
      ))}
      <Place
        at={[4, dead ? 34 : 14]}
        turn={hurt ? 18 : -4 + 12 * tickle}
        scale={squash(dead ? 0.14 : 0.03 - 0.08 * tickle)}
        pivot={[0, 70]}
      >
        {dead && <Cloud at={[-34, -98]} scale={1.2} tone={PEPPER} ink={2.5} />}
        <Limb d="M70 16C96 30 108 16 112 2C124 40 98 66 60 58Z" tone={TONES.ghost} />
        {!dead && <Shaker at={[hand[0] - 2, hand[1] - 12]} turn={hurt ? -30 : 12} />}
        <Arm through={[[-70, 36], [-96, 44], hand]} tone={CRUST} splay={dead ? 40 : undefined} />
        <Bun>
          {dead ? (
            <>
              <Part d="M-52 -58L-30 -44L-18 -58L0 -40L14 -58L38 -54L22 -76L-22 -78Z" fill="#7a3426" />
              <BareFace at={[-8, 14]} scale={1.15} eyes="crossed" mouth="tongue" />
            </>
          ) : (
            <TicklishFace tickle={tickle} hurt={hurt} />
          )}
        </Bun>
        {!dead && (
          <Patch
            d={times(6, (i) => ellipse(scatter(i + phase * 40, -104, -72), hand[1] - 70 - i * 7, 3)).join('')}
            fill={PEPPER.fill}
          />
        )}
      </Place>
    </Figure>
  );
}

/** The sneeze: one ball of pepper that opens into a ring of puffs and thins away. */
export function PepperCloud({ frame }: { frame: number }): ReactElement {
  const reach = [26, 62, 88, 104, 116][frame] ?? 0;
  const size = [0.8, 1.15, 1.05, 0.72, 0.38][frame] ?? 0;
  const grains = times(22, (i) =>
    ellipse(...polar(i * 49, reach * scatter(i, 0.3, 1.24)), scatter(i + 30, 2.5, 5)),
  );
  return (
    <>
      {frame < 2 && <Part d={spikes(12, 96 + frame * 44, 40 + frame * 20)} fill="#ffe08a" />}
      <Figure ink={4}>
        {times(7, (i) => (
          <Cloud
            key={i}
            at={polar(i * 51.4 + frame * 5, reach)}
            turn={i * 70}
            scale={size * (i % 2 ? 0.82 : 1)}
            tone={PEPPER}
            ink={2}
          />
        ))}
        {frame < 3 && <Cloud scale={frame === 1 ? 1.5 : 1} tone={CRUST} ink={2} />}
      </Figure>
      <Patch d={grains.slice(0, 14).join('')} fill={frame < 3 ? '#38202a' : PEPPER.fill} />
      <Patch d={grains.slice(14).join('')} fill={TONES.red.fill} />
    </>
  );
}
