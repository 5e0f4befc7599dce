import type { ReactElement } from 'react';
import {
  ellipse,
  LIGHTS,
  Line,
  Part,
  Patch,
  polygon,
  scatter,
  star,
  times,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { sliver, Wash } from '../../../street/brushes';
import { Reflection, Ripple } from '../../../street/Paving';
import { GROUND, Inlay, Kerb, Puddle } from '../ground';
import { joined, strewn } from '../shapes';

const WATER: Tone = { fill: '#10485c', shade: '#08243c' };
const SHEEN = '#80e8e0';
const FISH = 'M-40 0Q-6 -30 26 -4L44 -18Q38 0 44 18L26 4Q-6 30 -40 0ZM-24 -3h1M-14 -12q7 12 0 24';

/** A corner of the slabs, whose joints run towards the harbour. */
function corner(column: number, row: number): Point {
  return [1060 + column * (84 + row * 6.4 + row * row * 0.55), 304 + row * 38 + row * row * 3.3];
}

function Slabs(): ReactElement {
  return (
    <>
      {times(26 * 10, (i) => {
        const [column, row] = [(i % 26) - 14, Math.floor(i / 26)];
        const d = polygon([
          corner(column + 0.02, row + 0.04),
          corner(column + 0.98, row + 0.04),
          corner(column + 0.98, row + 0.96),
          corner(column + 0.02, row + 0.96),
        ]);
        const [x, y] = corner(column + 0.45, row + 0.16);
        return (
          <g key={i}>
            <Patch d={d} fill="#58c0c8" opacity={scatter(i, 0.05, 0.09) + ((column + row) % 2 ? 0.025 : 0)} />
            {scatter(i + 400) > 0.55 && (
              <Patch d={sliver(x, y, 50 + row * 6, 3)} fill={SHEEN} opacity={0.13} />
            )}
          </g>
        );
      })}
    </>
  );
}

export function Quay(): ReactElement {
  return (
    <>
      <Wash box={GROUND} colours={['#161c2c', '#08222e', '#062030', '#061830']} across />
      <Slabs />
      <Inlay at={[1130, 650]} opacity={0.2}>
        <Patch d={ellipse(0, 0, 150)} fill="#04141c" />
        <Line d={ellipse(0, 0, 150) + ellipse(0, 0, 126)} colour={SHEEN} width={4} />
        <Patch d={star(0, 0, 8, 84, 36)} fill={SHEEN} opacity={0.5} />
        <Patch d={star(0, 0, 4, 124, 26)} fill={SHEEN} />
      </Inlay>
      {(
        [
          [740, 620],
          [1480, 470],
          [1420, 880],
        ] as const
      ).map((at) => (
        <Inlay key={at[0]} at={at} opacity={0.3}>
          <Part d={ellipse(0, 0, 60)} fill="#14404c" ink={5} />
          <Line d={FISH + ellipse(0, 0, 54)} colour={SHEEN} width={3.5} />
        </Inlay>
      ))}
      {[586, 830, 1074].map((x) => (
        <Reflection
          key={x}
          at={[x, 314]}
          width={x === 830 ? 110 : 210}
          rows={13}
          colour={x === 830 ? '#f08040' : '#e8b830'}
        />
      ))}
      <Reflection at={[1440, 314]} width={150} rows={9} colour="#48b8b0" />
      <Reflection at={[1715, 314]} width={130} rows={13} colour={LIGHTS.cold} />
      <Puddle at={[700, 820]} scale={[1.15, 1]} water={WATER} light="#e8b830" />
      <Puddle at={[990, 490]} scale={[-0.85, 0.66]} water={WATER} light="#e8b830" />
      <Puddle at={[1580, 680]} scale={[-1.1, 0.9]} water={WATER} light="#48c8c8" />
      <Patch
        d={strewn(40, 30, (x, y, i) => sliver(x, y, scatter(i, 24, 70), 3.2))}
        fill={SHEEN}
        opacity={0.17}
      />
      {times(9, (i) => (
        <Ripple key={i} at={[540 + i * 156, scatter(i + 21, 420, 920)]} />
      ))}
      <Kerb tone={{ fill: '#48747c', shade: '#244454' }} />
      <Patch d={joined(14, (i) => `M${1200 + i * 30} 291h14l-7 12h-14Z`)} fill="#e0b038" opacity={0.75} />
    </>
  );
}
