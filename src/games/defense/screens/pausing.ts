import { onFullscreenLeft } from '../../../platform/fullscreen';
import { padEvents } from '../../../platform/input/gamepad';
import { isShortcut, isTyping, onAway } from '../../../platform/input/keyboard';
import { listenForMenuActions, type MenuPress } from '../../../platform/input/menuActions';
import { saves } from '../../../platform/save';
import { isMenuOpen } from '../../../ui/useMenu';
import { resumePlay } from '../play/runs';
import { DEFENSE } from '../saveSection';
import { loop } from '../play/loop';

export const pause = (): void => loop.setPaused(true);

function interrupt(): void {
  if (loop.phase === 'playing') pause();
}

const isBound = (code: string): boolean => Object.values(saves.read(DEFENSE).keys).flat().includes(code);

/** Play must not start again behind the settings, or any dialog but the pause menu. */
function mayResume(): boolean {
  const dialog = document.querySelector('dialog[open]');
  return !dialog || dialog.querySelector('.pause') !== null;
}

function toggle({ action, control, repeat }: MenuPress): void {
  if (action !== 'pause' || repeat || isBound(control)) return;
  if (!loop.paused) pause();
  else if (mayResume()) resumePlay();
}

/** Pauses on P, and on leaving fullscreen. In a replay, Esc and Start go back. */
export function listenForReplayPauses(): () => void {
  const stop = new AbortController();
  onFullscreenLeft(interrupt, stop.signal);
  const leave = listenForMenuActions(toggle);
  return () => {
    stop.abort();
    leave();
  };
}

function escapeFromPlay({ action, device, repeat, claim }: MenuPress): void {
  if (action !== 'escape' || repeat || isMenuOpen()) return;
  // Only the workbench pauses without a menu.
  if (loop.paused && device === 'keyboard') resumePlay();
  else pause();
  claim();
}

/** Space and the arrows would scroll the page that frames the game. */
function keepFromBrowser(event: KeyboardEvent): void {
  if (!isMenuOpen() && !isShortcut(event) && !isTyping(event) && isBound(event.code)) event.preventDefault();
}

/** Pauses as a replay does, on Esc or Start too, and whenever the player can no longer play. */
export function listenForPauses(): () => void {
  const stop = new AbortController();
  addEventListener('keydown', keepFromBrowser, { signal: stop.signal });
  onAway(interrupt, stop.signal);
  screen.orientation?.addEventListener('change', interrupt, { signal: stop.signal });
  const leaves = [
    listenForMenuActions(escapeFromPlay),
    listenForReplayPauses(),
    padEvents.subscribe('unplugged', interrupt),
  ];
  return () => {
    stop.abort();
    for (const leave of leaves) leave();
  };
}
