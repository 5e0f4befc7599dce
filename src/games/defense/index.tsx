// The game's one public entry: the app imports nothing else from this folder.
import { lazy } from 'react';
import { loadChunk } from '../../platform/updates';

export { DECORATION_IDS } from './content/decorations';
export { pictureUrl } from './pictures';
export { bestRun } from './play/records';
export { runToContinue, startClassic } from './play/runs';
export { startDemo } from './play/demo';
export { outcomes as defenseOutcomes } from './play/outcomes';
export { rescueRun } from './play/rescue';
export { DEFENSE } from './saveSection';
export { coverStreet, decorate } from './playfieldStore';

export { useDecorations } from './screens/decorations';
export { ControlsLegend } from './screens/ControlsLegend';
export { Almanac } from './screens/menus/Almanac';
export { AssistSettings } from './screens/menus/AssistSettings';
export { History } from './screens/menus/History';
export { KeySettings } from './screens/menus/KeySettings';
export { SavedRuns, SavedRunsButton } from './screens/menus/SavedRuns';
export { Lobby } from './screens/night/Lobby';
export { ReplayScreen } from './screens/ReplayScreen';
export { RunScreen } from './screens/RunScreen';
export { Street } from './screens/Street';

export const Workbench = lazy(() => loadChunk(() => import('./workbench/Workbench')));
