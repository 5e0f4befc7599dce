import type { ButtonHTMLAttributes } from 'react';
import { isFinger } from '../../../../platform/input/pointer';

/** The buttons that a finger pressed last. Safari's click does not say what made it. */
const fingered = new WeakSet<Element>();

/** The props of a button that is used in mid-play. */
export function pressable(
  onPress?: () => void,
): ButtonHTMLAttributes<HTMLButtonElement> & { 'data-repeats': true } {
  return {
    type: 'button',
    'data-repeats': true,
    // It must never hold the focus, or Space would press it.
    tabIndex: -1,
    onMouseDown: (event) => event.preventDefault(),
    // A browser sends no click for a second finger, so a finger presses as it lands.
    onPointerDown(event) {
      if (isFinger(event)) {
        fingered.add(event.currentTarget);
        onPress?.();
      } else fingered.delete(event.currentTarget);
    },
    onClick({ currentTarget, detail }) {
      if (detail === 0 || !fingered.has(currentTarget)) onPress?.();
    },
  };
}
