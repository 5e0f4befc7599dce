import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  frames,
  Lettering,
  Line,
  Part,
  Patch,
  polygon,
  roundRect,
  star,
  sway,
  times,
  TONES,
  type Drawing,
  type Point,
} from '../../../../../../artkit/ink';
import { sliver } from '../../../street/brushes';
import { Bulbs, HangingLantern } from '../fixtures';
import { joined, rect } from '../shapes';

const use = 'tour-keelung';

function Gull({ phase }: { phase: number }): ReactElement {
  const [wrist, tip] = [-5 - 6 * sway(phase), -2 - 12 * sway(phase, 0.15)];
  return (
    <Figure ink={1.5}>
      <Part d={`M0 0Q8 ${wrist - 6} 18 ${tip - 3}Q8 ${wrist + 2} 5 3Z`} fill="#a8c0d8" ink={0} />
      <Part d="M11 0l7 2l-7 2Z" fill={TONES.gold.fill} ink={0} />
      <Part d="M-14 1L-4 1Q8 -5 12 0Q12 8 -4 6Z" fill="#fff" ink={0} />
      <Part d={`M4 2Q-6 ${wrist - 8} -22 ${tip}Q-8 ${wrist + 3} -4 4Z`} fill="#e0ecf8" ink={0} />
    </Figure>
  );
}

/** A squid boat, with its row of lamps and an eye on its bow. */
function Boat(): ReactElement {
  return (
    <>
      <Line d="M-24 -12V-34M26 -10V-36" width={2} />
      <Part d="M2 -8V-24H22V-8Z" fill="#f0f0e0" ink={1.5} />
      <Patch d={rect(5, -21, 13, 6)} fill="#287890" />
      <Part d="M-42 -19Q-20 -8 36 -12L32 0H-30Z" fill="#48a8e0" shade="#d84840" shadeBy={[0, -4]} ink={1.7} />
      <Part d={ellipse(-28, -10, 3.5, 2.5)} fill="#fff" ink={0.8} />
      <Line d="M-29 -10h0" width={2.6} />
      <Bulbs from={[-24, -33]} to={[26, -35]} sag={3} gap={10} />
      <Patch d={sliver(8, 1, 84, 4)} fill="#c8fff4" />
    </>
  );
}

/** The paper house that is floated out to invite the drowned to the feast. */
function WaterLantern({ phase }: { phase: number }): ReactElement {
  return (
    <>
      <Patch
        d={sliver(0, 5, 36 + 6 * sway(phase), 4) + sliver(0, 10, 20 - 6 * sway(phase), 3)}
        fill="#ffd868"
      />
      <Part d={rect(-10, -17, 20, 16)} fill="#ffc850" ink={1.4} />
      <Patch d={ellipse(0, -8, 4.5 + sway(phase), 6)} fill="#fffbe0" />
      <Part d="M-16 -19q9 -1 16 -10q7 9 16 10l-4 3h-24ZM-14 -2h28l-3 4h-22Z" fill="#e84840" ink={1.4} />
    </>
  );
}

function Beacon({ phase }: { phase: number }): ReactElement {
  const reach = 66 * sway(phase);
  return (
    <>
      <Patch d={`M0 -2L${reach} -11V11L0 2Z`} fill="#fff0b0" opacity={0.35} />
      <Patch d={star(0, 0, 4, 18 - Math.abs(reach) / 7, 3.5)} fill="#fffbe0" />
    </>
  );
}

/** Every wave's length divides the tile's 256, and the water runs past both sides, so that it tiles. */
function Tide({ phase }: { phase: number }): ReactElement {
  const shore = (y: number, lag: number): Point[] =>
    times(69, (i) => [i * 4 - 136, y + 3.5 * sway(i / 32 + phase, lag) + 2 * sway(i / 8 - phase, lag)]);
  const band = (inset: number, lag: number): string =>
    polygon([...shore(inset - 75, lag), ...shore(75 - inset, lag + 0.4).toReversed()]);
  const everyTile = (count: number, shape: (x: number, i: number) => string): string =>
    joined(count * 3, (n) =>
      shape((((n % count) + 0.5) / count + Math.floor(n / count) - 1.5) * 256, n % count),
    );
  return (
    <>
      <Patch d={band(7, 0)} fill="#e8fffc" />
      <Patch d={band(15, 0.1)} fill="#68dcd8" />
      <Patch d={band(27, 0.3)} fill="#30acc4" />
      <Patch d={band(46, 0.55)} fill="#2490b8" />
      <Line
        d={everyTile(
          5,
          (x, i) =>
            `M${x - 20 + 7 * sway(phase, i / 5)} ${((i * 2) % 5) * 17 - 32}q10 1 18 ${-6 - 2 * sway(phase, i / 3)}q7 7 20 6`,
        )}
        colour="#b8f8f4"
        width={3}
      />
      <Patch
        d={everyTile(8, (x, i) =>
          ellipse(x, (i % 2 ? 52 : -52) + 3 * sway(phase, i / 4), 2.4 + sway(phase, i / 3)),
        )}
        fill="#e8fffc"
      />
    </>
  );
}

export const sprites: Drawing[] = [
  {
    name: 'keelung/lantern',
    box: [-24, -4, 48, 70],
    use,
    art: (
      <HangingLantern
        d={roundRect(-15, 8, 30, 38, 13)}
        tone={{ fill: '#ffd43c', shade: '#f09c20' }}
        core="#fff4a8"
        trim="#d8343c"
      >
        <Lettering text="廟口" at={[-1, 27]} size={14} face="serif" vertical fill="#c02828" />
      </HangingLantern>
    ),
  },
  { name: 'keelung/boat', box: [-48, -44, 100, 50], use, art: <Boat /> },
  ...frames({ name: 'keelung/gull', box: [-26, -22, 50, 38], use }, 4, (phase) => <Gull phase={phase} />),
  ...frames({ name: 'keelung/waterLantern', box: [-24, -34, 48, 48], use }, 4, (phase) => (
    <WaterLantern phase={phase} />
  )),
  ...frames({ name: 'keelung/beacon', box: [-68, -20, 136, 40], use }, 8, (phase) => (
    <Beacon phase={phase} />
  )),
  ...frames({ name: 'tide/water', box: [-128, -75, 256, 150], use }, 6, (phase) => <Tide phase={phase} />),
];
