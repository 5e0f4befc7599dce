import { createRoot } from 'react-dom/client';
import '../ui/theme.css';
import '../ui/controls.css';
import '../ui/panel.css';
import '../ui/touch.css';
import { App } from './App';
import { connectRewards } from './rewards';
import { SAVE_FORMAT } from './saveFormat';
import { logHandlerErrors } from '../kernel/EventQueue';
import { watchAudio } from '../platform/audio';
import { reportFault } from '../platform/faults';
import { watchPads } from '../platform/input/gamepad';
import { watchKeyboard } from '../platform/input/keyboard';
import { watchPointer } from '../platform/input/pointer';
import { keepEverythingOnceInstalled } from '../platform/offline/keeping';
import { openSave } from '../platform/save';
import { persistOnceThereIsProgress } from '../platform/save/persistence';
import { watchViewport } from '../platform/viewport';

/** The build's assets, or the development server's source. */
const OUR_CODE = import.meta.url.replace(/(app\/)?[^/]*$/, '');

// Error boundaries miss exceptions in event handlers. Those of browser extensions are not ours to report.
addEventListener('error', ({ error, filename }) => {
  if (error && filename.startsWith(OUR_CODE)) reportFault('crash', error);
});

logHandlerErrors();
watchViewport();
watchKeyboard();
watchPointer();
watchPads();
watchAudio();
keepEverythingOnceInstalled();
void openSave(SAVE_FORMAT).then(() => {
  connectRewards();
  persistOnceThereIsProgress(SAVE_FORMAT);
  createRoot(document.getElementById('root')!).render(<App />);
});
