import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  INK,
  Lettering,
  Line,
  Mirrored,
  Part,
  Place,
  taper,
  TONES,
} from '../../../../../artkit/ink';
import { OpenHand } from '../../ghosts/body';
import { Expression } from '../../pictures/props/Expression';
import { WHITE, type Pose } from '../../pictures/props/flourishes';
import { Dumpling } from '../../pictures/props/ingredients';
import { Steamer } from '../../pictures/props/tableware';
import { COTTON, JADE, SKIN } from '../../vendor/materials';

function ApprenticeHead(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d="M-44 -26L-60 -18L-50 -12L-58 0L-40 10L0 0Z" fill="#443c5e" />
      <Part d={ellipse(-46, 10, 10, 11)} {...SKIN} shadeBy={[-2, -3]} />
      <Part
        d="M-44 -10C-46 -54 50 -54 48 -10C58 26 32 44 2 44C-28 44 -50 26 -44 -10Z"
        {...SKIN}
        shadeBy={[-4, -5]}
      >
        <path d={ellipse(-25, 22, 9, 6) + ellipse(39, 20, 7, 6)} fill="#ff7a70" />
        <Part d="M-10 19Q10 24 27 17C26 42 -6 44 -10 19Z" fill="#4a1230" ink={2}>
          <path d={ellipse(8, 38, 11, 7)} fill="#ff6a80" />
          <path d="M-12 16H7V27H-12ZM14 16H28V26H14Z" fill={WHITE} />
        </Part>
      </Part>
      <Place at={[7, -5]}>
        <Part
          d="M0 -18Q-30 -18 -54 -28C-54 8 -30 22 -8 14Q0 8 8 14C28 22 50 8 50 -28Q28 -18 0 -18Z"
          {...TONES.lantern}
          shadeBy={[-2, -4]}
        >
          <Mirrored>
            <path d="M6 4Q16 -16 43 -17C42 10 20 16 6 4Z" fill={TONES.gold.fill} />
            <Part d="M10 3Q18 -11 36 -11C36 8 20 12 10 3Z" fill={WHITE} ink={2} />
          </Mirrored>
          <path d={ellipse(-20, 0, 6, 7) + ellipse(26, -1, 6, 7)} fill={INK} />
          <path d={ellipse(-22, -3, 2) + ellipse(24, -4, 2)} fill={WHITE} />
        </Part>
      </Place>
      <Part d="M-46 -36L-8 -78L46 -38Z" fill={WHITE} shade={COTTON.shade} shadeBy={[-10, 0]}>
        <Lettering text="徒" size={22} at={[-6, -54]} fill={TONES.lantern.fill} bold={1.2} />
      </Part>
      <Part
        d="M-62 -46Q0 -38 62 -48L50 -25Q0 -30 -48 -23Z"
        fill={WHITE}
        shade={COTTON.shade}
        shadeBy={[0, -4]}
      >
        <Line d="M-60 -35Q0 -33 60 -37" colour={JADE.fill} width={4} />
      </Part>
    </Place>
  );
}

/** A kid pitches a dumpling that is as keen as he is, while the next one dreads its turn. */
export function Apprentice(): ReactElement {
  return (
    <Figure>
      <Part d={taper([-58, 72], [-84, 92], [-104, 74], 22, 14)} {...SKIN} shadeBy={[0, -4]} />
      <Part d={taper([-106, 64], [-114, 76], [-110, 90], 13, 15)} {...TONES.blue} shadeBy={[-3, -2]} />
      <Part d={taper([-36, 72], [-12, 76], [-16, 100], 22, 14)} {...SKIN} shadeBy={[-4, 0]} />
      <Part d={taper([-22, 103], [-10, 103], [2, 103], 13, 15)} {...TONES.blue} shadeBy={[0, -4]} />
      <Part d={taper([-62, 38], [-100, 54], [-114, 34], 18, 13)} {...SKIN} shadeBy={[0, -4]} />
      <Dumpling at={[-121, 8]} turn={-14} scale={0.66}>
        <Expression eyes="shocked" mouth="yell" at={[0, 5]} />
      </Dumpling>
      <Part d={taper([-20, 38], [10, 46], [32, 28], 19, 14)} {...SKIN} shadeBy={[0, -4]} />
      <OpenHand at={[37, 25]} turn={-25} scale={[-1, 1]} tone={SKIN} />
      <Part d="M-68 22H-10Q-10 56 -22 86Q-54 94 -80 76Q-70 50 -68 22Z" {...JADE}>
        <Part d="M-54 36H-20L-22 80Q-44 86 -64 76Z" {...COTTON} shadeBy={[-3, -3]} ink={2} />
        <Lettering text="食" size={24} at={[-40, 62]} fill={TONES.lantern.fill} bold={1} />
      </Part>
      <ApprenticeHead at={[-40, -18]} turn={6} scale={1.1} />
      {[taper([44, -6], [52, -16], [66, -22], 2, 9), taper([66, 30], [78, 14], [96, 6], 2, 9)].map((d) => (
        <Part key={d} d={d} fill={WHITE} />
      ))}
      <Dumpling at={[102, -44]} turn={18} scale={1.14}>
        <Expression eyes="fierce" mouth="grin" at={[3, 6]} />
      </Dumpling>
      <Steamer at={[98, 88]} scale={0.72}>
        <Dumpling at={[-24, -22]} turn={-8} scale={0.62} />
        <Dumpling at={[24, -22]} turn={10} scale={0.62} />
      </Steamer>
    </Figure>
  );
}
