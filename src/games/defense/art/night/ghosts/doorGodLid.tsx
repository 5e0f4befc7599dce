import type { ReactElement } from 'react';
import {
  ellipse,
  Line,
  Mirrored,
  Part,
  Place,
  taper,
  times,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { RIM } from '../../ghosts/body';
import { Mark } from '../../ghosts/face';
import { polar } from '../../pictures/props/shapes';

export const IRON: Tone = { fill: '#b4c4dc', shade: '#66749e' };
const BEARD = '#2a1c44';
const RIVETS = 14;

function DoorGod(): ReactElement {
  return (
    <>
      <Mirrored>
        <Part d="M38 -30H54L58 34L49 26L40 36Z" fill="#3fd6b0" ink={2.4} />
        <Part d="M34 -24C70 -14 72 -52 54 -52Q44 -62 34 -48Z" {...TONES.gold} shadeBy={[-3, -4]} ink={2.4} />
        <Part d={ellipse(28, -69, 9)} {...TONES.lantern} shadeBy={[-3, -3]} ink={2.4} />
      </Mirrored>
      <Part d="M-42 -34H42C48 10 36 46 0 52C-36 46 -48 10 -42 -34Z" {...TONES.red} shadeBy={[-4, -3]} />
      <Part d="M-42 16Q-26 40 0 38Q26 40 42 16C44 52 20 72 0 92C-20 72 -44 52 -42 16Z" fill={BEARD} ink={2}>
        <Line d="M0 52V78M-15 50L-11 66M15 50L11 66" width={2.6} colour="#7a6cb0" />
      </Part>
      <Part
        d="M-46 -28C-48 -86 48 -86 46 -28Q20 -42 0 -30Q-20 -42 -46 -28Z"
        {...TONES.gold}
        shadeBy={[-6, -5]}
      />
      <Part d={ellipse(0, -78, 11)} {...TONES.lantern} shadeBy={[-3, -3]} ink={2.4} />
      <Part d={ellipse(0, -50, 10, 11)} fill="#3fd6b0" ink={2.4} />
      <Mirrored>
        <Part d="M7 -2Q18 -14 36 -12Q30 6 7 -2Z" fill="#fff" ink={2.2}>
          <Mark d={ellipse(19, -6, 5.5)} />
        </Part>
        <Mark d={taper([7, -13], [22, -24], [39, -24], 9, 4)} />
        <Mark d={taper([2, 21], [22, 18], [32, 38], 10, 3)} />
      </Mirrored>
      <Line d="M-8 12Q0 18 8 12" width={3} />
    </>
  );
}

/** Seen from three quarters, facing left. `glint`, from 0 to 1, slides a shine down the iron. */
export function Lid({ glint }: { glint: number }): ReactElement {
  return (
    <>
      <Part d={ellipse(13, 0, 72, 114)} fill="#4a5480" rim={RIM} />
      <Part d={ellipse(0, 0, 72, 114)} {...IRON} shadeBy={[-6, -7]}>
        <Part d={ellipse(-3, 0, 58, 98)} fill="#7c8cb4" shade="#4a5480" shadeBy={[-9, -9]} ink={2} />
        <Place at={[0, 190 * glint - 90]}>
          <Mark d="M-80 20L80 -50V-28L-80 42ZM-80 52L80 -18V-10L-80 60Z" fill="#e8f6ff" />
        </Place>
        {times(RIVETS, (i) => {
          const [x, y] = polar((i * 360) / RIVETS, 1);
          return <Part key={i} d={ellipse(65 * x - 1, 106 * y, 3.2)} fill="#fff" ink={1.6} />;
        })}
      </Part>
      <Place at={[-6, 0]} scale={[0.88, 1]}>
        <DoorGod />
      </Place>
    </>
  );
}
