import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  scatter,
  taper,
  times,
  TONES,
} from '../../../../../artkit/ink';
import { Flash, type Pose as Placing } from '../../pictures/props/flourishes';
import { polar, swoosh } from '../../pictures/props/shapes';
import { PORCELAIN } from '../../pictures/props/tableware';

const COBALT = '#3f6ad8';
const SHARDS = [
  'M-17 -9Q0 -16 18 -8L6 2L2 16Z',
  'M-15 -10L14 -12L17 4L2 3L-8 14Z',
  'M-16 8L-4 -15L18 9L3 5Z',
];

/** About 80 wide, centred on the origin. */
export function EmptyBowl({ red = false, ...place }: Placing & { red?: boolean }): ReactElement {
  const glaze = red ? TONES.lantern.fill : COBALT;
  return (
    <Place {...place}>
      <Part d={roundRect(-15, 12, 30, 12, 3)} fill={glaze} ink={2.6} />
      <Part d="M-38 -13C-36 8 -20 18 0 18C20 18 36 8 38 -13Z" {...PORCELAIN} shadeBy={[-8, -4]} ink={2.6}>
        <Line d="M-38 -5Q0 11 38 -5" colour={glaze} width={6} />
      </Part>
      <Part d={ellipse(0, -13, 38, 9)} fill={PORCELAIN.fill} ink={2.2}>
        <Patch d={ellipse(0, -11, 33, 6.5)} fill="#b9bde0" />
      </Part>
    </Place>
  );
}

export function Shard({ cut = 0, ...place }: Placing & { cut?: number }): ReactElement {
  return (
    <Place {...place}>
      <Part d={SHARDS[cut % SHARDS.length] ?? ''} {...PORCELAIN} shadeBy={[-2, -3]}>
        <Line d="M-20 -3Q0 -10 20 -2" colour={COBALT} width={5} />
      </Part>
    </Place>
  );
}

export function TumblingBowl({ phase }: { phase: number }): ReactElement {
  return (
    <Place turn={-20 - 360 * phase}>
      <Patch d={swoosh(36, 30, 110, 5) + swoosh(36, 220, 300, 5)} fill="#fff" />
      <Figure ink={3.5}>
        <EmptyBowl at={[0, 1]} scale={0.84} />
      </Figure>
    </Place>
  );
}

/** For each frame after the first: how far the shards have flown, and their size. */
const FLIGHT = [
  [0.64, 1.1],
  [0.82, 1.1],
  [0.9, 0.95],
  [0.97, 0.72],
  [1, 0.42],
] as const;

export const SMASH_FRAMES = FLIGHT.length + 1;

function Cracking(): ReactElement {
  return (
    <>
      <Flash radius={92} tips={12} />
      <Place scale={[1.3, 1.1]} turn={-10}>
        <EmptyBowl />
        <Line d="M-4 -22L4 -10L-6 0L3 9L-2 22M4 -10L18 -2L16 12M-6 0L-22 4" width={3} />
      </Place>
    </>
  );
}

export function Smash({ frame }: { frame: number }): ReactElement {
  if (frame === 0) return <Cracking />;
  const [flown, size] = FLIGHT[frame - 1] ?? FLIGHT[0];
  return (
    <>
      {frame < 3 && <Flash radius={frame === 1 ? 100 : 48} seed={frame} />}
      {frame < 5 &&
        times(9, (i) => {
          const at = (radius: number): readonly [number, number] => polar(i * 40 + 28, radius * flown);
          return <Patch key={i} d={taper(at(56 + 9 * frame), at(98), at(106), 1, 8 - frame)} fill="#fff" />;
        })}
      {times(9, (i) => {
        const [x, y] = polar(i * 40 + 8, scatter(i, 62, 94) * flown);
        return (
          <Shard
            key={i}
            cut={i}
            at={[x, y + 0.6 * frame ** 2 - 4]}
            turn={i * 40 + 98 + frame * (i % 2 ? 34 : -28)}
            scale={size * (i % 2 ? 0.8 : 1.1)}
          />
        );
      })}
    </>
  );
}
