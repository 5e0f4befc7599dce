import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Place,
  taper,
  times,
  TONES,
  type Point,
} from '../../../../../artkit/ink';
import { Ghost } from '../../ghosts/Ghost';
import { Flash, Twinkle, type Pose } from '../../pictures/props/flourishes';
import { Lantern } from '../../pictures/props/Lantern';
import { brush, polar, swoosh } from '../../pictures/props/shapes';
import { BAMBOO } from '../../pictures/props/tableware';
import { JADE } from '../../vendor/materials';

const HORSE =
  'M-20 -6Q-4 -4 6 -10L12 -24L14 -31L18 -25L30 -14L26 -9L19 -12L18 0L30 2L33 13L29 14L26 7L15 9L20 19L15 21L7 10H-9L-18 17L-30 20L-31 16L-21 12L-23 1Q-28 6 -36 2Q-32 -12 -20 -6Z';

/** The six-sided lantern whose paper horses gallop in its own draught. */
function HorseLantern(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d="M-5 60H5L12 98H-12Z" {...TONES.lantern} shadeBy={[-5, 0]} />
      <Part d={ellipse(0, -88, 9)} {...TONES.gold} shadeBy={[-2, -2]} />
      <Part d="M-62 -52H62V44L38 54H-38L-62 44Z" fill="#ff9a38">
        <path d="M-38 -52H38V54H-38Z" fill="#ffd858" />
        <path d={ellipse(0, -2, 33, 40)} fill="#fff8c4" />
        {[-1, 1].map((side) => (
          <Place key={side} at={[side * 51, -4]} scale={[0.32, 0.9]}>
            <path d={HORSE} fill={TONES.lantern.shade} />
          </Place>
        ))}
        <Place at={[1, 0]} turn={-10}>
          <path d={HORSE} fill={TONES.lantern.shade} stroke={TONES.lantern.shade} strokeWidth={2} />
        </Place>
        <Line d="M-39 -52V54M39 -52V54" colour={TONES.lantern.shade} width={5} />
      </Part>
      <Part d="M-68 40L-40 48H40L68 40L60 56L36 66H-36L-60 56Z" {...TONES.gold} shadeBy={[-4, -5]} />
      <Part
        d="M-82 -68Q-40 -56 -16 -82H16Q40 -56 82 -68Q76 -46 42 -44H-42Q-76 -46 -82 -68Z"
        {...TONES.lantern}
        shadeBy={[-4, -5]}
      >
        <Line d="M-82 -66Q-74 -47 -42 -46H42Q74 -47 82 -66" colour={TONES.gold.fill} width={7} />
      </Part>
    </Place>
  );
}

function orbit(degrees: number): Point {
  const [x, y] = polar(degrees, 122);
  return [x, 27 + y * 0.36 - x * 0.16];
}

function Trail({ from, to }: { from: number; to: number }): ReactElement {
  return (
    <Part
      d={brush((along) => orbit(from + (to - from) * along), 14)}
      fill="#ffb040"
      shade="#ff7a38"
      shadeBy={[0, -4]}
    />
  );
}

/** Small lanterns whirl round a great one, and bat a ghost out of the ring. */
export function LanternRing(): ReactElement {
  return (
    <>
      <Place at={[112, -68]} turn={20} scale={0.32}>
        <Ghost mood="hit" phase={0} />
      </Place>
      <Figure>
        <Trail from={160} to={380} />
        <HorseLantern at={[-8, -6]} turn={-6} scale={1.02} />
        <Trail from={-10} to={190} />
        <Flash at={[108, -18]} radius={30} />
        <Lantern at={orbit(204)} turn={24} scale={0.8} />
        <Lantern at={orbit(-4)} turn={-30} scale={0.92} />
        <Lantern at={orbit(134)} turn={20} scale={0.92} />
        <Lantern at={orbit(58)} turn={-18} scale={1.02} />
        <Twinkle at={[-120, -52]} />
      </Figure>
    </>
  );
}

function Drumstick(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d="M0 -66Q20 -80 34 -62Q46 -56 54 -66Q48 -40 28 -50Q16 -66 0 -58Z" {...JADE} shadeBy={[0, -3]} />
      <Part d={taper([0, 0], [0, -36], [0, -72], 19, 11)} {...BAMBOO} shadeBy={[-4, 0]}>
        <Line d="M-10 -62H10M-10 -52H10" colour={TONES.lantern.fill} width={5} />
      </Part>
    </Place>
  );
}

/** A beat so big that it bounces a ghost off the skin. */
export function TempleDrum(): ReactElement {
  return (
    <>
      <Figure>
        <Place at={[0, 18]} turn={-3} scale={0.95}>
          <Mirrored>
            <Part d={swoosh(120, -16, 30, 11)} fill={LIGHTS.warm} />
            <Part d={swoosh(142, -10, 22, 9)} fill={LIGHTS.warm} />
            <Part d="M44 60H68L84 92H56Z" {...TONES.wood} shadeBy={[-6, 0]} />
          </Mirrored>
          <Part
            d="M-84 -34C-106 0 -102 40 -78 66C-50 94 50 94 78 66C102 40 106 0 84 -34Z"
            {...TONES.lantern}
            shadeBy={[-16, -6]}
            ink={4}
          >
            <path d={taper([-84, 4], [-90, 26], [-76, 48], 8, 2)} fill="#ff9c86" />
            {times(11, (i) => {
              const [x, y] = polar(15 + i * 15, 90);
              return (
                <Part
                  key={i}
                  d={ellipse(x, y * 0.34 - 14, 4.5) + ellipse(x * 0.9, y * 0.3 + 50, 4)}
                  fill={TONES.gold.fill}
                  ink={1.4}
                />
              );
            })}
            <Lettering
              text="咚"
              face="serif"
              size={44}
              at={[0, 46]}
              fill={TONES.gold.fill}
              bold={1}
              ink={2.5}
            />
          </Part>
          <Part d="M-87 -36V-26C-80 14 80 14 87 -26V-36Z" fill={TONES.paper.shade} />
          <Part d={ellipse(0, -36, 87, 30)} {...TONES.paper} shadeBy={[-5, -3]}>
            <Line d={ellipse(0, -36, 62, 19)} colour={TONES.paper.shade} width={3} />
            <path d={ellipse(0, -36, 30, 9)} fill={TONES.lantern.fill} />
          </Part>
        </Place>
        <Flash at={[-40, -22]} radius={42} />
        <Drumstick at={[-50, -30]} turn={-48} scale={[-1.1, 1.1]} />
        <Drumstick at={[70, -54]} turn={52} scale={0.92} />
      </Figure>
      <Place at={[10, -72]} turn={14} scale={0.32}>
        <Ghost mood="hit" phase={0} />
      </Place>
    </>
  );
}
