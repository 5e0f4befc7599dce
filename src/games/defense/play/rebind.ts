import { ACTIONS, type Action, type Bindings } from '../content/controls';

/**
 * Gives `code` to one slot of `action`. If another slot had it, the two swap keys.
 * Returns null when that would leave an action with no key at all.
 */
export function rebind(bindings: Bindings, action: Action, slot: 0 | 1, code: string): Bindings | null {
  const displaced = bindings[action][slot];
  const next = { ...bindings };
  for (const each of ACTIONS) {
    const [first, second = null] = bindings[each]
      .map((key, index) => (each === action && index === slot ? code : key === code ? displaced : key))
      .filter((key) => key !== null);
    if (!first) return null;
    next[each] = [first, second];
  }
  return next;
}
