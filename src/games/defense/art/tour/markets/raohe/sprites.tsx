import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  frames,
  Lettering,
  Line,
  Mirrored,
  Part,
  Patch,
  sway,
  taper,
  TONES,
  type Drawing,
} from '../../../../../../artkit/ink';
import { HangingLantern } from '../fixtures';
import { joined } from '../shapes';
import { procession } from './procession';

const use = 'tour-raohe';

/** The market's mascot. It stands on the origin. */
function Owl({ blinking }: { blinking: boolean }): ReactElement {
  return (
    <Figure ink={2.4}>
      <Part
        d="M-17 -48L-8 -42H8L17 -48Q17 -38 18 -30Q24 0 0 0T-18 -30Q-17 -38 -17 -48Z"
        fill="#c87838"
        ink={1.5}
      />
      <Patch d={ellipse(0, -11, 11, 10)} fill={TONES.paper.shade} />
      <Line d="M-6 -13l3 3l3 -3l3 3l3 -3" colour="#c87838" width={1.6} />
      <Mirrored>
        <Part d={ellipse(8, -31, 7.5)} fill={TONES.paper.fill} ink={1.2} />
        <Line d={blinking ? 'M4 -31q4 4 8 0' : 'M7.5 -31h0'} width={blinking ? 2 : 7.5} />
      </Mirrored>
      <Part d="M-3 -26H3L0 -20Z" fill={TONES.gold.fill} ink={1} />
    </Figure>
  );
}

/** Starts open, so that a still picture shows it, then falls away, climbs and bursts again. */
function Firework({ frame }: { frame: number }): ReactElement {
  const reach = [24, 30, 33, 4, 4, 4, 9, 17][frame] ?? 0;
  const sparks = (share: number, turn: number): string =>
    joined(10, (i) => {
      const [x, y] = [sway(i / 10, turn) * reach * share, sway(i / 10, turn + 0.25) * reach * share];
      const tail = frame === 2 ? 0.97 : 0.68;
      return `M${x * tail} ${y * tail}L${x} ${y}`;
    });
  if (reach < 5) return <Line d={`M0 ${(5 - frame) * 14}v5`} colour={TONES.gold.fill} width={2} />;
  return (
    <>
      <Line d={sparks(1, 0)} colour={TONES.gold.fill} width={2.4} />
      <Line d={sparks(0.6, 0.05)} colour={TONES.paper.fill} width={2} />
    </>
  );
}

export const sprites: Drawing[] = [
  {
    name: 'raohe/lantern',
    box: [-26, -4, 52, 70],
    use,
    art: (
      <HangingLantern
        d="M-10 9H10L19 18V36L10 45H-10L-19 36V18Z"
        tone={TONES.lantern}
        core={TONES.gold.fill}
        trim={TONES.gold.fill}
      >
        <Line d="M-10 9V45M10 9V45" colour={TONES.gold.shade} width={1.6} />
        <Lettering text="饒" at={[-0.5, 27]} size={15} face="serif" fill={TONES.lantern.shade} />
      </HangingLantern>
    ),
  },
  {
    name: 'raohe/incense',
    box: [-16, -44, 32, 48],
    use,
    art: (
      <Patch
        d={taper([0, 0], [-14, -12], [0, -20], 2, 5) + taper([0, -20], [16, -30], [-2, -40], 5, 1)}
        fill={TONES.paper.fill}
        opacity={0.6}
      />
    ),
  },
  ...frames({ name: 'raohe/owl', box: [-26, -54, 52, 60], use }, 6, (_, frame) => (
    <Owl blinking={frame === 5} />
  )),
  ...frames({ name: 'raohe/firework', box: [-36, -36, 72, 72], use }, 8, (_, frame) => (
    <Firework frame={frame} />
  )),
  ...procession,
];
