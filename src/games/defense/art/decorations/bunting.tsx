import type { ReactElement } from 'react';
import { Figure, Part, Patch, Place, sway, TONES, type Drawing, type Tone } from '../../../../artkit/ink';
import { alongSwag, AQUA, Cord, PINK, SEAM, sprite, swagPath, thumbnail, YELLOW, type Swag } from './kit';

const CLOTHS: readonly Tone[] = [YELLOW, PINK, AQUA, { fill: '#ff9238', shade: '#d85a24' }, TONES.boss];

const ACROSS_THE_AWNING: readonly Swag[] = [
  { from: [-119, -3], to: [0, -2], sag: 6 },
  { from: [0, -2], to: [119, -3], sag: 6 },
];
const STACKED: readonly Swag[] = [
  { from: [-41, -38], to: [41, -42], sag: 8 },
  { from: [-41, 0], to: [41, 6], sag: 9 },
];

function Pennant({ cloth, flutter }: { cloth: Tone; flutter: number }): ReactElement {
  const d = `M-11 0H11Q${7 + flutter / 3} 13 ${flutter} 26Q${flutter / 3 - 7} 13 -11 0Z`;
  return (
    <Part d={d} {...cloth} shadeBy={[-3, -1]} ink={SEAM}>
      <Patch d="M0 5L3.6 9.5L0 14L-3.6 9.5Z" fill={cloth === YELLOW ? TONES.lantern.fill : '#fff8e0'} />
    </Part>
  );
}

function Bunting({
  swags,
  each,
  phase,
}: {
  swags: readonly Swag[];
  each: number;
  phase: number;
}): ReactElement {
  const places = swags.flatMap((swag) => alongSwag(swag, each));
  return (
    <>
      <Figure ink={2.4}>
        {places.map(({ at, slope }, i) => (
          <Place key={i} at={at} turn={slope}>
            <Pennant cloth={CLOTHS[i % CLOTHS.length]!} flutter={3.5 * sway(phase, i / 6)} />
          </Place>
        ))}
      </Figure>
      <Cord d={swags.map(swagPath).join('')} colour={TONES.paper.fill} width={1.8} />
    </>
  );
}

export const drawings: Drawing[] = [
  ...sprite('bunting', [-134, -10, 268, 48], 3, (phase) => (
    <Bunting swags={ACROSS_THE_AWNING} each={5} phase={phase} />
  )),
  thumbnail('bunting', [0, 0], 2.1, <Bunting swags={STACKED} each={3} phase={0} />),
];
