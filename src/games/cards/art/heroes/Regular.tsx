import type { ReactElement } from 'react';
import { ellipse, Line, Patch, Place, taper } from '../../../../artkit/ink';
import { Arm } from './parts/body';
import { Head } from './parts/Head';
import { Sky, Sweat } from './parts/scenery';
import { Inked, Shape } from './parts/shapes';
import { BLACK, INDIGO, LEAF, PAPER, RED, STRAW, WOOD, YELLOW } from './parts/tones';

/** The recruit has just noticed what is in the cave. */
export function Regular(): ReactElement {
  return (
    <>
      <Sky fill="#9a9a62" />
      <Patch d="M-150 20L-116 -14L-84 8L10 -30L50 -100H150V100H-150Z" fill="#787c58" />
      <Patch d="M56 100L66 -10L92 -50L104 -30L114 -60L130 -38L150 -62V100Z" fill="#2e2c3c" />
      <Patch
        d="M92 8L110 16Q96 26 92 8ZM136 6L118 16Q133 25 136 6ZM112 54L122 58Q114 65 112 54ZM138 53L128 58Q137 64 138 53Z"
        fill={YELLOW.fill}
      />
      <Inked>
        <Shape d="M-76 108Q-84 40 -50 30H-2Q28 44 22 108Z" tone={INDIGO} depth={8}>
          <Line
            d="M-80 60Q-30 72 26 60M-80 82Q-30 94 26 82M-54 30V110M4 30V110"
            colour={INDIGO.shade}
            width={2.2}
          />
          <Line d="M-22 40V108" width={2.2} />
          <Line d="M-29 58H-15M-29 72H-15M-29 86H-15" colour={PAPER.fill} width={3.5} />
        </Shape>
        <Shape d={taper([28, 108], [42, 30], [56, -52], 10, 9)} tone={LEAF} depth={3} />
        <Shape d="M51 -48L64 -88L61 -46Z" tone={STRAW} depth={2} />
        <Line d="M48 -28L56 -26M43 2L51 4M28 86L36 88" width={2.2} />
        <Shape d="M56 -44Q74 -48 80 -30L70 -32L72 -20Q58 -26 56 -44Z" tone={RED} depth={2} />
        <Arm joints={[4, 52, 20, 78, 40, 44]} width={24} sleeve={INDIGO} cuff={PAPER} />
        <Place at={[-30, 0]} turn={-8} scale={1.1}>
          <Shape d="M-36 -26L-48 -2H44L38 -26Z" tone={BLACK} />
          <Head mood={{ eyes: 'wide', brows: 'worried', mouth: 'grit', look: [5, 0] }} />
          <Shape d="M-70 -20Q-30 -46 -2 -76Q28 -48 72 -24Q0 -36 -70 -20Z" tone={STRAW} depth={3}>
            <Line
              d="M-2 -76L-42 -20M-2 -76L-14 -24M-2 -76L14 -24M-2 -76L44 -24"
              colour={STRAW.shade}
              width={2.2}
            />
            <Line d="M-36 -46Q0 -52 36 -48" colour={RED.fill} width={4} />
          </Shape>
        </Place>
        <Shape d={ellipse(-80, 72, 32)} tone={WOOD}>
          <Line d="M-98 40L-90 104M-72 38L-64 104" colour={WOOD.shade} width={2.2} />
        </Shape>
        <Shape d={taper([-98, 75], [-80, 72], [-62, 70], 9, 9)} tone={STRAW} depth={2} />
      </Inked>
      <Sweat at={[-92, 12]} turn={-70} />
      <Sweat at={[-108, -4]} turn={-50} scale={0.8} />
      <Line
        d="M40 -70L36 -56M32 -74L29 -64M60 22L58 36M-122 54Q-128 68 -124 82"
        colour={PAPER.fill}
        width={3}
      />
    </>
  );
}
