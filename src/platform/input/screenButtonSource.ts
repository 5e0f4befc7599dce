import type { InputSource } from './InputSource';

export interface ScreenButtonSource<Action extends string> extends InputSource<Action> {
  click(action: Action): void;
}

/** Buttons on the screen, which are clicked and never held. */
export function screenButtonSource<Action extends string>(): ScreenButtonSource<Action> {
  const clicked = new Set<Action>();
  return {
    click: (action) => void clicked.add(action),
    isIdle: () => clicked.size === 0,
    isHeld: () => false,
    wasPressed: (action) => clicked.has(action),
    forgetPresses() {
      if (clicked.size > 0) clicked.clear();
    },
  };
}
