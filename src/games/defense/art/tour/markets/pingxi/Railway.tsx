import type { ReactElement } from 'react';
import { ellipse, Line, Patch, Place, scatter, times, type Point } from '../../../../../../artkit/ink';
import { sliver, Wash } from '../../../street/brushes';
import { Reflection } from '../../../street/Paving';
import { GROUND, Puddle } from '../ground';
import { joined, loop, rect, strewn } from '../shapes';

const STONE_LIGHT = '#78c0a0';
const [BED_TOP, BED_HEIGHT] = [548, 170];

/** Rounded river stones, no two alike. */
function Cobbles({ top, rows, size }: { top: number; rows: number; size: number }): ReactElement {
  const across = Math.ceil(1920 / (size * 2.1)) + 1;
  const joint = (row: number, n: number): number =>
    (n - (row % 2) / 2 + scatter(top + row * 41 + n, -0.26, 0.26)) * size * 2.1;
  return (
    <>
      {times(rows * across, (i) => {
        const row = Math.floor(i / across);
        const [left, right, y] = [
          joint(row, i % across) + 2,
          joint(row, (i % across) + 1) - 2,
          top + row * size,
        ];
        const wear = (n: number): number => scatter(top + i * 7 + n, 1, 6);
        const third = (right - left) / 3;
        const rim: Point[] = [
          [left, y + wear(0)],
          [left + third, y + 1],
          [right - third, y + wear(1)],
          [right, y + wear(2)],
          [right, y + size - wear(3)],
          [right - third, y + size - 2],
          [left + third, y + size - wear(4)],
          [left, y + size - wear(5)],
        ];
        return (
          <g key={i}>
            <Patch d={loop(rim)} fill={STONE_LIGHT} opacity={scatter(i + top, 0.045, 0.1)} />
            {scatter(i - top) > 0.6 && (
              <Patch d={sliver(left + third * 1.3, y + 9, third * 1.4, 3)} fill="#e8e0a0" opacity={0.12} />
            )}
          </g>
        );
      })}
    </>
  );
}

function Track(): ReactElement {
  const sleeper = (i: number): string => {
    const x = (y: number): number => 1060 + (i - 15) * (70 + (y - BED_TOP) * 0.05);
    return `M${x(566)} 566h27L${x(700) + 30} 700h-30Z`;
  };
  return (
    <>
      <Patch d={rect(0, BED_TOP, 1920, BED_HEIGHT)} fill="#061014" opacity={0.4} />
      <Patch
        d={joined(300, (i) =>
          ellipse(scatter(i, 340, 1920), BED_TOP + scatter(i + 500, 4, BED_HEIGHT - 4), 5, 2.6),
        )}
        fill={STONE_LIGHT}
        opacity={0.11}
      />
      <Place at={[2, 4]}>
        <Patch d={joined(29, sleeper)} fill="#061014" opacity={0.5} />
      </Place>
      <Patch d={joined(29, sleeper)} fill="#292826" />
      {[592, 672].map((y) => (
        <g key={y}>
          <Patch d={rect(0, y, 1920, 11)} fill="#0c161c" />
          <Wash box={[0, y - 2, 1920, 5]} colours={['#604838', '#545044', '#385054', '#345068']} across />
          <Patch
            d={joined(6, (i) => sliver(scatter(y + i, 500, 1800), y, 110, 3))}
            fill="#ffd090"
            opacity={0.3}
          />
        </g>
      ))}
      <Line
        d={`M0 ${BED_TOP}H1920M0 ${BED_TOP + BED_HEIGHT}H1920`}
        colour={STONE_LIGHT}
        width={4}
        opacity={0.13}
        dashes="84 8"
      />
    </>
  );
}

export function Railway(): ReactElement {
  return (
    <>
      <Wash box={GROUND} colours={['#1a1c1c', '#0c201e', '#0a1e22', '#0a1830']} across />
      <Cobbles top={304} rows={6} size={40} />
      <Cobbles top={724} rows={5} size={54} />
      <Track />
      <Patch
        d={strewn(34, 77, (x, y) => `M${x} ${y}l-9 -12l10 7l2 -14l4 14l10 -8l-7 13Z`)}
        fill="#388858"
        opacity={0.4}
      />
      <Patch
        d={strewn(26, 600, (x, y, i) => `M${x} ${y}q10 ${i % 2 ? -8 : 1} 24 -3q-12 ${i % 2 ? 5 : 9} -24 3Z`)}
        fill="#b8a850"
        opacity={0.22}
      />
      <Reflection at={[566, 316]} width={130} rows={8} colour="#d88838" />
      <Reflection at={[1040, 316]} width={240} rows={9} colour="#c89830" />
      <Reflection at={[1715, 316]} width={100} rows={10} colour="#3898d8" />
      <Puddle
        at={[1330, 830]}
        scale={[-1.05, 0.85]}
        water={{ fill: '#183850', shade: '#0a1c2c' }}
        light="#e89840"
      />
      <Puddle
        at={[830, 460]}
        scale={[0.7, 0.6]}
        water={{ fill: '#183850', shade: '#0a1c2c' }}
        light="#e89840"
      />
      <Patch d={rect(0, 291, 1920, 14)} fill="#101c20" />
      <Patch d={joined(54, (i) => `M${i * 36} 295h17l-2 9h-17Z`)} fill="#584434" />
      <Line d="M0 292H1920" colour="#8c9ca0" width={3} />
    </>
  );
}
