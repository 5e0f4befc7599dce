import type { ReactElement } from 'react';
import {
  ellipse,
  LIGHTS,
  Line,
  Mirrored,
  Patch,
  Place,
  taper,
  times,
  TONES,
  type Point,
} from '../../../../artkit/ink';
import { Piece } from '../strokes';
import { Fade, Flame, Glow, sprinkle, type Pose } from './marks';

const ARCH =
  'M-126 540L-116 470L-129 410L-114 340L-127 280L-118 226L-124 180L-96 136L-62 124L-36 102L14 108L50 102L84 130L110 144L126 200L114 260L128 320L116 390L129 450L120 540Z';
const MOSS = { fill: '#62a848', shade: '#2c6a4c' };

/** Rock colours run from the lit lip of the arch to the far end of the chamber. */
const CHAMBERS = [
  { x: 1220, rock: ['#86604e', '#5a3c3c', '#452c34', '#30202c'] },
  { x: 1490, rock: ['#503a78', '#33245a', '#281a48', '#1c1236'] },
  { x: 1760, rock: ['#281a38', '#140c20', '#0e0818', '#08040e'] },
] as const;

function Chamber({ x, rock: [lip, wall, far, end] }: (typeof CHAMBERS)[number]): ReactElement {
  const fang = (i: number): string =>
    `M${-104 + i * 30} 100l${12 + (i % 2) * 3} ${30 + Math.abs(i - 3) * 9 + sprinkle(x + i) * 16}L${-76 + i * 30} 100Z`;
  return (
    <Place at={[x, 0]}>
      {times(22, (i) => {
        const angle = ((i - 6) / 9) * Math.PI;
        const [side, row] = i < 6 ? [-1, i] : [1, i - 16];
        const at: Point =
          i < 6 || i > 15
            ? [side * 126, 512 - row * 54]
            : [-124 * Math.cos(angle), 192 - 90 * Math.sin(angle)];
        return (
          <Place key={i} at={at} turn={sprinkle(x + i) * 360}>
            <Piece d="M-27 -8L-12 -26L16 -24L29 2L14 26L-18 22Z" fill={lip} shade={wall} shadeBy={[-5, -5]} />
          </Place>
        );
      })}
      <Piece d={ARCH} fill={wall} ink={3}>
        <Place pivot={[14, 500]} scale={0.78}>
          <Patch d={ARCH} fill={far} />
        </Place>
        <Place pivot={[24, 460]} scale={0.52}>
          <Patch d={ARCH} fill={end} />
        </Place>
        <g opacity={0.45}>
          <Patch d="M-130 540L-42 482H80L130 540Z" fill={lip} />
        </g>
        <Piece d={times(7, fang).join('')} fill={lip} shade={wall} shadeBy={[-6, 0]} />
      </Piece>
      <Piece d="M108 552L120 506L128 526L138 488L156 552Z" fill={lip} shade={wall} shadeBy={[-7, 0]} />
      {times(4, (i) => (
        <Place
          key={i}
          at={[-96 + i * 56 + sprinkle(x - i) * 20, 560 + sprinkle(x * i) * 22]}
          scale={0.6 + sprinkle(x + 9 * i) * 0.6}
        >
          <Piece d="M-16 0L-10 -12L6 -15L17 0Z" fill={lip} shade={wall} />
        </Place>
      ))}
    </Place>
  );
}

function Torch(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Glow at={[0, -10]} size={[130, 140]} colour="#ff9a3c" />
      <Piece d={taper([0, 10], [0, 30], [0, 62], 12, 6)} {...TONES.wood} />
      <Flame at={[0, -13]} scale={0.58} />
      <Piece d="M-12 6H12L8 18H-8Z" fill="#6a6480" />
    </Place>
  );
}

function Moss(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Piece
        d="M-34 0Q-30 -14 -14 -10Q0 -20 14 -10Q32 -14 34 0Q34 12 24 8Q20 26 12 10Q4 8 0 18Q-6 32 -12 10Q-30 18 -34 0Z"
        {...MOSS}
      />
    </Place>
  );
}

function Candle(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Glow at={[0, -36]} size={[130, 110]} colour="#c88aff" strength={0.4} />
      <Piece d="M-22 2Q-20 -6 -9 -6V-26Q0 -20 9 -28V-6Q24 -6 24 2Z" fill="#e8d0d8" shade="#a080b8" />
      <Piece
        d="M0 -27C-12 -32 -2 -44 12 -48C6 -40 12 -29 0 -27Z"
        fill={LIGHTS.warm}
        shade="#ff8a2a"
        shadeBy={[-1, -3]}
        ink={1.5}
      />
    </Place>
  );
}

export function Eyes({ colour, ...pose }: Pose & { colour: string }): ReactElement {
  return (
    <Place {...pose}>
      <Mirrored>
        <Patch d="M5 3L24 -8C26 8 12 11 5 3Z" fill={colour} />
        <Patch d={ellipse(15, 1, 1.8, 5)} />
      </Mirrored>
    </Place>
  );
}

/** Three chambers, each darker than the last. */
export function Cave(): ReactElement {
  return (
    <>
      <Fade d="M1050 600V150L1074 110L1066 70L1090 0H1920V600Z" from="#4c3440" to="#120a1e" across />
      <Line
        d="M1110 78l24 20l-10 22M1320 72l22 26l36 -8l14 -18M1342 98l12 34M1590 76l30 24l40 -14M1620 100l4 30M1870 80l14 34l36 10"
        width={3}
      />
      <Fade d="M1050 536H1920V600H1050Z" from="#5c4044" to="#0e0818" across />
      {CHAMBERS.map((chamber) => (
        <Chamber key={chamber.x} {...chamber} />
      ))}
      <Moss at={[1172, 108]} turn={-18} />
      <Moss at={[1262, 104]} turn={14} scale={[-0.8, 0.9]} />
      <Moss at={[1124, 540]} scale={[1, -0.8]} />
      <Moss at={[1290, 548]} scale={[-1.1, -0.7]} />
      <Torch at={[1122, 136]} turn={8} />
      <Torch at={[1322, 136]} turn={-8} />
      <Candle at={[1556, 570]} />
      <Glow at={[1790, 570]} size={[170, 70]} colour="#ee3b34" strength={0.32} />
      <Eyes at={[1738, 152]} colour="#ff5a4e" turn={-6} />
      <Eyes at={[1888, 98]} colour={TONES.gold.fill} turn={12} scale={0.7} />
      <Eyes at={[1690, 530]} colour="#8ee85c" scale={0.6} />
      <Eyes at={[1790, 350]} colour={TONES.gold.shade} turn={5} scale={1.2} />
      {times(26, (i) => (
        <Patch
          key={i}
          d={ellipse(1650 + sprinkle(i) * 264, 584 - sprinkle(i + 50) ** 3 * 420, 1.2 + (i % 3) * 0.7)}
          fill={i % 2 ? '#ff8a2a' : '#ee3b34'}
        />
      ))}
    </>
  );
}
