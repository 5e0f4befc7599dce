import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  frames,
  Lettering,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  taper,
  TONES,
  type Box,
  type Drawing,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { joined, rect } from '../shapes';

const SKIN: Tone = { fill: '#ffc898', shade: '#e89468' };
const [RED, GOLD] = [TONES.lantern, TONES.gold];
const DENSITY = 0.7;
/** Whole baked pixels, so that the frames share their bytes. */
const PIXEL = 1 / DENSITY;

interface WalkerProps {
  step: number;
  shirt: Tone;
  headwear: 'band' | 'hat' | 'buns';
  hands: readonly [Point, Point];
  /** What is carried, between the body and the hands. */
  children?: ReactNode;
}

function Head({ headwear }: Pick<WalkerProps, 'headwear'>): ReactElement {
  return (
    <>
      {headwear === 'buns' && <Part d={ellipse(-21, -42, 9) + ellipse(21, -42, 9)} fill="#38203c" ink={2} />}
      <Part d={ellipse(0, -18, 25, 23)} fill={SKIN.fill} ink={2.4} />
      <Patch d="M-25 -20C-28 -50 28 -50 25 -20Q14 -24 8 -32Q-8 -22 -25 -20Z" fill="#38203c" />
      {headwear === 'band' && <Part d="M-25 -32Q0 -42 25 -32v7Q0 -34 -25 -25Z" fill={RED.fill} ink={1.6} />}
      {headwear === 'hat' && (
        <Part d="M-35 -26L0 -54L35 -26Q0 -34 -35 -26Z" fill={TONES.paper.shade} ink={2.2} />
      )}
      <Line d="M-13 -15q4 -6 8 0M5 -15q4 -6 8 0" width={2.6} />
      <Patch d="M-6 -9H6Q0 3 -6 -9Z" fill={RED.shade} />
      <Patch d={ellipse(-16, -9, 4, 3) + ellipse(16, -9, 4, 3)} fill={SKIN.shade} />
    </>
  );
}

/** Faces the viewer, with the neck on the origin and the soles 70 below. */
function Walker({ step, shirt, headwear, hands, children }: WalkerProps): ReactElement {
  return (
    <>
      {[-1, 1].map((side) => (
        <Place key={side} at={[side * 11, ([0, 3, 0, -3][step] ?? 0) * side * PIXEL]}>
          <Part d={roundRect(-8, 36, 16, 26, 4)} fill={TONES.paper.fill} ink={2} />
          <Part d={ellipse(0, 63, 10, 6)} fill="#38203c" ink={2} />
        </Place>
      ))}
      <Part d="M-17 2H17L24 44H-24Z" {...shirt} shadeBy={[-6, 0]} ink={2.4} />
      <Patch d="M-22 33H22l1 7H-23Z" fill={shirt === RED ? GOLD.fill : RED.fill} />
      {hands.map(([x, y], i) => (
        <Part
          key={i}
          d={taper([i ? 16 : -16, 9], [i ? 33 : -33, 20], [x, y], 13, 10)}
          fill={shirt.fill}
          ink={2}
        />
      ))}
      <Head headwear={headwear} />
      {children}
      {hands.map(([x, y], i) => (
        <Part key={i} d={ellipse(x, y, 6)} fill={SKIN.fill} ink={2} />
      ))}
    </>
  );
}

function BannerBearer({ step }: { step: number }): ReactElement {
  return (
    <Place at={[-20, 10]}>
      <Walker
        step={step}
        shirt={GOLD}
        headwear="hat"
        hands={[
          [24, 28],
          [32, 10],
        ]}
      >
        <Part d={rect(29, -88, 4, 130)} fill={TONES.wood.fill} ink={1.8} />
        <Place at={[34, -86]} turn={[0, -3, 0, 3][step] ?? 0}>
          <Part d={`M0 0H36${joined(6, () => 'l7 6l-7 6')}L18 84L0 72Z`} fill={GOLD.fill} ink={2} />
          <Patch d="M3 4H32V68L18 77L3 68Z" fill={RED.fill} />
          <Lettering
            text="平安"
            at={[17.5, 36]}
            size={24}
            vertical
            spacing={4}
            bold={1}
            fill={TONES.paper.fill}
          />
        </Place>
      </Walker>
    </Place>
  );
}

function Drummer({ step }: { step: number }): ReactElement {
  const hands: [Point, Point] =
    step < 2
      ? [
          [-40, -12],
          [24, 14],
        ]
      : [
          [-24, 14],
          [40, -12],
        ];
  return (
    <Place at={[0, -2]} scale={1.1}>
      <Walker step={step} shirt={GOLD} headwear="band" hands={hands}>
        <Part d="M-30 24Q-37 40 -28 52Q0 61 28 52Q37 40 30 24Z" {...RED} shadeBy={[-8, 0]} ink={2.4} />
        <Line d="M-26 36Q0 44 28 36" colour={GOLD.fill} width={4} dashes="0 10.6" />
        <Part d={ellipse(0, 24, 30, 10)} fill={TONES.paper.fill} ink={2.2} />
        {hands.map(([x, y]) => {
          const tip: Point = y < 0 ? [x * 1.2, -44] : [x / 5, 24];
          return (
            <Part
              key={x}
              d={taper([x, y], [(x + tip[0]) / 2, (y + tip[1]) / 2], tip, 4, 7)}
              fill={TONES.wood.fill}
              ink={1.6}
            />
          );
        })}
      </Walker>
    </Place>
  );
}

function LanternBearer({ step }: { step: number }): ReactElement {
  return (
    <Place at={[-22, 10]}>
      <Walker
        step={step}
        shirt={RED}
        headwear="buns"
        hands={[
          [16, 30],
          [27, 16],
        ]}
      >
        <Part d={taper([22, 36], [34, -96], [56, -82], 4, 3)} fill={TONES.wood.fill} ink={1.6} />
        <Place at={[56 + ([0, 1, 0, -1][step] ?? 0) * PIXEL, -80]}>
          <Part d="M-9 2H9V54H3l2 16H-5l2 -16H-9Z" fill={RED.fill} ink={1.8} />
          <Part d={ellipse(0, 28, 21, 22)} {...GOLD} shadeBy={[-3, -3]} ink={2.2} />
          <Lettering text="福" at={[-1, 27]} size={25} bold={1} fill={RED.shade} />
        </Place>
      </Walker>
    </Place>
  );
}

/** The deity rides behind a drawn curtain. */
function Palanquin({ step }: { step: number }): ReactElement {
  return (
    <>
      <Place at={[0, ([0, -2, 0, 2][step] ?? 0) * PIXEL]}>
        <Part d={rect(-42, -52, 84, 84)} {...RED} shadeBy={[-7, 0]} />
        <Part d={rect(-26, -36, 52, 56)} fill={GOLD.fill} ink={2} />
        <Line d="M0 -36V20M-13 -6V20M13 -6V20" colour={GOLD.shade} width={2.4} />
        <Part d={ellipse(0, -18, 10)} fill={RED.fill} ink={1.6} />
        <Part d={`M-48 -54H48v10${joined(6, () => 'q-8 12 -16 0')}Z`} fill="#28a090" ink={2} />
        <Part
          d="M-66 -70Q-34 -60 -26 -82l-12 -14Q0 -80 38 -96L26 -82Q34 -60 66 -70Q58 -52 40 -52H-40Q-58 -52 -66 -70Z"
          {...GOLD}
          shadeBy={[0, -6]}
          ink={2.4}
        />
        <Line d="M-14 -80l-6 22M0 -80v22M14 -80l6 22" colour={GOLD.shade} width={2.4} />
        <Part d={ellipse(0, -94, 7)} fill={RED.fill} ink={2} />
        <Part d={ellipse(-60, -44, 8, 10) + ellipse(60, -44, 8, 10)} fill={RED.fill} ink={2} />
        <Part d={roundRect(-76, 30, 152, 9, 4)} fill={TONES.wood.fill} ink={2.2} />
      </Place>
      {[-1, 1].map((side) => (
        <Place key={side} at={[side * 32 * PIXEL, 42]} scale={0.84}>
          <Walker
            step={step}
            shirt={GOLD}
            headwear="band"
            hands={[
              [-32, -6],
              [32, -6],
            ]}
          />
        </Place>
      ))}
    </>
  );
}

function marcher(name: string, box: Box, Marcher: (props: { step: number }) => ReactElement): Drawing[] {
  return frames({ name: `procession/${name}`, box, use: 'tour-raohe', density: DENSITY }, 4, (_, step) => (
    <Place at={[0, (step % 2) * -2 * PIXEL]}>
      <Figure ink={4}>
        <Marcher step={step} />
      </Figure>
    </Place>
  ));
}

const ON_FOOT: Box = [-70, -90, 140, 180];

export const procession: Drawing[] = [
  ...marcher('banner', ON_FOOT, BannerBearer),
  ...marcher('drummer', ON_FOOT, Drummer),
  ...marcher('lantern', ON_FOOT, LanternBearer),
  ...marcher('palanquin', [-90, -115, 180, 230], Palanquin),
];
