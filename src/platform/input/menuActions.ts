import { listenForActions, type ActionMap, type ActionPress } from './actions';

const MENU_ACTIONS = {
  up: { keys: ['ArrowUp', 'KeyW'], buttons: ['up'] },
  down: { keys: ['ArrowDown', 'KeyS'], buttons: ['down'] },
  left: { keys: ['ArrowLeft', 'KeyA'], buttons: ['left'] },
  right: { keys: ['ArrowRight', 'KeyD'], buttons: ['right'] },
  confirm: { keys: ['Enter', 'NumpadEnter'], buttons: ['A'] },
  /** Leaves a menu, and means nothing to pausing, since in play the same button cooks. */
  back: { buttons: ['B'] },
  /** Leaves a menu or, if none is open, pauses. */
  escape: { keys: ['Escape'], buttons: ['Start'] },
  pause: { keys: ['KeyP'] },
} as const satisfies ActionMap<string>;

export type MenuPress = ActionPress<keyof typeof MENU_ACTIONS>;

/** Returns a function that stops listening. */
export function listenForMenuActions(listener: (press: MenuPress) => void): () => void {
  return listenForActions(MENU_ACTIONS, listener);
}
