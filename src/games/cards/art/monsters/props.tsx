import type { ReactElement } from 'react';
import { ellipse, LIGHTS, Patch, Place, roundRect, star, TONES, type Tone } from '../../../../artkit/ink';
import { Chip, dots, Solid, WHITE, type Pose } from './marks';

export const STEEL: Tone = { fill: '#e4eef8', shade: '#94a6cc' };

/** A straight sword, pointing up from its guard. */
export function Sword({ length, ...pose }: Pose & { length: number }): ReactElement {
  return (
    <Place {...pose}>
      <Solid d={`M-7 0V${14 - length}L0 ${-length}L7 ${14 - length}V0Z`} tone={STEEL} />
      <Chip d={roundRect(-4, 0, 8, 26, 2)} fill={TONES.lantern.fill} />
      <Solid d={roundRect(-16, -4, 32, 9, 4) + ellipse(0, 28, 6)} tone={TONES.gold} depth={2} />
    </Place>
  );
}

export function Puff({ tone = TONES.paper, ...pose }: Pose & { tone?: Tone }): ReactElement {
  return (
    <Place {...pose}>
      <Solid d={dots(10, [-14, 3], [15, 3], [1, 5]) + ellipse(-1, -5, 13)} tone={tone} depth={3} />
    </Place>
  );
}

export function Drop({ fill = '#bfefff', ...pose }: Pose & { fill?: string }): ReactElement {
  return (
    <Place {...pose}>
      <Chip d="M0 -11C10 2 6 8 0 8S-10 2 0 -11Z" fill={fill} />
    </Place>
  );
}

/** The flash where a blow lands. */
export function Impact(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Chip d={star(0, 0, 7, 22, 11)} fill={LIGHTS.lightning} />
      <Patch d={star(0, 0, 7, 11, 6)} fill={WHITE} />
    </Place>
  );
}

export function Glint(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Patch d={star(0, 0, 4, 11, 3.2)} fill={WHITE} />
    </Place>
  );
}

export function Flame({ tone, ...pose }: Pose & { tone: Tone }): ReactElement {
  return (
    <Place {...pose}>
      <Solid
        d="M0 14C-18 14 -16 -4 -10 -12L-6 -6Q-6 -20 6 -27Q2 -16 10 -8C18 2 14 14 0 14Z"
        tone={tone}
        depth={3}
      >
        <Patch d="M0 11C-9 10 -6 2 0 -5C6 2 9 10 0 11Z" fill={WHITE} />
      </Solid>
    </Place>
  );
}
