import type { ReactElement } from 'react';
import { ellipse, Line, Part, Patch, Place, roundRect, scatter, star, times } from '../../../../artkit/ink';
import { Glow, Wash } from './brushes';
import { STONE } from './colours';

const HAZE = '#2a2058';
const HOUSES = [
  { left: -6, width: 346, top: 62, wall: '#34203e' },
  { left: 340, width: 400, top: 44, wall: '#38244e' },
  { left: 740, width: 350, top: 96, wall: '#2a1f4c' },
  { left: 1090, width: 420, top: 58, wall: '#262856' },
  { left: 1510, width: 416, top: 76, wall: '#1f204c' },
] as const;

function Sky(): ReactElement {
  const stars = times(44, (i) =>
    star(scatter(i, 0, 1920), scatter(i + 50, 4, 60), 4, scatter(i + 99, 2, 4.5), 1),
  );
  return (
    <>
      <Wash box={[0, 0, 1920, 120]} colours={['#120e32', '#2c1e5a', '#5c2c6c']} />
      <Patch d={stars.join('')} fill="#e8e0ff" opacity={0.7} />
      <Glow at={[1700, 40]} reach={[190, 110]} colour="#9ab8ff" strength={0.55} />
      <Part d={ellipse(1700, 40, 32)} fill="#fff6dc" shade="#e0d4d8" shadeBy={[-5, -3]} ink={0}>
        <Patch d={ellipse(1689, 31, 7, 6) + ellipse(1710, 46, 5) + ellipse(1708, 23, 3)} fill="#e8dcd4" />
      </Part>
      <Patch
        d="M1616 62q4 -12 22 -9q12 -14 30 -3q18 -4 24 7q24 -2 30 5ZM1722 34q6 -9 18 -6q14 -12 28 -1q18 -2 26 7Z"
        fill="#625ca0"
      />
    </>
  );
}

/** Distant blocks, and the stacked tiers of Taipei's tallest tower. */
function Towers(): ReactElement {
  const blocks = times(32, (i) =>
    roundRect(i * 60, scatter(i + 7, 46, 84) + (i > 26 ? 26 : 0), scatter(i + 3, 40, 64), 70, 0),
  );
  const tiers = times(5, (i) => `M1448 ${20 + i * 9}h22l-3 9h-16Z`);
  return (
    <>
      <Patch d={blocks.join('')} fill={HAZE} />
      <Patch d={`${tiers.join('')}M1454 20v-8h4V1h2v11h4v8Z`} fill="#46488c" />
      <Line d={times(5, (i) => `M1451 ${21 + i * 9}h16`).join('')} colour="#70e8d8" width={1.4} />
    </>
  );
}

function WaterTank(): ReactElement {
  return (
    <>
      <Line d="M-12 0v-8M12 0v-8" width={3} />
      <Part d="M-17 -7V-28Q0 -40 17 -28V-7Z" {...STONE} shadeBy={[-9, 0]} ink={2}>
        <Line d="M-17 -14h34M-17 -25h34" width={1.4} opacity={0.5} />
      </Part>
    </>
  );
}

function House({ left, width, top, wall }: (typeof HOUSES)[number]): ReactElement {
  return (
    <>
      <Part d={roundRect(left, top, width, 294 - top, 0)} fill={wall} ink={2}>
        {times(width / 84, (i) => {
          const x = left + 22 + i * 84;
          return (
            <Part
              key={i}
              d={roundRect(x, top + 18, 42, 32, 2)}
              fill={scatter(x) > 0.5 ? '#94584c' : '#1c1840'}
              ink={2}
            >
              <Line d={`M${x + 14} ${top}v50m14 0v-50M${x} ${top + 29}h42`} width={1.6} />
            </Part>
          );
        })}
      </Part>
      <Part
        d={roundRect(left - 4, top - 3, width + 8, 9, 2)}
        fill="#463a6c"
        shade="#2c2450"
        shadeBy={[0, -4]}
        ink={2}
      />
    </>
  );
}

export function Rooftops(): ReactElement {
  return (
    <>
      <Towers />
      {(
        [
          [420, 42],
          [640, 42],
          [1200, 56],
          [1244, 56],
          [1860, 74],
        ] as const
      ).map((at) => (
        <Place key={at[0]} at={at}>
          <WaterTank />
        </Place>
      ))}
      <Line d="M540 42V10m-16 6h32m-26 8h20M1560 74V36m-15 6h30m-24 8h18" width={2} />
      {HOUSES.map((house) => (
        <House key={house.left} {...house} />
      ))}
    </>
  );
}

export function Skyline(): ReactElement {
  return (
    <>
      <Sky />
      <Rooftops />
    </>
  );
}
