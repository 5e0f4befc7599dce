import { noteDevice, noteKeyCap } from './device';

interface LayoutAwareNavigator {
  keyboard?: { getLayoutMap?: () => Promise<Map<string, string>> };
}

/** Physical keys (`KeyboardEvent.code`) that are down now. */
export const heldKeys = new Set<string>();
/** Keys that went down since the reader last cleared this, so that no tap is too short to count. */
export const pressedKeys = new Set<string>();

export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

export function isTyping({ target }: Event): boolean {
  if (target instanceof HTMLInputElement) return target.type === 'text' || target.type === 'number';
  return target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement;
}

/** Safari ends a composition before it sends the key that did so, which only its 229 gives away. */
function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || (isTyping(event) && event.keyCode === 229);
}

function releaseKeys(): void {
  heldKeys.clear();
  pressedKeys.clear();
}

/** Calls `listener` when the window loses focus or the tab is hidden. */
export function onAway(listener: () => void, signal?: AbortSignal): void {
  addEventListener('blur', listener, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && listener(), { signal });
}

export function watchKeyboard(): void {
  // Enter, Esc and the arrows choose an input method's candidates, so no menu or shortcut may hear them.
  addEventListener('keydown', (event) => isComposing(event) && event.stopPropagation(), { capture: true });
  addEventListener('keydown', (event) => {
    noteDevice('keyboard');
    // macOS sends no keyup for keys that are let go while Command is down.
    if (event.key === 'Meta') releaseKeys();
    if (isShortcut(event) || isTyping(event)) return;
    if (!event.shiftKey) noteKeyCap(event.code, event.key);
    if (!event.repeat && !heldKeys.has(event.code)) pressedKeys.add(event.code);
    heldKeys.add(event.code);
  });
  addEventListener('keyup', ({ code }) => heldKeys.delete(code));
  // A context menu swallows keyups too.
  addEventListener('contextmenu', (event) => event.defaultPrevented || releaseKeys());
  onAway(releaseKeys);

  // Only Chromium has this, and refuses it in a frame. Elsewhere caps are learnt as keys are pressed.
  (navigator as LayoutAwareNavigator).keyboard
    ?.getLayoutMap?.()
    .then((layout) => layout.forEach((key, code) => noteKeyCap(code, key)))
    .catch(() => undefined);
}
