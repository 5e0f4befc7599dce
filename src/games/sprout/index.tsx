// The game's one public entry: the app imports nothing else from this folder.
import { lazy } from 'react';
import { keepTrying } from '../../platform/retry';
import { loadChunk } from '../../platform/updates';

export { FLOWER_COLOURS } from './content/growth';
export { decorationsOut, isRipe, waterOf } from './rules/garden';

export { SPROUT } from './saveSection';
export { grantWater } from './store';

export const GardenScreen = lazy(() => loadChunk(() => import('./screens/GardenScreen')));
// Their screens do without these until they come.
export const PlantPicture = lazy(() => keepTrying(() => import('./screens/PlantPicture')));
export const SproutCorner = lazy(() => keepTrying(() => import('./screens/SproutCorner')));
