// The game's one public entry: the app imports nothing else from this folder.
import { lazy } from 'react';
import { loadChunk } from '../../platform/updates';

export { innOutcomes } from './outcomes';
export { INN } from './saveSection';

export const InnScreen = lazy(() => loadChunk(() => import('./screens/InnScreen')));
