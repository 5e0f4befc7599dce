import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Part,
  Place,
  roundRect,
  sway,
  TONES,
  type Drawing,
} from '../../../../artkit/ink';
import { AQUA, PINK, SEAM, sprite, thumbnail } from './kit';

const TUBES: readonly { x: number; length: number }[] = [
  { x: -14, length: 22 },
  { x: 14, length: 26 },
  { x: -5, length: 33 },
  { x: 5, length: 29 },
];

/** Hangs from the origin: a temple roof, four tubes and a paper tag to catch the wind. */
function WindChimes({ phase }: { phase: number }): ReactElement {
  return (
    <Place turn={3 * sway(phase)}>
      <Line d="M0 0V10" width={2.5} />
      <Place at={[0, 20]} turn={9 * sway(phase, 0.25)}>
        <Line d="M0 0V38" width={2} />
        <Figure ink={2.4}>
          <Place at={[0, 37]} turn={16 * sway(phase, 0.4)}>
            <Part d="M0 0L6 5V19L0 15L-6 19V5Z" {...PINK} shadeBy={[-3, 0]} ink={1} />
          </Place>
        </Figure>
      </Place>
      {TUBES.map(({ x, length }, i) => (
        <Place key={x} at={[x, 19]} turn={6 * sway(phase, 0.15 + i * 0.06) - x / 4}>
          <Line d="M0 0V7" width={1.6} />
          <Part d={roundRect(-3, 6, 6, length, 2)} {...AQUA} shadeBy={[-2, 0]} ink={2}>
            <Line d={`M-1.2 9v${length - 12}`} colour="#fff" width={1.4} />
          </Part>
        </Place>
      ))}
      <Figure ink={2.6}>
        <Part
          d="M0 5Q9 16 22 12Q21 21 14 21H-14Q-21 21 -22 12Q-9 16 0 5Z"
          {...TONES.lantern}
          shadeBy={[-2, -2]}
          ink={SEAM}
        >
          <Line d="M-18 20H18" colour={TONES.gold.fill} width={3} />
        </Part>
        <Part d={ellipse(0, 5, 3)} fill={TONES.gold.fill} ink={1} />
      </Figure>
    </Place>
  );
}

export const drawings: Drawing[] = [
  ...sprite('windChimes', [-32, -4, 64, 88], 6, (phase) => <WindChimes phase={phase} />),
  thumbnail(
    'windChimes',
    [0, 39],
    2.25,
    <>
      <WindChimes phase={0.5} />
      <Line
        d="M-28 30q-5 9 -1 18M-35 28q-7 12 -1 24M27 30q5 9 1 18M34 28q7 12 1 24"
        colour={AQUA.shade}
        width={2.2}
      />
    </>,
  ),
];
