import type { ReactElement } from 'react';
import {
  ellipse,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  sway,
  taper,
  TONES,
  type Tone,
} from '../../../../../../artkit/ink';
import { Chilled } from '../../../bosses/anatomy';
import { Eye, Mouth, SpiralEye, Tooth } from '../../../ghosts/face';
import { WHITE } from '../../../pictures/props/flourishes';
import { SmilingEyes, type BossPose } from '../features';
import { Cap, KELP } from './gear';

export const DROWNED: Tone = { fill: '#8ce0d8', shade: '#3c94b0' };
const FOAM: Tone = { fill: '#f1fff8', shade: '#a0ccc8' };

/** Fronds that hang from the jaw and drift as if still under water. */
export function Beard({ phase }: { phase: number }): ReactElement {
  return (
    <>
      {[-48, 42, -30, 24, -6].map((x, i) => {
        const [length, drift] = [108 - Math.abs(x + 4) * 0.7, 7 * sway(phase, i / 5)];
        const spine = `M${x} 40Q${x - 7} ${length * 0.6} ${x * 1.1 + drift / 2} ${length * 0.78}`;
        const frond = `M${x - 14} 8C${x - 26} 40 ${x - 6} ${length * 0.55} ${x - 15} ${length * 0.72}Q${x - 14} ${length * 0.9} ${x * 1.2 + drift} ${length}C${x + 4} ${length * 0.86} ${x + 20} ${length * 0.8} ${x + 13} ${length * 0.6}Q${x + 22} 36 ${x + 14} 8Z`;
        return (
          <Part key={x} d={frond} {...KELP} shadeBy={[-7, -2]} ink={2.5}>
            <Line d={spine} colour="#b8f080" />
          </Part>
        );
      })}
    </>
  );
}

function Eyes({ act }: Pick<BossPose, 'act'>): ReactElement {
  if (act === 'eat') return <SmilingEyes at={[-12, -10]} />;
  if (act === 'death')
    return (
      <>
        {[-36, 12].map((x) => (
          <SpiralEye key={x} at={[x, -12]} radius={16} white={WHITE} />
        ))}
      </>
    );
  const startled = act === 'hit';
  return (
    <>
      <Line d="M-54 -26L-36 -12L-10 -34" width={4} />
      <Part
        d="M-52 -18Q-36 -24 -22 -16C-22 8 -52 8 -52 -18Z"
        fill="#e8c8e8"
        shade="#b080c0"
        shadeBy={[-2, -3]}
      >
        <Line d="M-37 3L-47 -20M-37 3V-22M-37 3L-27 -20" colour="#8858a0" width={2} />
      </Part>
      <Eye
        at={[10, -12]}
        size={startled ? [20, 22] : [18, 16]}
        white={LIGHTS.lightning}
        pupil={startled ? 3.5 : 6}
        look={[-5, 2]}
      />
      <Part
        d={
          startled
            ? taper([-6, -38], [14, -48], [36, -34], 11, 6)
            : taper([-9, -19], [12, -27], [38, -34], 11, 14)
        }
        {...FOAM}
        shadeBy={[0, -4]}
        ink={2.4}
      />
    </>
  );
}

/** Drawn round the middle of the face. A scallop serves as his eyepatch. */
export function CaptainHead({ act, phase }: BossPose): ReactElement {
  const gape = { walk: 14 + 3 * sway(phase), windup: 34, hit: 26, death: 22, eat: phase ? 8 : 30 }[act];
  const knocked = act === 'hit' || act === 'death';
  return (
    <>
      <Chilled d={ellipse(52, -4, 11, 14)} {...DROWNED} />
      <Line d={ellipse(57, 14, 8)} colour={TONES.gold.fill} width={4.5} />
      <Chilled d="M-58 -8C-62 -70 52 -70 52 -8C56 56 -62 56 -58 -8Z" {...DROWNED} shadeBy={[-9, -6]} />
      <Place at={[0, 10]}>
        <Beard phase={phase} />
      </Place>
      <Mouth d={`M-42 24H18C22 ${34 + gape * 1.3} -46 ${34 + gape * 1.3} -42 24Z`} tongue={[-12, 40 + gape]}>
        <Tooth at={[-20, 24]} width={12} />
        <Part d={roundRect(-10, 22, 12, 19, 3)} fill={TONES.gold.fill} ink={1.8} />
      </Mouth>
      <Mirrored about={-13}>
        <Part
          d="M-13 12C6 6 22 24 44 10C42 38 4 36 -13 26Z"
          fill="#8ee85c"
          shade={KELP.shade}
          shadeBy={[0, -5]}
          ink={2.5}
        />
      </Mirrored>
      <Cap at={knocked ? [10, -50] : [0, -42]} turn={knocked ? 16 : 3} />
      <Eyes act={act} />
      <Part d={ellipse(-16, 8, 15, 12)} fill="#ff8898" shade="#c84878" shadeBy={[-3, -3]}>
        <Patch d={ellipse(-21, 3, 4, 2.6)} fill={WHITE} />
      </Part>
    </>
  );
}
