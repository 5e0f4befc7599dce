import type { ReactElement } from 'react';
import {
  ellipse,
  INK,
  Lettering,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  scatter,
  times,
  TONES,
  type Point,
} from '../../../../artkit/ink';
import { CRATES } from '../../content/streetLayout';
import { JossPaper } from './ambience';
import { Glow, sliver, Wash } from './brushes';
import { STONE } from './colours';
import { SIGNS } from './neon';

const KERB_Y = 292;
const GUARD_X = 340;
const SHEEN = '#b8c0ff';
export const PUDDLE_SHAPES = {
  round:
    'M-120 0C-130 -20 -80 -28 -44 -24C-20 -38 60 -38 74 -20C130 -22 146 4 100 12C96 32 20 36 -6 24C-50 34 -112 22 -120 0Z',
  long: 'M-130 4C-140 -14 -90 -16 -60 -14C-50 -34 30 -34 50 -22C110 -30 150 -10 110 2C80 8 90 26 30 28C-20 30 -40 14 -70 16C-100 18 -124 14 -130 4Z',
};
const PUDDLES: readonly { at: Point; scale: Point; d: string; light: string }[] = [
  { at: [680, 880], scale: [1.1, 1.1], d: PUDDLE_SHAPES.round, light: '#ff7a3c' },
  { at: [1210, 800], scale: [0.9, 0.9], d: PUDDLE_SHAPES.long, light: '#ffc23c' },
  { at: [960, 500], scale: [-0.85, 0.7], d: PUDDLE_SHAPES.long, light: LIGHTS.neon },
  { at: [1640, 590], scale: [-0.95, 0.85], d: PUDDLE_SHAPES.round, light: LIGHTS.cold },
  { at: [1500, 1014], scale: [1.3, 1.15], d: PUDDLE_SHAPES.long, light: '#9a8cff' },
];

/** Rows grow taller and stones wider towards the viewer. */
function StoneRow({ row }: { row: number }): ReactElement {
  const [top, height] = [KERB_Y + 14 + row * 28 + row * (row - 1) * 1.9, 28 + row * 3.8];
  const pitch = height * 2.3;
  const joint = (i: number): number => (i - 1 + (row % 2) / 2 + scatter(row * 53 + i, -0.2, 0.2)) * pitch;
  return (
    <>
      {times(1920 / pitch + 3, (i) => {
        const [x, width, seed] = [joint(i), joint(i + 1) - joint(i), row * 71 + i * 3];
        const stone = roundRect(x + 2, top + 2, width - 4, height - 4, 6 + row / 2);
        const crack = `M${x + width * 0.6} ${top + 3}l-7 ${height * 0.24}l9 ${height * 0.16}l-5 ${height * 0.2}`;
        return (
          <g key={i}>
            <Patch d={stone} fill="#a89cff" opacity={scatter(seed, 0.04, 0.11)} />
            {scatter(seed + 1) > 0.45 && (
              <Patch d={sliver(x + width * 0.4, top + 7, width * 0.55, 3)} fill={SHEEN} opacity={0.13} />
            )}
            {scatter(seed + 2) > 0.93 && <Line d={crack} width={2} opacity={0.4} />}
          </g>
        );
      })}
    </>
  );
}

interface ReflectionProps {
  at: Point;
  width: number;
  rows: number;
  colour: string;
}

/** A light mirrored in wet stone: a column of streaks that thins and fades with distance. */
export function Reflection({ at: [x, y], width, rows, colour }: ReflectionProps): ReactElement {
  return (
    <>
      {times(rows, (i) => {
        const [seed, left] = [x + i * 2, 1 - i / rows];
        const length = width * scatter(seed, 0.45, 1) * (0.45 + left * 0.55);
        const streak = sliver(x + scatter(seed + 1, -0.16, 0.16) * width, y + i * 10, length, 5);
        return <Patch key={i} d={streak} fill={colour} opacity={0.06 + left * 0.48} />;
      })}
    </>
  );
}

export function Ripple({ at: [x, y] }: { at: Point }): ReactElement {
  return (
    <Line d={ellipse(x, y, 24, 6.5) + ellipse(x, y, 11, 2.8)} colour={SHEEN} width={1.6} opacity={0.26} />
  );
}

function Puddles(): ReactElement {
  return (
    <>
      {PUDDLES.map(({ at, scale, d, light }) => (
        <Place key={light} at={at} scale={scale}>
          <Place at={[0, 3]}>
            <Patch d={d} fill={SHEEN} opacity={0.3} />
          </Place>
          <Part d={d} fill="#29265e" shade="#171238" shadeBy={[0, 5]} ink={0}>
            <Glow at={[14, 0]} reach={[100, 54]} colour={light} strength={0.42} />
            <Reflection at={[14, -22]} width={104} rows={6} colour={light} />
            <Ripple at={[-72, 0]} />
          </Part>
        </Place>
      ))}
    </>
  );
}

function Manhole(): ReactElement {
  return (
    <Place at={[1390, 664]} scale={[1, 0.42]}>
      <Part d={ellipse(0, 0, 58)} fill="#2c2c60" shade="#44447c" shadeBy={[0, -7]} />
      <Line d={ellipse(0, 0, 45)} width={9} opacity={0.45} dashes="1 16" />
      <Line d={ellipse(0, 0, 33)} width={3} opacity={0.6} />
      <Lettering text="水" size={44} face="serif" fill="#48487e" />
    </Place>
  );
}

export function Litter(): ReactElement {
  return (
    <g opacity={0.3}>
      {times(14, (i) => (
        <Place
          key={i}
          at={[1900 - scatter(i * 5) ** 1.6 * 1100, scatter(i * 5 + 1, 330, 1060)]}
          scale={[0.9, 0.52]}
        >
          <Place turn={scatter(i * 5 + 2, 0, 90)}>
            <JossPaper />
          </Place>
        </Place>
      ))}
    </g>
  );
}

/** The line that ghosts must not reach, painted in temple red and gold. */
export function GuardLine(): ReactElement {
  const line = `M${GUARD_X} ${KERB_Y + 16}V1080`;
  const studs = times(18, (i) => `M${GUARD_X} ${318 + i * 44}l6 9l-6 9l-6 -9Z`);
  return (
    <>
      <Wash
        box={[GUARD_X - 36, KERB_Y + 14, 72, 780]}
        colours={['#ff8a3000', '#ff8a3050', '#ff8a3000']}
        across
      />
      <Line d={line} colour={TONES.lantern.shade} width={10} opacity={0.8} />
      <Line d={line} colour={TONES.gold.fill} width={2.5} opacity={0.85} />
      <Patch d={studs.join('')} fill={TONES.gold.fill} />
    </>
  );
}

export function Paving(): ReactElement {
  return (
    <>
      <Wash
        box={[0, KERB_Y, 1920, 1080 - KERB_Y]}
        colours={['#2a1430', '#1e153c', '#16163c', '#0e1436']}
        across
      />
      {times(15, (row) => (
        <StoneRow key={row} row={row} />
      ))}
      <Wash box={[0, KERB_Y, 1920, 80]} colours={[`${INK}90`, `${INK}00`]} />
      <Manhole />
      <Litter />
      {[380, 630, 880].map((y) => (
        <Glow key={y} at={[400, y]} reach={[440, 170]} colour="#ff5a10" strength={0.46} />
      ))}
      <Glow at={[720, 700]} reach={[400, 170]} colour="#ff6a14" strength={0.32} />
      <Glow at={[1940, 620]} reach={[520, 480]} colour="#1a8cd8" strength={0.32} />
      {times(46, (i) => {
        const x = scatter(i * 7, 480, 1900);
        const streak = sliver(x, scatter(i * 7 + 3, 440, 1070), scatter(i * 7 + 5, 24, 80), 3.4);
        return (
          <Patch key={i} d={streak} fill={x < 1000 ? '#ffc070' : '#80c8ff'} opacity={x < 1000 ? 0.3 : 0.17} />
        );
      })}
      {SIGNS.map(({ at: [x], width, colour }) => (
        <g key={x}>
          <Glow at={[x, 340]} reach={[width * 0.9, 170]} colour={colour} strength={0.28} />
          <Reflection at={[x, 316]} width={width} rows={14} colour={colour} />
        </g>
      ))}
      <Puddles />
      {times(7, (i) => (
        <Ripple key={i} at={[560 + i * 200, scatter(i + 90, 420, 940)]} />
      ))}
      <Wash box={[0, 860, 1920, 220]} colours={['#0c061800', '#0c061880']} />
      {Object.values(CRATES).map(([x, y]) => (
        <Patch key={y} d={ellipse(x + 6, y + 106, 74, 13)} fill={INK} opacity={0.45} />
      ))}
      <GuardLine />
      <Part d={roundRect(-8, KERB_Y - 2, 1936, 15, 0)} {...STONE} shadeBy={[0, -8]} ink={2}>
        <Line d={times(26, (i) => `M${64 + i * 74} ${KERB_Y - 2}v16`).join('')} width={2} opacity={0.6} />
      </Part>
    </>
  );
}
