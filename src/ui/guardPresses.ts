import { padEvents } from '../platform/input/gamepad';
import { isTyping } from '../platform/input/keyboard';
import { isEcho, noteOtherKey, takesRepeats } from './echoes';

/** A finger lands less exactly than a mouse. */
export const REACH = { mouse: 8, touch: 32 };

function controlOf({ target }: Event): Element {
  const element = target as Element;
  return element.closest('button, a, [role="button"], label') ?? element;
}

/** Returns a way to ask when an element, or whatever holds it, was put on the page. */
function watchArrivals(view: Window, signal: AbortSignal): (element: Element) => number {
  const arrivals = new WeakMap<Node, number>();
  const observer = new MutationObserver((changes) => {
    const now = view.performance.timeOrigin + view.performance.now();
    for (const { addedNodes } of changes) for (const node of addedNodes) arrivals.set(node, now);
  });
  observer.observe(view.document.body, { childList: true, subtree: true });
  signal.addEventListener('abort', () => observer.disconnect());
  const arrivalOf = (node: Node | null): number =>
    node ? Math.max(arrivals.get(node) ?? 0, arrivalOf(node.parentNode)) : 0;
  return arrivalOf;
}

function swallow(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopPropagation();
}

/** Stops echoes before anything in the window hears them. Returns how to stop guarding. */
export function guardPresses(view: Window): () => void {
  const stop = new AbortController();
  const arrivalOf = watchArrivals(view, stop.signal);
  const timeOf = (event: Event): number => view.performance.timeOrigin + event.timeStamp;
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void =>
    // The game's own `click()` calls are not presses. Menus ask before they make one.
    view.addEventListener(type, (event) => event.isTrusted && listener(event), {
      capture: true,
      passive: false,
      signal: stop.signal,
    });

  /** The pointer's latest press. All of an echo's events go, or it could still take the focus or move a slider. */
  let down: { control?: Element; again?: boolean; echo?: boolean } = {};
  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    const control = controlOf(event);
    const reach = event.pointerType === 'mouse' ? REACH.mouse : REACH.touch;
    const pointer = { x: event.screenX, y: event.screenY, reach, appeared: arrivalOf(control) };
    const echo = isEcho({ time: timeOf(event), control, pointer });
    down = { control, again: control === down.control, echo };
    // Cancelling it would keep `mousedown` from coming to be cancelled.
    if (echo) event.stopPropagation();
  });
  on('touchstart', (event) => down.echo && swallow(event));
  on('mousedown', (event) => {
    if (event.button !== 0) return;
    // The system's double click may be slower than ours, and only mouse events carry its count.
    down.echo ||= event.detail > 1 && !(down.again && takesRepeats(down.control));
    if (down.echo) swallow(event);
  });
  on('click', (event) => {
    const byKey = event.detail === 0;
    if (byKey ? isEcho({ time: timeOf(event), control: controlOf(event) }) : down.echo) swallow(event);
    down.echo = false;
  });
  on('keydown', (event) => {
    if (event.code === 'Enter' || event.code === 'NumpadEnter') {
      // A browser clicks the focused button again and again while Enter is held.
      if (event.repeat && !isTyping(event)) event.preventDefault();
    } else if (event.code !== 'Space' && !event.repeat) noteOtherKey(event.code);
  });
  const leave = padEvents.subscribe('press', (button) => button !== 'A' && noteOtherKey(button));
  return () => {
    stop.abort();
    leave();
  };
}
