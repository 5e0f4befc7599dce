import { useId, type ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  sway,
  times,
  type Box,
  type Drawing,
  type Point,
  type Tone,
} from '../../../../artkit/ink';
import { Cord, Leaf, OUTLINE, PINK, SEAM, sprite, thumbnail, YELLOW } from './kit';

const BOX: Box = [-52, -84, 104, 92];
/** The game multiplies these by the harvested flower's colour. */
const UNTINTED: Tone = { fill: '#ffffff', shade: '#cccccc' };
const CLAY: Tone = { fill: '#f08a4c', shade: '#b84a34' };
const PORCELAIN: Tone = { fill: '#f4faff', shade: '#a8bcec' };
const HEART = 4;
const COBALT = '#3558cc';

const FLOWERS: readonly { root: Point; head: Point; size: number }[] = [
  { root: [-22, -24], head: [-30, -43], size: 0.9 },
  { root: [22, -20], head: [26, -40], size: 0.95 },
  { root: [-14, -24], head: [-2, -47], size: 1.1 },
];

function Pots(): ReactElement {
  return (
    <>
      {FLOWERS.map(({ root, head }, i) => (
        <Cord key={i} d={`M${root.join(' ')}L${head.join(' ')}`} colour="#5cc85c" width={2.5} />
      ))}
      <Figure ink={OUTLINE}>
        <Leaf at={[-28, -25]} turn={-80} scale={0.75} />
        <Leaf at={[-17, -24]} turn={-8} scale={0.9} />
        <Leaf at={[-8, -24]} turn={60} scale={0.85} />
        <Leaf at={[18, -19]} turn={-25} scale={0.85} />
        <Leaf at={[27, -20]} turn={72} scale={0.75} />
        <Part d="M7 -17H37L33 0H11Z" {...CLAY} shadeBy={[-6, 0]} ink={SEAM} />
        <Part d={roundRect(4, -21, 36, 7, 2)} {...CLAY} shadeBy={[-4, -1]} ink={SEAM} />
        <Part
          d="M-35 -22C-42 -10 -34 0 -28 1H-8C-2 0 6 -10 -1 -22Z"
          {...PORCELAIN}
          shadeBy={[-5, -2]}
          ink={SEAM}
        >
          <Line d={`M-42 -13${'q4 7 8 0'.repeat(6)}M-36 -3H0`} colour={COBALT} width={2.2} />
        </Part>
        <Part d={roundRect(-38, -26, 40, 6, 3)} fill={COBALT} ink={SEAM} />
      </Figure>
      {FLOWERS.map(({ head }, i) => (
        <Patch key={i} d={ellipse(...head, HEART + 2)} fill={YELLOW.fill} />
      ))}
    </>
  );
}

/** Its middle is a hole, so that the yellow heart drawn with the pots escapes the tint. */
function Blossom({ petals }: { petals: Tone }): ReactElement {
  const mask = useId();
  return (
    <>
      <mask id={mask}>
        <path d={ellipse(0, 0, 24)} fill="#fff" />
        <path d={ellipse(0, 0, HEART)} fill="#000" />
      </mask>
      <g mask={`url(#${mask})`}>
        <Figure ink={2.4}>
          {times(5, (i) => (
            <Place key={i} turn={i * 72}>
              <Part d={ellipse(0, -8, 6.2, 6.6)} fill={petals.fill} ink={1} />
            </Place>
          ))}
          <Patch d={ellipse(0, 0, 7.5)} fill={petals.shade} />
          <Line d={ellipse(0, 0, HEART)} width={2} />
        </Figure>
      </g>
    </>
  );
}

function Blossoms({ phase, petals }: { phase: number; petals: Tone }): ReactElement {
  return (
    <>
      {FLOWERS.map(({ head, size }, i) => (
        <Place key={i} at={head} turn={i * 25 + 7 * sway(phase, i / 3)} scale={size}>
          <Blossom petals={petals} />
        </Place>
      ))}
    </>
  );
}

export const drawings: Drawing[] = [
  ...sprite('flowerPots', BOX, 1, () => <Pots />),
  ...sprite('blossoms', BOX, 3, (phase) => <Blossoms phase={phase} petals={UNTINTED} />),
  thumbnail(
    'flowerPots',
    [-1, -31],
    2,
    <>
      <Pots />
      <Blossoms phase={0} petals={PINK} />
    </>,
  ),
];
