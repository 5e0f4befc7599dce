import { useEffect, useId, useLayoutEffect, useRef, type RefObject } from 'react';
import { create } from 'zustand';
import { playEffect } from '../platform/audio';
import { padEvents, type PadButton, type PadDirection } from '../platform/input/gamepad';
import { isShortcut, isTyping } from '../platform/input/keyboard';
import { isKeyEcho, noteOtherKey } from './echoes';
import { controlsIn, neighbourOf, nudge } from './focus';

const KEY_DIRECTIONS: Readonly<Record<string, PadDirection>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
};

/** A pad's A and B also fire and cook, so a menu that interrupts play waits until they have rested this long. */
const PAD_REST_MS = 600;

/** The open menus. Only the last takes input. */
const useMenuStack = create<{ ids: readonly string[] }>(() => ({ ids: [] }));

export function isMenuOpen(): boolean {
  return useMenuStack.getState().ids.length > 0;
}

export interface MenuOptions {
  onBack?: () => void;
  /** The menu opens in mid-play, under fingers that are still firing. Space never confirms in it. */
  interrupts?: boolean;
}

function focusedIn(menu: HTMLElement): HTMLElement | null {
  const { activeElement } = document;
  return activeElement instanceof HTMLElement && menu.contains(activeElement) ? activeElement : null;
}

function firstControl(menu: HTMLElement): HTMLElement | undefined {
  return menu.querySelector<HTMLElement>('[data-first]') ?? controlsIn(menu)[0];
}

function move(menu: HTMLElement, direction: PadDirection): void {
  const from = focusedIn(menu);
  if (
    from instanceof HTMLInputElement &&
    from.type === 'range' &&
    (direction === 'left' || direction === 'right')
  ) {
    nudge(from, direction);
    return;
  }
  const next = from ? neighbourOf(menu, from, direction) : firstControl(menu);
  next?.focus();
  if (next) playEffect('ui-move');
}

function confirm(menu: HTMLElement, timeStamp: number): void {
  const control = focusedIn(menu) ?? firstControl(menu);
  if (control && !isKeyEcho(timeStamp, { control: control.closest('label') ?? control })) control.click();
}

function handleKey(menu: HTMLElement, event: KeyboardEvent, { onBack, interrupts }: MenuOptions): void {
  if (isShortcut(event) || event.defaultPrevented) return;
  const { code, repeat } = event;
  const direction = KEY_DIRECTIONS[code];
  if (code === 'Escape') {
    if (!repeat) onBack?.();
  } else if (isTyping(event) && code !== 'ArrowUp' && code !== 'ArrowDown') {
    return;
  } else if (direction) {
    if (!(repeat && interrupts)) move(menu, direction);
  } else if (code === 'Enter' || code === 'NumpadEnter') {
    if (!repeat) confirm(menu, event.timeStamp);
  } else if (code !== 'Space' || !interrupts) {
    return;
  }
  event.preventDefault();
}

function listen(menu: HTMLElement, options: () => MenuOptions): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  addEventListener('keydown', (event) => handleKey(menu, event, options()), { signal });
  // Firefox clicks a button when Space comes up, whatever happened when it went down.
  addEventListener(
    'keyup',
    (event) => event.code === 'Space' && options().interrupts && event.preventDefault(),
    { signal },
  );

  let restedAt = options().interrupts ? performance.now() + PAD_REST_MS : 0;
  const onDirection = (button: PadButton): void => {
    if (button === 'up' || button === 'down' || button === 'left' || button === 'right') move(menu, button);
  };
  const onPress = (button: PadButton): void => {
    if (button !== 'A') noteOtherKey(button);
    onDirection(button);
    if (button === 'Start') options().onBack?.();
    if (button !== 'A' && button !== 'B') return;
    if (performance.now() < restedAt) restedAt = performance.now() + PAD_REST_MS;
    else if (button === 'B') options().onBack?.();
    else confirm(menu, performance.now());
  };
  const leaves = [
    padEvents.subscribe('press', onPress),
    // A stick that is still tilted from play must not walk the focus away.
    padEvents.subscribe('repeat', (button) => !options().interrupts && onDirection(button)),
  ];
  return () => {
    stop.abort();
    for (const leave of leaves) leave();
  };
}

/** Lets keys and a pad drive the controls inside `ref`. Returns whether another menu covers this one. */
export function useMenu(ref: RefObject<HTMLElement | null>, options: MenuOptions): boolean {
  const id = useId();
  const covered = useMenuStack(({ ids }) => ids.includes(id) && ids.at(-1) !== id);
  const latest = useRef(options);
  const lastFocused = useRef<HTMLElement | null>(null);

  useLayoutEffect(() => {
    latest.current = options;
  });

  useLayoutEffect(() => {
    useMenuStack.setState(({ ids }) => ({ ids: [...ids, id] }));
    return () => useMenuStack.setState(({ ids }) => ({ ids: ids.filter((other) => other !== id) }));
  }, [id]);

  useEffect(() => {
    const menu = ref.current;
    if (!menu || covered) return undefined;
    const remember = (): void => {
      lastFocused.current = focusedIn(menu);
    };
    (lastFocused.current?.isConnected ? lastFocused.current : firstControl(menu))?.focus();
    remember();
    menu.addEventListener('focusin', remember);
    const stopListening = listen(menu, () => latest.current);
    return () => {
      menu.removeEventListener('focusin', remember);
      stopListening();
    };
  }, [ref, covered]);

  return covered;
}
