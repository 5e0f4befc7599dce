import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  star,
  taper,
  times,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { RIM } from '../../ghosts/body';
import { Expression } from '../../pictures/props/Expression';
import { Bolt, Cloud, Drop, type Pose } from '../../pictures/props/flourishes';
import { Dumpling } from '../../pictures/props/ingredients';
import { polar } from '../../pictures/props/shapes';
import { COTTON, PINK } from '../../vendor/materials';

const ZAPPED_GHOST =
  'M-36 -6C-38 -36 -18 -46 0 -47Q8 -50 6 -60Q22 -54 20 -42Q34 -32 35 -14L54 -28L58 -16L36 6Q36 26 50 30Q38 44 24 38Q20 52 6 54Q8 44 -2 42Q-30 36 -35 10L-58 -12L-52 -24Z';

/** The X-ray of a ghost shows only what it had for supper. */
function XRayedGhost(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={ZAPPED_GHOST} {...TONES.ghost} shadeBy={[-4, -4]}>
        <Part d={ellipse(-14, -24, 11, 12) + ellipse(13, -25, 9, 10)} fill={LIGHTS.lightning} ink={2} />
        <Line
          d="M-19 -29l10 10m0 -10l-10 10M9 -29l8 8m0 -8l-8 8M-18 -2l6 -5l6 6l6 -6l6 6l6 -6l6 4"
          width={3}
        />
        <path d={ellipse(2, 21, 27, 15)} fill={LIGHTS.night} />
        <path d="M-21 21Q-17 12 -10 13V29Q-17 30 -21 21ZM16 21L25 14V28Z" fill={RIM} />
        <Line d="M-10 21H18M-2 14L-5 21L-2 28M5 14L2 21L5 28M11 16L9 21L11 26" colour={RIM} width={2.2} />
      </Part>
    </Place>
  );
}

const RACKET_PLASTIC: Tone = { fill: '#a4f04a', shade: '#3aa850' };
const SPARK_ANGLES = [-150, -28, 14, 62, 186];

/** A ghost gets the treatment meant for mosquitoes. */
export function Racket(): ReactElement {
  return (
    <Figure>
      <Place at={[22, -18]}>
        {SPARK_ANGLES.map((angle, i) => (
          <Bolt key={angle} at={polar(angle, 72)} turn={angle} length={58} width={17} swing={11} seed={i} />
        ))}
        <Place turn={52}>
          <Part d="M-34 70H34L13 112H-13Z" {...RACKET_PLASTIC} shadeBy={[-7, 0]} />
          <Part d={roundRect(-15, 106, 30, 78, 12)} {...RACKET_PLASTIC} shadeBy={[-7, 0]}>
            <Line d="M-16 150H16M-16 160H16M-16 170H16" colour="#1f6e48" width={4} />
            <Part d={ellipse(0, 126, 7, 9)} {...TONES.lantern} shadeBy={[-2, -2]} ink={2} />
          </Part>
          <Part d={ellipse(0, 0, 80, 90)} {...RACKET_PLASTIC} shadeBy={[-6, -2]} />
          <Part d={ellipse(0, 0, 66, 76)} fill="#234a9c">
            <Line
              d={times(11, (i) => `M${i * 14 - 70} -80v160M-70 ${i * 14 - 70}h140`).join('')}
              colour={LIGHTS.cold}
              width={2}
            />
          </Part>
        </Place>
        <Patch d={star(0, 0, 12, 62, 42)} fill={LIGHTS.lightning} />
        <XRayedGhost turn={10} scale={0.98} at={[0, 3]} />
      </Place>
    </Figure>
  );
}

/** One shout, and even the dumplings run. */
export function Megaphone(): ReactElement {
  return (
    <Figure>
      <Place at={[-36, -4]} turn={-14}>
        <Part d="M-66 20H-36L-40 82Q-56 92 -72 82Z" {...PINK} shadeBy={[-7, 0]}>
          <Line d="M-72 52H-54M-72 64H-54" colour={PINK.shade} width={3} />
        </Part>
        <Part d={roundRect(-106, -29, 60, 58, 18)} {...PINK} shadeBy={[0, -10]}>
          <Line d="M-94 -12V12M-84 -14V14" colour="#8c2058" width={4} />
        </Part>
        <Part d="M-58 -27Q0 -32 38 -76V76Q0 32 -58 27Q-66 0 -58 -27Z" {...COTTON} shadeBy={[0, -14]}>
          <Line d="M-26 -50Q-46 0 -26 50" colour={LIGHTS.neon} width={12} />
        </Part>
        <Part d={ellipse(40, 0, 35, 80)} {...PINK} shadeBy={[-3, -5]} />
        <Part d={ellipse(43, 0, 25, 67)} fill="#b02c6c" shade="#641844" shadeBy={[10, 6]}>
          <Part d="M14 -17H42C60 -14 60 14 42 17H14Z" {...COTTON} shadeBy={[0, -7]} />
        </Part>
      </Place>
      <Place at={[92, -46]} turn={8}>
        <Part d={star(0, 0, 11, 60, 45)} fill={LIGHTS.lightning} shade="#ffb62e" shadeBy={[-4, -6]} />
        <Lettering text="快" size={62} bold={3} fill={TONES.lantern.fill} ink={2.5} />
      </Place>
      <Place at={[96, 60]} turn={14}>
        <Part
          d={taper([-8, 20], [-16, 46], [-36, 36], 10, 8) + ellipse(-39, 41, 6, 10)}
          {...TONES.paper}
          shadeBy={[0, -3]}
        />
        <Part
          d={taper([10, 20], [26, 34], [40, 26], 10, 8) + ellipse(42, 20, 6, 10)}
          {...TONES.paper}
          shadeBy={[0, -3]}
        />
        <Dumpling scale={0.85}>
          <Expression eyes="shocked" mouth="yell" at={[4, 5]} />
        </Dumpling>
      </Place>
      <Drop tone={TONES.ghost} at={[54, 38]} turn={205} scale={0.8} />
      <Cloud at={[18, 94]} scale={0.45} />
      <Cloud at={[-20, 99]} scale={0.28} />
    </Figure>
  );
}
