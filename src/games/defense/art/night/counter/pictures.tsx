import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  INK,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  taper,
  times,
  TONES,
  type Drawing,
  type Point,
} from '../../../../../artkit/ink';
import { square } from '../../effects/sprite';
import { Flame, Twinkle, WHITE, type Pose } from '../../pictures/props/flourishes';
import { COTTON } from '../../vendor/materials';
import { Auntie } from './Auntie';
import { Cash, GoldCoin, Ingot } from './money';

const PIPS: Record<1 | 4 | 5, readonly Point[]> = {
  1: [[0, 0]],
  4: [
    [-6, -6],
    [6, -6],
    [-6, 6],
    [6, 6],
  ],
  5: [
    [-7, -7],
    [7, -7],
    [0, 0],
    [-7, 7],
    [7, 7],
  ],
};

function Tips(): ReactElement {
  return (
    <Figure ink={3.5}>
      {times(5, (i) => (
        <Part
          key={i}
          d={roundRect(2 + (i % 2) * 3, 22 - 10 * i, 36, 10, 4)}
          {...TONES.gold}
          shadeBy={[-7, -2]}
          ink={2}
        />
      ))}
      <GoldCoin at={[-14, -4]} scale={1.08} turn={-10} />
      <Cash at={[-27, 24]} scale={0.8} turn={-15} />
      <Ingot at={[11, 25]} scale={0.88} />
      <Twinkle at={[24, -32]} scale={0.8} fill={WHITE} />
    </Figure>
  );
}

/** An order ticket on fire. */
function Streak(): ReactElement {
  return (
    <Figure ink={3.5}>
      <Flame at={[0, 36]} scale={[1.3, 0.96]} />
      <Place at={[0, 14]} turn={-9}>
        <Part
          d="M-18 -23H18V26l-6 -4l-6 4l-6 -4l-6 4l-6 -4l-6 4Z"
          fill={WHITE}
          shade={TONES.paper.shade}
          shadeBy={[-3, -2]}
          ink={2.5}
        >
          <Patch d="M-20 -25H20V-14H-20Z" fill={TONES.lantern.fill} />
          <Patch
            d={taper([-10, 3], [-6, 7], [-3, 12], 4, 7) + taper([-3, 12], [2, 0], [12, -7], 7, 3)}
            fill={TONES.lantern.fill}
          />
        </Part>
      </Place>
    </Figure>
  );
}

/** As on Taiwanese dice, the one and the four are red. */
function Die({ face, ...pose }: Pose & { face: keyof typeof PIPS }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={roundRect(-14, -14, 28, 28, 6)} {...COTTON} shadeBy={[-2, -3]} ink={2.4}>
        <Patch
          d={PIPS[face].map(([x, y]) => ellipse(x, y, face === 1 ? 6.5 : 3.2)).join('')}
          fill={face === 5 ? INK : TONES.lantern.fill}
        />
      </Part>
    </Place>
  );
}

function Reroll(): ReactElement {
  return (
    <Figure ink={3.5}>
      <Part d={roundRect(-16, 32, 32, 9, 3)} fill={TONES.blue.shade} ink={2.2} />
      <Part d={ellipse(0, 5, 42, 12)} fill={TONES.ghost.shade} ink={2.4} />
      <Die face={5} at={[-18, -3]} turn={-18} />
      <Die face={4} at={[19, -1]} turn={14} />
      <Die face={1} at={[3, -27]} turn={28} scale={0.9} />
      <Part
        d="M-42 5C-34 19 34 19 42 5C40 26 22 36 0 36C-22 36 -40 26 -42 5Z"
        {...TONES.ghost}
        shadeBy={[-5, -3]}
        ink={2.4}
      >
        <Line d="M-42 11C-30 26 30 26 42 11" colour={TONES.blue.shade} width={4} />
        <Line d="M-18 28q4 -4 8 1M-4 30q4 -5 8 0M10 29q4 -5 8 -1" colour={TONES.blue.shade} width={2} />
      </Part>
      <Line d="M-22 -28q2 -7 8 -10M27 -24q2 -7 -1 -12" colour={LIGHTS.warm} width={3} />
    </Figure>
  );
}

export const drawings: Drawing[] = [
  { name: 'tips', box: square(48), use: 'picture', art: <Tips /> },
  { name: 'streak', box: square(48), use: 'picture', art: <Streak /> },
  { name: 'reroll', box: square(48), use: 'picture', art: <Reroll /> },
  { name: 'counter', box: square(150), use: 'picture', art: <Auntie /> },
];
