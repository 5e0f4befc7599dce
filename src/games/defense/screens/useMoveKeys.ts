import { useSection } from '../../../platform/save';
import type { MenuOptions } from '../../../ui/useMenu';
import type { Action } from '../content/controls';
import { DEFENSE } from '../saveSection';

/** Between waves, the keys that walk the vendor also move the focus. */
export function useMoveKeys(): MenuOptions['directions'] {
  const keys = useSection(DEFENSE, (save) => save.keys);
  const bound = (action: Action): { keys: string[] } => ({
    keys: keys[action].filter((code) => code !== null),
  });
  return { up: bound('up'), down: bound('down'), left: bound('left'), right: bound('right') };
}
