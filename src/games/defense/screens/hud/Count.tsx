import type { ReactElement } from 'react';
import { useHud } from './slice';

/** These two change most often, so nothing but the number renders when they do. */
export function Count({ of }: { of: 'enemiesLeft' | 'kills' }): ReactElement {
  return <b>{useHud((hud) => hud[of])}</b>;
}
