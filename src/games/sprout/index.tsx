// The game's one public entry: the app imports nothing else from this folder.
import { lazy } from 'react';
import { loadChunk, loadExtra } from '../../platform/updates';

export { FLOWER_COLOURS } from './content/growth';
export { decorationsOut, isRipe, waterOf } from './rules/garden';

export { SPROUT } from './saveSection';
export { grantWater } from './store';

export const GardenScreen = lazy(() => loadChunk(() => import('./screens/GardenScreen')));
export const PlantPicture = lazy(() => loadExtra(import('./screens/PlantPicture')));
export const SproutCorner = lazy(() => loadExtra(import('./screens/SproutCorner')));
