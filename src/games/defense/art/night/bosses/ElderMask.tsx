import type { ReactElement } from 'react';
import { ellipse, Mirrored, Part, Place, sway, taper } from '../../../../../artkit/ink';
import { Chilled, IVORY, Mark, THROAT } from '../../bosses/anatomy';

const CAMPHOR = { fill: '#e89a62', shade: '#b05a44' };
const WHISKERS = { fill: '#fbfbff', shade: '#b4b8e0' };
const WRINKLE = '#7e3630';
const FACE = 'M-64 -10C-72 -88 72 -88 64 -10C74 26 50 58 0 58C-50 58 -74 26 -64 -10Z';
const BEARD =
  'M-62 18Q0 44 62 18C68 40 58 56 48 68L42 58C38 76 30 84 20 92L17 82C14 96 6 104 -8 112Q-8 96 -16 84L-22 92Q-38 78 -42 58L-50 66C-60 54 -68 38 -62 18Z';
const BROW =
  'M4 -16C4 -30 22 -34 34 -38Q56 -42 72 -54Q72 -42 66 -37L82 -38Q76 -27 64 -24L74 -19C52 -12 30 -22 4 -10Z';
const MOUSTACHE = 'M0 18C20 10 40 22 44 38Q48 50 58 54C36 60 26 46 20 36Q10 28 0 29Z';

/** A stern old man carved in camphor wood, whose beard would trip the Baby if he could walk. */
export function ElderMask({ phase }: { phase: number }): ReactElement {
  return (
    <>
      <Chilled d={FACE} {...CAMPHOR} shadeBy={[-10, -7]}>
        <Mark
          d="M-30 -52Q-16 -59 -3 -54Q10 -59 24 -52M-22 -42Q-12 -47 -3 -43Q6 -47 16 -42M-7 -34V-24M1 -34V-24"
          colour={WRINKLE}
          width={2.8}
        />
        <Mark d={taper([-52, -44], [-46, -58], [-32, -62], 2, 5)} colour="#ffdcb8" />
      </Chilled>
      <Place turn={-3 + 4 * sway(phase, 0.3)} pivot={[0, 26]}>
        <Chilled d={BEARD} {...WHISKERS} shadeBy={[-8, -4]}>
          <Mark
            d={[-22, -3, 16]
              .map((x) => taper([x, 56], [x + 3, 70], [x * 0.7, 88 - Math.abs(x) / 2], 4, 0.5))
              .join('')}
            colour={WHISKERS.shade}
          />
        </Chilled>
      </Place>
      <Place at={[-3, 0]}>
        <Mark d="M-17 47Q-14 28 0 28Q14 28 17 47Q0 38 -17 47Z" colour={THROAT} />
        <Mirrored>
          <Part d="M12 -12L46 -18Q46 1 29 1Q16 1 12 -12Z" fill={IVORY} ink={2.4} />
          <Mark d="M20 7Q34 12 48 3M52 -9l7 1M51 -3l7 4" colour={WRINKLE} width={2.4} />
        </Mirrored>
        <Mark d={ellipse(-33, -8, 6) + ellipse(24, -8, 6)} />
        <Mirrored>
          <Part d={BROW} {...WHISKERS} shadeBy={[0, -5]} ink={2.6} />
          <Part d={MOUSTACHE} {...WHISKERS} shadeBy={[0, -4]} ink={2.6} />
        </Mirrored>
        <Part
          d="M-6 -12H6Q7 0 14 6C20 18 8 23 0 23C-8 23 -20 18 -14 6Q-7 0 -6 -12Z"
          fill="#f0785a"
          shade="#c04840"
          shadeBy={[-3, -4]}
          ink={2.4}
        >
          <Mark d={ellipse(-5, 8, 4, 3)} colour="#ffdcb8" />
        </Part>
      </Place>
    </>
  );
}
