import { useEffect, useId, useLayoutEffect, useRef, type RefObject } from 'react';
import { create } from 'zustand';
import { playEffect } from '../platform/audio';
import { listenForActions, type ActionMap } from '../platform/input/actions';
import type { PadDirection } from '../platform/input/gamepad';
import { isShortcut, isTyping } from '../platform/input/keyboard';
import { listenForMenuActions, type MenuPress } from '../platform/input/menuActions';
import { isKeyEcho } from './echoes';
import { controlsIn, neighbourOf, nudge, scrollText } from './focus';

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
  /** Further keys that move the focus. They come before the usual ones. */
  directions?: ActionMap<PadDirection>;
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
  if (from && scrollText(menu, direction, next ?? null)) return;
  next?.focus();
  if (next) playEffect('ui-move');
}

function confirm(menu: HTMLElement, timeStamp: number): void {
  const control = focusedIn(menu) ?? firstControl(menu);
  if (control && !isKeyEcho(timeStamp, { control: control.closest('label') ?? control })) control.click();
}

function listen(menu: HTMLElement, options: () => MenuOptions): () => void {
  let restedAt = options().interrupts ? performance.now() + PAD_REST_MS : 0;
  const onPress = ({ action, device, repeat, timeStamp, claim }: MenuPress): void => {
    if (action === 'pause') return;
    claim();
    const { onBack, interrupts } = options();
    if (action !== 'confirm' && action !== 'back' && action !== 'escape') {
      // A key or stick that is still held from play must not walk the focus away.
      if (!(repeat && interrupts)) move(menu, action);
      return;
    }
    if (repeat) return;
    if (device === 'pad' && action !== 'escape' && timeStamp < restedAt) restedAt = timeStamp + PAD_REST_MS;
    else if (action === 'confirm') confirm(menu, timeStamp);
    else onBack?.();
  };
  const ignoreSpace = (event: KeyboardEvent): void => {
    if (event.code === 'Space' && options().interrupts && !isTyping(event)) event.preventDefault();
  };

  const { directions } = options();
  const leaveDirections = directions && listenForActions(directions, onPress);
  const stop = new AbortController();
  addEventListener('keydown', (event) => isShortcut(event) || ignoreSpace(event), { signal: stop.signal });
  // Firefox clicks a button when Space comes up, whatever happened when it went down.
  addEventListener('keyup', ignoreSpace, { signal: stop.signal });
  const leave = listenForMenuActions(onPress);
  return () => {
    stop.abort();
    leaveDirections?.();
    leave();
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
