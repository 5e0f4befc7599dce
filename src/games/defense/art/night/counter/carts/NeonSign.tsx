import type { ReactElement } from 'react';
import {
  ellipse,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  star,
  sway,
  taper,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { WHITE } from '../../../pictures/props/flourishes';
import { polar } from '../../../pictures/props/shapes';
import { STEEL } from '../../../street/colours';
import { IRON, type CartProps } from './fittings';

const BOARD = '#3c1454';
const NEON: Tone = { fill: LIGHTS.neon, shade: '#b82478' };

/** Every third bulb is dim, and the gap chases round. */
function Bulbs({ places, frame }: { places: readonly Point[]; frame: number }): ReactElement {
  return (
    <>
      {places.map(([x, y], i) => (
        <Part key={i} d={ellipse(x, y, 3.6)} fill={i % 3 === frame ? '#8c2860' : '#fff8b0'} ink={1} />
      ))}
    </>
  );
}

function Tube({ size, frame }: { size: number; frame: number }): ReactElement {
  return (
    <Lettering
      text="旺"
      size={size}
      bold={0.8}
      fill={frame === 2 ? '#ffb0d4' : WHITE}
      ink={2.6}
      inkColour={frame === 2 ? NEON.shade : NEON.fill}
    />
  );
}

const SQUARE_BULBS = times(12, (i): Point => {
  const along = -33 + 22 * (i % 3);
  return (
    [
      [along, -33],
      [33, along],
      [-along, 33],
      [-33, -along],
    ] as const
  )[Math.floor(i / 3)]!;
});

export function NeonSign({ grand, phase, frame }: CartProps): ReactElement {
  return (
    <>
      <Part d={roundRect(-5, 10, 10, 52, 2)} {...STEEL} shadeBy={[-4, 0]} ink={2.4} />
      <Part
        d="M-30 70Q-28 58 -10 57H10Q28 58 30 70Z"
        {...(grand ? TONES.gold : IRON)}
        shadeBy={[-5, -2]}
        ink={2.5}
      />
      {grand ? (
        <Place at={[0, -16]}>
          <Mirrored>
            {[-38, -12, 14].map((turn, i) => (
              <Place key={turn} turn={turn}>
                <Part
                  d={taper([36, 0], [52, 2], [66, -4], 8, 15)}
                  fill={i === frame ? WHITE : [LIGHTS.cold, TONES.green.fill, LIGHTS.lightning][i]!}
                  ink={2.4}
                />
              </Place>
            ))}
          </Mirrored>
          <Part d={star(0, 0, 12, 56, 44)} {...TONES.gold} shadeBy={[-3, -3]} ink={2.4} />
          <Part d={ellipse(0, 0, 44)} {...NEON} shadeBy={[-3, -3]} ink={2.2} />
          <Part d={ellipse(0, 0, 31)} fill={BOARD} ink={1.5} />
          <Bulbs places={times(15, (i) => polar(24 * i, 37.5))} frame={frame} />
          <Tube size={42} frame={frame} />
        </Place>
      ) : (
        <Place at={[0, -20]} turn={-5}>
          <Part d={roundRect(-41, -41, 82, 82, 12)} {...NEON} shadeBy={[-3, -3]} />
          <Part d={roundRect(-26, -26, 52, 52, 6)} fill={BOARD} ink={1.5} />
          <Bulbs places={SQUARE_BULBS} frame={frame} />
          <Tube size={42} frame={frame} />
        </Place>
      )}
      <Place at={[2 * sway(phase), 40]} turn={4} scale={grand ? 1.1 : 1}>
        <Part
          d="M-58 0L-38 -16V-8H56L48 0L56 8H-38V16Z"
          fill={LIGHTS.cold}
          shade="#2a78d0"
          shadeBy={[0, -3]}
          ink={2.4}
        >
          {times(6, (i) => (
            <Line
              key={i}
              d={`M${40 - 15 * i} -4l-5 4l5 4`}
              colour={i % 3 === frame ? WHITE : '#1c54a8'}
              width={3.5}
            />
          ))}
        </Part>
      </Place>
    </>
  );
}
