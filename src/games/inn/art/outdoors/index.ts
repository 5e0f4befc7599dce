import { frames, type Sprite } from '../../../../artkit/pixels';
import { innSprites } from './outside/inn';
import { land } from './outside/land';
import { lifeSprites } from './outside/life';
import { bunting } from './outside/signs';
import { SEASONS } from './seasons';
import { cropSprites } from './yard/crops';
import { yard } from './yard/ground';
import { yardLevel } from './yard/levels';
import { propSprites } from './yard/props';
import { yardGlow } from './yard/walls';

export const sprites: Sprite[] = [
  ...SEASONS.map((season) => ({ name: `outside/land/${season}`, pixels: land(season) })),
  ...innSprites,
  { name: 'outside/bunting', pixels: bunting() },
  ...lifeSprites,
  ...SEASONS.map((season) => ({ name: `room/yard/${season}`, pixels: yard(season) })),
  ...frames('yard', 3, yardLevel),
  { name: 'glow/yard', pixels: yardGlow() },
  ...propSprites,
  ...cropSprites,
];
