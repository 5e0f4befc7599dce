import type { ReactElement } from 'react';
import { ellipse, Figure, LIGHTS, Part, Place, roundRect, star, TONES } from '../../../../../artkit/ink';
import { Expression } from '../../pictures/props/Expression';
import { Cloud, Drop, Flash, STEAM, Twinkle, Wisp, WHITE } from '../../pictures/props/flourishes';
import { Dumpling } from '../../pictures/props/ingredients';
import { scallops } from '../../pictures/props/shapes';
import { Chopsticks, Plate, Steamer, SteamerLid } from '../../pictures/props/tableware';
import { Steamer as Barrel } from '../../vendor/Steamer';
import { SWEAT } from './props';

const BARRELS = [
  { at: [-112, 42], turn: 6, eyes: 'squeezed', mouth: 'yell' },
  { at: [-112, -32], turn: -8, eyes: 'fierce', mouth: 'grin' },
] as const;

/** Two cannons tied together with a bow. Only one of the dumplings volunteered. */
export function TwinSteamer(): ReactElement {
  return (
    <Figure>
      {BARRELS.map(({ at, turn, eyes, mouth }) => (
        <Place key={turn} at={at} turn={turn}>
          <Place scale={1.28}>
            <Barrel pressure={0.5} />
          </Place>
          <Flash at={[190, 0]} radius={50} seed={turn} />
          <Dumpling at={[226, 0]} turn={8} scale={0.8}>
            <Expression eyes={eyes} mouth={mouth} at={[3, 5]} />
          </Dumpling>
        </Place>
      ))}
      <Part d="M-102 -72H-86Q-92 4 -86 80H-102Q-110 4 -102 -72Z" {...TONES.lantern} shadeBy={[-5, 0]} />
      <Place at={[-95, -75]} turn={-8}>
        <Part
          d="M0 0C-10 -34 -44 -26 -34 -4Q-24 8 0 0C10 -34 44 -26 34 -4Q24 8 0 0Z"
          {...TONES.lantern}
          shadeBy={[0, -6]}
        />
        <Part d={roundRect(-7, -9, 14, 15, 5)} fill={TONES.gold.fill} />
      </Place>
    </Figure>
  );
}

/** Two diners want the last dumpling, which is enjoying the attention. */
export function LastBite(): ReactElement {
  return (
    <Figure>
      <Place at={[0, -4]}>
        <Part d={star(0, 0, 14, 106, 80)} fill={TONES.boss.shade}>
          <path d={star(0, 0, 14, 94, 66)} fill={TONES.boss.fill} />
          <path d={ellipse(0, 0, 72)} fill="#fff8c4" />
        </Part>
      </Place>
      <Plate at={[0, 80]} depth={17} scale={[1.5, 1.2]} />
      <Dumpling tone={{ fill: '#ffd84a', shade: '#f09a28' }} at={[0, 16]} scale={[2.15, 2.1]}>
        <Expression eyes="happy" mouth="grin" at={[0, 6]} scale={0.86} />
      </Dumpling>
      <Chopsticks at={[-62, 24]} turn={-30} scale={[1.35, 1.02]} />
      <Place at={[64, 26]} turn={27} scale={[1.35, 1]}>
        {[-1, 1].map((side) => (
          <Part
            key={side}
            d={`M${side * 4} 2H${side * 9}L${side * 17} -122Q${side * 11} -130 ${side * 5} -122Z`}
            {...TONES.blue}
            shadeBy={[-3, 0]}
          >
            <path d="M-24 -108H24V-96H-24Z" fill={WHITE} />
          </Part>
        ))}
      </Place>
      <Twinkle at={[-122, 58]} scale={1.5} />
      <Twinkle at={[124, 62]} scale={1.2} fill={LIGHTS.warm} />
    </Figure>
  );
}

const PIPING_HOT = { fill: '#ff9a84', shade: '#ec4c54' };

/** The lid rides up on the steam, and the batch comes out red hot and spoiling for a fight. */
export function FreshBatch(): ReactElement {
  return (
    <Figure>
      <Cloud at={[-104, -16]} turn={-16} scale={1.05} />
      <Cloud at={[106, -6]} turn={16} scale={[-1, 1]} />
      <Place at={[0, -14]} scale={[1.35, 0.95]}>
        <Part d={scallops(9, 64, 2)} {...STEAM} shadeBy={[-4, -9]} />
      </Place>
      <SteamerLid at={[26, -64]} turn={15} scale={[1.4, 1.15]} />
      <Steamer at={[0, 66]} scale={[1.75, 1.5]}>
        <Dumpling tone={PIPING_HOT} at={[-38, -22]} turn={-18} scale={[0.5, 0.58]}>
          <Expression eyes="squeezed" mouth="yell" at={[-4, 2]} />
        </Dumpling>
        <Dumpling tone={PIPING_HOT} at={[38, -22]} turn={18} scale={[0.5, 0.58]}>
          <Expression eyes="happy" mouth="grin" at={[4, 2]} />
        </Dumpling>
        <Dumpling tone={PIPING_HOT} at={[0, -32]} scale={[0.74, 0.86]}>
          <Expression eyes="fierce" mouth="grin" at={[0, 5]} />
        </Dumpling>
      </Steamer>
      <Wisp fill={WHITE} at={[-74, -66]} turn={-26} scale={[1.2, 0.95]} />
      <Wisp fill={WHITE} at={[-112, -58]} turn={-38} scale={0.85} />
      <Drop tone={SWEAT} at={[132, 54]} turn={20} />
      <Drop tone={SWEAT} at={[-132, 48]} turn={165} />
    </Figure>
  );
}
