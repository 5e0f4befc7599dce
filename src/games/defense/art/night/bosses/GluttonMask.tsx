import type { ReactElement } from 'react';
import { ellipse, Part, Place, roundRect, sway, taper, TONES } from '../../../../../artkit/ink';
import { Chilled, IVORY, Mark, TONGUE } from '../../bosses/anatomy';
import { TWINKLE, WHITE } from '../../pictures/props/flourishes';
import { curl } from '../../pictures/props/shapes';

const GILT = { fill: '#ffd04a', shade: '#e08a24' };
const FOLD = '#a8501e';
const JOWLS =
  'M-42 -44C-30 -58 30 -58 42 -44C48 -32 48 -22 52 -14C76 0 74 40 44 50C34 70 -34 70 -44 50C-74 40 -76 0 -52 -14C-48 -22 -48 -32 -42 -44Z';

/** A gold ingot worn as a crown, on a jewelled band. */
function IngotCrown(): ReactElement {
  return (
    <Place at={[3, -48]} turn={7}>
      <Part d={ellipse(0, -22, 18, 16)} {...GILT} shadeBy={[-4, -3]}>
        <Mark d={ellipse(-6, -29, 5, 3)} colour={WHITE} />
      </Part>
      <Chilled d="M-48 -32Q0 -4 48 -32Q44 -4 24 0H-24Q-44 -4 -48 -32Z" {...GILT} />
      <Part d="M-44 -1Q0 -14 44 -1V10Q0 -3 -44 10Z" {...TONES.lantern} shadeBy={[0, -3]} />
      <Part d={roundRect(-12, -11, 16, 16, 5)} fill="#3fe0b0" shade="#14947c" shadeBy={[-2, -3]} ink={2} />
    </Place>
  );
}

function HeavyEye({ at }: { at: number }): ReactElement {
  return (
    <Place at={[at, -16]}>
      <Part d="M-14 0H14Q12 11 0 11Q-12 11 -14 0Z" fill={IVORY} ink={2}>
        <Mark d={ellipse(-6, 2, 6)} />
      </Part>
      <Part d="M-14 0Q-12 -10 0 -10Q12 -10 14 0Z" fill={GILT.shade} ink={2} />
      <Mark d="M-16 0H16" width={4} />
    </Place>
  );
}

/** A smug, gilded glutton: everything that the Starved would like to be. */
export function GluttonMask({ phase }: { phase: number }): ReactElement {
  return (
    <>
      <Chilled d={JOWLS} {...GILT} shadeBy={[-9, -8]}>
        <Mark d={taper([-64, 20], [-64, 0], [-48, -8], 2, 6)} colour={IVORY} />
        <Mark d="M-32 49Q-6 62 24 47" colour={FOLD} width={3} />
        {[-46, 40].map((x) => (
          <Place key={x} at={[x, 14]}>
            <Mark d={ellipse(0, 0, 14, 13)} colour="#ff6a48" />
            <Mark d={curl(9, 3)} colour={IVORY} />
          </Place>
        ))}
      </Chilled>
      <IngotCrown />
      <HeavyEye at={-27} />
      <HeavyEye at={17} />
      <Mark
        d={taper([-12, -30], [-26, -35], [-42, -29], 5, 1) + taper([4, -32], [18, -46], [34, -31], 5, 1)}
      />
      <Place at={[-5, 0]}>
        <Part
          d={taper([-12, 30], [-15, 40], [-20 + 3 * sway(phase), 42], 15, 13)}
          {...TONGUE}
          shadeBy={[-2, -2]}
          ink={2}
        />
        <Mark d={taper([-25, 24], [4, 38], [28, 17], 3, 5.5)} />
        <Mark d="M23 12Q31 14 33 21" width={3} />
        <Mark d="M0 39Q8 39 14 35" colour={FOLD} width={3} />
        <Part d={ellipse(-1, 7, 14, 11)} {...GILT} shadeBy={[-3, -3]} ink={2.2}>
          <Mark d={ellipse(-5, 3, 3.5, 2.4)} colour={WHITE} />
        </Part>
      </Place>
      <Place at={[52, -12]} scale={0.8 + 0.4 * sway(phase, -0.25)}>
        <Mark d={TWINKLE} colour={WHITE} />
      </Place>
    </>
  );
}
