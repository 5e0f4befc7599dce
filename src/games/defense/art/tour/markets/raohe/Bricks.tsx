import type { ReactElement } from 'react';
import {
  ellipse,
  Lettering,
  Line,
  Patch,
  Place,
  polygon,
  scatter,
  times,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { sliver, Wash } from '../../../street/brushes';
import { Reflection } from '../../../street/Paving';
import { GROUND, Inlay, Kerb, Puddle } from '../ground';
import { joined, strewn } from '../shapes';

const WATER: Tone = { fill: '#40182c', shade: '#1c0a1c' };
const CLAY = '#e06048';

/** Basket weave: pairs of bricks that lie across and along in turn. */
function WeaveRow({ row }: { row: number }): ReactElement {
  const [top, height] = [305 + row * 38 + row * (row - 1) * 1.6, 38 + row * 3.2];
  const edge = (column: number, y: number): Point => [1060 + column * (76 + (y - 305) * 0.06), y];
  const brick = (left: number, right: number, from: number, to: number): string =>
    polygon([
      edge(left + 0.018, from + 1.5),
      edge(right - 0.018, from + 1.5),
      edge(right - 0.018, to - 1.5),
      edge(left + 0.018, to - 1.5),
    ]);
  return (
    <>
      {times(52, (i) => {
        const [column, half] = [Math.floor(i / 2) - 14, (i % 2) / 2];
        const d =
          (column + row) % 2
            ? brick(column, column + 1, top + half * height, top + (half + 0.5) * height)
            : brick(column + half, column + half + 0.5, top, top + height);
        return <Patch key={i} d={d} fill={CLAY} opacity={scatter(row * 61 + i, 0.08, 0.16)} />;
      })}
    </>
  );
}

export function Bricks(): ReactElement {
  const scrap = (x: number, y: number, i: number): string =>
    `M${x} ${y}l7 ${scatter(i, -3, 3)}l2 4l-8 ${scatter(i + 1, -1, 3)}Z`;
  return (
    <>
      <Wash box={GROUND} colours={['#2a0c1a', '#280c1a', '#220c20', '#160e2c']} across />
      {times(13, (row) => (
        <WeaveRow key={row} row={row} />
      ))}
      <Inlay at={[1130, 640]} opacity={0.9}>
        <Patch d={ellipse(0, 0, 176)} fill="#34141f" />
        <g opacity={0.2}>
          <Line d={ellipse(0, 0, 172) + ellipse(0, 0, 66)} colour="#f0a850" width={5} />
          {times(12, (i) => (
            <Place key={i} turn={i * 30}>
              <Line d="M-17 -68Q-40 -118 0 -156Q40 -118 17 -68M0 -84v-34" colour="#f0a850" width={4} />
            </Place>
          ))}
          <Lettering text="福" size={88} face="serif" fill="#f0a850" />
        </g>
      </Inlay>
      <Reflection at={[690, 314]} width={200} rows={10} colour="#d88838" />
      <Reflection at={[1236, 314]} width={220} rows={10} colour="#d87038" />
      <Reflection at={[1715, 314]} width={110} rows={10} colour="#3898d8" />
      <Patch
        d={strewn(44, 230, (x, y, i) => sliver(x, y, scatter(i, 24, 70), 3))}
        fill="#ffb070"
        opacity={0.16}
      />
      <Puddle at={[940, 800]} scale={[-0.95, 0.8]} water={WATER} light="#e89038" />
      <Puddle at={[1600, 600]} scale={[0.85, 0.72]} water={WATER} light="#c068a0" />
      <Patch d={strewn(80, 5, scrap)} fill="#d83840" opacity={0.4} />
      {(
        [
          [700, 470],
          [1480, 820],
          [1520, 440],
          [660, 860],
        ] as const
      ).map(([x, y]) => (
        <g key={x}>
          <Patch d={ellipse(x, y, 62, 17)} opacity={0.2} />
          <Patch
            d={joined(26, (i) =>
              scrap(x + scatter(x + i, -1, 1) * scatter(i + y, 20, 100), y + scatter(y - i, -20, 20), i),
            )}
            fill="#d03840"
            opacity={0.45}
          />
        </g>
      ))}
      <Patch d={strewn(24, 700, scrap)} fill="#f0b858" opacity={0.3} />
      <Kerb tone={{ fill: '#84484c', shade: '#4c2438' }} />
    </>
  );
}
