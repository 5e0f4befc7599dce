import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Part,
  Place,
  roundRect,
  sway,
  taper,
  TONES,
  type Drawing,
} from '../../../../../artkit/ink';
import { Cleaver } from '../../bosses/Frenzied';
import { square } from '../../effects/sprite';
import { Flame, Twinkle } from '../../pictures/props/flourishes';
import { Dumpling, Leaf } from '../../pictures/props/ingredients';
import { BAMBOO, PORCELAIN } from '../../pictures/props/tableware';
import { animation, type Looping } from './sprite';
import { Shedding, Spinning } from './trails';

const RUBBER = { fill: '#2f7cf0', shade: '#2448b0' };
const SOLE =
  'M-44 0C-44 -18 -24 -15 -10 -14C6 -16 16 -22 30 -19C50 -14 50 14 30 18C14 21 4 13 -10 13C-24 15 -44 18 -44 0Z';

function BottleRocket({ phase }: Looping): ReactElement {
  return (
    <>
      <Shedding phase={phase} from={-62} to={-124} spread={16}>
        <Twinkle scale={0.6} />
      </Shedding>
      <Flame at={[-30, 0]} turn={-90} scale={[phase > 0.5 ? 0.4 : -0.4, 0.66 + 0.14 * sway(phase)]} />
      <Figure ink={3}>
        <Part d={taper([-10, 9], [-50, 10], [-88, 11], 4, 3)} fill={BAMBOO.fill} ink={1.5} />
        <Part d={roundRect(-32, -9, 36, 18, 3)} {...TONES.lantern} shadeBy={[0, -5]} ink={2}>
          <Line d="M-26 -10l5 20M-13 -10l5 20" colour={TONES.paper.fill} width={4} />
        </Part>
        <Part d="M1 -13L23 0L1 13Z" {...TONES.gold} shadeBy={[0, -5]} ink={2} />
      </Figure>
    </>
  );
}

function Slipper(): ReactElement {
  return (
    <Figure ink={3.5}>
      <Place at={[0, 5]}>
        <Part d={SOLE} fill={RUBBER.fill} ink={2} />
      </Place>
      <Part d={SOLE} {...PORCELAIN} shadeBy={[0, -3]} ink={2}>
        <Line d="M-34 -6V6M-27 -7V7M-20 -6V6" colour={PORCELAIN.shade} width={2} />
      </Part>
      <Part d="M18 -22L31 -21Q38 0 30 21L17 22Q24 0 18 -22Z" {...RUBBER} shadeBy={[0, -7]} ink={2} />
      <Part d="M-6 -18L13 -23Q20 0 12 22L-7 18Q0 0 -6 -18Z" {...RUBBER} shadeBy={[0, -7]} ink={2}>
        <Line d="M5 -14Q8 -7 8 0" colour="#b8dcff" width={3} />
      </Part>
    </Figure>
  );
}

function SpeedLines({ phase, reach }: Looping & { reach: number }): ReactElement {
  return (
    <>
      {[-1, 0, 1].map((row) => (
        <Part
          key={row}
          d={taper(
            [-8, row * reach * 0.16],
            [-reach / 2, row * reach * 0.18],
            [-reach * (0.9 - Math.abs(row) * 0.2 + 0.1 * sway(phase, row / 3 + 0.25)), row * reach * 0.18],
            8,
            1,
          )}
          fill={TONES.paper.fill}
          ink={1.8}
        />
      ))}
    </>
  );
}

/** The pink-striped bag that every stall uses, flying knot last. */
function Leftovers({ phase }: Looping): ReactElement {
  const flap = sway(phase, 0.25);
  return (
    <>
      <SpeedLines phase={phase} reach={88} />
      <Place turn={-52 + flap * 9}>
        <Figure ink={3.5}>
          <Part d={taper([4, -8], [16, -20], [27, -30], 4, 3)} fill={BAMBOO.fill} ink={1.5} />
          {[-1, 1].map((side) => (
            <Place key={side} at={[0, -24]} turn={side * (38 + flap * 10)}>
              <Part d="M0 0C-15 -12 -7 -24 0 -23C7 -24 15 -12 0 0Z" fill="#ff8aa0" ink={2}>
                <path d={ellipse(0, -14, 2.5, 5)} fill={TONES.lantern.shade} />
              </Part>
            </Place>
          ))}
          <Part
            d="M-4 -24H4C10 -14 25 -8 25 8C25 30 -25 30 -25 8C-25 -8 -10 -14 -4 -24Z"
            fill="#fff0ee"
            shade="#e8b0c4"
            shadeBy={[-4, -4]}
            ink={2}
          >
            <Line d="M-3 -22Q-24 4 -16 26M0 -22V28M3 -22Q24 4 16 26" colour="#ff5a78" width={5} />
          </Part>
          <Part d={roundRect(-7, -28, 14, 8, 3)} fill={TONES.lantern.fill} ink={2} />
          <Leaf at={[-15, -17]} turn={-50} scale={0.6} />
        </Figure>
      </Place>
    </>
  );
}

function SoupDumpling({ phase }: Looping): ReactElement {
  return (
    <>
      <SpeedLines phase={phase} reach={54} />
      <Figure ink={3}>
        <Dumpling turn={-14 + 14 * sway(phase, 0.25)} scale={0.38} />
      </Figure>
    </>
  );
}

function ThrownCleaver(): ReactElement {
  return (
    <Place turn={90} scale={1.36}>
      <Place at={[8, 27]}>
        <Figure ink={3}>
          <Cleaver />
        </Figure>
      </Place>
    </Place>
  );
}

export const drawings: Drawing[] = [
  ...animation('shot/rocket', [-136, -32, 168, 64], 3, (phase) => <BottleRocket phase={phase} />),
  ...animation('shot/slipper', square(58), 4, (phase) => (
    <Spinning phase={phase} radius={47}>
      <Slipper />
    </Spinning>
  )),
  ...animation('shot/scrap', [-92, -56, 132, 96], 2, (phase) => <Leftovers phase={phase} />),
  ...animation('shot/bun', [-60, -24, 84, 48], 2, (phase) => <SoupDumpling phase={phase} />),
  ...animation('shot/cleaver', square(80), 4, (phase) => (
    <Spinning phase={phase} radius={68}>
      <ThrownCleaver />
    </Spinning>
  )),
];
