import type { Sprite } from '../../../../../artkit/pixels';
import { temple, town } from './settlements';
import { forest, mountain, river, road } from './wilds';

export const sprites: Sprite[] = Object.entries({ road, forest, river, mountain, town, temple }).map(
  ([place, draw]) => ({ name: `backdrop/${place}`, pixels: draw() }),
);
