import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Part,
  Patch,
  Place,
  roundRect,
  star,
  TONES,
  type Drawing,
  type Tone,
} from '../../../../artkit/ink';
import { alongSwag, AQUA, Cord, PINK, sprite, swagPath, thumbnail, YELLOW, type Swag } from './kit';

const GLASS: readonly Tone[] = [PINK, YELLOW, AQUA, TONES.green];
const FLEX = '#2f8a60';
/** Every third bulb flares, and the flare runs along the string. */
const CHASE = 3;

const ALONG_THE_COUNTER: readonly Swag[] = [
  { from: [-154, 0], to: [-77, 0], sag: 3 },
  { from: [-77, 0], to: [0, 0], sag: 3 },
  { from: [0, 0], to: [77, 0], sag: 3 },
  { from: [77, 0], to: [154, 0], sag: 3 },
];
const STACKED: readonly Swag[] = [
  { from: [-35, -32], to: [35, -34], sag: 8 },
  { from: [-35, 0], to: [35, 3], sag: 8 },
];

function Bulb({ glass, flaring }: { glass: Tone; flaring: boolean }): ReactElement {
  return (
    <>
      {flaring && <Patch d={star(0, 10, 8, 14.5, 8)} fill={glass.fill} />}
      <Figure ink={1.8}>
        <Part d={ellipse(0, 10, 6.4, 7.2)} {...glass} shadeBy={flaring ? [0, 0] : [-1.5, -2]} ink={1}>
          <Patch d={flaring ? ellipse(0, 10, 4.2, 5) : ellipse(-2, 8, 1.8, 2.4)} fill="#fff" />
        </Part>
        <Part d={roundRect(-3, -1, 6, 4.5, 1)} fill={FLEX} ink={1} />
      </Figure>
    </>
  );
}

function Lights({ swags, step }: { swags: readonly Swag[]; step: number }): ReactElement {
  return (
    <>
      <Cord d={swags.map(swagPath).join('')} colour={FLEX} width={1.4} />
      {swags
        .flatMap((swag) => alongSwag(swag, 3))
        .map(({ at, slope }, i) => (
          <Place key={i} at={at} turn={slope}>
            <Bulb glass={GLASS[i % GLASS.length]!} flaring={i % CHASE === step} />
          </Place>
        ))}
    </>
  );
}

export const drawings: Drawing[] = [
  ...sprite('fairyLights', [-162, -8, 324, 42], CHASE, (_, step) => (
    <Lights swags={ALONG_THE_COUNTER} step={step} />
  )),
  thumbnail('fairyLights', [0, 0], 2.55, <Lights swags={STACKED} step={1} />),
];
