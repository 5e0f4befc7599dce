import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  INK,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  taper,
  TONES,
} from '../../../../../artkit/ink';
import { Expression } from '../props/Expression';
import { Cloud, Flash, WHITE, Wisp, type Pose } from '../props/flourishes';
import { Dumpling, Grains } from '../props/ingredients';
import { PORCELAIN } from '../props/tableware';

function Coin(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={ellipse(0, 0, 19)} {...TONES.gold} shadeBy={[-3, -4]}>
        <Line d={ellipse(0, 0, 14)} colour={TONES.gold.shade} width={1.6} />
        <path d={roundRect(-5, -5, 10, 10, 1)} fill={INK} />
      </Part>
    </Place>
  );
}

/** A cleaver lops the end off a price tag. */
export function Discount(): ReactElement {
  return (
    <Figure>
      <Place at={[-24, 28]} turn={-14}>
        <Part d="M-108 0L-68 -54H62L36 54H-68Z" {...TONES.lantern} shadeBy={[0, -10]} ink={4}>
          <Line d="M60 -44H-63L-95 0L-63 44H40" colour={TONES.gold.fill} width={3} />
          <Lettering
            text="折"
            face="serif"
            size={76}
            at={[-12, -2]}
            fill={TONES.paper.fill}
            bold={1.5}
            ink={3.5}
          />
        </Part>
        <Part d={ellipse(-74, 0, 8)} fill={TONES.gold.fill} />
        <Part d={taper([-74, 0], [-122, -48], [-78, -92], 6, 4)} fill={TONES.paper.fill} />
      </Place>
      <Place at={[86, 52]} turn={22}>
        <Part d="M-10 -46H32V46H-32Z" {...TONES.lantern} shadeBy={[-6, -8]} ink={4}>
          <Line d="M-14 -37H23V37H-32" colour={TONES.gold.fill} width={3} />
          <Lettering text="$" size={54} at={[2, 0]} fill={TONES.paper.fill} bold={3} ink={3} />
        </Part>
      </Place>
      <Flash at={[36, -16]} radius={48} />
      <Place at={[44, -62]} turn={-14}>
        <Part d={roundRect(34, -30, 62, 19, 8)} {...TONES.wood} shadeBy={[0, -6]}>
          <path d={ellipse(62, -21, 2.5) + ellipse(80, -21, 2.5)} fill={LIGHTS.warm} />
        </Part>
        <Part d="M-56 -32H42V26Q-10 38 -58 26Z" fill="#a9b4dc" ink={4}>
          <path d="M-60 12Q-10 24 44 12V40H-60Z" fill={WHITE} />
          <path d="M-6 -34H12L-10 18H-28ZM18 -34H24L2 18H-4Z" fill="#dde6fa" />
          <circle cx={-42} cy={-18} r={5.5} fill={INK} />
        </Part>
      </Place>
      <Coin at={[18, 90]} turn={20} scale={0.9} />
      <Coin at={[126, -14]} turn={-16} scale={0.85} />
    </Figure>
  );
}

const HOURGLASS =
  'M-44 -76H44C48 -30 14 -16 8 0C14 16 48 30 44 76H-44C-48 30 -14 16 -8 0C-14 -16 -48 -30 -44 -76Z';

/** An empty bowl meditates while an hourglass of rice runs. */
export function LongFast(): ReactElement {
  return (
    <Figure>
      <Place at={[-62, -2]} turn={-7}>
        <Part d={HOURGLASS} fill="#c4ecff" shade="#7cb8ec" shadeBy={[-8, 0]}>
          <path d="M-48 -46Q0 -34 48 -46L3 4V44Q24 50 48 78H-48Q-24 50 -3 44V4Z" fill={TONES.gold.fill} />
          <Grains from={[-20, -36]} columns={4} rows={2} fill={TONES.paper.fill} />
          <Grains from={[-20, 55]} columns={4} rows={2} fill={TONES.paper.fill} />
          <path d={taper([-33, -66], [-32, -42], [-18, -26], 7, 2)} fill={WHITE} />
        </Part>
        <Mirrored>
          <Part d={roundRect(50, -78, 9, 156, 4)} {...TONES.gold} shadeBy={[-3, 0]} />
        </Mirrored>
        {[-94, 74].map((y) => (
          <Part key={y} d={roundRect(-66, y, 132, 20, 8)} {...TONES.lantern} shadeBy={[-6, -6]}>
            <Line d={`M-52 ${y + 8}H52`} colour={TONES.gold.fill} width={3} />
          </Part>
        ))}
      </Place>
      <Part d={ellipse(70, 90, 64, 15)} {...TONES.boss} />
      <Part d={ellipse(70, 16, 66, 17)} fill={PORCELAIN.fill}>
        <path d={ellipse(70, 18, 58, 12)} fill="#8f96c8" />
      </Part>
      <Part d="M4 16C14 40 126 40 136 16C136 66 108 90 70 90C32 90 4 66 4 16Z" {...PORCELAIN}>
        <Line d="M2 25C14 47 126 47 138 25" colour={TONES.blue.shade} width={5} />
        <Expression eyes="serene" mouth="grin" at={[68, 60]} scale={1.15} />
      </Part>
      <Wisp fill={WHITE} at={[76, -8]} scale={0.8} />
      <Cloud at={[86, -72]} scale={1.22} />
      <Dumpling tone={TONES.gold} at={[84, -72]} scale={0.56} />
    </Figure>
  );
}
