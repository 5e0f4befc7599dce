import type { ReactElement } from 'react';
import { ellipse, Mirrored, Part, Place, sway, taper, times, TONES } from '../../../../../artkit/ink';
import { Chilled, Mark } from '../../bosses/anatomy';
import { WHITE } from '../../pictures/props/flourishes';
import { polar, scallops } from '../../pictures/props/shapes';

const POWDER = { fill: '#fffaf4', shade: '#ecd0dc' };
const KINGFISHER = { fill: '#34c8f0', shade: '#2a6ed0' };
const HAIR = '#2c1c40';
const FACE = 'M-62 -22C-62 -84 62 -84 62 -22C62 28 32 66 0 70C-32 66 -62 28 -62 -22Z';

function Headdress(): ReactElement {
  return (
    <>
      {times(7, (i) => (
        <Place key={i} at={[0, -14]} turn={(i - 3) * 25}>
          <Part d="M-16 -54Q-22 -74 0 -86Q22 -74 16 -54Z" {...KINGFISHER} shadeBy={[-4, -2]} ink={2.4} />
          <Part
            d={ellipse(0, -85, i === 3 ? 11 : 6.5)}
            {...(i === 3 ? TONES.lantern : POWDER)}
            shadeBy={[-2, -2]}
            ink={2}
          />
        </Place>
      ))}
    </>
  );
}

function Tassel({ x, turn }: { x: number; turn: number }): ReactElement {
  return (
    <Place at={[x, -8]}>
      <Place turn={turn}>
        <Part d={taper([0, 0], [0, 20], [0, 46], 5, 13)} {...TONES.lantern} shadeBy={[-3, 0]} ink={2} />
        <Part d={ellipse(0, 23, 6)} fill={TONES.gold.fill} ink={2} />
      </Place>
      <Part d={scallops(5, 11)} fill="#ffb0d0" ink={2}>
        <Mark d={ellipse(0, 0, 4.5)} colour={TONES.lantern.fill} />
      </Part>
    </Place>
  );
}

/** A serene opera beauty. Only her tassels know what the body is doing. */
export function BeautyMask({ phase }: { phase: number }): ReactElement {
  return (
    <>
      <Headdress />
      <Chilled d={FACE} {...POWDER} shadeBy={[-8, -5]}>
        <Place at={[-4, 0]}>
          <Mirrored>
            <Mark d="M7 -16Q30 -18 60 -30C60 10 44 34 28 32C12 28 8 6 7 -16Z" colour="#ffc4d2" />
            <Mark d="M9 -12Q30 -14 56 -26C52 0 40 14 27 13C15 11 10 0 9 -12Z" colour="#ff7ca0" />
            <Mark d="M10 -3Q30 8 52 -16Q42 10 25 8Q16 7 10 -3Z" />
            <Mark d="M31 7l2 5M39 3l4 5M45 -3l5 3" width={2} />
            <Mark d={taper([11, -19], [26, -31], [48, -31], 4, 1)} />
          </Mirrored>
          <Mark d="M-4 26Q0 30 4 26" colour="#c87890" width={2.4} />
          <Mark d="M-14 41Q-6 40 -4 37L0 39L4 37Q6 40 14 41Q8 53 0 53Q-8 53 -14 41Z" colour="#e0203c" />
          <Mark d="M-14 41Q0 48 14 41" width={1.8} />
          <Mark d="M0 -37Q7 -27 0 -23Q-7 -27 0 -37Z" colour="#e0203c" />
        </Place>
        <Mirrored>
          <Mark d="M50 -40Q60 6 38 52L70 40V-40Z" colour={HAIR} />
        </Mirrored>
        {times(7, (i) => {
          const [x, y] = polar(-90 + (i - 3) * 20, 62);
          return (
            <Place key={i} at={[x, y + 5]}>
              <Mark d={ellipse(0, 0, 13, 14)} colour={HAIR} />
              <Mark d={ellipse(0, 0, 4.4)} colour={i % 2 ? WHITE : TONES.gold.fill} />
            </Place>
          );
        })}
      </Chilled>
      <Tassel x={-64} turn={22 * sway(phase * 2, 0.1)} />
      <Tassel x={64} turn={-8 + 22 * sway(phase * 2, 0.25)} />
    </>
  );
}
