import { onFullscreenLeft } from '../../../platform/fullscreen';
import { padEvents } from '../../../platform/input/gamepad';
import { isShortcut, isTyping, onAway } from '../../../platform/input/keyboard';
import { saves } from '../../../platform/save';
import { isMenuOpen } from '../../../ui/useMenu';
import { resumePlay } from '../play/runs';
import { DEFENSE } from '../saveSection';
import { loop } from '../loop';

export const pause = (): void => loop.setPaused(true);

function interrupt(): void {
  if (loop.phase === 'playing') pause();
}

const isBound = (code: string): boolean => Object.values(saves.read(DEFENSE).keys).flat().includes(code);
const isOurs = (event: KeyboardEvent): boolean =>
  !isShortcut(event) && !isTyping(event) && !event.defaultPrevented;

/** Play must not start again behind the settings, or any dialog but the pause menu. */
function mayResume(): boolean {
  const dialog = document.querySelector('[role=dialog]:not([inert])');
  return !dialog || dialog.querySelector('.pause') !== null;
}

function toggleOnP(event: KeyboardEvent): void {
  if (event.code !== 'KeyP' || event.repeat || !isOurs(event) || isBound('KeyP')) return;
  if (!loop.paused) pause();
  else if (mayResume()) resumePlay();
}

/** Pauses on P, and on leaving fullscreen. In a replay, Esc and Start go back. */
export function listenForReplayPauses(): () => void {
  const stop = new AbortController();
  addEventListener('keydown', toggleOnP, { signal: stop.signal });
  onFullscreenLeft(interrupt, stop.signal);
  return () => stop.abort();
}

function onPlayKey(event: KeyboardEvent): void {
  if (isMenuOpen() || !isOurs(event)) return;
  if (event.code === 'Escape' && !event.repeat) {
    // Only the workbench pauses without a menu.
    if (loop.paused) resumePlay();
    else pause();
    event.preventDefault();
  }
  // Space and the arrows would scroll the page that frames the game.
  if (isBound(event.code)) event.preventDefault();
}

/** Pauses as a replay does, on Esc or Start too, and whenever the player can no longer play. */
export function listenForPauses(): () => void {
  const stop = new AbortController();
  addEventListener('keydown', onPlayKey, { signal: stop.signal });
  onAway(interrupt, stop.signal);
  const leaves = [
    listenForReplayPauses(),
    padEvents.subscribe('unplugged', interrupt),
    padEvents.subscribe('press', (button) => button === 'Start' && !isMenuOpen() && pause()),
  ];
  return () => {
    stop.abort();
    for (const leave of leaves) leave();
  };
}
