import type { ReactElement } from 'react';
import {
  ellipse,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  star,
  sway,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { WHITE, type Pose } from '../../../pictures/props/flourishes';
import { WOOD_SEAM } from '../../../street/colours';
import { COTTON, PINK, SKIN, THROAT, TONGUE } from '../../../vendor/materials';
import { IRON, type CartProps } from './fittings';

const HAIR: Tone = { fill: '#54407a', shade: '#30223e' };
const BLEACHED: Tone = { fill: '#ffd85c', shade: '#d88428' };
const SHIRT: Tone = { fill: LIGHTS.lightning, shade: '#f0a02c' };

function Head({ grand, gape }: { grand: boolean; gape: number }): ReactElement {
  return (
    <>
      <Part
        d={
          grand
            ? 'M-24 6C-32 -14 -22 -26 -8 -26C2 -34 26 -34 28 -22Q27 -14 18 -12Z'
            : 'M-23 2L-28 -16L-19 -17L-19 -27L-9 -23L-3 -31L4 -23L14 -28L19 -12Z'
        }
        {...(grand ? BLEACHED : HAIR)}
        shadeBy={[-2, -4]}
        ink={2.4}
      >
        {grand && <Line d="M-20 -12Q-14 -22 -2 -22M2 -23Q12 -29 22 -25" colour={BLEACHED.shade} width={2} />}
      </Part>
      <Part
        d="M-21 -8Q-20 -18 0 -18Q21 -18 22 -4C26 16 14 24 0 24C-16 24 -23 12 -21 -8Z"
        {...SKIN}
        shadeBy={[2, -3]}
        ink={2.5}
      >
        <Patch d="M-24 -20H24V-11Q0 -14 -24 -7Z" fill={TONES.lantern.fill} />
        <Patch d={ellipse(-10, 8, 5, 3.5)} fill="#ff7468" />
        <Part d={ellipse(8, 13, 9, gape)} fill={THROAT} ink={1.2}>
          <Patch d={ellipse(7, 13 + gape, 6, 5)} fill={TONGUE} />
          <Patch d={roundRect(0, 12 - gape, 16, 4, 0)} fill={WHITE} />
        </Part>
        {grand ? (
          <>
            <Patch d="M-20 -8H24V-3Q22 4 15 4Q8 4 7 -3Q4 5 -3 5Q-12 5 -12 -4H-20Z" />
            <Line d="M-6 0l4 -5M13 0l4 -5" colour={LIGHTS.cold} width={2} />
          </>
        ) : (
          <Line d="M-8 -5l8 3l-8 3M18 -6l-7 4l7 2" width={3} />
        )}
      </Part>
      <Part d={ellipse(-22, 4, 4.5, 5.5)} fill={SKIN.fill} ink={2} />
    </>
  );
}

function Loudhailer({ grand, ...pose }: Pose & { grand: boolean }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={roundRect(6, 2, 6, 18, 2)} fill={IRON.fill} ink={2} />
      <Part
        d="M0 -5Q20 -7 34 -19V19Q20 7 0 5Z"
        {...(grand ? TONES.gold : COTTON)}
        shadeBy={[0, -4]}
        ink={2.4}
      >
        <Patch d="M0 -12H11V12H0Z" fill={TONES.lantern.fill} />
      </Part>
      <Part d={ellipse(34, 0, 6.5, 19)} fill={TONES.lantern.fill} ink={2.2}>
        <Patch d={ellipse(35, 0, 3.4, 12)} fill={THROAT} />
      </Part>
      <Part d={ellipse(9, 15, 6.5, 6)} {...SKIN} shadeBy={[-1, -2]} ink={2} />
    </Place>
  );
}

function Speaker({ pulse }: { pulse: number }): ReactElement {
  return (
    <Place at={[55, 70]} scale={[1, 1 + 0.04 * pulse]}>
      <Part d={roundRect(-17, -56, 34, 56, 4)} {...TONES.boss} shadeBy={[-4, -3]} ink={2.5} />
      {(
        [
          [-43, 6.5],
          [-18, 12],
        ] as const
      ).map(([y, r]) => (
        <Part key={y} d={ellipse(0, y, r + pulse)} fill={HAIR.shade} ink={1.5}>
          <Patch d={ellipse(0, y, r / 2 + pulse)} fill={LIGHTS.cold} />
        </Part>
      ))}
    </Place>
  );
}

export function Barker({ grand, phase, frame }: CartProps): ReactElement {
  const beat = sway(phase);
  const hand: Point = [-52 + 3 * beat, -24 - 9 * beat];
  const shirt = grand ? PINK : SHIRT;
  return (
    <>
      {grand && (
        <Mirrored>
          <Speaker pulse={beat} />
        </Mirrored>
      )}
      <Part d={roundRect(-42, 42, 80, 28, 3)} {...(grand ? TONES.lantern : TONES.wood)} shadeBy={[-5, -4]}>
        <Line
          d="M-34 42v28M30 42v28M-42 44H38"
          colour={grand ? TONES.gold.fill : WOOD_SEAM}
          width={grand ? 5 : 2}
        />
        <Lettering text="來喔" at={[-2, 57]} size={21} bold={0.8} fill={TONES.paper.fill} ink={1.5} />
      </Part>
      <Mirrored about={-6}>
        <Part d={taper([2, 20], [12, 26], [12, 35], 12, 9)} fill={SKIN.fill} ink={2.2} />
        <Part d={roundRect(5, 35, 20, 6, 3)} {...COTTON} shadeBy={[0, -2]} ink={2}>
          <Patch d="M12 34h7v5h-7Z" fill={TONES.blue.shade} />
        </Part>
      </Mirrored>
      <Part d="M-26 10H14L19 26L0 29L-6 23L-12 29L-31 26Z" {...TONES.blue} shadeBy={[-3, -3]} ink={2.4} />
      <Part d={taper([-22, -8], [-44, 0], hand, 12, 9)} {...SKIN} shadeBy={[2, -2]} ink={2.4} />
      <Place at={hand} turn={-12 + 16 * beat}>
        <Part
          d="M0 2L-15 -17Q0 -31 15 -17Z"
          {...(grand ? TONES.gold : TONES.lantern)}
          shadeBy={[-3, 0]}
          ink={2.2}
        >
          <Line d="M-6 -24L0 2L6 -24" colour={TONES.paper.fill} width={2} />
        </Part>
        <Part d={ellipse(0, 0, 7)} {...SKIN} shadeBy={[-1, -2]} ink={2.2} />
      </Place>
      <Part d={taper([8, -8], [30, 12], [29, -12], 12, 9)} {...SKIN} shadeBy={[0, -3]} ink={2.4} />
      <Part
        d="M-31 -15Q-6 -24 16 -14L19 -2L13 0Q18 10 14 16Q-6 21 -27 15Q-29 6 -26 0L-33 -2Z"
        {...shirt}
        shadeBy={[-4, -3]}
        ink={2.5}
      >
        <Patch
          d={star(-18, 6, 5, 6, 3) + star(5, 8, 5, 6, 3) + star(-24, -8, 5, 4, 2)}
          fill={grand ? WHITE : TONES.red.fill}
        />
        {grand && <Line d="M-17 -14Q-6 10 6 -14" colour={LIGHTS.lightning} width={4} />}
      </Part>
      <Place at={[-8, -37 + beat]} turn={-6 - 3 * beat}>
        <Head grand={grand} gape={6.5 + 1.5 * beat} />
      </Place>
      <Loudhailer
        grand={grand}
        at={[17, -27]}
        turn={-10 - 4 * beat}
        scale={grand ? 1.16 + 0.06 * beat : 1 + 0.06 * beat}
      />
      {!grand && (
        <Line
          d={`M${64 + 2 * frame} -50l6 -5M${67 + 2 * frame} -36h7M${66 + 2 * frame} -22l6 4`}
          colour={LIGHTS.lightning}
          width={3.5}
        />
      )}
    </>
  );
}
