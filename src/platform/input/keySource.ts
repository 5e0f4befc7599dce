import type { InputSource } from './InputSource';
import { heldKeys, pressedKeys } from './keyboard';

/** `codesOf` is asked each time, since the player may rebind a key in mid-run. */
export function keySource<Action extends string>(
  codesOf: (action: Action) => readonly (string | null)[],
): InputSource<Action> {
  const isIn = (keys: ReadonlySet<string | null>, action: Action): boolean =>
    keys.size > 0 && codesOf(action).some((code) => keys.has(code));
  return {
    isIdle: () => heldKeys.size + pressedKeys.size === 0,
    isHeld: (action) => isIn(heldKeys, action),
    wasPressed: (action) => isIn(pressedKeys, action),
    forgetPresses() {
      // Clearing a set allocates, even an empty one.
      if (pressedKeys.size > 0) pressedKeys.clear();
    },
  };
}
