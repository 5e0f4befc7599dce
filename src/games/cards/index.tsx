// The game's one public entry: the app imports nothing else from this folder.
import { lazy } from 'react';
import { loadChunk } from '../../platform/updates';

export { cardOutcomes } from './outcomes';
export { CARD_TABLE } from './saveSection';

export const CardsScreen = lazy(() => loadChunk(() => import('./screens/CardsScreen')));
