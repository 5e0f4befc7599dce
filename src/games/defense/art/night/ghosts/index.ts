import { createElement, type ComponentType } from 'react';
import { frames, type Box, type Drawing } from '../../../../../artkit/ink';
import type { Pose } from '../../ghosts/pose';
import { Dodger } from './Dodger';
import { Drummer } from './Drummer';
import { Imp } from './Imp';
import { PaperFace } from './PaperFace';
import { Cracks } from './paperMask';
import { PotLid } from './PotLid';
import { Stack } from './Stack';
import { FleeingThief, Thief } from './Thief';

const GAIT_FRAMES = 6;
const SPRITE = { box: [-160, -160, 320, 320], use: 'night', density: 0.7 } as const;
const PORTRAIT_BOX: Box = [-150, -150, 300, 300];

function drawingsOf(kind: string, enemy: ComponentType<Pose>, portraitPhase: number): Drawing[] {
  const pose = (mood: Pose['mood'], phase = 0): Drawing['art'] => createElement(enemy, { mood, phase });
  return [
    ...frames({ ...SPRITE, name: `${kind}/walk` }, GAIT_FRAMES, (phase) => pose('walk', phase)),
    { ...SPRITE, name: `${kind}/hit`, art: pose('hit') },
    { ...SPRITE, name: `${kind}/death`, art: pose('death') },
    {
      name: `portrait-${kind}`,
      box: PORTRAIT_BOX,
      use: 'picture',
      density: 0.8,
      art: pose('walk', portraitPhase),
    },
  ];
}

export const drawings: Drawing[] = [
  ...drawingsOf('paperFace', PaperFace, 0.2),
  ...drawingsOf('potLid', PotLid, 0.2),
  ...drawingsOf('thief', Thief, 0.1),
  ...drawingsOf('stack', Stack, 0.15),
  ...drawingsOf('imp', Imp, 0.2),
  ...drawingsOf('dodger', Dodger, 0.33),
  ...drawingsOf('drummer', Drummer, 0),
  ...frames({ ...SPRITE, name: 'thief/flee' }, GAIT_FRAMES, (phase) =>
    createElement(FleeingThief, { phase }),
  ),
  ...frames({ ...SPRITE, name: 'paperFace/cracks' }, 2, (_, index) =>
    createElement(Cracks, { heavy: index === 1 }),
  ),
];
