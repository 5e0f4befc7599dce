import { DISHES } from './ids';

export const ACTIONS = ['up', 'left', 'down', 'right', 'fire', ...DISHES, 'reload', 'special'] as const;
export type Action = (typeof ACTIONS)[number];

/** Two physical keys (`KeyboardEvent.code`) for each action. The second may be unset. */
export type Bindings = Record<Action, [string, string | null]>;

export const DEFAULT_KEYS: Bindings = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  fire: ['Space', null],
  platter: ['Digit1', 'Numpad1'],
  stinkyTofu: ['Digit2', 'Numpad2'],
  bubbleTea: ['Digit3', 'Numpad3'],
  bloodCake: ['Digit4', 'Numpad4'],
  omelette: ['Digit5', 'Numpad5'],
  reload: ['KeyR', null],
  special: ['KeyE', null],
};

/** Menus and the browser need these, and Enter must never be a key that is mashed in play. */
export const RESERVED_KEY =
  /^(Escape|Enter|NumpadEnter|Tab|CapsLock|ContextMenu|F\d+|(Control|Alt|Meta).*|)$/;

export const PAD_BUTTONS = {
  up: ['up'],
  left: ['left'],
  down: ['down'],
  right: ['right'],
  fire: ['RT', 'A'],
  platter: ['X'],
  stinkyTofu: ['Y'],
  bubbleTea: ['B'],
  bloodCake: ['LB'],
  omelette: ['RB'],
  reload: ['RS', 'LS'],
  special: ['LT'],
} as const satisfies Record<Action, readonly string[]>;

/** Of two that matter at once, the earlier is shown. */
export const HINTS = [
  'move',
  'fire',
  'serve',
  'coins',
  'dodge',
  'shield',
  'dish',
  'special',
  'reload',
  'bands',
  'streak',
] as const;
export type HintId = (typeof HINTS)[number];
