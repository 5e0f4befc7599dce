import type { ReactElement } from 'react';
import {
  ellipse,
  frames,
  INK,
  Lettering,
  Line,
  Part,
  roundRect,
  times,
  TONES,
  type Drawing,
} from '../../../../artkit/ink';
import { WHITE } from '../pictures/props/flourishes';
import { square, still } from './sprite';

const DIAL_STEPS = 12;
const DIAL_RADIUS = 22;
const CASING = '#3a2650';

const GLYPHS = {
  ...Object.fromEntries(times(10, (digit) => [digit, String(digit)] as const)),
  dot: '.',
  plus: '+',
  minus: '-',
  e: 'e',
  times: '×',
};

function Dial({ filled }: { filled: number }): ReactElement {
  const track = { r: DIAL_RADIUS - 4, fill: 'none', strokeWidth: 8, strokeLinecap: 'butt' } as const;
  const length = 2 * Math.PI * track.r;
  return (
    <>
      <circle r={DIAL_RADIUS + 3} fill={INK} />
      <circle {...track} stroke="#4c4660" />
      <circle
        {...track}
        stroke={WHITE}
        strokeDasharray={`${length * filled} ${length}`}
        transform="rotate(-90)"
      />
    </>
  );
}

export const drawings: Drawing[] = [
  ...Object.entries(GLYPHS).map(([name, text]) =>
    still(
      `digit/${name}`,
      36,
      <>
        <Lettering text={text} size={46} at={[0, 1]} fill={INK} bold={3.5} ink={4.5} />
        <Lettering text={text} size={46} at={[0, -1]} fill={WHITE} bold={3.5} ink={4.5} />
      </>,
    ),
  ),
  still(
    'gauge/round',
    12,
    <Part d={ellipse(0, 0, 7)} {...TONES.gold} shadeBy={[-1.5, -2]} ink={2}>
      <circle cx={-2.4} cy={-2.6} r={2} fill={WHITE} />
    </Part>,
  ),
  still(
    'gauge/spent',
    12,
    <>
      <circle r={9} fill={INK} />
      <Line d={ellipse(0, 0, 6)} colour="#8474a8" width={2} />
    </>,
  ),
  still(
    'gauge/frame',
    66,
    <>
      <Part d={roundRect(-60, -10, 120, 20, 6)} fill="#8a74b0" shade="#54407a" shadeBy={[0, -3]} ink={2.5} />
      <path d={roundRect(-58, -8, 116, 16, 4)} fill={INK} />
      <rect x={-56} y={-6} width={112} height={12} fill={CASING} />
    </>,
  ),
  {
    name: 'gauge/fill',
    box: [-56, -6, 112, 12],
    use: 'opening',
    art: (
      <>
        <rect x={-56} y={-6} width={112} height={12} fill={WHITE} />
        <rect x={-56} width={112} height={6} fill="#d8d8d8" />
      </>
    ),
  },
  ...frames({ name: 'gauge/dial', box: square(28), use: 'opening' }, DIAL_STEPS, (_, index) => (
    <Dial filled={(index + 1) / DIAL_STEPS} />
  )),
];
