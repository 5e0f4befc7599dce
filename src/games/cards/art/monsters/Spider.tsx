import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Mirrored,
  Patch,
  Place,
  star,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../artkit/ink';
import { Eye, PINK } from './anatomy';
import { Cave } from './Cave';
import { Chip, dots, Solid, WHITE } from './marks';
import { Drop } from './props';

const CHITIN: Tone = { fill: '#80589c', shade: '#54387c' };
const LEGS: [hip: Point, knee: Point, foot: Point][] = [
  [
    [20, 22],
    [66, -26],
    [66, -76],
  ],
  [
    [20, 32],
    [84, 2],
    [100, -36],
  ],
  [
    [20, 44],
    [80, 34],
    [98, 66],
  ],
  [
    [18, 54],
    [54, 62],
    [56, 90],
  ],
];

function Web(): ReactElement {
  const spokes = star(0, 0, 10, 210, 0);
  const rings = [76, 124].map((radius) => star(0, 0, 10, radius, radius * 0.9)).join('');
  return (
    <Place at={[-30, -6]}>
      <Line d={spokes + rings} colour="#dcd8ff" width={1.6} />
    </Place>
  );
}

function WrappedHero(): ReactElement {
  return (
    <Place at={[106, 30]} turn={-8}>
      <Line d="M0 -40V-136" colour={WHITE} width={3} />
      <Figure ink={3}>
        <Chip d={ellipse(-9, 54, 7, 9) + ellipse(8, 55, 7, 9)} fill={TONES.blue.fill} />
        <Solid d={ellipse(0, 0, 25, 50)} tone={TONES.ghost}>
          <Chip d="M-26 -28L26 -32V-6L-26 -4Z" fill="#ffc496" />
          <Line d="M-26 4L26 16L-26 26L22 38M-20 -42L22 -34" width={2} />
        </Solid>
        <Eye at={[-9, -17]} size={7} look={[-0.7, 0]} />
        <Eye at={[8, -18]} size={7} look={[-0.7, 0]} />
      </Figure>
      <Drop at={[30, -42]} turn={-140} scale={0.7} />
    </Place>
  );
}

/** The face on her back is serene; her own is delighted with the catch. */
export function Spider(): ReactElement {
  return (
    <>
      <Cave rock="dusk" walls="arch" glowAt={[-28, -6]} />
      <Web />
      <WrappedHero />
      <Place at={[-32, 0]} turn={-4}>
        <Figure ink={3.5}>
          <Mirrored>
            {LEGS.map(([hip, knee, foot]) => (
              <g key={hip[1]}>
                <Solid
                  d={
                    taper(hip, [hip[0] + 26, hip[1] - 6], knee, 7, 7) +
                    taper(knee, [foot[0], (knee[1] + foot[1]) / 2], foot, 9, 3)
                  }
                  tone={CHITIN}
                  depth={2}
                />
                <Chip d={ellipse(...knee, 5.5)} fill={TONES.gold.fill} />
              </g>
            ))}
          </Mirrored>
          <Solid d={ellipse(0, -34, 49, 54)} tone={TONES.gold}>
            <Solid
              d="M0 -66Q20 -82 34 -58C46 -20 22 8 0 8S-46 -20 -34 -58Q-20 -82 0 -66Z"
              tone={TONES.paper}
              depth={4}
            />
            <Mirrored>
              <Patch d={`M7 -38Q17 -52 29 -41Q17 -43 7 -38Z${ellipse(15, -58, 7, 4)}`} />
              <Patch d={ellipse(23, -27, 7, 5)} fill={PINK.fill} />
            </Mirrored>
            <Line d="M-4 -28Q0 -24 4 -28" />
            <Chip d="M-14 -17Q0 -13 14 -17Q0 4 -14 -17Z" fill={TONES.lantern.fill} />
          </Solid>
          <Solid d={ellipse(0, 42, 38, 30)} tone={CHITIN} />
          <Patch d={dots(3.5, [-8, 20], [8, 20], [-30, 31], [30, 31])} fill={TONES.red.fill} />
          <Eye at={[-13, 37]} size={11} look={[0.8, 0]} lid={TONES.boss.shade} slope={14} />
          <Eye at={[13, 37]} size={11} look={[0.8, 0]} lid={TONES.boss.shade} slope={-14} />
          <Chip d="M-18 53Q0 59 18 53Q0 76 -18 53Z" fill={PINK.shade} />
          <Mirrored>
            <Chip d="M8 57L20 54Q24 72 9 82Q13 68 8 57Z" />
          </Mirrored>
        </Figure>
      </Place>
    </>
  );
}
