import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  sway,
  taper,
  TONES,
  type Drawing,
  type Tone,
} from '../../../../artkit/ink';
import { OUTLINE, SEAM, sprite, thumbnail } from './kit';

const FUR: Tone = { fill: '#fffaf0', shade: '#e6c8b4' };
const GINGER: Tone = { fill: '#ffa040', shade: '#d8642c' };
const SOOT = '#5a4668';
const BLUSH = '#ff9aa8';

function Head({ twitch }: { twitch: number }): ReactElement {
  return (
    <>
      <Part d="M-21 -4Q-24 -18 -19 -26Q-9 -23 -4 -14Z" fill={GINGER.fill} ink={SEAM}>
        <Patch d="M-18 -10L-17.5 -21L-9 -14Z" fill={BLUSH} />
      </Part>
      <Place turn={twitch} pivot={[12, -10]}>
        <Part d="M21 -4Q24 -18 19 -26Q9 -23 4 -14Z" fill={SOOT} ink={SEAM}>
          <Patch d="M18 -10L17.5 -21L9 -14Z" fill={BLUSH} />
        </Part>
      </Place>
      <Part
        d="M0 -17C16 -17 24 -6 24 4C24 14 12 17 0 17C-12 17 -24 14 -24 4C-24 -6 -16 -17 0 -17Z"
        {...FUR}
        shadeBy={[-1, -3]}
        ink={SEAM}
      >
        <Patch d={ellipse(-17, -11, 15, 12)} fill={GINGER.fill} />
        <Patch d={ellipse(19, -15, 12, 9)} fill={SOOT} />
        <Patch d={ellipse(-15, 8, 4.2, 2.6) + ellipse(15, 8, 4.2, 2.6)} fill={BLUSH} />
        <Line d="M-15 1q4.5 5 9 0M6 1q4.5 5 9 0" width={2.3} />
        <Line d="M-5 9q2.5 3.5 5 -1q2.5 4.5 5 1" width={1.5} />
        <Patch d="M-2.8 4.6H2.8L0 8.2Z" fill="#f0587c" />
      </Part>
    </>
  );
}

/** Asleep on a ledge at y = 0, with its tail over the edge. */
function Cat({ phase }: { phase: number }): ReactElement {
  const [swing, curl] = [4 * sway(phase), 6 * sway(phase, 0.17)];
  return (
    <Figure ink={OUTLINE}>
      <Part
        d={taper([38, -12], [64 + swing, -14], [60 + curl, 24], 12, 9)}
        {...GINGER}
        shadeBy={[-2, -1]}
        ink={SEAM}
      >
        <Patch d={ellipse(60 + curl, 25, 12, 9)} fill={FUR.fill} />
      </Part>
      <Place scale={[1, 1 + 0.04 * sway(phase)]}>
        <Part
          d="M-30 0C-36 -30 -6 -40 16 -39C42 -38 54 -14 44 -3Q41 0 34 0Z"
          {...FUR}
          shadeBy={[-3, -5]}
          ink={SEAM}
        >
          <Patch d={ellipse(32, -29, 24, 19)} fill={GINGER.fill} />
          <Patch
            d={taper([24, -40], [27, -32], [23, -24], 6, 2) + taper([37, -36], [39, -28], [33, -21], 6, 2)}
            fill={GINGER.shade}
          />
          <Patch d={ellipse(-2, -38, 11, 11)} fill={SOOT} />
          <Line d="M30 -15C18 -20 10 -10 16 -4" width={1.8} />
        </Part>
      </Place>
      <Part d={ellipse(17, -2, 10, 4.5)} fill={FUR.fill} ink={SEAM} />
      <Place at={[-26, -18]} turn={-7}>
        <Head twitch={phase === 0.5 ? 16 : 0} />
      </Place>
      {[-42, -11].map((x) => (
        <Part key={x} d={ellipse(x, 1, 7.5, 5.5)} fill={FUR.fill} ink={SEAM}>
          <Line d={`M${x - 2.2} 3v4M${x + 2.2} 3v4`} width={1.2} />
        </Part>
      ))}
    </Figure>
  );
}

export const drawings: Drawing[] = [
  ...sprite('cat', [-58, -52, 138, 92], 6, (phase) => <Cat phase={phase} />),
  thumbnail(
    'cat',
    [7, -16],
    1.5,
    <>
      <Figure ink={OUTLINE}>
        <Part d={roundRect(-52, 0, 100, 18, 8)} {...TONES.lantern} shadeBy={[0, -5]} ink={SEAM} />
      </Figure>
      <Cat phase={0.85} />
      <Line d="M0 -58h8l-8 9h8M16 -68h12l-12 13h12" colour={TONES.boss.shade} width={3} />
    </>,
  ),
];
