import { heldButtons, pressedButtons, type PadButton } from './gamepad';
import type { InputSource } from './InputSource';

export function padSource<Action extends string>(
  buttonsOf: Readonly<Record<Action, readonly PadButton[]>>,
): InputSource<Action> {
  const isIn = (buttons: ReadonlySet<PadButton>, action: Action): boolean =>
    buttons.size > 0 && buttonsOf[action].some((button) => buttons.has(button));
  return {
    isIdle: () => heldButtons.size + pressedButtons.size === 0,
    isHeld: (action) => isIn(heldButtons, action),
    wasPressed: (action) => isIn(pressedButtons, action),
    forgetPresses() {
      if (pressedButtons.size > 0) pressedButtons.clear();
    },
  };
}
