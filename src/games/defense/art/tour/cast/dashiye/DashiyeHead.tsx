import type { ReactElement } from 'react';
import {
  ellipse,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  star,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { IVORY, THROAT } from '../../../bosses/anatomy';
import { WHITE } from '../../../pictures/props/flourishes';
import { curl } from '../../../pictures/props/shapes';
import { Guanyin } from './Guanyin';

export const INDIGO: Tone = { fill: '#4890f8', shade: '#2c50c0' };
export const JADE: Tone = { fill: '#30c090', shade: '#187868' };
const FLAME_TONGUE =
  'M-15 0H15C18 16 28 22 34 14C38 36 22 42 20 54Q28 54 32 48C30 72 8 76 2 104C-6 86 -24 80 -28 56Q-22 60 -18 58C-20 44 -36 36 -32 16C-24 24 -16 14 -15 0Z';

export function Jewel({
  at: [x, y],
  radius,
  tone = TONES.lantern,
}: {
  at: Point;
  radius: number;
  tone?: Tone;
}): ReactElement {
  return (
    <Part d={ellipse(x, y, radius)} {...tone} shadeBy={[-radius / 4, -radius / 4]} ink={2.2}>
      <Patch d={ellipse(x - radius * 0.35, y - radius * 0.35, radius * 0.26)} fill={WHITE} />
    </Part>
  );
}

function Crown(): ReactElement {
  return (
    <>
      <Mirrored>
        <Part d="M52 -66C84 -74 92 -100 86 -136C118 -106 116 -60 72 -40Z" {...TONES.paper} shadeBy={[-7, -3]}>
          <Line d="M80 -78L100 -62M88 -96L108 -88" colour={TONES.gold.shade} width={3} />
        </Part>
      </Mirrored>
      <Part
        d="M-76 -44L-82 -84L-58 -76L-50 -104L-28 -92L0 -114L28 -92L50 -104L58 -76L82 -84L76 -44Z"
        {...TONES.gold}
        shadeBy={[-7, -3]}
      >
        <Mirrored about={-3}>
          <Place at={[42, -78]}>
            <Patch d={curl(12, 4.5)} fill="#a85818" />
          </Place>
        </Mirrored>
      </Part>
      <Part d="M-80 -58Q-4 -76 80 -58L78 -38Q-4 -56 -78 -38Z" {...JADE} shadeBy={[0, -4]}>
        <Patch
          d={[-66, -48, -30, 24, 44, 64].map((x) => ellipse(x, -57 + x ** 2 / 600, 4)).join('')}
          fill={IVORY}
        />
      </Part>
      <Part d={star(-5, -74, 8, 25, 18)} fill={LIGHTS.warm} ink={2.4} />
      <Jewel at={[-5, -74]} radius={12} />
    </>
  );
}

/** The half of the face on the right of the picture. */
function HalfFace({ pleased }: { pleased: boolean }): ReactElement {
  return (
    <>
      <Place at={[52, 28]}>
        <Patch d={curl(14, 5)} fill={LIGHTS.warm} />
      </Place>
      {!pleased && <Patch d="M8 -6Q34 -34 70 -26C68 6 36 22 8 -6Z" fill="#1c2c88" />}
      <Part
        d={pleased ? 'M14 0C20 -24 52 -24 59 -2Q36 1 14 0Z' : 'M13 -6Q38 -20 61 -19C58 8 28 12 13 -6Z'}
        fill={IVORY}
        ink={2.8}
      >
        <Part d={ellipse(34, -8, 10.5)} fill={TONES.gold.fill} ink={1.5} />
        <Patch d={ellipse(34, -8, 5.5)} />
      </Part>
      <Place at={[0, pleased ? -5 : 0]} turn={pleased ? 9 : 0} pivot={[60, -30]}>
        <Part
          d="M7 -13Q10 -30 30 -33L28 -40Q42 -36 50 -40L50 -47Q64 -42 80 -52C76 -24 40 -26 7 -13Z"
          fill="#ff6838"
          shade={TONES.lantern.shade}
          shadeBy={[0, -4]}
          ink={2.4}
        />
      </Place>
    </>
  );
}

/** Drawn round the middle of the face, with Guanyin above the crown. */
export function DashiyeHead({ pleased, flicker }: { pleased: boolean; flicker: number }): ReactElement {
  const corner = pleased ? 44 : 52;
  return (
    <>
      <Mirrored>
        <Part
          d="M60 -46Q96 -44 118 -62Q120 -34 104 -22Q118 -20 130 -28Q126 2 104 12Q112 22 124 20Q112 46 88 48Q90 62 100 68Q72 84 44 70Z"
          {...TONES.lantern}
          shadeBy={[-4, -7]}
        />
        <Part d="M68 -18Q84 -34 94 -22C96 0 88 14 88 30Q76 38 68 22Z" {...INDIGO} shadeBy={[-4, -3]} />
        <Jewel at={[83, 42]} radius={10} tone={TONES.gold} />
      </Mirrored>
      <Part
        d="M-74 -52H74C80 -10 80 30 66 56Q44 90 -6 92Q-50 90 -68 56C-80 30 -80 -10 -74 -52Z"
        {...INDIGO}
        shadeBy={[-12, -6]}
      />
      <Guanyin at={[-4, -112]} />
      <Crown />
      <Place at={[-7, 0]} scale={[0.96, 1]}>
        <Mirrored>
          <HalfFace pleased={pleased} />
        </Mirrored>
        <Patch d="M0 -44Q9 -32 0 -20Q-9 -32 0 -44Z" fill={LIGHTS.warm} />
        <Part
          d="M-7 -6Q-8 8 -18 14C-26 26 -14 30 -9 27Q0 34 9 27C14 30 26 26 18 14Q8 8 7 -6Z"
          fill="#70b0ff"
          shade={INDIGO.shade}
          shadeBy={[-4, -4]}
          ink={2.2}
        />
        <Part
          d={`M-42 ${corner}Q-20 38 0 42Q20 38 42 ${corner}Q38 70 0 70Q-38 70 -42 ${corner}Z`}
          fill={TONES.lantern.fill}
          ink={2.4}
        />
        <Part
          d={`M-34 ${corner + 2}Q0 42 34 ${corner + 2}Q30 64 0 64Q-30 64 -34 ${corner + 2}Z`}
          fill={THROAT}
          ink={1.5}
        >
          <Patch d="M-36 36H36V54H-36Z" fill={IVORY} />
          <Line d="M-12 44V54M0 44V54M12 44V54" width={1.6} />
        </Part>
        <Mirrored>
          <Part d="M24 62Q24 44 37 30Q41 48 36 60Z" fill={IVORY} ink={2.2} />
        </Mirrored>
        <Place at={[0, 58]} turn={flicker * 3} scale={[0.82, 0.95 + flicker * 0.04]}>
          <Part d={FLAME_TONGUE} {...TONES.lantern} shadeBy={[-4, -2]}>
            <Place at={[0, 10]} scale={[0.55, 0.72]}>
              <Patch d={FLAME_TONGUE} fill="#ffa030" />
            </Place>
            <Patch d={taper([0, 16], [-5, 40], [1, 64], 8, 1)} fill={LIGHTS.lightning} />
          </Part>
        </Place>
      </Place>
    </>
  );
}
